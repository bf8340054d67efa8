// The motion of orbit and trackball.
#pragma once

#include "../limits/limits.hpp"
#include "coast.hpp"

#include <optional>
#include <variant>

CAMKIT_DETAIL_BEGIN

// It holds the drag that is under way, and what is left of earlier input.
class Orbiting {
public:
    void steer(Camera& camera, const FrameInput& input, const Rules& rules, const Limits& limits);
    // The point that a drag, a coast or a zoom held in the last frame.
    std::optional<glm::dvec3> pivot() const { return pivot_; }
    // A target has moved the view center since then.
    void move_pivot_to(const glm::dvec3& view_center) {
        if (pivot_) pivot_ = view_center;
    }

    void catch_coast();
    void drop_turn();
    void drop_zoom() { zoom_ = {}; }
    // A drag that is under way keeps its pivot.
    void drop_momentum();

private:
    using Pivot = std::optional<glm::dvec3>;  // the picked point; with none, the view center is held

    struct Idle {};
    struct Dragging {
        Pivot pivot;
        std::optional<glm::dvec2> cursor;  // as the last frame left it, if a button was down
        Flick flick;
        // What the hand did last. `jumped` is for a cursor that has moved by itself, as when a finger lands
        // or lifts.
        enum class Hand { rested, turned, panned, jumped } hand = Hand::rested;

        bool starts_anew(const FrameInput& input);
    };
    // It moves with no drag: by a flick, the wheel, a key, or smoothing.
    struct Coasting {
        Pivot pivot;
        Coast coast;
    };

    struct Frame;
    const Pivot& picked_pivot() const;
    void enter_phase(const Camera& camera, const FrameInput& input, const Rules& rules, const Limits& limits);
    void leave_phase(const Frame& frame, const DragStep& dragged);
    DragStep coast(const Frame& frame);
    glm::dvec3 turn(const Frame& frame, const glm::dvec3& coasted);
    glm::dvec3 pan(const Frame& frame, const glm::dvec3& coasted);
    Pivot zoom(const Frame& frame);
    glm::dvec3 zoom_by(double amount, const std::optional<glm::dvec2>& cursor,
                       Smoother<double>& still_to_come, const Frame& frame);
    bool still_needs_pivot() const;

    std::variant<Idle, Dragging, Coasting> phase_;
    Turning turn_;
    Smoother<glm::dvec2> held_pan_;  // screen units
    Smoother<double> zoom_;          // the logarithm of the factor by which the view widens
    std::optional<glm::dvec2> zoom_cursor_;
    std::optional<glm::dvec3> pivot_;
};

// What `pick` says is at a screen position, if that is a point that the camera can hold.
std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera, const Rules& rules,
                                  const Limits& limits);

CAMKIT_DETAIL_END
