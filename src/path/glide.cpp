// A glide is two things: a route (route.cpp), which it follows easing in and out, and the speed that it took
// over from an earlier glide (carried_speed.cpp).
#include <camera/path/glide.hpp>

#include "../camera/report.hpp"
#include "between.hpp"
#include "route.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// The view, with the render target that `camera` has now.
Camera on_target_of(Camera camera, const Camera& view) {
    camera.take_view(view);
    return camera;
}

}  // namespace

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    active_ = still_steers(from);
    begin(from, to, seconds, 0);
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    active_ = still_steers(camera);
    if (!active_) return false;
    const Camera before = camera;
    advance(camera, detail::clamped_dt(dt));
    return camera != before;
}

void Glide::begin(const Camera& from, const Camera& to, double seconds, double extra_yaw) {
    const double time_left = seconds_ - elapsed_;
    if (active_ && time_left >= 1e-9) {
        // The speed fades before it has covered what the old glide had left, so that a second click on the
        // same goal cannot overshoot it.
        const double fade_seconds = std::min<double>(time_left / 2, seconds / 5);
        const double instant = time_left * 1e-4;
        carried_speed_ = {view_at(from, elapsed_), view_at(from, elapsed_ + instant), instant, fade_seconds,
                          detail::shared_subject(from, to)};
    } else {
        carried_speed_ = {};
    }
    from_ = last_ = from;
    to_ = to;
    extra_yaw_ = extra_yaw;
    seconds_ = seconds;
    elapsed_ = 0;
    active_ = true;
}

void Glide::advance(Camera& camera, double dt) {
    elapsed_ += dt;
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // sixty sixtieths may add up to just under 1
    camera.take_view(active_ ? view_at(camera, elapsed_) : to_);
    last_ = camera;
}

// Whether it is under way, and nothing else has moved, turned or zoomed the camera.
bool Glide::still_steers(const Camera& camera) const {
    if (!active_ || camera.pose() != last_.pose()) return false;
    const Lens last = on_target_of(camera, last_).lens();
    return camera.lens().projection() == last.projection() &&
           camera.lens().vertical_fov() == last.vertical_fov() &&
           camera.lens().orthographic_height() == last.orthographic_height();
}

Camera Glide::view_at(const Camera& target, double elapsed) const {
    const detail::Route route(on_target_of(target, from_), on_target_of(target, to_), extra_yaw_);
    const double t = glm::smoothstep(0.0, seconds_, elapsed);
    Camera camera = route.at(t);
    carried_speed_.add_to(camera, route, t, elapsed);
    return camera;
}

CAMKIT_NAMESPACE_END
