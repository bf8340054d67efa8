#include "render_target.hpp"

#include <algorithm>
#include <stdexcept>

namespace samples {

void clear_and_draw(const glm::ivec2& size, const Draw& draw) {
    glViewport(0, 0, size.x, size.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw(size);
}

RenderTarget::RenderTarget() {
    glGenTextures(1, &texture_);
    glGenFramebuffers(2, framebuffers_);
    glGenRenderbuffers(2, renderbuffers_);
}

RenderTarget::~RenderTarget() {
    glDeleteFramebuffers(2, framebuffers_);
    glDeleteRenderbuffers(2, renderbuffers_);
    glDeleteTextures(1, &texture_);
}

void RenderTarget::resize(const glm::ivec2& size) {
    size_ = size;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[1]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum place) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_per_pixel, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    };
    attach(renderbuffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(renderbuffers_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("OpenGL cannot render an image of the requested size");
    }
}

void RenderTarget::draw(const glm::ivec2& size, const Draw& draw) {
    GLint before = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &before);
    if (size != size_) resize(size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
    clear_and_draw(size, draw);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers_[1]);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(before));
}

Image RenderTarget::read() const {
    Image image(size_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size_.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    }
    for (Image::Pixel& pixel : image.pixels) pixel.a = 255;
    return image;
}

}  // namespace samples
