// Runs the recipes that need a window. GLUT's is in commands.sh.
#include "context.hpp"

#include <atomic>

namespace camkit::test {
namespace {

#include "a_2d_canvas.inc"

}  // namespace

TEST_CASE_FIXTURE(Reader, "recipes: the canvas sticks to the cursor, and never turns") {
    OrbitController orbit = canvas({{0, 0, 0}, {0.21F, 0.297F, 0}}, camera, input);
    const auto frame = [&] { input.drive(camera, orbit); };
    frame();
    user.move_to(450, 250);
    const dvec3 point = unproject(camera, 450, 250, camera.focus_distance());
    const double height = camera.lens().orthographic_height();
    user.wheel(5);
    user.key("Left", true);
    drag(Button::left, 60, 30, frame);
    drag(Button::right, 50, 50, frame);
    CHECK(gap(dvec2(project(camera, point).value()), {510, 280}) < 1e-6);
    CHECK(gap(camera.precise_forward(), {0, 0, -1}) < 1e-6);
    CHECK(gap(height / camera.lens().orthographic_height(), std::pow(1.2, 5)) < 1e-9);
    CHECK(Frustum(camera).may_see(point));

    const double diagonal = std::hypot(0.21, 0.297);
    for (const double notches : {-60, 60}) {
        orbit.update(camera, input_of(&Input::scroll, notches), frame_time);
        CHECK(gap(camera.lens().orthographic_height() / diagonal / (notches < 0 ? 4 : 0.01), 1) < 0.01);
        CHECK(Frustum(camera).may_see(Box{{0, 0, 0}, {0.21F, 0.297F, 0}}));
    }
}

TEST_CASE_FIXTURE(Reader, "recipes: a click that slips selects, and a drag orbits") {
    std::vector<Ray> selected;
    const auto select = [&](const Ray& ray) { selected.push_back(ray); };
    const auto frame = [&] {
#include "click_to_select_and_drag_to_orbit.inc"
    };
    drag(Button::left, 2, 0, frame);
    CHECK(gap(camera.heading(), 0_deg) == 0);
    CHECK(selected.at(0).direction == ray_through(camera, 300, 200).direction);
    drag(Button::left, 100, 0, frame);
    CHECK(gap(camera.heading(), -30_deg) < 1e-9);
    CHECK(selected.size() == 1);
}

TEST_CASE_FIXTURE(Reader, "recipes: a loop that waits draws each change, and sleeps between them") {
    input.drive(camera, navigator);
    std::atomic<int> draws = 0;
    const auto draw = [&] { ++draws; };
    std::thread hand([&] {
        for (int notch = 1; notch <= 3; ++notch) {
            eventually([&] { return draws == notch; });
            user.move_by(5, 0);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            user.wheel(1);
        }
        eventually([&] { return draws == 4; });
        glfwSetWindowShouldClose(window, GLFW_TRUE);
        glfwPostEmptyEvent();
    });
#include "drawing_only_on_change.inc"
    hand.join();
    CHECK(draws == 4);
    CHECK(camera.position().z == 3.5F);
}

TEST_CASE_FIXTURE(Reader,
                  "recipes: a loop that waits runs a glide that is asked for before it, or after a drive") {
    navigator.glide_to({0, 0, 9}, {0, 0, 0}, 0.1);
    const auto draw = [&] {
        if (navigator.is_gliding()) return;
        if (camera.lens().projection() == Projection::orthographic) {
            return glfwSetWindowShouldClose(window, GLFW_TRUE);
        }
        Camera goal = camera;
        goal.set_projection(Projection::orthographic);
        goal.move({1, 0, 0});
        navigator.glide_to(goal, 0.1);
    };
#include "drawing_only_on_change.inc"
    CHECK(gap(camera.precise_position(), {1, 0, 9}) < 1e-9);
}

}  // namespace camkit::test
