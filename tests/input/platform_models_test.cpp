// Platforms that the tests cannot run on. Each test feeds in what GLFW's source does there.
#include "../../src/input/absolute_pointer.hpp"
#include "../../src/input/mouse.hpp"
#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("places: a pointer that reports places moves by their differences") {
    for (const dvec2& step : {dvec2(10, 0), {-3, 4}, {0, 150}, {40, 40}}) {
        dvec2 place(640, 360);
        detail::AbsolutePointer pointer(place, std::nullopt);
        for (int event = 0; event < 10; ++event) CHECK(pointer.true_motion(place += step) == step);
    }
}

TEST_CASE("places: a flick of a real mouse loses nothing, even if it begins like a place") {
    Random random;
    for (int flick = 0; flick < 2000; ++flick) {
        const dvec2 cursor = glm::abs(glm::round(dvec2(random.point(900))));
        detail::AbsolutePointer pointer(cursor, cursor - dvec2(400, 300));
        dvec2 motion = flick % 2 == 0 ? cursor + 5.0 : glm::round(dvec2(random.point(600)));
        dvec2 lost(0.0);
        for (; glm::length(motion) > 2; motion = glm::trunc(motion * random.between(0.3, 0.7))) {
            lost += motion - pointer.true_motion(motion);
            pointer.on_poll();
        }
        CHECK(lost - pointer.true_motion({1, 0}) + dvec2(1, 0) == dvec2(0.0));
    }
}

TEST_CASE("places: a pointer with places from 0 to 65535 turns nothing, and is left free") {
    detail::AbsolutePointer pointer(dvec2(640, 360), std::nullopt);
    CHECK(pointer.true_motion({32768, 32768}) == dvec2(0.0));
    CHECK(pointer.forbids_capture());
}

// win32_window.c of GLFW 3.4 reports an absolute pointer's distance from the last position that it knows, and
// resets that position to the window's middle at the end of each glfwPollEvents.
TEST_CASE("windows: an absolute pointer that is measured from the window's middle moves by its true steps") {
    const dvec2 middle(400, 300);
    for (const dvec2& start : {dvec2(550, 300), {100, 500}, {400, 20}}) {
        for (const int events_in_a_frame : {1, 3}) {
            detail::AbsolutePointer pointer(start + dvec2(200, 100), start - middle);
            dvec2 position = start;
            dvec2 last_known = middle;
            dvec2 total(0.0);
            for (int event = 1; event <= 10; ++event) {
                position.x += 1;
                total += pointer.true_motion(position - std::exchange(last_known, position));
                if (event % events_in_a_frame == 0) last_known = middle, pointer.on_poll();
            }
            CHECK(total == dvec2(10, 0));
        }
    }
}

TEST_CASE("mac: Ctrl with the left button is the right button, until the button comes up") {
    detail::Mouse mouse;
    CHECK(mouse.button_on_a_mac(0, true, Chord::control, {}) == 1);
    CHECK(mouse.button_on_a_mac(0, false, 0, {}) == 1);
    CHECK(mouse.button_on_a_mac(0, true, 0, {}) == 0);
    CHECK(mouse.button_on_a_mac(0, false, Chord::control, {}) == 0);
    CHECK(mouse.button_on_a_mac(0, true, Chord::control, InputBindings::viewer()) == 1);
}

TEST_CASE("mac: Ctrl with the left button stays the left button during a look, and in a bound chord") {
    detail::Mouse mouse;
    CHECK(mouse.button_on_a_mac(0, true, Chord::control | Chord::alt, InputBindings::editor()) == 0);
    InputBindings zooming;
    zooming.zoom = {0, Chord::control};
    CHECK(mouse.button_on_a_mac(0, true, Chord::control, zooming) == 0);
    for (const int look_button : {detail::no_button, 1}) {
        mouse.start_drag(look_button, detail::Drag::look);
        CHECK(mouse.button_on_a_mac(0, true, Chord::control, {}) == 0);
    }
}

}  // namespace camkit::test
