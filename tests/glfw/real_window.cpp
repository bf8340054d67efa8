#include "real_window.hpp"

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>

namespace camkit::test {

RealWindow::RealWindow() {
    glfwSetErrorCallback([](int, const char* description) { FAIL_CHECK(std::string(description)); });
    REQUIRE(glfwInit() == GLFW_TRUE);
    user.move_to(300, 200);
    window = open(0);
}

RealWindow::~RealWindow() {
    glfwTerminate();
}

GLFWwindow* RealWindow::open(int left) const {
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow* const opened = glfwCreateWindow(1000, 600, "camkit test", nullptr, nullptr);
    REQUIRE(opened != nullptr);
    glfwSetWindowPos(opened, left, 0);
    deliver();
    focus(opened);
    return opened;
}

void RealWindow::focus(GLFWwindow* which) const {
    user.focus(which != nullptr ? glfwGetX11Window(which) : 0);
    deliver();
}

Desktop::WindowId RealWindow::id() const {
    return glfwGetX11Window(window);
}

unsigned long RealWindow::request_count() {
    return XNextRequest(glfwGetX11Display());
}

void RealWindow::mask_cursor_events(bool masked) const {
    constexpr long cursor_events = PointerMotionMask | EnterWindowMask | LeaveWindowMask;
    XWindowAttributes attributes{};
    XGetWindowAttributes(glfwGetX11Display(), id(), &attributes);
    XSelectInput(glfwGetX11Display(), id(),
                 (attributes.your_event_mask & ~cursor_events) | (masked ? 0 : cursor_events));
    sync();
}

void RealWindow::sync() {
    XSync(glfwGetX11Display(), False);
}

void RealWindow::deliver() {
    sync();
    glfwPollEvents();
    sync();
}

Input RealWindow::next(GlfwInput& input) {
    deliver();
    const Input polled = input.poll();
    sync();
    return polled;
}

}  // namespace camkit::test
