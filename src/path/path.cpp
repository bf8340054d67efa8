#include <camera/path/path.hpp>

#include "../camera/report.hpp"
#include "blend.hpp"
#include "spline.hpp"

CAMKIT_NAMESPACE_BEGIN

bool Path::add(double time, const Camera& camera) {
    if (!detail::is_within(time, detail::latest_key_time)) {
        return detail::refuse("Path::add", "the time is %g; it must be finite and within 1e18", time);
    }
    if (!keys_.empty() && time - end_time() < detail::shortest_key_interval) {
        return detail::refuse("Path::add",
                              "the time is %.17g; it must be after the last keyframe's time, %.17g", time,
                              end_time());
    }
    if (setups_.empty() || !detail::have_same_setup(setups_.back(), camera) ||
        &setups_.back().backend() != &camera.backend()) {
        setups_.push_back(camera);
    }
    keys_.push_back({time, camera.precise_position(), camera.precise_forward(), camera.precise_right(),
                     camera.focus_distance(), setups_.size() - 1});
    return true;
}

double Path::key_time(std::size_t index) const {
    return keys_.empty() ? 0 : keys_[std::min<std::size_t>(index, keys_.size() - 1)].time;
}

Camera Path::key(std::size_t index) const {
    if (keys_.empty()) return {};
    const Key& stored = keys_[std::min<std::size_t>(index, keys_.size() - 1)];
    Camera camera = setups_[stored.setup];
    camera.set_position(stored.position);
    detail::Access::set_axes(camera, stored.forward, stored.right);
    camera.set_focus_distance(stored.focus_distance);
    return camera;
}

Camera Path::sample(double time) const {
    if (detail::is_nan(time) || time <= start_time()) return key(0);
    if (time >= end_time()) return key(size());

    const auto next =
        std::upper_bound(keys_.begin(), keys_.end(), time, [](double t, const Key& k) { return t < k.time; });
    const auto index = static_cast<std::size_t>(next - keys_.begin()) - 1;
    const double start = keys_[index].time;
    if (time == start) return key(index);
    return detail::Segment(*this, index).camera_at((time - start) / (next->time - start));
}

CAMKIT_NAMESPACE_END
