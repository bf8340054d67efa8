#include "window.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>

namespace samples {
namespace {

constexpr int samples_per_pixel = 4;
volatile std::sig_atomic_t interrupted = 0;

[[noreturn]] void fail_to_open(const std::string& what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message = what + " (" + (detail != nullptr ? detail : "GLFW gave no reason") + ")";
    glfwTerminate();
    throw std::runtime_error(message);
}

// Colour, depth and stencil to draw into, bound while it lives.
class Framebuffer {
public:
    Framebuffer(const glm::ivec2& size, int samples) {
        glGenFramebuffers(1, &id_);
        glBindFramebuffer(GL_FRAMEBUFFER, id_);
        glGenRenderbuffers(2, buffers_);
        const auto attach = [&](GLuint buffer, GLenum format, GLenum place) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
        };
        attach(buffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(buffers_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw std::runtime_error("OpenGL cannot make a picture of that size");
        }
    }
    ~Framebuffer() {
        glDeleteFramebuffers(1, &id_);
        glDeleteRenderbuffers(2, buffers_);
    }
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
    GLuint buffers_[2] = {};
};

void clear_and_draw(const glm::ivec2& size, const Window::Draw& draw) {
    glViewport(0, 0, size.x, size.y);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw(size);
}

}  // namespace

Window::Window(const char* title, bool visible, const glm::ivec2& size) {
    if (glfwInit() != GLFW_TRUE) fail_to_open("no display to open a window on");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, samples_per_pixel);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    window_ = glfwCreateWindow(size.x, size.y, title, nullptr, nullptr);
    if (window_ == nullptr) fail_to_open("no window with OpenGL 3.3");
    glfwMakeContextCurrent(window_);
#ifdef WITH_GLAD
    gladLoadGL(glfwGetProcAddress);
#endif
    glfwSwapInterval(1);

    glfwSetWindowUserPointer(window_, &pressed_keys_);
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int, int action, int) {
        if (action == GLFW_PRESS) {
            static_cast<std::vector<int>*>(glfwGetWindowUserPointer(window))->push_back(key);
        }
    });
}

Window::~Window() {
    glfwTerminate();
}

bool Window::next_frame() {
    // Ctrl+C ends the loop like closing the window does, so that a recording is still saved.
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
    pressed_keys_.clear();
    glfwPollEvents();
    return interrupted == 0 && glfwWindowShouldClose(window_) == GLFW_FALSE;
}

void Window::present(const Draw& draw) const {
    clear_and_draw(framebuffer_size(), draw);
    glfwSwapBuffers(window_);
}

Image Window::capture(const Draw& draw) const {
    Image image(framebuffer_size());
    const int width = image.size.x;
    const int height = image.size.y;
    const Framebuffer resolved(image.size, 0);
    const Framebuffer drawn(image.size, samples_per_pixel);
    clear_and_draw(image.size, draw);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved.id());
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved.id());
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());

    // OpenGL's first row is the bottom one.
    for (int y = 0; y < height / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + width, &image.at(0, height - 1 - y));
    }
    for (Image::Pixel& pixel : image.pixels) pixel.a = 255;
    return image;
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(window_, &size.x, &size.y);
    return size;
}

}  // namespace samples
