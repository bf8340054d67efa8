// Two views of one window, whose events the test gives by hand.
#pragma once

#include "../support/timed_input.hpp"

namespace camkit::test {

constexpr int left_button = 0;
constexpr int right_button = 1;
constexpr int middle_button = 2;

// The two halves of a 1000 x 600 window.
struct SplitScreen {
    SplitScreen() {
        left.set_region(0, 0, 500, 600);
        right.set_region(500, 0, 500, 600);
        cursor(200, 300);
    }
    void cursor(double x, double y) {
        for (WindowInput* view : {&left, &right}) view->on_cursor(x, y);
    }
    void button(int which, bool is_down, int modifiers = 0) {
        for (WindowInput* view : {&left, &right}) view->on_button(which, is_down, modifiers);
    }
    void key(int which, bool is_down) {
        for (WindowInput* view : {&left, &right}) view->on_key(which, is_down);
    }
    void scroll(double notches) {
        left.time = right.time += 0.2;  // a pause, so that it is a new scroll
        for (WindowInput* view : {&left, &right}) view->on_scroll(notches);
    }
    void frame() {
        for_left = left.poll();
        for_right = right.poll();
    }

    TimedInput left;
    TimedInput right = left;
    Input for_left, for_right;
};

}  // namespace camkit::test
