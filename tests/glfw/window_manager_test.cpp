// Mouse-look under Openbox, which gives a window the focus at a press, and has a title bar to drag.
#include "real_window.hpp"

namespace camkit::test {
namespace {

class ManagedWindows {
public:
    ManagedWindows() {
        REQUIRE(glfwInit() == GLFW_TRUE);
        other = open(1200);
        game = open(100);
        input = GlfwInput(game);
        input.settings.always_captured = true;
        REQUIRE(until([&] { return is_captured(); }));
        glfwFocusWindow(other);
        REQUIRE(until([&] { return !is_captured(); }));
    }
    ~ManagedWindows() { glfwTerminate(); }
    ManagedWindows(const ManagedWindows&) = delete;
    ManagedWindows& operator=(const ManagedWindows&) = delete;

    template <typename Condition>
    bool until(Condition condition) {
        return eventually([&] { return frame(), condition(); });
    }
    // Runs frames as fast as it can, so that polls fall between the window manager's events.
    void play() {
        const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
        while (std::chrono::steady_clock::now() < end) frame();
    }
    void press_at(const glm::ivec2& in_window) {
        const glm::ivec2 place = corner_of(game) + in_window;
        user.move_to(place.x, place.y);
        play();
        user.button(Button::left, true);
        play();
        REQUIRE(until([&] { return glfwGetWindowAttrib(game, GLFW_FOCUSED) == GLFW_TRUE; }));
    }
    void release() { user.button(Button::left, false), play(); }
    bool is_captured() const { return glfwGetInputMode(game, GLFW_CURSOR) == GLFW_CURSOR_DISABLED; }
    static glm::ivec2 corner_of(GLFWwindow* window) {
        glm::ivec2 corner(0);
        glfwGetWindowPos(window, &corner.x, &corner.y);
        return corner;
    }

    Desktop user;
    GLFWwindow* other = nullptr;
    GLFWwindow* game = nullptr;
    GlfwInput input;
    Camera camera;
    int clicks = 0;

private:
    GLFWwindow* open(int left) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        GLFWwindow* const window = glfwCreateWindow(800, 600, "camkit test", nullptr, nullptr);
        REQUIRE(window != nullptr);
        glfwSetWindowPos(window, left, 100);
        glfwFocusWindow(window);
        REQUIRE(until(
            [&] { return corner_of(window).x == left && glfwGetWindowAttrib(window, GLFW_FOCUSED) != 0; }));
        return window;
    }
    void frame() {
        glfwPollEvents();
        input.drive(camera, fly_);
        clicks += input.click() ? 1 : 0;
    }

    FlyController fly_;
};

}  // namespace

TEST_CASE_FIXTURE(ManagedWindows,
                  "window manager: a drag of the title bar moves the window, and no further") {
    const glm::ivec2 before = corner_of(game);
    press_at({300, -10});
    for (int step = 0; step < 4; ++step) user.move_by(0, 5), play();
    release();
    CHECK(until([&] { return corner_of(game) == before + glm::ivec2(0, 20); }));
    CHECK_FALSE(is_captured());
    user.move_by(0, 100);
    CHECK(until([&] { return is_captured(); }));
    CHECK(gap(camera, Camera()) == 0);
}

TEST_CASE_FIXTURE(ManagedWindows, "window manager: the close button works") {
    press_at({792, -10});
    release();
    CHECK(until([&] { return glfwWindowShouldClose(game) == GLFW_TRUE; }));
}

TEST_CASE_FIXTURE(ManagedWindows,
                  "window manager: the click that gives the focus is no click, and the next one is") {
    press_at({200, 200});
    release();
    CHECK(is_captured());
    CHECK(clicks == 0);
    user.button(Button::left, true);
    release();
    CHECK(until([&] { return clicks == 1; }));
    CHECK(gap(camera, Camera()) == 0);
}

}  // namespace camkit::test
