// The callbacks, which the adapter shares with the app and with Dear ImGui.
#include "../support/imgui_context.hpp"
#include "real_window.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <optional>

namespace camkit::test {
namespace {

// An app with a scroll callback of its own, and perhaps an adapter and ImGui.
class SharedCallbacks : public RealWindow {
public:
    SharedCallbacks() {
        glfwSetWindowUserPointer(window, this);
        glfwSetScrollCallback(window,
                              [](GLFWwindow* source, double, double y) { of(source).app_notches += y; });
        glfwSetKeyCallback(window, [](GLFWwindow* source, int, int, int, int) { ++of(source).app_events; });
        glfwSetMouseButtonCallback(window,
                                   [](GLFWwindow* source, int, int, int) { ++of(source).app_events; });
    }
    ~SharedCallbacks() { stop_imgui(); }
    SharedCallbacks(const SharedCallbacks&) = delete;
    SharedCallbacks& operator=(const SharedCallbacks&) = delete;

    static SharedCallbacks& of(GLFWwindow* source) {
        return *static_cast<SharedCallbacks*>(glfwGetWindowUserPointer(source));
    }

    void start_imgui() const {
        create_imgui_context();
        ImGui_ImplGlfw_InitForOther(window, true);
    }
    static void stop_imgui() {
        if (ImGui::GetCurrentContext() == nullptr) return;
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
    }

    // How many of two notches the app, the adapter and ImGui each hear. A key and a button are checked too.
    dvec3 heard() {
        next(*input);
        user.wheel(2);
        for (const bool down : {true, false}) {
            user.key("w", down);
            user.button(Button::left, down);
        }
        const Input polled = next(*input);
        CHECK(polled.forward == 1);
        CHECK(input->click());
        CHECK(std::exchange(app_events, 0) == 4);
        const double by_adapter = polled.scroll;
        double by_imgui = 0;
        for (int frame = 0; frame < 3 && ImGui::GetCurrentContext() != nullptr; ++frame) {
            ImGui_ImplGlfw_NewFrame();
            ImGui::NewFrame();
            by_imgui += ImGui::GetIO().MouseWheel;
            ImGui::EndFrame();
        }
        return {std::exchange(app_notches, 0), by_adapter, by_imgui};
    }

    std::optional<GlfwInput> input;
    double app_notches = 0;
    int app_events = 0;
};

}  // namespace

TEST_CASE_FIXTURE(RealWindow, "callbacks: notches add up within a frame, and are given once") {
    GlfwInput input(window);
    user.wheel(4);
    user.wheel(-1);
    input.on_scroll(0.25);
    input.on_scroll(nan);
    CHECK(next(input).scroll == 3.25);
    CHECK(next(input).scroll == 0);
}

TEST_CASE_FIXTURE(RealWindow, "callbacks: a new window at an old one's address starts afresh") {
    for (int life = 0; life < 4; ++life) {
        GlfwInput input(window);
        user.wheel(1);
        CHECK(next(input).scroll == 1);
        user.wheel(5);
        deliver();
        glfwDestroyWindow(window);
        window = open(0);
    }
}

TEST_CASE_FIXTURE(SharedCallbacks, "callbacks: app, adapter, ImGui") {
    input.emplace(window);
    start_imgui();
    CHECK(heard() == dvec3(2, 2, 2));
    stop_imgui();
    CHECK(heard() == dvec3(2, 2, 0));
}

TEST_CASE_FIXTURE(SharedCallbacks, "callbacks: app, ImGui, adapter") {
    start_imgui();
    input.emplace(window);
    CHECK(heard() == dvec3(2, 2, 2));
    stop_imgui();  // which puts back the app's callbacks
    CHECK(heard() == dvec3(2, 2, 0));
}

TEST_CASE_FIXTURE(SharedCallbacks, "callbacks: app, adapter, ImGui, adapter made again") {
    input.emplace(window);
    start_imgui();
    for (int again = 0; again < 100; ++again) input.emplace(window);
    CHECK(heard() == dvec3(2, 2, 2));
    stop_imgui();
    CHECK(heard() == dvec3(2, 2, 0));
}

TEST_CASE_FIXTURE(SharedCallbacks, "callbacks: a later callback that does not chain kills nothing") {
    input.emplace(window);
    glfwSetScrollCallback(window, [](GLFWwindow* source, double, double y) { of(source).app_notches += y; });
    CHECK(heard() == dvec3(2, 2, 0));
    input.emplace(window);
    CHECK(heard().y == 2);
}

TEST_CASE_FIXTURE(SharedCallbacks, "callbacks: the app still hears it after the adapter has gone") {
    input.emplace(window);
    input.reset();
    user.wheel(3);
    deliver();
    CHECK(app_notches == 3);
}

TEST_CASE_FIXTURE(RealWindow,
                  "callbacks: a limit drops what is beyond it, and a bad one counts as the default") {
    for (const double limit : {1e-3, 0.0, -1.0, nan}) {
        GlfwInput input(window);
        input.settings.max_notches_per_second = limit;
        user.wheel(20);
        CHECK(next(input).scroll == (limit > 0 ? 10 : 20));
        CHECK(next(input).scroll == 0);
    }
}

TEST_CASE_FIXTURE(RealWindow,
                  "callbacks: whatever a callback that does not chain kept back is found at the poll") {
    GlfwInput input(window);
    Camera camera;
    user.key("w", true);
    user.button(Button::middle, true);
    REQUIRE(next(input).dragging);

    constexpr auto ignore = [](GLFWwindow*, auto...) {};
    glfwSetKeyCallback(window, ignore);
    glfwSetMouseButtonCallback(window, ignore);
    glfwSetCursorPosCallback(window, ignore);
    glfwSetWindowSizeCallback(window, ignore);
    user.key("w", false);
    user.key("d", true);
    user.button(Button::middle, false);
    user.move_to(450, 250);
    glfwSetWindowSize(window, 640, 480);
    deliver();
    const Input polled = input.poll(camera);
    CHECK(dvec3(polled.forward, polled.right, polled.cursor_x) == dvec3(0, 1, 450));
    CHECK_FALSE(polled.dragging);
    CHECK(camera.lens().viewport() == dvec2(640, 480));

    glfwSetWindowFocusCallback(window, ignore);
    focus(nullptr);
    CHECK(next(input).cursor_x == -1);
}

}  // namespace camkit::test
