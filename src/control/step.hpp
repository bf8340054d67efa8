// The start and end of every update: making the numbers safe, and noticing whether anything changed.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/input.hpp>
#include <camera/control/settings.hpp>

#include "../access.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

constexpr double longest_frame = 0.25;  // seconds
constexpr double longest_drag = 1e9;    // screen units or notches
constexpr double largest_factor = 1e9;

// A sign bit or NaN makes the bits larger, so one comparison does.
inline bool is_zero_to(double value, double high) {
    return bits_of(value) <= bits_of(high);
}

template <typename... Doubles>
bool all_zero(Doubles... values) {
    return (bits_of(values) | ...) << 1U == 0;
}

// A setting within [0, high], or its default if it is not finite.
inline double sensible(double value, double high, double fallback) {
    return is_finite(value) ? std::clamp(value, 0.0, high) : fallback;
}

inline double sensible_radians(Angle value, double high, Angle fallback) {
    return sensible(value.in_radians(), high, fallback.in_radians());
}

// An input field within +-limit, or 0 if it is not finite.
inline double clean(double value, double limit) {
    if (is_within(value, limit)) return value;
    return is_finite(value) ? std::copysign(limit, value) : 0;
}

// What the fast and slow keys make of held movement.
inline double pace(const Input& input, const CommonSettings& settings) {
    const CommonSettings defaults;
    double factor = 1;
    if (input.fast) factor *= sensible(settings.fast_factor, largest_factor, defaults.fast_factor);
    if (input.slow) factor *= sensible(settings.slow_factor, largest_factor, defaults.slow_factor);
    return factor;
}

// One frame's input and time, read so that they are always safe to compute with.
class Step {
public:
    Step(const Input& input, double dt, const CommonSettings& settings)
        : input_(input), settings_(settings), dt_(sensible(dt, longest_frame, 0)) {}

    double dt() const { return dt_; }
    double half_life() const { return sensible(settings_.half_life, 1000, CommonSettings().half_life); }

    // Right, up and forward.
    glm::dvec3 held() const {
        return {clean(input_.right, 1), clean(input_.up, 1), clean(input_.forward, 1)};
    }
    glm::dvec2 look() const {
        return {drag(input_.look_x), drag(settings_.invert_y ? -input_.look_y : input_.look_y)};
    }
    glm::dvec2 pan() const { return {drag(input_.pan_x), drag(input_.pan_y)}; }
    glm::dvec2 cursor() const { return {drag(input_.cursor_x), drag(input_.cursor_y)}; }
    double scroll() const { return drag(input_.scroll); }

    // Pitch, yaw and roll, in radians a second.
    glm::dvec3 turn_rate() const {
        const double pitch = settings_.invert_y ? -input_.pitch_rate : input_.pitch_rate;
        return glm::dvec3(clean(pitch, 1), clean(input_.yaw_rate, 1), clean(input_.roll_rate, 1)) *
               sensible_radians(settings_.turn_per_second, largest_factor, CommonSettings().turn_per_second);
    }

    double pace() const { return detail::pace(input_, settings_); }

    // Roll does not count: the controllers that ask do not use it.
    bool is_idle() const {
        return held() == glm::dvec3(0.0) && glm::dvec2(turn_rate()) == glm::dvec2(0.0) &&
               look() == glm::dvec2(0.0) && pan() == glm::dvec2(0.0) && scroll() == 0;
    }

private:
    static double drag(double value) { return clean(value, longest_drag); }

    const Input& input_;
    const CommonSettings& settings_;
    double dt_;
};

// The parts of a camera that a controller can change.
class Snapshot {
public:
    explicit Snapshot(const Camera& camera)
        : position_(camera.precise_position()),
          forward_(camera.precise_forward()),
          right_(camera.precise_right()),
          focus_distance_(camera.focus_distance()),
          fov_(Access::values(camera.lens()).fov),
          height_(camera.lens().orthographic_height()) {}

    bool differs_from(const Camera& camera) const {
        return position_ != camera.precise_position() || forward_ != camera.precise_forward() ||
               right_ != camera.precise_right() || focus_distance_ != camera.focus_distance() ||
               fov_ != Access::values(camera.lens()).fov || height_ != camera.lens().orthographic_height();
    }

private:
    glm::dvec3 position_;
    glm::dvec3 forward_;
    glm::dvec3 right_;
    double focus_distance_;
    Angle fov_;
    double height_;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
