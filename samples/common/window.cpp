#include "window.hpp"

#include "interrupt.hpp"

#include <stdexcept>

namespace samples {
namespace {

[[noreturn]] void fail_to_open(const std::string& what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message = what + " (" + (detail != nullptr ? detail : "GLFW gave no reason") + ")";
    glfwTerminate();
    throw std::runtime_error(message);
}

Window& owner_of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

}  // namespace

Window::Window(const char* title, bool visible, const glm::ivec2& size) : asked_size_(size) {
    if (glfwInit() != GLFW_TRUE) fail_to_open("cannot open a window: no display is available");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, samples_per_pixel);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    window_ = glfwCreateWindow(size.x, size.y, title, nullptr, nullptr);
    if (window_ == nullptr) fail_to_open("cannot create a window with an OpenGL 3.3 context");
    glfwMakeContextCurrent(window_);
#ifdef WITH_GLAD
    gladLoadGL(glfwGetProcAddress);
#endif
    glfwSwapInterval(1);
    listen();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int, int action, int modifiers) {
        if (action == GLFW_PRESS) owner_of(window).pressed_keys_.push_back({key, modifiers});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
        Window& self = owner_of(window);
        glm::dvec2 cursor(0.0);
        glfwGetCursorPos(window, &cursor.x, &cursor.y);
        self.button_events_.push_back({button, action == GLFW_PRESS, cursor, self.last_poll_, glfwGetTime()});
    });
}

Window::~Window() {
    glfwTerminate();
}

bool Window::next_frame() {
    pressed_keys_.clear();
    button_events_.clear();
    const double now = glfwGetTime();
    glfwPollEvents();
    last_poll_ = now;
    return !is_interrupted() && glfwWindowShouldClose(window_) == GLFW_FALSE;
}

void Window::present(const Draw& draw) const {
    clear_and_draw(framebuffer_size(), draw);
    glfwSwapBuffers(window_);
}

Image Window::capture(const Draw& draw) const {
    RenderTarget target;
    target.draw(asked_size_, draw);
    return target.read();
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(window_, &size.x, &size.y);
    return size;
}

}  // namespace samples
