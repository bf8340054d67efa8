#include "dolly.hpp"

CAMKIT_DETAIL_BEGIN

// An app may ask for the same in each frame.
void Dolly::request(double distance, double seconds) {
    if (is_active_ && distance == distance_ && seconds == seconds_) return;
    stop();
    is_active_ = true;
    distance_ = distance;
    seconds_ = seconds;
}

void Dolly::notice(const Edit& edit, const Rules& rules) {
    if (!rules.circles() || (has_begun() && (edit.cut() == Cut::view || edit.has_new_focus_distance()))) {
        stop();
    }
}

// Each frame covers a share of what is left, so it also goes on smoothly after a pick has changed the
// distance.
void Dolly::advance(Camera& camera, const FrameInput& input, const Rules& rules) {
    clock_ = input.clock;
    const auto left_of_easing = [&] {
        return elapsed_ < seconds_ * (1 - 1e-9) ? 1 - glm::smoothstep(0.0, seconds_, elapsed_) : 0;
    };
    const double left_before = left_of_easing();
    elapsed_ += input.dt;
    const double left = left_of_easing();
    move_toward_goal(camera, left > 0 ? 1 - left / left_before : 1, rules);
    if (left <= 0) stop();
}

// An orthographic picture has only its height to show a distance by, so that changes in proportion.
void Dolly::move_toward_goal(Camera& camera, double share, const Rules& rules) const {
    const Camera before = camera;
    const Limits limits(rules, before);
    const double now = camera.focus_distance();
    const double per_limited = now * size_per_distance(camera) / view_size_of(camera);
    const double goal =
        std::clamp(distance_, limits.distances().low * per_limited, limits.distances().high * per_limited);
    const double distance = clamp_length(share < 1 ? now * std::pow(goal / now, share) : goal);
    if (distance == now) return;
    if (is_orthographic(camera)) {
        camera.lens().set_orthographic_height(clamp_length(view_size_of(camera) * distance / now));
    }
    set_distance_from_view_center(camera, distance);
    const bool boom_meets_floor = rules.obstacles && height_of(camera.precise_forward(), camera) > 0;
    if (!boom_meets_floor) limits.settle(camera);
}

CAMKIT_DETAIL_END
