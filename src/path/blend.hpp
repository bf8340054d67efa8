// The parts of blending two cameras, for interpolate(), interpolate_around(), Glide and Path.
// A rotation is a world axis times an angle in radians.
#pragma once

#include <camera/rotation/axis_angle.hpp>

#include "../camera/horizon.hpp"
#include "access.hpp"

CAMKIT_DETAIL_BEGIN

// Whether both are level and have the same world up, so that the way between them can be level too.
inline bool share_horizon(const Camera& from, const Camera& to) {
    return glm::distance(from.precise_world_up(), to.precise_world_up()) < 1e-6 && is_level(from) &&
           is_level(to);
}

// The change of pitch (x) and heading (y) in radians, the short way round.
inline glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to) {
    // From the two rights, which unlike the forwards still tell the heading at the poles.
    const glm::dvec3 a = from.precise_right();
    const glm::dvec3 b = to.precise_right();
    return {(to.pitch_angle() - from.pitch_angle()).in_radians(),
            std::atan2(glm::dot(glm::cross(a, b), from.precise_world_up()), glm::dot(a, b))};
}

inline void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change) {
    camera.pitch(Angle::radians(change.x));
    camera.yaw(Angle::radians(change.y));
}

// The shortest rotation from one camera's orientation to the other's.
inline glm::dvec3 shortest_rotation(const Camera& from, const Camera& to) {
    const AxisAngle turn =
        to_axis_angle(to.precise_orientation() * glm::conjugate(from.precise_orientation()));
    return turn.axis * turn.angle.in_radians();
}

inline void apply_rotation(Camera& camera, const glm::dvec3& rotation) {
    camera.rotate(rotation, Angle::radians(glm::length(rotation)));
}

// How much the camera sees from bottom to top at its view center, in world units.
inline double seen_height(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()).y;
}

inline glm::dvec3 eye_travel(const Camera& from, const Camera& to) {
    return to.precise_position() - from.precise_position();
}

inline glm::dvec3 view_center_travel(const Camera& from, const Camera& to) {
    return eye_travel(from, to) + (line_of_sight(to) - line_of_sight(from));
}

// From 1, if the two look at one thing from different places, to 0, if they look at different things.
// The view centers must be nearer to each other than the eyes are, and than the farther eye is to its own.
inline double shared_subject(const Camera& from, const Camera& to) {
    const double apart = glm::length(view_center_travel(from, to));
    const double reach = std::min<double>(glm::length(eye_travel(from, to)),
                                          std::max<double>(from.focus_distance(), to.focus_distance()));
    return apart < reach ? 1 - glm::smoothstep(0.5, 1.0, apart / reach) : 0;
}

// The logarithm of the factor by which the lens widens; 0 between perspective and orthographic.
inline double widening(const Camera& from, const Camera& to) {
    if (is_orthographic(from) != is_orthographic(to)) return 0;
    return std::log(to.lens().view_size(1).y / from.lens().view_size(1).y);
}

// Makes the lens see so many times as much.
inline void widen(Camera& camera, double factor) {
    if (factor == 1) return;
    LensState lens = Access::state(camera.lens());
    if (is_orthographic(camera)) {
        lens.height *= factor;
    } else {
        lens.fov = Angle::radians(2 * std::atan(half_span(lens.fov) * factor));
    }
    camera.lens() = Access::lens(lens);
}

// `from`, with its lens and focus distance blended toward `to`'s.
inline Camera blend_optics(const Camera& from, const Camera& to, double t) {
    const auto mix = [t](auto a, auto b) { return a + (b - a) * t; };  // exactly `a` when the two are equal
    Camera blended = from;
    blended.set_focus_distance(clamp_length(mix(from.focus_distance(), to.focus_distance())));
    if (from.lens() == to.lens()) return blended;

    LensState lens = Access::state(from.lens());
    const LensState& goal = Access::state(to.lens());
    lens.shift = mix(lens.shift, goal.shift);
    lens.pixel_aspect = mix(lens.pixel_aspect, goal.pixel_aspect);
    lens.fov = mix(lens.fov, lens.fov_is_horizontal ? to.lens().horizontal_fov() : to.lens().vertical_fov());

    // The projection switches at the end. By then things at the view center must have their new size.
    const double height = mix(seen_height(from), seen_height(to));
    if (lens.projection == Projection::orthographic) {
        lens.height = height;
    } else if (goal.projection == Projection::orthographic) {
        const double span =
            lens.fov_is_horizontal ? height * from.lens().aspect() * lens.pixel_aspect : height;
        lens.fov = Angle::radians(2 * std::atan(span / (2 * blended.focus_distance())));
    }

    if (goal.near_plane > 0 || lens.projection == Projection::orthographic) {
        lens.near_plane = mix(lens.near_plane, goal.near_plane);
    }
    lens.far_plane = mix(lens.far_plane, goal.far_plane);
    blended.lens() = Access::lens(lens);
    return blended;
}

// Gives a blend of the two the zoom that it has if that changes by the same ratio in each moment.
inline void zoom_by_ratio(Camera& blend, const Camera& from, const Camera& to, double t) {
    // A perspective lens and an orthographic one can be compared only by what they see at the view center.
    const auto size = [&](const Camera& camera) {
        return is_orthographic(from) == is_orthographic(to) ? camera.lens().view_size(1).y
                                                            : seen_height(camera);
    };
    widen(blend, size(from) * std::pow(size(to) / size(from), t) / size(blend));
}

// Turns a camera that faces as `from` does.
inline void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t) {
    if (share_horizon(from, to)) {
        apply_pitch_and_yaw(camera, pitch_and_yaw_between(from, to) * t);
    } else {
        apply_rotation(camera, shortest_rotation(from, to) * t);
    }
}

// How much of its change a size has made, if it grows by a steady ratio to exp(growth) times itself.
inline double share_of_growth(double growth, double t) {
    return std::abs(growth) > 1e-12 ? std::expm1(growth * t) / std::expm1(growth) : t;
}

// The way round a subject, for interpolate_around() and Glide.
class Swing {
public:
    // `backing` is how much of the way to back off for an orthographic goal, from 0 to 1.
    // An orthographic picture is the same from anywhere along its view. So a perspective camera flies to a
    // place far enough back to see as much without a wider lens, and with a near plane that it can have.
    Swing(const Camera& from, const Camera& to, double backing) : start(from), goal(to) {
        if (is_orthographic(from) || !is_orthographic(to)) return;
        Lens& lens = goal.lens();
        const double needed = clamp_length(lens.orthographic_height() / from.lens().view_size(1).y);
        const double back = std::max<double>(needed - to.focus_distance(), 0) * backing;
        if (!goal.move_local({0, 0, back})) return;
        goal.set_focus_distance(clamp_length(to.focus_distance() + back));
        const double near_plane =
            std::max<double>({lens.near_plane() + back, goal.focus_distance() * 1e-4, min_length});
        set_planes_within_range(lens, near_plane, lens.far_plane() + back);
    }

    // The share of its change that the distance, or an orthographic height, has made.
    double distance_share(double t) const {
        return share_of_growth(
            std::log(is_orthographic(start) ? seen_height(goal) / seen_height(start)
                                            : goal.focus_distance() / start.focus_distance()),
            t);
    }

    // Moves a blend from the start's position: the eye straight (`subject` 0), or the view center (1).
    void move(Camera& blend, double share, double subject) const {
        const glm::dvec3 sight = line_of_sight(start) + (line_of_sight(goal) - line_of_sight(start)) * share;
        blend.move(eye_travel(start, goal) * share + (sight - line_of_sight(blend)) * subject);
    }

    Camera start, goal;
};

CAMKIT_DETAIL_END
