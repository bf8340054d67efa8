// The steps that remember something from one frame to the next. They are declared here because a controller
// holds them; each is defined in the file of its name in src/control/.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/settings.hpp>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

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
    bool is_at_rest() const { return pending_ == Amount(0.0); }

private:
    Amount pending_ = Amount(0.0);
    Amount past_limit_ = Amount(0.0);  // the part of pending_ that a limit will stop
    double peak_ = 0;
    double half_life_ = 0;  // the one in force when pending_ was left over
};

struct TurnSmoother {
    Smoother<double> pitch, yaw, roll;

    bool is_at_rest() const { return pitch.is_at_rest() && yaw.is_at_rest() && roll.is_at_rest(); }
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
    void update(Camera& camera, const FrameInput& input, const ZoomSettings& settings, bool has_momentum);
    const std::optional<glm::dvec3>& point() const { return point_; }
    // How far the cursor has moved since the last update, if that was in a drag.
    const glm::dvec2& cursor_motion() const { return cursor_motion_; }

private:
    std::optional<glm::dvec3> point_;
    glm::dvec2 cursor_{0, 0};
    glm::dvec2 cursor_motion_{0, 0};
    bool was_dragging_ = false;
    bool was_moved_ = false;
};

// Those of fly, walk and free-look.
struct TravelSteps {
    TurnSmoother turn;
    Levelling levelling;
    Smoother<glm::dvec3> move;  // world units
    Smoother<double> zoom;      // the logarithm of the factor by which the view widens
};

// Those of orbit and trackball.
struct OrbitSteps {
    Grip grip;
    TurnSmoother turn;
    Levelling levelling;
    Smoother<glm::dvec2> pan;  // screen units
    Smoother<double> zoom;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
