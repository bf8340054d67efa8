// The motion of orbit and trackball. Defined in src/control/circle/.
#pragma once

#include <camera/detail/turning.hpp>

#include <optional>
#include <variant>

CAMKIT_DETAIL_BEGIN

class Limits;

// What a drag does in one frame.
struct Stroke {
    glm::dvec3 turn{0, 0, 0};  // pitch, yaw and roll, in radians
    glm::dvec3 pan{0, 0, 0};   // world units
};

// Measures the speed of a drag.
class Flick {
public:
    void measure(const Stroke& stroke, double pixels, double dt);
    // How far it would coast in all.
    Stroke reach(double half_life) const;
    void drop_turn() { weighted_speed_.turn = glm::dvec3(0.0); }

private:
    Stroke weighted_speed_;
    double weight_ = 0;
    double pixels_since_rest_ = 0;
    double seconds_at_rest_ = 0;
    double seconds_ = 0;
};

// What is left of a flick.
struct Coast {
    Coast() = default;
    Coast(const Flick& flick, double half_life);

    Smoother<glm::dvec3> turn, pan;
};

class Circle {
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
    // A drag that is under way keeps its anchor.
    void drop_momentum();

private:
    using Anchor = std::optional<glm::dvec3>;  // the picked point; with none, the view center is held

    struct Idle {};
    struct Dragging {
        Anchor anchor;
        std::optional<glm::dvec2> cursor;  // as the last frame left it, if a button was down
        Flick flick;
    };
    // It moves with no drag: by a flick, the wheel, a key, or smoothing.
    struct Coasting {
        Anchor anchor;
        Coast coast;
    };

    struct Frame;
    const Anchor& anchor() const;
    void enter_phase(const Camera& camera, const FrameInput& input, const Rules& rules, const Limits& limits);
    void leave_phase(const Frame& frame, const Stroke& dragged);
    Stroke coast(const Frame& frame);
    glm::dvec3 turn(const Frame& frame, const glm::dvec3& coasted);
    glm::dvec3 pan(const Frame& frame, const glm::dvec3& coasted);
    Anchor zoom(const Frame& frame);
    bool still_needs_anchor() const;

    std::variant<Idle, Dragging, Coasting> phase_;
    Turning turn_;
    Smoother<glm::dvec2> held_pan_;  // screen units
    Smoother<double> zoom_;          // the logarithm of the factor by which the view widens
    std::optional<glm::dvec3> pivot_;
};

// What `pick` says is at a screen position, if that is a point that the camera can hold.
std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera, const Rules& rules,
                                  const Limits& limits);

CAMKIT_DETAIL_END
