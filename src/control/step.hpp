// The start and the end of every update: cleaning the input, and noticing whether anything changed.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/input.hpp>
#include <camera/control/settings.hpp>

#include "smoothing.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

constexpr double longest_drag = 1e9;  // screen units or notches
constexpr double largest_factor = 1e9;

// One frame's input and time. Each getter gives numbers that are finite and in range.
class Step {
public:
    Step(const Input& input, double dt, const CommonSettings& settings)
        : input_(input),
          settings_(settings),
          smoothing_(clamped_or_default(settings.half_life, 0, 1000, CommonSettings().half_life),
                     clamped_dt(dt)) {}

    double dt() const { return smoothing_.dt(); }
    const Smoothing& smoothing() const { return smoothing_; }
    Smoothing turn_smoothing() const { return settings_.smooth_look ? smoothing_ : Smoothing(0, dt()); }

    // Right, up and forward.
    glm::dvec3 held() const { return held_fields(input_.right, uses_up_ ? input_.up : 0, input_.forward); }
    void ignore_up() { uses_up_ = false; }
    // What the fast and slow keys make of held movement.
    double pace() const {
        return (input_.fast ? factor(settings_.fast_factor, CommonSettings().fast_factor) : 1) *
               (input_.slow ? factor(settings_.slow_factor, CommonSettings().slow_factor) : 1);
    }
    // Pitch, yaw and roll, in radians a second.
    glm::dvec3 turn_rate() const {
        return held_fields(with_y_setting(input_.pitch_rate), input_.yaw_rate, input_.roll_rate) *
               factor(settings_.turn_per_second.in_radians(), CommonSettings().turn_per_second.in_radians());
    }
    double with_y_setting(double y) const { return settings_.invert_y ? -y : y; }

    glm::dvec2 look() const { return dragged_fields(input_.look_x, input_.look_y); }
    glm::dvec2 pan() const { return dragged_fields(input_.pan_x, input_.pan_y); }
    glm::dvec2 cursor() const { return dragged_fields(input_.cursor_x, input_.cursor_y); }
    double scroll() const { return clamped_or_zero(input_.scroll, longest_drag); }
    bool dragging() const { return input_.dragging; }

    bool mouse_moved() const { return look() != glm::dvec2(0.0) || pan() != glm::dvec2(0.0); }
    // Roll does not count, since the controllers that keep the horizon level do not use it.
    bool is_idle() const {
        return held() == glm::dvec3(0.0) && glm::dvec2(turn_rate()) == glm::dvec2(0.0) && !mouse_moved() &&
               scroll() == 0;
    }

private:
    static glm::dvec3 held_fields(double x, double y, double z) {
        return {clamped_or_zero(x, 1), clamped_or_zero(y, 1), clamped_or_zero(z, 1)};
    }
    static glm::dvec2 dragged_fields(double x, double y) {
        return {clamped_or_zero(x, longest_drag), clamped_or_zero(y, longest_drag)};
    }
    static double factor(double value, double fallback) {
        return clamped_or_default(value, 0, largest_factor, fallback);
    }

    const Input& input_;
    const CommonSettings& settings_;
    Smoothing smoothing_;
    bool uses_up_ = true;
};

// The parts of a camera that a controller can change.
class Snapshot {
public:
    explicit Snapshot(const Camera& camera)
        : position_(camera.precise_position()),
          forward_(camera.precise_forward()),
          right_(camera.precise_right()),
          focus_distance_(camera.focus_distance()),
          view_size_(camera.lens().view_size(1)) {}

    bool differs_from(const Camera& camera) const {
        return forward_ != camera.precise_forward() || position_ != camera.precise_position() ||
               right_ != camera.precise_right() || focus_distance_ != camera.focus_distance() ||
               view_size_ != camera.lens().view_size(1);
    }

private:
    glm::dvec3 position_;
    glm::dvec3 forward_;
    glm::dvec3 right_;
    double focus_distance_;
    glm::dvec2 view_size_;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
