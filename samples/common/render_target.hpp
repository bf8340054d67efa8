#pragma once

#include "gl.hpp"
#include "image.hpp"

#include <functional>

namespace samples {

constexpr int samples_per_pixel = 4;

// Draws a frame, given the size in pixels of what it draws into.
using Draw = std::function<void(const glm::ivec2& pixels)>;
void clear_and_draw(const glm::ivec2& size, const Draw& draw);

// A texture to draw into, with anti-aliasing, depth and stencil.
class RenderTarget {
public:
    RenderTarget();
    ~RenderTarget();
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;

    // Its first row is the bottom one.
    GLuint texture() const { return texture_; }
    // Leaves the framebuffer that was bound, bound. Throws if OpenGL cannot make that size.
    void draw(const glm::ivec2& size, const Draw& draw);
    Image read() const;

private:
    void resize(const glm::ivec2& size);

    glm::ivec2 size_{0, 0};
    GLuint texture_ = 0;
    GLuint framebuffers_[2] = {};   // with many samples a pixel, and with the texture
    GLuint renderbuffers_[2] = {};  // the first one's color, and its depth and stencil
};

}  // namespace samples
