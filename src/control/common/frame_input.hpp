// One frame's input and time, with every number finite and in range, and without what the rules bar.
#pragma once

#include <camera/control/input.hpp>

#include "rules.hpp"
#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

// An app that moves in fixed steps updates a controller on two clocks.
enum Clock : std::size_t { drawn_frames, fixed_steps };

// In radians.
struct Turn {
    double pitch, yaw, roll;
};

// The move keys, each from -1 to 1. For an orbit, right and up pan, and forward zooms in.
struct Held {
    double right, up, forward;
};

struct FrameInput {
    FrameInput(const Input& input, double seconds, const Rules& rules);

    // The editor gives each of the two motions its own part. Orbiting gets what flying leaves.
    FrameInput for_flying(const Camera& camera) const;
    FrameInput for_orbiting(const FrameInput& flying, const Rules& rules) const;

    // The same frame with no motion in it.
    FrameInput idle() const;
    void drop_drag() { look = orbit = pan = glm::dvec2(0.0); }

    // For an orbit: whether the user zooms.
    bool zooms() const { return is_any_nonzero(scroll, pinch, held.forward); }
    bool has_cursor() const { return cursor.x >= 0 || cursor.y >= 0 || dragging; }
    bool mouse_moved() const { return is_any_nonzero(look.x, look.y, pan.x, pan.y); }
    bool in_drag() const { return dragging || mouse_moved(); }
    // Roll does not count, since the controllers that keep the horizon level do not use it.
    bool holds_a_key() const {
        return is_any_nonzero(held.right, held.up, held.forward, turn_rate.pitch, turn_rate.yaw);
    }
    bool is_idle() const { return !holds_a_key() && !mouse_moved() && !is_any_nonzero(scroll, pinch); }
    bool asks_for_motion() const { return !is_idle() || turn_rate.roll != 0; }

    double dt;
    Easing easing, turn_easing;
    Held held;
    double speed_factor;  // what the fast and slow keys make of held movement
    Turn turn_rate{};     // for each second
    glm::dvec2 look, cursor;
    glm::dvec2 pan{0, 0};
    glm::dvec2 orbit{0, 0};  // in the editor, the part of `look` that orbits
    double scroll = 0, pinch = 0;
    bool dragging, grabbing;
    Clock clock;
};

CAMKIT_DETAIL_END
