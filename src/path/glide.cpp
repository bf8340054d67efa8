#include <camera/path/glide.hpp>

#include <camera/path/interpolate.hpp>

#include "../camera/ranges.hpp"
#include "../camera/report.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

Camera on_target_of(Camera camera, const Camera& view) {
    camera.take_view(view);
    return camera;
}

bool has_same_pose_and_zoom(const Camera& a, const Camera& b) {
    return a.pose() == b.pose() && a.lens().projection() == b.lens().projection() &&
           a.lens().vertical_fov() == b.lens().vertical_fov() &&
           a.lens().orthographic_height() == b.lens().orthographic_height();
}

}  // namespace

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    from_ = last_ = from;
    to_ = to;
    seconds_ = seconds;
    elapsed_ = 0;
    active_ = true;
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    active_ = active_ && has_same_pose_and_zoom(camera, on_target_of(camera, last_));
    if (!active_) return false;

    elapsed_ += detail::clamped_dt(dt);
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // sixty sixtieths may add up to just under 1
    const double t = active_ ? glm::smoothstep(0.0, seconds_, elapsed_) : 1;
    last_ = interpolate_around(on_target_of(camera, from_), on_target_of(camera, to_), t);
    const bool changed = camera != last_;
    camera = last_;
    return changed;
}

CAMKIT_NAMESPACE_END
