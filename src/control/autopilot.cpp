#include "autopilot.hpp"

#include <camera/query/framing.hpp>

#include "../camera/planes.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// For an orthographic lens the limits apply to its height, which changes in proportion to the distance.
double nearest_allowed(double distance, const Camera& camera, const Rules& rules) {
    const Range range = rules.distances(min_length);
    const double scale = camera.focus_distance() * size_per_distance(camera) / view_size_of(camera);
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

void Autopilot::request(Request request) {
    if (request.subject && request_) {
        request.view = request_->view;
        request.aim = request_->aim;
    }
    request_ = request;
}

Camera Autopilot::requested_view(const Camera& camera) const {
    Camera goal = camera;
    if (transition_.active()) goal.take_view(transition_.goal());
    if (!request_) return goal;

    if (request_->view) goal.take_view(*request_->view);
    if (request_->aim) goal = camera.with_view(request_->aim->eye, request_->aim->view_center);
    if (goal.lens().has_automatic_planes()) copy_planes(goal, camera.lens());
    return goal;
}

Camera Autopilot::allowed_goal(Camera view, const Rules& rules) const {
    Limits::constrain_goal(view, rules);
    // The floor may tilt the framed view, so the subject is framed a second time.
    for (int round = 0; request_->subject && round < 2; ++round) {
        const Lens original = view.lens();
        frame(view, *request_->subject, 0.1);
        copy_planes(view, original);
        Limits::constrain_goal(view, rules);
    }
    if (request_->subject) widen_planes_for_box(view, *request_->subject);
    return view;
}

// A trackpad keeps scrolling for a second or two after the fingers have lifted.
void Autopilot::drop_earlier_input(FrameInput& input, bool has_dolly) {
    if (request_) input.drop_drag();  // The mouse often slips during the click that requests a glide.
    if (input.clock != drawn_frames) return;
    const bool is_same_scroll = scroll_.continues_at(time_);
    const bool pans_by_scroll = !input.dragging && input.pans();
    time_ += input.dt;
    if (input.scroll != 0 || pans_by_scroll) scroll_.on_scroll(time_);
    if (!(is_active() || has_dolly) || !is_same_scroll || has_instant_request()) return;
    input.scroll = 0;
    if (pans_by_scroll && is_active()) input.pan = glm::dvec2(0.0);
}

void Autopilot::resume_from(const Camera& nudged, const Rules& rules) {
    transition_.resume_from(nudged, yaw_around_limit(nudged, transition_.goal(), rules));
}

void Autopilot::begin(const Camera& from, const Camera& goal, Clock clock, const Rules& rules) {
    transition_.begin(from, goal, request_->seconds, yaw_around_limit(from, goal, rules));
    request_.reset();
    clock_ = clock;
}

void Autopilot::advance(Camera& camera, const Camera& before, double dt, const Rules& rules) {
    transition_.advance(camera, dt);
    Limits(rules, before).constrain_glide(camera, transition_.goal());
}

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
    if (!rules.orbits() || (has_begun() && (edit.cut() == Cut::view || edit.has_new_focus_distance()))) {
        stop();
    }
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
