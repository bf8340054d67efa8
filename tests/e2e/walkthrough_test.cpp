// The walkthrough under real input.
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

constexpr int red = 0;
constexpr int blue = 2;

// Where the panel's controls are.
constexpr int slider_x = 80;
constexpr int mode_y = 85;
constexpr int speed_y = 131;
constexpr int field_of_view_y = 177;

}  // namespace

TEST_CASE_FIXTURE(Folder,
                  "walkthrough: it opens at its start, shows the scene, can be resized, and quits on Esc") {
    OnScreen app("walkthrough --trace");
    CHECK(app.user.size(app.window) == glm::ivec2(1280, 720));
    CHECK(app.output() == "camera -4.000000 2.000000 -1.000000 0.894427 -0.447214 0.000000\n");
    CHECK(is_mostly(red, app.pixel(640, 170)));
    CHECK(is_mostly(blue, app.pixel(900, 200)));
    CHECK(app.pixel(620, 380).g + 50 < app.pixel(660, 380).g);  // the two cells that meet at the view center
    app.user.place(app.window, {700, 360});
    app.settle();
    CHECK(is_mostly(red, app.pixel(350, 85)));
    CHECK(is_mostly(blue, app.pixel(480, 100)));
    app.user.key("Escape", true);
    CHECK(app.status() == 0);
    CHECK(app.errors().empty());
}

TEST_CASE_FIXTURE(Folder, "walkthrough: wheel, drag and keys move the pose and the picture") {
    const OnScreen app(small_walkthrough + "--no-panel --backend " + each_backend().name());
    Camera expected(start_pose.position, {0, 0, -1});
    expected.lens().set_vertical_fov(72_deg);
    expected.lens().set_viewport(560, 360);

    app.user.wheel(2);
    app.look(100, -50);
    app.tap("b");
    app.look(100, -50);
    expected.move_local({0, 0, -1});
    expected.pitch(10_deg);
    expected.yaw(-20_deg);
    CHECK(gap(app.pose(), {expected.precise_position(), expected.precise_forward()}) < 1e-5);
    CHECK(app.user.pointer() == glm::ivec2(500, 300));
    const glm::ivec2 block(project(expected, {5, 1.1, -1}).value());
    CHECK(is_mostly(red, app.pixel(block.x, block.y)));
    CHECK_FALSE(is_mostly(red, app.pixel(280, 85)));

    app.tap("w");
    CHECK(gap(glm::normalize(app.pose().position - expected.precise_position()), expected.precise_forward()) <
          1e-3);

    app.user.key("a", true);
    app.settle();
    app.user.focus(0);
    app.settle();
    const std::size_t changes = app.poses().size();
    app.settle();
    CHECK(app.poses().size() == changes);
}

TEST_CASE_FIXTURE(Folder,
                  "walkthrough: keys 1 to 5 switch controllers with no jump, and F frames the scene") {
    const OnScreen app(small_walkthrough + "--no-panel");
    for (const char* key : {"2", "3", "5", "1", "4"}) app.tap(key);
    CHECK(app.poses().size() == 1);
    app.drag_and_rest(Button::right, 200, 0);
    CHECK(gap(app.pose().position + app.pose().forward * std::sqrt(20.0), {0, 0, -1}) < 1e-4);
    CHECK(gap(app.pose().position, start_pose.position) > 1);

    const dvec3 forward = app.pose().forward;
    app.tap("f");
    app.wait_for_rest();
    CHECK(app.pose().forward == forward);
    CHECK(glm::length(app.pose().position) > 25);
}

TEST_CASE_FIXTURE(Folder, "walkthrough: walking stops at the block, and slides along it") {
    const OnScreen app(small_walkthrough + "--no-panel --mode walk");
    app.user.wheel(40);
    app.settle();
    CHECK(gap(app.pose().position, {4.65, 2, -1}) < 1e-5);
    app.look(200, 0);
    app.user.wheel(2);
    app.settle();
    CHECK(gap(app.pose().position, {4.65, 2, -1 + std::sin(glm::radians(20.0))}) < 1e-5);
}

TEST_CASE_FIXTURE(Folder, "walkthrough: dragging, scrolling and typing in the panel never move the camera") {
    const OnScreen app(small_walkthrough);
    for (const Button button : {Button::right, Button::middle}) {
        app.move_to(100, 300);
        app.user.wheel(3);
        app.button(button, true);
        app.move_to(400, 200);
        app.button(button, false);
    }
    app.user.key("Control_L", true);
    app.click(slider_x, speed_y);
    app.user.key("Control_L", false);
    for (const char* key : {"w", "f", "Left", "BackSpace", "Home", "Escape"}) app.tap(key);
    CHECK(app.poses().size() == 1);

    app.move_to(500, 300);
    app.user.wheel(1);
    app.settle();
    CHECK(gap(app.pose().position, start_pose.position + start_pose.forward * 0.5) < 1e-5);
}

TEST_CASE_FIXTURE(Folder, "walkthrough: the panel sets the speed, the mode and the field of view") {
    const OnScreen app("walkthrough --trace --size 640 360");
    app.user.key("Control_L", true);
    app.click(slider_x, speed_y);
    app.user.key("Control_L", false);
    for (const char* key : {"2", "0"}) app.type(key);
    app.tap("Return");
    app.click(slider_x, mode_y);
    app.click(slider_x, mode_y + 42);  // walk
    app.move_to(500, 300);
    app.user.wheel(1);
    app.settle();
    CHECK(gap(app.pose().position, {-2, 2, -1}) < 1e-5);

    CHECK(is_mostly(red, app.pixel(320, 90)));
    app.click(22, field_of_view_y);
    CHECK_FALSE(is_mostly(red, app.pixel(320, 90)));
}

TEST_CASE_FIXTURE(Folder, "walkthrough: a bad flag, no display and no OpenGL 3.3 each get one line") {
    CHECK(contains(failure_of("walkthrough --fly"), "--fly"));
    CHECK(contains(failure_of("walkthrough --backend euler"), "euler"));
    CHECK(contains(failure_of("walkthrough", "unset DISPLAY"), "no display"));
    CHECK(contains(failure_of("walkthrough", "export MESA_GL_VERSION_OVERRIDE=2.1"), "OpenGL 3.3"));
    CHECK(contains(failure_of("walkthrough --size 64 64 --screenshot absent/a.png"), "cannot save"));
    Process help("walkthrough --help", "unset DISPLAY");
    CHECK(help.status() == 0);
    CHECK(contains(help.output(), "--screenshot"));
}

}  // namespace camkit::test
