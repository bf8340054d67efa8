/// @file
/// One frame of the user's input, independent of any window system.
#pragma once

namespace camkit {

/// One frame of input. A field that is not finite counts as 0. A "held" field is a key or a stick: it is
/// clamped to the range from -1 to 1, and multiplied by the frame's time step. A "dragged" field is mouse
/// motion in screen units, and does not depend on the time step.
struct Input {
    double forward = 0;     ///< Held: move forward.
    double right = 0;       ///< Held: move right.
    double up = 0;          ///< Held: move up.
    double yaw_rate = 0;    ///< Held: turn left.
    double pitch_rate = 0;  ///< Held: look up.
    double roll_rate = 0;   ///< Held: dip the right side.
    double look_x = 0;      ///< Dragged to the right, to look or orbit.
    double look_y = 0;      ///< Dragged down, to look or orbit.
    double pan_x = 0;       ///< Dragged to the right, to pan.
    double pan_y = 0;       ///< Dragged down, to pan.
    double scroll = 0;      ///< Wheel notches in this frame. Positive moves in.
    double cursor_x = -1;   ///< The cursor's distance from the left edge, or -1 if there is no cursor.
    double cursor_y = -1;   ///< The cursor's distance from the top edge, or -1.
    bool fast = false;      ///< Held: move faster.
    bool slow = false;      ///< Held: move slower.
    bool dragging = false;  ///< A drag is in progress, even if the mouse is not moving.
    /// moving() sets this, so that the controller keeps the momentum of fixed steps separate from that of
    /// frames.
    bool is_fixed_step = false;
    /// The drag moves the scene: it is an editor's orbit, a pan or a zoom, and not a look in place.
    bool grabbing = false;
    double orbit_x = 0;  ///< The part of look_x that orbits in the editor mode. The rest turns in place.
    double orbit_y = 0;  ///< The part of look_y that orbits in the editor mode.
    /// The natural logarithm of a pinch's magnification in this frame. Where the wheel zooms, a pinch is
    /// exact, is never smoothed, and keeps the point under the cursor fixed. Elsewhere, each factor of 1.2
    /// counts as one wheel notch. A pinch never changes the speed.
    double pinch = 0;

    /// Returns everything except forward, right and up. With a fixed time step, apply this in each drawn
    /// frame.
    Input looking() const {
        Input part = *this;
        part.forward = part.right = part.up = 0;
        return part;
    }

    /// Returns only forward, right, up, fast and slow. With a fixed time step, apply this in each step.
    Input moving() const {
        Input part;
        part.forward = forward;
        part.right = right;
        part.up = up;
        part.fast = fast;
        part.slow = slow;
        part.is_fixed_step = true;
        return part;
    }
};

}  // namespace camkit
