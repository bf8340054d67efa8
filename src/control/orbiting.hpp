// The motion of orbit and trackball.
#pragma once

#include "limits.hpp"

CAMKIT_DETAIL_BEGIN

// The motion that a drag causes in one frame.
struct DragStep {
    glm::dvec3 turn{0, 0, 0};  // Pitch, yaw and roll, in radians.
    glm::dvec3 pan{0, 0, 0};   // World units.
};

// Measures the speed of a drag. A drag that is released in motion is a flick, and the camera coasts on.
class Flick {
public:
    void measure(const DragStep& step, double pixels, double dt);
    // The total motion that coasting would add.
    DragStep reach(double half_life) const;
    void drop_turn() { weighted_speed_.turn = glm::dvec3(0.0); }

private:
    DragStep weighted_speed_;
    double weight_ = 0, pixels_since_rest_ = 0, seconds_at_rest_ = 0, seconds_ = 0;
};

// Holds the current drag, and the momentum from earlier input. orbiting.cpp has the motion, and
// orbit_phases.cpp decides when a drag and a coast begin and end.
class Orbiting {
public:
    void steer(Camera& camera, const FrameInput& input, const Rules& rules, const Limits& limits);
    // The point that stayed fixed in the picture during the last frame's drag, coast or zoom.
    std::optional<glm::dvec3> pivot() const { return pivot_; }
    // Updates that point after a target has moved the view center.
    void move_pivot_to(const glm::dvec3& view_center) {
        if (pivot_) pivot_ = view_center;
    }

    void drop_coast() { coast_turn_ = coast_pan_ = {}; }
    void drop_turn();
    void drop_zoom() { zoom_ = {}; }
    // A drag whose button is still down keeps its picked point.
    void drop_momentum();

private:
    // Coasting is any motion outside a drag: a flick, the wheel, a key, or smoothing.
    enum class Phase { idle, dragging, coasting };
    // `jumped` means that the cursor moved without dragging, as it does when a finger lands or lifts.
    enum class Gesture { none, turned, panned, jumped };
    struct Drag {
        std::optional<glm::dvec2> cursor;  // The cursor in the last frame, if a button was down.
        Flick flick;
        Gesture gesture = Gesture::none;

        bool restarts(const FrameInput& input);
    };
    struct Frame {
        Camera& camera;
        const FrameInput& input;
        const Rules& rules;
        const Limits& limits;
    };

    void enter_phase(const Frame& frame);
    void leave_phase(const Frame& frame, const DragStep& dragged);
    glm::dvec3 turn(const Frame& frame);
    glm::dvec3 pan(const Frame& frame);
    std::optional<glm::dvec3> zoom(const Frame& frame);
    glm::dvec3 zoom_by(double amount, const std::optional<glm::dvec2>& cursor, Smoother<double>& smoother,
                       const Frame& frame);
    glm::dvec3 to_pivot(const Camera& camera) const;
    double pivot_depth(const Camera& camera) const;
    // A coasting pan moves the pivot out of the picture, so it does not count.
    bool needs_pivot() const {
        return !turn_.is_at_rest() || !zoom_.is_at_rest() || !coast_turn_.is_at_rest();
    }

    Phase phase_ = Phase::idle;
    Drag drag_;                         // This is empty outside a drag.
    std::optional<glm::dvec3> picked_;  // Without a picked point, the pivot is the view center.
    Smoother<glm::dvec3> coast_turn_, coast_pan_;
    Turning turn_;
    Smoother<glm::dvec2> key_pan_;  // Screen units.
    Smoother<double> zoom_;         // The logarithm of the factor by which the view widens.
    std::optional<glm::dvec2> zoom_cursor_;
    std::optional<glm::dvec3> pivot_;
};

// Calls the `pick` hook for a screen position. Returns its point, if the camera can orbit that point.
std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera, const Rules& rules,
                                  const Limits& limits);

CAMKIT_DETAIL_END
