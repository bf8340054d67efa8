// The parts of blending two cameras, for interpolate(), interpolate_around(), Glide and Path.
// A rotation is a world axis times an angle in radians.
#pragma once

#include "../camera/horizon.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Whether both are level and have the same world up, so that the way between them can be level too.
bool share_horizon(const Camera& from, const Camera& to);

// The change of pitch (x) and heading (y) in radians, the short way round.
glm::dvec2 pitch_and_yaw_between(const Camera& from, const Camera& to);

inline void apply_pitch_and_yaw(Camera& camera, const glm::dvec2& change) {
    camera.pitch(Angle::radians(change.x));
    camera.yaw(Angle::radians(change.y));
}

// The shortest rotation from one camera's orientation to the other's.
glm::dvec3 shortest_rotation(const Camera& from, const Camera& to);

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
double shared_subject(const Camera& from, const Camera& to);

// The logarithm of the factor by which the lens widens; 0 between perspective and orthographic.
double widening(const Camera& from, const Camera& to);

// Makes the lens see so many times as much.
void widen(Camera& camera, double factor);

// `from`, with its lens and focus distance blended toward `to`'s.
Camera blend_optics(const Camera& from, const Camera& to, double t);

// Gives a blend of the two the zoom that it has if that changes by the same ratio in each moment.
void zoom_by_ratio(Camera& blend, const Camera& from, const Camera& to, double t);

// Turns a camera that faces as `from` does.
void turn_part_way(Camera& camera, const Camera& from, const Camera& to, double t);

// If a size grows by the same ratio in each moment, `growth` being its logarithm, how much of its change is
// done.
double share_of_growth(double growth, double t);

// The way round a subject, for interpolate_around() and Glide.
class Swing {
public:
    // `backing` is how much of the way to back off for an orthographic goal, from 0 to 1.
    Swing(const Camera& from, const Camera& to, double backing);

    // The share of its change that the distance, or an orthographic height, has made.
    double distance_share(double t) const;
    // Moves a blend from the start's position: the eye straight (`subject` 0), or the view center (1).
    void move(Camera& blend, double share, double subject) const;

    Camera start, goal;
};

}  // namespace detail
CAMKIT_NAMESPACE_END
