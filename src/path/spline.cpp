// Cubic interpolation with Fritsch and Butland's slopes, for position and for orientation.
#include "spline.hpp"

#include "../camera/horizon.hpp"
#include "blend.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// The slope at a key, from the mean slopes of the intervals before and after it. It is their weighted
// harmonic mean, which is under three times either, and 0 at a turning point. So no cubic overshoots.
glm::dvec3 monotone_slope(const glm::dvec3& before, const glm::dvec3& after, double time_before,
                          double time_after) {
    const double weight = (1 + time_after / (time_before + time_after)) / 3;
    glm::dvec3 slope(0.0);
    for (glm::length_t i = 0; i < 3; ++i) {
        const double product = before[i] * after[i];
        if (product > 0) slope[i] = product / (weight * after[i] + (1 - weight) * before[i]);
    }
    return slope;
}

// The same mean for the speed as a whole, in the direction halfway between the two. It shrinks with the
// sharpness of the corner, and is at most twice the slower speed, so a short interval gets no loop or wide
// swing.
glm::dvec3 round_slope(const glm::dvec3& before, const glm::dvec3& after, double time_before,
                       double time_after) {
    const glm::dvec3 speed_before(glm::length(before));
    const glm::dvec3 speed_after(glm::length(after));
    const double speed =
        std::min<double>({monotone_slope(speed_before, speed_after, time_before, time_after).x,
                          2 * speed_before.x, 2 * speed_after.x});
    return (safe_normalize(before) + safe_normalize(after)) * (speed / 2);
}

// The cubic from 0 to `change` with the given slopes at its ends.
template <typename Vector>
Vector hermite(const Vector& change, const Vector& leaving, const Vector& arriving, double t) {
    return change * (t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
}

// The rotation from one key to the next, with the axis that it has at `end`, which is one of them.
glm::dvec3 turn_at(const Camera& end, const Camera& from, const Camera& to) {
    if (!share_horizon(from, to)) return shortest_rotation(from, to);
    const glm::dvec2 turn = pitch_and_yaw_between(from, to);
    return end.precise_right() * turn.x + end.precise_world_up() * turn.y;
}

// The axes of pitch, yaw and roll. Slopes that are monotone about them keep a level flight level.
glm::dmat3 turning_axes(const Camera& camera) {
    const glm::dvec3 right = camera.precise_right();
    const glm::dvec3 up = is_level(camera) ? camera.precise_world_up() : camera.precise_up();
    return {right, up, glm::cross(right, up)};
}

Camera slerp_toward(Camera from, const Camera& to, double t) {
    apply_rotation(from, shortest_rotation(from, to) * t);
    return from;
}

}  // namespace

Segment::Segment(const Path& path, std::size_t first_key, Curve curve)
    : from_(path.key(first_key)),
      to_(path.key(first_key + 1)),
      leaving_(rates_at(path, first_key, path.key_time(first_key + 1) - path.key_time(first_key), curve)),
      arriving_(
          rates_at(path, first_key + 1, path.key_time(first_key + 1) - path.key_time(first_key), curve)) {}

Segment::Rates Segment::rates_at(const Path& path, std::size_t key, double duration, Curve curve) {
    // An end of the path has one interval, which is used for both sides. So two keys make a straight, even
    // flight.
    const std::size_t last = path.size() - 2;
    const bool loops = curve == Curve::round_loop;
    const std::size_t before = key > 0 ? key - 1 : loops ? last : 0;
    const std::size_t after = key <= last ? key : loops ? 0 : last;
    const Camera here = path.key(key);
    const glm::dmat3 axes = turning_axes(here);

    const auto interval = [&](std::size_t first) { return path.key_time(first + 1) - path.key_time(first); };
    const auto mean_rates = [&](std::size_t first) {
        const Camera from = path.key(first);
        const Camera to = path.key(first + 1);
        const double scale = duration / interval(first);
        return Rates{(to.precise_position() - from.precise_position()) * scale,
                     glm::transpose(axes) * turn_at(here, from, to) * scale};
    };
    const Rates in = mean_rates(before);
    const Rates out = mean_rates(after);
    const auto travel_slope = curve == Curve::monotone ? monotone_slope : round_slope;
    return {travel_slope(in.travel, out.travel, interval(before), interval(after)),
            axes * monotone_slope(in.turn, out.turn, interval(before), interval(after))};
}

glm::dvec3 Segment::offset_at(double t) const {
    return hermite(to_.precise_position() - from_.precise_position(), leaving_.travel, arriving_.travel, t);
}

Camera Segment::camera_at(double t) const {
    Camera camera = blend_optics(from_, to_, t);
    camera.move(offset_at(t));

    if (share_horizon(from_, to_)) {
        const auto angles = [](const glm::dvec3& turn, const Camera& end) {
            return glm::dvec2(glm::dot(turn, end.precise_right()), glm::dot(turn, end.precise_world_up()));
        };
        apply_pitch_and_yaw(camera, hermite(pitch_and_yaw_between(from_, to_), angles(leaving_.turn, from_),
                                            angles(arriving_.turn, to_), t));
        return camera;
    }

    // The same cubic among orientations: a Bezier curve by de Casteljau's method, with slerp for lerp.
    Camera points[] = {camera, camera, to_, to_};
    apply_rotation(points[1], leaving_.turn / 3.0);
    apply_rotation(points[2], arriving_.turn / -3.0);
    for (int count = 3; count > 0; --count) {
        for (int i = 0; i < count; ++i) points[i] = slerp_toward(points[i], points[i + 1], t);
    }
    return points[0];
}

}  // namespace detail
CAMKIT_NAMESPACE_END
