/// @file
/// What the user wants this frame, with no window system in it.
#pragma once

namespace camkit {

/// One frame of intent. Every field but the cursor starts at 0, and one that is not finite counts as 0.
/// Held fields run from -1 to 1, are clamped to that, and are scaled by the frame's time.
/// Dragged fields are in screen units and never are.
struct Input {
    double forward = 0;     ///< Held: ahead.
    double right = 0;       ///< Held: to the right.
    double up = 0;          ///< Held: upward.
    double yaw_rate = 0;    ///< Held: turn left.
    double pitch_rate = 0;  ///< Held: look up.
    double roll_rate = 0;   ///< Held: dip the right side.
    double look_x = 0;      ///< Dragged to the right, to look or orbit.
    double look_y = 0;      ///< Dragged down, to look or orbit.
    double pan_x = 0;       ///< Dragged to the right, to pan.
    double pan_y = 0;       ///< Dragged down, to pan.
    double scroll = 0;      ///< Wheel notches this frame; positive moves in.
    double cursor_x =
        -1;  ///< The cursor after this frame's drag, from the left edge; -1 if it is not in use.
    double cursor_y = -1;   ///< The same, from the top edge.
    bool fast = false;      ///< Held: move faster.
    bool slow = false;      ///< Held: move slower.
    bool dragging = false;  ///< A look or a pan is under way, even if the mouse rests.
    /// Set by moving(). Fixed steps have a clock of their own, so a controller keeps their momentum apart.
    bool is_fixed_step = false;
    /// The drag holds the scene: it is an editor's orbit, a pan or a zoom, and not a look in place.
    bool grabbing = false;
    double orbit_x = 0;  ///< The part of look_x that an editor orbits by; it looks in place by the rest.
    double orbit_y = 0;  ///< The same of look_y.
    /// The natural logarithm of this frame's magnification by a pinch. Where the wheel zooms, it is exact, is
    /// never smoothed, and holds the point under the cursor. Elsewhere it counts as notches of 1.2. It never
    /// sets the speed.
    double pinch = 0;

    /// All but forward, right and up: the part to apply in each drawn frame, if you move in fixed steps.
    Input looking() const {
        Input part = *this;
        part.forward = part.right = part.up = 0;
        return part;
    }

    /// Only forward, right and up, with fast and slow: the part to apply in each fixed step.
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
