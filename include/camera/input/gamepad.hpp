/// @file
/// The state of a gamepad, independent of any window system.
#pragma once

namespace camkit {

/// The left stick moves and the right stick looks. The right trigger rises, the left trigger sinks, and the
/// bumpers roll. Pressing the left stick moves fast. A value out of range is clamped, and a non-finite value
/// counts as 0.
struct Gamepad {
    int id = 0;                       ///< Any number that is different for each device.
    double left_x = 0;                ///< From -1 to 1; positive is to the right.
    double left_y = 0;                ///< From -1 to 1; positive is down.
    double right_x = 0;               ///< From -1 to 1; positive is to the right.
    double right_y = 0;               ///< From -1 to 1; positive is down.
    double left_trigger = 0;          ///< From 0, which is released, to 1.
    double right_trigger = 0;         ///< From 0, which is released, to 1.
    bool left_bumper = false;         ///< True while pressed.
    bool right_bumper = false;        ///< True while pressed.
    bool left_stick_pressed = false;  ///< True while pressed.
};

}  // namespace camkit
