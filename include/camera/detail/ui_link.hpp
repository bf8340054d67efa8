// What imgui.hpp needs of a WindowInput. Defined in src/input/seat.cpp.
#pragma once

#include <camera/input/window_input.hpp>

CAMKIT_DETAIL_BEGIN

struct UiLink {
    explicit UiLink(WindowInput& its_input) : input(its_input), view(its_input.view_) {}

    // Takes in the waiting events ahead of the poll. `frame` is the UI's number for this frame.
    void catch_up(int frame);
    // With the cursor hidden, and past the point where it could be a click.
    static bool is_any_view_looking(const Seat& seat);

    WindowInput& input;
    View& view;
};

CAMKIT_DETAIL_END
