// The adapter on Wayland, under a compositor that runs in an X window and so takes XTest's input.
// Events cross two servers here, so each step waits for its effect.
#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#include <camera/glfw/input.hpp>

#include <GLFW/glfw3.h>

namespace camkit::test {
namespace {

// A Wayland window shows, and gets input, only once it has drawn something.
GLFWwindow* open_and_draw() {
    GLFWwindow* const window = glfwCreateWindow(640, 480, "camkit test", nullptr, nullptr);
    REQUIRE(window != nullptr);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(0);
    REQUIRE(eventually([&] {
        glfwSwapBuffers(window);
        glfwPollEvents();
        return glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
    }));
    return window;
}

// After focus, the compositor has yet to move the window to the screen's corner and let the pointer in.
// Until then the wheel is lost, and a drag would include the window's own move.
void settle_under_pointer(GLFWwindow* window, const Desktop& user) {
    const auto is_seen_at = [&](const glm::ivec2& place) {
        glfwSwapBuffers(window);
        glfwPollEvents();
        glm::dvec2 seen(0.0);
        glfwGetCursorPos(window, &seen.x, &seen.y);
        return seen == glm::dvec2(place);
    };
    // Only motion tells a window where the pointer is, so it hops between two rows.
    int hops = 0;
    REQUIRE(eventually([&] {
        user.move_to(300, 200 + ++hops % 2);
        return is_seen_at({300, 200}) || is_seen_at({300, 201});
    }));
    user.move_to(320, 210);
    REQUIRE(eventually([&] { return is_seen_at({320, 210}); }));
}

}  // namespace

TEST_CASE("wayland: keys, wheel, pan, look, regions, chords and focus loss") {
    const Desktop user;
    glfwSetErrorCallback([](int, const char* description) { FAIL_CHECK(std::string(description)); });
    REQUIRE(glfwInit() == GLFW_TRUE);
#ifdef GLFW_PLATFORM_WAYLAND
    REQUIRE(glfwGetPlatform() == GLFW_PLATFORM_WAYLAND);
#else
    REQUIRE(contains(glfwGetVersionString(), "Wayland"));
#endif
    GLFWwindow* const window = open_and_draw();
    settle_under_pointer(window, user);
    GlfwInput input(window);

    Input now;
    Input total;
    const auto until = [&](auto condition) {
        return eventually([&] {
            glfwPollEvents();
            now = input.poll();
            for (const auto field : input_fields) total.*field += now.*field;
            return condition();
        });
    };
    const auto is_captured = [&] { return glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED; };

    user.key("w", true);
    user.wheel(2);
    CHECK(until([&] { return now.forward == 1 && total.scroll == 2; }));

    // A swipe: the key that follows it shows when all of it has come.
    const auto swipe_start = std::chrono::steady_clock::now();
    user.wheel(40);
    user.key("d", true);
    CHECK(until([&] { return now.right == 1; }));
    const std::chrono::duration<double> swipe_time = std::chrono::steady_clock::now() - swipe_start;
    CHECK(total.scroll > 9.9);
    CHECK(total.scroll < 13 + 8 * swipe_time.count());
    user.key("d", false);

    user.button(Button::middle, true);
    CHECK(until([&] { return glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_MIDDLE) == GLFW_PRESS; }));
    user.move_by(30, -20);
    CHECK(until([&] { return total.pan_x == 30 && total.pan_y == -20; }));
    user.button(Button::middle, false);

    // The cursor is at (350, 190), outside this region and then inside the next.
    input.bindings = GlfwInput::Bindings::editor();
    input.set_region(0, 0, 300, 480);
    CHECK(until([&] { return now.forward == 0; }));
    input.set_region(300, 100, 340, 380);
    CHECK(until([&] { return now.forward == 1; }));
    user.key("Super_L", true);
    CHECK(until([&] { return now.forward == 0; }));
    for (const char* key : {"Super_L", "w"}) user.key(key, false);
    for (const char* key : {"Alt_L", "Shift_L"}) user.key(key, true);
    user.button(Button::left, true);
    CHECK(until([&] { return now.dragging; }));
    user.move_to(100, 200);  // out of the region
    CHECK(until([&] { return total.pan_x == 30 - 250 && now.cursor_x == -200 && now.cursor_y == 100; }));
    user.button(Button::left, false);
    for (const char* key : {"Alt_L", "Shift_L"}) user.key(key, false);
    input.clear_region();
    user.key("w", true);
    CHECK(until([&] { return !now.dragging && now.forward == 1; }));

    user.button(Button::right, true);
    CHECK(until(is_captured));
    // The lock takes hold a moment later; motion before that is lost.
    CHECK(until([&] {
        user.move_by(0, 1);
        return total.look_y > 0;
    }));
    user.move_by(25, 0);
    CHECK(until([&] { return total.look_x == 25; }));
    user.button(Button::right, false);
    CHECK(until([&] { return !is_captured(); }));

    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    total = {};
    CHECK(until([&] { return user.move_by(0, 1), total.look_y > 0; }));
    input.release_cursor();
    CHECK_FALSE(is_captured());

    input.settings.always_captured = true;
    CHECK(until(is_captured));
    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
    CHECK(until([&] { return !now.dragging; }));
    for (const bool down : {true, false}) user.button(Button::left, down);
    CHECK(until(is_captured));
    CHECK(total.look_x == 0);
    GLFWwindow* const second = open_and_draw();
    CHECK(until([&] { return now.forward == 0 && !is_captured(); }));

    // A window fills the screen, so it shrinks for the cursor to leave it.
    GlfwInput of_second(second);
    int hops = 0;
    const auto cursor_x_at = [&](int x) {
        user.move_to(x, 500 + ++hops % 2);
        glfwSwapBuffers(second);
        glfwPollEvents();
        return of_second.poll().cursor_x;
    };
    CHECK(eventually([&] { return cursor_x_at(1000) > 0; }));
    glfwSetWindowSize(second, 200, 200);
    // Without these, Mesa's software renderer writes the old size into the new buffer.
    reinterpret_cast<void (*)(int, int, int, int)>(glfwGetProcAddress("glViewport"))(0, 0, 200, 200);
    reinterpret_cast<void (*)(unsigned)>(glfwGetProcAddress("glClear"))(0x4000);
    CHECK(eventually([&] { return cursor_x_at(1000) == -1; }));
    CHECK(glfwGetWindowAttrib(second, GLFW_FOCUSED) == GLFW_TRUE);
    Camera camera;
    of_second.poll(camera);
    CHECK(camera.lens().viewport() == dvec2(200, 200));
    glfwTerminate();
}

}  // namespace camkit::test
