// The steps that remember something from one frame to the next. They are declared here because a controller
// holds them; each is defined in the file of its name in src/control/.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/settings.hpp>

CAMKIT_DETAIL_BEGIN

class Bounds;
struct Easing;
struct FrameInput;
struct Room;
struct Turn;
template <typename Amount>
struct Wanted;

// Delays motion, and holds what is still to come.
template <typename Amount>
class Smoother {
public:
    // How much to apply in this frame.
    Amount smooth(const Wanted<Amount>& wanted, const Easing& easing);
    // As much of this frame's `change` as there is room for. Nothing is saved up against a limit.
    double stop_at_limits(double change, const Room& room);
    // Drops what is still to come in a direction of unit length.
    void stop_toward(const Amount& direction);
    void scale(double factor) { pending_ *= factor; }
    bool is_at_rest() const { return pending_ == Amount(0.0); }

private:
    Amount pending_in_tail(const Amount& start, const Easing& easing) const;

    Amount pending_ = Amount(0.0);
    Amount past_limit_ = Amount(0.0);  // the part of pending_ that a limit will stop
    double tail_ = 0;                  // the length of pending_ below which it no longer slows down
    double half_life_ = 0;             // the one in force when pending_ was left over
};

struct TurnSmoother {
    Smoother<double> pitch, yaw, roll;

    bool is_at_rest() const { return pitch.is_at_rest() && yaw.is_at_rest() && roll.is_at_rest(); }
};

// Measures the speed of a drag, and goes on at that speed once it ends.
class Coast {
public:
    // This frame's motion: the drag while there is one, and then what the flick has left.
    glm::dvec3 follow(const glm::dvec3& drag, const FrameInput& input, const Easing& easing);
    void scale(double factor) { flick_.scale(factor); }
    bool is_at_rest() const { return weight_ == 0 && flick_.is_at_rest(); }

private:
    void measure(const glm::dvec3& drag, const FrameInput& input);

    Smoother<glm::dvec3> flick_;
    glm::dvec3 weighted_speed_{0, 0, 0};
    double weight_ = 0;
    double seconds_at_rest_ = 0;
    bool was_dragging_ = false;
};

// Turns with a level horizon. A rolled camera starts to level when the user moves, and goes on by itself.
class Levelling {
public:
    // Returns the rotation: a world axis times an angle in radians.
    glm::dvec3 pitch_and_yaw(Camera& camera, const Turn& turn, const FrameInput& input);

private:
    double remaining_roll(double roll, const FrameInput& input);

    bool is_under_way_ = false;
};

// Holds the point from ZoomSettings::pick for as long as a drag or its momentum lasts.
class Grip {
public:
    void update(const Camera& camera, const FrameInput& input, const ZoomSettings& settings,
                const Bounds& bounds, bool has_momentum);
    // From the eye to the point, or to the view center if there is none.
    glm::dvec3 from_eye(const Camera& camera) const;
    double depth(const Camera& camera) const { return glm::dot(from_eye(camera), camera.precise_forward()); }
    // While the camera moves, slides the view center to the point's depth. The picture stays as it is.
    void draw_view_center(Camera& camera, const Bounds& bounds) const;
    const std::optional<glm::dvec3>& point() const { return point_; }
    // How far the cursor has moved since the last update, if that was in a drag.
    const glm::dvec2& cursor_motion() const { return cursor_motion_; }

private:
    std::optional<glm::dvec3> point_;
    glm::dvec2 cursor_{0, 0};
    glm::dvec2 cursor_motion_{0, 0};
    bool was_dragging_ = false;
    bool was_moved_ = false;
    bool is_in_motion_ = false;
};

// A controller uses those that it needs.
struct Steps {
    Grip grip;
    TurnSmoother turn;
    Coast turn_coast;
    Levelling levelling;
    Smoother<glm::dvec3> move;      // world units
    Smoother<glm::dvec2> held_pan;  // screen units
    Coast pan_coast;                // world units
    Smoother<double> zoom;          // the logarithm of the factor by which the view widens

    bool has_momentum() const { return !turn.is_at_rest() || !turn_coast.is_at_rest() || !zoom.is_at_rest(); }
};

CAMKIT_DETAIL_END
