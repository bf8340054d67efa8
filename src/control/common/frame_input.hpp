// One frame's input and time step. Every number is finite and in range, and input that the settings disable
// has been removed.
#pragma once

#include "rules.hpp"
#include "smoother.hpp"

CAMKIT_DETAIL_BEGIN

// An app with a fixed time step updates a controller on two clocks: once for each drawn frame, and once for
// each fixed step.
enum Clock : std::size_t { drawn_frames, fixed_steps };

// The angles are in radians.
struct Turn {
    double pitch, yaw, roll;
};

// The move keys or the stick, each from -1 to 1. In an orbit, right and up pan, and forward zooms in.
struct MoveAxes {
    double right, up, forward;
};

struct FrameInput {
    FrameInput(const Input& input, double seconds, const Rules& rules);

    // The editor mode divides the input between its two motions. Orbiting gets what flying does not use.
    FrameInput for_flying(const Camera& camera) const;
    FrameInput for_orbiting(const FrameInput& flying, const Rules& rules) const;

    FrameInput without_motion() const;
    void drop_drag() { look = orbit = pan = glm::dvec2(0.0); }

    bool looks() const { return look.x != 0 || look.y != 0; }
    bool pans() const { return pan.x != 0 || pan.y != 0; }
    bool zooms_orbit() const { return scroll != 0 || pinch != 0 || move.forward != 0; }
    bool has_cursor() const { return cursor.x >= 0 || cursor.y >= 0 || dragging; }
    // An app may leave Input::dragging unset. Then a drag lasts for as long as the mouse moves.
    bool in_drag() const { return dragging || looks() || pans(); }
    // The roll keys do not count here, because level controllers ignore them.
    bool holds_a_key() const {
        return move.right != 0 || move.up != 0 || move.forward != 0 || turn_rate.pitch != 0 ||
               turn_rate.yaw != 0;
    }
    bool is_idle() const { return !holds_a_key() && !looks() && !pans() && scroll == 0 && pinch == 0; }
    bool has_motion() const { return !is_idle() || turn_rate.roll != 0; }

    double dt;
    Damping damping, turn_damping;
    MoveAxes move;
    double speed_factor;  // The effect of the fast and slow keys.
    Turn turn_rate;       // Radians per second.
    glm::dvec2 look, pan, cursor;
    glm::dvec2 orbit{0, 0};  // In the editor mode, this is the part of `look` that orbits.
    double scroll, pinch;
    bool dragging, grabbing;
    Clock clock;
};

CAMKIT_DETAIL_END
