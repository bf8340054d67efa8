#include "dolly.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// For an orthographic lens the limits apply to its height, which changes in proportion to the distance.
double nearest_allowed(double distance, const Camera& camera, const Rules& rules) {
    const Range range = rules.distances(min_length);
    const double scale = camera.focus_distance() / apparent_distance(camera);
    return clamp_length(std::clamp(distance, range.low * scale, range.high * scale));
}

void dolly_to(Camera& camera, double distance, const Rules& rules) {
    const Camera before = camera;
    const Limits limits(rules, before);
    const double now = camera.focus_distance();
    if (distance == now) return;
    if (is_orthographic(camera)) {
        camera.lens().set_orthographic_height(clamp_length(view_size_of(camera) * distance / now));
    }
    set_distance_from_view_center(camera, distance);
    const bool boom_meets_floor = rules.obstacles && height_of(camera.precise_forward(), camera) > 0;
    if (!boom_meets_floor) limits.settle(camera);
}

}  // namespace

// An app may repeat a request in every frame, or keep changing the goal. So a new request keeps the current
// speed.
void Dolly::request(double distance, double seconds) {
    if (is_active_ && distance == distance_ && seconds == seconds_) return;
    is_active_ = true;
    clock_.reset();
    distance_ = distance;
    seconds_ = seconds;
    elapsed_ = 0;
}

void Dolly::on_edit(const Edit& edit, const Rules& rules) {
    const bool has_new_view = has_begun() && (edit.cut() == Cut::view || edit.has_new_focus_distance());
    if (has_new_view || !rules.orbits()) stop();
}

// The logarithm of the distance follows a cubic Hermite curve from its present value and speed to the goal,
// where it comes to rest. From rest, that curve is smoothstep. It is fitted anew in each frame, so it also
// goes on smoothly after a pick has changed the distance.
void Dolly::advance(Camera& camera, const FrameInput& input, const Rules& rules) {
    clock_ = input.clock;
    const double time_left = seconds_ - elapsed_;
    elapsed_ += input.dt;
    if (elapsed_ >= seconds_ * (1 - 1e-9)) {
        arrive(camera, rules);
        return stop();
    }

    const double goal = nearest_allowed(distance_, camera, rules);
    const double excess = std::log(camera.focus_distance() / goal);
    // A curve with a steeper start than this would overshoot its goal.
    const double steepest = 3 * std::max<double>(std::abs(excess), std::abs(last_excess_));
    const double slope = std::clamp(speed_ * time_left, -steepest, steepest);
    const double t = input.dt / time_left;
    last_excess_ = (1 - t) * (1 - t) * (excess * (1 + 2 * t) + slope * t);
    speed_ = (1 - t) * (slope * (1 - 3 * t) - 6 * excess * t) / time_left;
    if (t == 0) return;

    // A camera that is already past a limit may only move back toward that limit.
    const double wanted = goal * std::exp(last_excess_);
    const auto [low, high] = std::minmax({camera.focus_distance(), nearest_allowed(wanted, camera, rules)});
    dolly_to(camera, std::clamp(wanted, low, high), rules);
}

void Dolly::arrive(Camera& camera, const Rules& rules) const {
    dolly_to(camera, nearest_allowed(distance_, camera, rules), rules);
}

CAMKIT_DETAIL_END
