/// @file
/// A gamepad, with no window system in it.
#pragma once

namespace camkit {

/// The left stick moves, the right one looks, the right and left triggers rise and sink, the bumpers roll,
/// and a click of the left stick is fast. A value out of range is clamped, and a non-finite one counts as 0.
struct Gamepad {
    int id = 0;                       ///< Any number that differs from one device to another.
    double left_x = 0;                ///< From -1 to 1, to the right.
    double left_y = 0;                ///< From -1 to 1, downward.
    double right_x = 0;               ///< As left_x.
    double right_y = 0;               ///< As left_y.
    double left_trigger = 0;          ///< From 0, released, to 1.
    double right_trigger = 0;         ///< The same.
    bool left_bumper = false;         ///< Pressed.
    bool right_bumper = false;        ///< Pressed.
    bool left_stick_pressed = false;  ///< Pressed.
};

}  // namespace camkit
