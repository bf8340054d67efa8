#include <camera/path/interpolate.hpp>

#include "../camera/ranges.hpp"
#include "blend.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t) {
    if (detail::share_horizon(from, to)) {
        detail::apply_pitch_and_yaw(camera, detail::pitch_and_yaw_between(from, to) * t);
    } else {
        detail::apply_rotation(camera, detail::shortest_rotation(from, to) * t);
    }
}

// An orthographic picture is the same from anywhere along its view. This is the place for a perspective
// camera to fly to: far enough back to see as much without a wider lens, and with a near plane that it can
// have.
Camera backed_off_for(const Camera& perspective, Camera orthographic) {
    Lens& lens = orthographic.lens();
    const double distance = detail::clamp_length(std::max<double>(
        orthographic.focus_distance(), lens.orthographic_height() / perspective.lens().view_size(1).y));
    const double back = distance - orthographic.focus_distance();
    if (!orthographic.move_local({0, 0, back})) return orthographic;
    orthographic.set_focus_distance(distance);
    const double near_plane =
        std::max<double>({lens.near_plane() + back, distance * 1e-4, detail::min_length});
    detail::set_planes_within_range(lens, near_plane, lens.far_plane() + back);
    return orthographic;
}

}  // namespace

Camera interpolate(const Camera& from, const Camera& to, double t) {
    if (detail::is_nan(t) || t <= 0) return from;
    if (t >= 1) return to;

    Camera blended = detail::blend_optics(from, to, t);
    blended.move((to.precise_position() - from.precise_position()) * t);
    turn_part_way(blended, from, to, t);
    return blended;
}

Camera interpolate_around(const Camera& from, const Camera& to, double t) {
    if (detail::is_nan(t) || t <= 0) return from;
    if (t >= 1) return to;
    const bool is_orthographic = from.lens().projection() == Projection::orthographic;
    const bool becomes_orthographic = !is_orthographic && to.lens().projection() == Projection::orthographic;
    const Camera goal = becomes_orthographic ? backed_off_for(from, to) : to;

    // The scale changes by the same ratio in each moment, and `share` is how much of its change is done. The
    // view center covers the same share of its way. With t itself, a close-up would lose sight of its
    // subject.
    const double growth = std::log(is_orthographic ? detail::seen_height(goal) / detail::seen_height(from)
                                                   : goal.focus_distance() / from.focus_distance());
    const double share = std::abs(growth) > 1e-12 ? std::expm1(growth * t) / std::expm1(growth) : t;

    Camera blended = detail::blend_optics(from, goal, share);
    turn_part_way(blended, from, goal, t);
    const auto to_view_center = [](const Camera& camera) {
        return camera.precise_forward() * camera.focus_distance();
    };
    const glm::dvec3 center_travel =
        (goal.precise_position() - from.precise_position()) + (to_view_center(goal) - to_view_center(from));
    blended.move(center_travel * share + (to_view_center(from) - to_view_center(blended)));
    return blended;
}

CAMKIT_NAMESPACE_END
