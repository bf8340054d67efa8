// Fingers and pinches that come through the X server, for SDL 3, Qt 6 and GLFW.
#include "../adapters/app.hpp"
#include "driver.hpp"

namespace camkit::test {
namespace {

struct TouchApp : App {
    TouchApp() {
        navigator.set_mode(Navigator::Mode::orbit);
        input.bindings = Adapter::Bindings::viewer();
    }
    void swipe(const dvec2& from, const dvec2& way) {
        touch_screen().touch(XI_TouchBegin, 1, from);
        settle();
        for (const double share : {0.25, 0.5, 1.0}) {
            touch_screen().touch(XI_TouchUpdate, 1, from + way * share), settle();
        }
        touch_screen().touch(XI_TouchEnd, 1, from + way);
        settle();
    }
};

}  // namespace

TEST_CASE_FIXTURE(TouchApp, "touch: a finger looks with no jump, and a tap is a click") {
    for (const dvec2& from : {dvec2(700, 400), dvec2(100, 100)}) swipe(from, {100, 0});
    CHECK(gap(camera.heading(), -60_deg) < 0.1);
    CHECK(gap(camera.pitch_angle(), 0_deg) < 0.1);
    CHECK(clicks.empty());
    swipe({200, 300}, {0, 0});
    REQUIRE(clicks.size() == 1);
    CHECK(gap(dvec2(clicks[0].x, clicks[0].y), {200, 300}) < 1);
    swipe({202, 300}, {-100, 0});  // from where the tap was
    CHECK(gap(camera.heading(), -30_deg) < 0.2);
}

#if defined(TESTED_SDL) || defined(TESTED_QT)  // GLFW knows no fingers, and hears only a made-up mouse
TEST_CASE_FIXTURE(TouchApp, "touch: two fingers pinch about their middle, and turn nothing") {
    const dvec3 point = unproject(camera, 200, 150, 5);
    for (const int phase : {XI_TouchBegin, XI_TouchUpdate, XI_TouchEnd}) {
        for (const unsigned finger : {1U, 2U}) {
            const double side = finger == 1 ? -1 : 1;
            touch_screen().touch(
                phase, finger,
                phase == XI_TouchBegin ? dvec2(200 + 50 * side, 150) : dvec2(240 + 100 * side, 170));
            settle();
        }
    }
    CHECK(gap(dvec2(project(camera, point).value()), {240, 170}) < 0.5);
    CHECK(gap(camera.focus_distance(), 2.5) < 0.01);
    CHECK(gap(camera.heading(), 0_deg) < 1e-9);
    CHECK(clicks.empty());
}

TEST_CASE_FIXTURE(TouchApp, "touch: a trackpad's pinches are exact, and hold the point under the cursor") {
    const dvec3 point = unproject(camera, 300, 200, 5);
    for (int gesture = 0; gesture < 2; ++gesture) {
        trackpad().pinch(XI_GesturePinchBegin, 1);
        for (const double scale : {1.25, 1.5, 2.0}) trackpad().pinch(XI_GesturePinchUpdate, scale), settle();
        trackpad().pinch(XI_GesturePinchEnd, 2);
        settle();
    }
    CHECK(gap(project(camera, point).value(), {300, 200, 1.25}) < 1e-3);
}

#endif

}  // namespace camkit::test
