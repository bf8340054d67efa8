// Changes a camera's clip planes and scene box on behalf of a controller, a path or a query.
#pragma once

#include "ranges.hpp"

CAMKIT_DETAIL_BEGIN

inline bool is_same_scene(const std::optional<Box>& a, const std::optional<Box>& b) {
    return a && b ? a->low == b->low && a->high == b->high : !a && !b;
}

inline double distance_to_box(const glm::dvec3& point, const Box& box) {
    return glm::distance(point, glm::clamp(point, glm::dvec3(box.low), glm::dvec3(box.high)));
}

// Sets the scene box, unless it is invalid. Returns whether the clip planes changed.
inline bool apply_scene(Camera& camera, const Box& scene) {
    if (is_same_scene(camera.scene(), scene) || !is_scene(scene)) return false;
    const Lens before = camera.lens();
    camera.set_scene(scene);
    return camera.lens() != before;
}

// Sets computed clip planes, after clamping each plane to its valid range.
inline bool set_planes_within_range(Lens& lens, double near_plane, double far_plane) {
    near_plane = std::clamp(near_plane, lowest_near_plane(lens.projection()), max_length);
    return lens.set_clip_planes(near_plane,
                                std::clamp(far_plane, lowest_far_plane(near_plane), max_far_plane));
}

// Returns the lens's near plane, made valid for `projection`. Only an orthographic near plane may be
// negative.
inline double near_plane_for(Projection projection, const LensState& lens) {
    return projection == Projection::orthographic || lens.near_plane > 0 ? lens.near_plane
                                                                         : lens.far_plane * 1e-4;
}

// Gives the camera the clip planes of `other`, whether they are fixed or automatic.
inline void copy_planes(Camera& camera, const Lens& other) {
    const LensState& given = Access::state(other);
    LensState state = Access::state(camera.lens());
    state.has_automatic_planes = given.has_automatic_planes;
    state.near_plane = near_plane_for(camera.lens().projection(), given);
    state.far_plane = given.far_plane;
    Access::set_lens_state(camera, state);
}

CAMKIT_DETAIL_END
