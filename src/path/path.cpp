#include <camera/path/path.hpp>

#include "../access.hpp"
#include "../report.hpp"
#include "spline.hpp"

CAMKIT_NAMESPACE_BEGIN

bool Path::add(double time, const Camera& camera) {
    if (!detail::is_within(time, detail::latest_key_time)) {
        return detail::refuse("Path::add", "the time is %g; it must be finite and within 1e18", time);
    }
    if (!keys_.empty() && time - end_time() < detail::shortest_key_interval) {
        return detail::refuse("Path::add", "the time is %.17g; it must be after the last key's, %.17g", time,
                              end_time());
    }
    const Rig rig{camera.lens(), camera.precise_world_up(), &camera.backend()};
    if (rigs_.empty() || rigs_.back().lens != rig.lens || rigs_.back().world_up != rig.world_up ||
        rigs_.back().backend != rig.backend) {
        rigs_.push_back(rig);
    }
    keys_.push_back({time, camera.precise_position(), camera.precise_forward(), camera.precise_right(),
                     camera.focus_distance(), rigs_.size() - 1});
    return true;
}

double Path::key_time(std::size_t index) const {
    return keys_.empty() ? 0 : keys_[std::min<std::size_t>(index, keys_.size() - 1)].time;
}

Camera Path::key(std::size_t index) const {
    Camera camera;
    if (keys_.empty()) return camera;
    const Key& stored = keys_[std::min<std::size_t>(index, keys_.size() - 1)];
    const Rig& rig = rigs_[stored.rig];
    camera.lens() = rig.lens;
    camera.set_backend(*rig.backend);
    detail::Access::set_world_up(camera, rig.world_up);
    detail::Access::set_position(camera, stored.position);
    detail::Access::set_axes(camera, stored.forward, stored.right);
    detail::Access::set_focus_distance(camera, stored.focus_distance);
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

// Cuts each segment into pieces short enough to count as straight, and times them by their lengths.
Path Path::at_constant_speed() const {
    if (size() < 2) return *this;
    const std::size_t pieces = std::clamp<std::size_t>(100000 / (size() - 1), 1, 100);
    const auto walk = [&](auto visit) {
        double distance = 0;
        for (std::size_t index = 0; index + 1 < size(); ++index) {
            const detail::Segment segment(*this, index);
            glm::dvec3 offset(0.0);
            for (std::size_t piece = 1; piece <= pieces; ++piece) {
                const double t = static_cast<double>(piece) / static_cast<double>(pieces);
                const glm::dvec3 next = segment.offset_at(t);
                distance += glm::distance(offset, next);
                offset = next;
                visit(distance, [&] { return piece == pieces ? key(index + 1) : segment.camera_at(t); });
            }
        }
        return distance;
    };

    const double length = walk([](double, const auto&) {});
    if (length == 0) return *this;

    // Keys too near in time for doubles to space them evenly would make the speed ripple.
    const double clock_size = std::max<double>(std::abs(start_time()), std::abs(end_time()));
    const double gap = std::max<double>(2 * detail::shortest_key_interval, clock_size * 1e-13);
    Path even;
    even.add(start_time(), key(0));
    walk([&](double distance, const auto& camera) {
        const double time = start_time() + (end_time() - start_time()) * (distance / length);
        if (time - even.end_time() >= gap && end_time() - time >= gap) even.add(time, camera());
    });
    even.add(end_time(), key(size()));
    return even;
}

CAMKIT_NAMESPACE_END
