// Hiding a window's cursor for a look, and giving it back. All the adapters on a window go through here.
#include "../rotation/immortal.hpp"
#include "glfw.hpp"

#include <map>

CAMKIT_DETAIL_BEGIN
namespace {

struct WindowCursor {
    SharedMouse mouse{longest_first_motion};
    bool is_captured = false;
    int mode_before = GLFW_CURSOR_NORMAL;
    int raw_motion_before = GLFW_FALSE;
};

WindowCursor& cursor_of(GLFWwindow* window) {
    static Immortal<std::map<GLFWwindow*, WindowCursor>> cursors;
    return cursors.value[window];
}

bool has_raw_motion() {
    return glfwRawMouseMotionSupported() == GLFW_TRUE;
}

}  // namespace

SharedMouse& mouse_of(GLFWwindow* window) {
    return cursor_of(window).mouse;
}

glm::dvec2 cursor_position(GLFWwindow* window) {
    glm::dvec2 position(0.0);
    glfwGetCursorPos(window, &position.x, &position.y);
    return position;
}

void forget_stale_capture(GLFWwindow* window) {
    const bool looks_captured =
        glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED &&
        (!has_raw_motion() || glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION) == GLFW_TRUE);
    WindowCursor& cursor = cursor_of(window);
    if (!looks_captured) cursor.is_captured = cursor.mouse.is_captured = cursor.mouse.is_dragged = false;
}

void update_capture(GLFWwindow* window) {
    WindowCursor& cursor = cursor_of(window);
    if (cursor.is_captured == cursor.mouse.is_captured) return;
    cursor.is_captured = cursor.mouse.is_captured;
    if (cursor.is_captured) {
        cursor.mode_before = glfwGetInputMode(window, GLFW_CURSOR);
        cursor.raw_motion_before = glfwGetInputMode(window, GLFW_RAW_MOUSE_MOTION);
    }
    // GLFW itself puts the cursor back in its place.
    glfwSetInputMode(window, GLFW_CURSOR, cursor.is_captured ? GLFW_CURSOR_DISABLED : cursor.mode_before);
    if (has_raw_motion()) {
        glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION,
                         cursor.is_captured ? GLFW_TRUE : cursor.raw_motion_before);
    }
    cursor.mouse.restart_at(cursor_position(window));
}

CAMKIT_DETAIL_END
