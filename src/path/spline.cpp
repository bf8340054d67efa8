// Cubic interpolation with Fritsch and Butland's slopes, for position and for orientation.
#include "spline.hpp"

#include "blend.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// Returns the slope at a keyframe, from the mean slopes of the intervals before and after it. The result is
// their weighted harmonic mean, which is less than three times either slope and is 0 at a turning point. A
// cubic with such slopes cannot overshoot.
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

// Applies that mean to the speed as a whole, in the direction halfway between the two intervals. The result
// shrinks at a sharp corner, and is at most twice the slower speed, so a short interval gets no loop.
glm::dvec3 round_slope(const glm::dvec3& before, const glm::dvec3& after, double time_before,
                       double time_after) {
    const glm::dvec3 speed_before(glm::length(before));
    const glm::dvec3 speed_after(glm::length(after));
    const double speed =
        std::min<double>({monotone_slope(speed_before, speed_after, time_before, time_after).x,
                          2 * speed_before.x, 2 * speed_after.x});
    return (safe_normalize(before) + safe_normalize(after)) * (speed / 2);
}

// Like round_slope(), but the height stays between the heights of the neighboring keyframes. For that, the
// vertical slope must have the sign of the mean slope, and be at most three times as steep.
glm::dvec3 round_slope_between_heights(const glm::dvec3& before, const glm::dvec3& after, double time_before,
                                       double time_after, const glm::dvec3& up) {
    const glm::dvec3 slope = round_slope(before, after, time_before, time_after);
    const double rise_before = glm::dot(before, up);
    const double rise_after = glm::dot(after, up);
    const double lowest = 3 * std::min<double>(std::max<double>(rise_before, rise_after), 0);
    const double highest = 3 * std::max<double>(std::min<double>(rise_before, rise_after), 0);
    return slope + up * (std::clamp(glm::dot(slope, up), lowest, highest) - glm::dot(slope, up));
}

// Returns 1 if the cameras have the same view center to within a few percent, and otherwise falls to 0.
double same_view_center(const Camera& from, const Camera& to) {
    const double apart = glm::length(view_center_travel(from, to));
    const double reach = std::min<double>(glm::length(eye_travel(from, to)),
                                          std::min<double>(from.focus_distance(), to.focus_distance()));
    return apart < reach ? 1 - glm::smoothstep(0.02, 0.1, apart / reach) : 0;
}

// The cubic Hermite curve from 0 to `change`, with the given slopes at its ends.
template <typename Vector>
Vector hermite(const Vector& change, const Vector& leaving, const Vector& arriving, double t) {
    return change * (t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t));
}

// Returns the rotation between two keyframes, about the axes of `end`, which is `from` or `to`.
glm::dvec3 turn_at(const Camera& end, const Camera& from, const Camera& to) {
    if (!share_horizon(from, to)) return shortest_rotation(from, to);
    const glm::dvec2 turn = pitch_and_yaw_between(from, to);
    return end.precise_right() * turn.x + end.precise_world_up() * turn.y;
}

// The axes of pitch, yaw and roll. Monotone slopes about these axes keep a level flight level.
glm::dmat3 turning_axes(const Camera& camera) {
    const glm::dvec3 right = camera.precise_right();
    const glm::dvec3 up = is_level(camera) ? camera.precise_world_up() : camera.precise_up();
    return {right, up, glm::cross(right, up)};
}

// Returns the rates of pitch and yaw that change the view vector at the rate `sight`. They are limited to
// `limit`, and to less near a pole, so that the cubic neither spins nor crosses the pole.
glm::dvec2 tracking_turn(const Camera& camera, const glm::dvec3& sight, double limit) {
    const glm::dvec3 swing = sight / camera.focus_distance();
    const double to_pole = std::max<double>(glm::dot(camera.precise_up(), turning_axes(camera)[1]), 1e-9);
    return {std::clamp(glm::dot(swing, camera.precise_up()), -limit * to_pole, limit * to_pole),
            std::clamp(-glm::dot(swing, camera.precise_right()) / to_pole, -limit, limit)};
}

}  // namespace

Segment::Segment(const Path& path, std::size_t first_key, Curve curve)
    : curve_(curve),
      from_(path.key(first_key)),
      to_(path.key(first_key + 1)),
      leaving_(rates_at(path, first_key, first_key, curve)),
      arriving_(rates_at(path, first_key + 1, first_key, curve)) {}

Segment::Rates Segment::rates_at(const Path& path, std::size_t key, std::size_t first_key, Curve curve) {
    // An end of the path uses its only interval for both sides, so two keyframes give a straight, steady
    // flight.
    const std::size_t last = path.size() - 2;
    const bool loops = curve == Curve::round_loop;
    const std::size_t before = key > 0 ? key - 1 : loops ? last : 0;
    const std::size_t after = key <= last ? key : loops ? 0 : last;
    const Camera here = path.key(key);
    const glm::dmat3 axes = turning_axes(here);

    const auto interval = [&](std::size_t first) { return path.key_time(first + 1) - path.key_time(first); };
    const double duration = interval(first_key);
    // Returns the slope at this keyframe of any quantity that `change` measures between two cameras.
    const auto slope_of = [&](auto slope, auto change) {
        const auto mean = [&](std::size_t first) {
            return change(path.key(first), path.key(first + 1)) * (duration / interval(first));
        };
        return slope(mean(before), mean(after), interval(before), interval(after));
    };
    const auto eye_slope = [&](const glm::dvec3& a, const glm::dvec3& b, double time_a, double time_b) {
        return curve == Curve::monotone
                   ? monotone_slope(a, b, time_a, time_b)
                   : round_slope_between_heights(a, b, time_a, time_b, here.precise_world_up());
    };
    const glm::dvec3 travel = slope_of(eye_slope, eye_travel);
    const double rise = height_of(travel, here);
    glm::dvec3 turn = slope_of(monotone_slope, [&](const Camera& from, const Camera& to) {
        return glm::transpose(axes) * turn_at(here, from, to);
    });
    if (curve == Curve::monotone) return {travel, axes * turn, glm::dvec3(0.0), rise};

    // The camera turns fast enough to follow a shared subject. Where the turn rate is limited, the eye moves
    // instead.
    const auto subject_of = [&](std::size_t first) {
        return shared_subject(path.key(first), path.key(first + 1));
    };
    const glm::dvec3 wanted = slope_of(round_slope, view_center_travel) - travel;
    const auto sight_for = [&](const glm::dvec3& rates) {
        return glm::cross(axes * rates, view_vector(here)) +
               (wanted - perpendicular_part(wanted, here.precise_forward()));
    };
    const double limit = 3 * duration / std::max<double>(interval(before), interval(after));
    const glm::dvec3 tracking(tracking_turn(here, wanted, limit), turn.z);
    turn = glm::mix(turn, tracking, std::max<double>(subject_of(before), subject_of(after)));
    return {travel + (wanted - sight_for(tracking)) * subject_of(first_key), axes * turn, sight_for(turn),
            rise};
}

glm::dvec3 Segment::offset_at(double t) const {
    return hermite(eye_travel(from_, to_), leaving_.travel, arriving_.travel, t);
}

Camera Segment::camera_at(double t) const {
    Camera camera = turned_at(t);
    camera.move(offset_at(t));
    if (curve_ == Curve::monotone) return camera;

    // With a shared subject, the view center follows a cubic and the eye is placed behind it. The slopes of
    // the distance are limited so that the distance stays above 0.
    const double subject = shared_subject(from_, to_);
    const double first = from_.focus_distance();
    const double last = to_.focus_distance();
    const double distance =
        first + hermite(last - first,
                        std::max<double>(glm::dot(leaving_.sight, from_.precise_forward()), -2.5 * first),
                        std::min<double>(glm::dot(arriving_.sight, to_.precise_forward()), 2.5 * last), t);
    const glm::dvec3 sight = view_vector(from_) + hermite(view_vector(to_) - view_vector(from_),
                                                          leaving_.sight, arriving_.sight, t);
    camera.move((sight - camera.precise_forward() * distance) * subject);

    // The eye stays between the heights of its keyframes, except in an orbit around one view center.
    const double height = hermite(height_of(eye_travel(from_, to_), from_), leaving_.rise, arriving_.rise, t);
    const double excess = height_of(eye_travel(from_, camera), from_) - height;
    if (subject > 0) camera.move(from_.precise_world_up() * (-excess * (1 - same_view_center(from_, to_))));
    camera.set_focus_distance(clamp_length(glm::mix(camera.focus_distance(), distance, subject)));
    zoom_by_ratio(camera, from_, to_, t);
    return camera;
}

Camera Segment::turned_at(double t) const {
    Camera camera = blend_optics(from_, to_, t);
    if (share_horizon(from_, to_)) {
        const auto angles = [](const glm::dvec3& turn, const Camera& end) {
            return glm::dvec2(glm::dot(turn, end.precise_right()), glm::dot(turn, end.precise_world_up()));
        };
        apply_pitch_and_yaw(camera, hermite(pitch_and_yaw_between(from_, to_), angles(leaving_.turn, from_),
                                            angles(arriving_.turn, to_), t));
        return camera;
    }

    // For rolled cameras, the cubic is a Bezier curve of orientations: de Casteljau's algorithm with slerp.
    Camera points[] = {camera, camera, to_, to_};
    apply_rotation(points[1], leaving_.turn / 3.0);
    apply_rotation(points[2], arriving_.turn / -3.0);
    for (const int i : {0, 1, 2, 0, 1, 0}) {
        apply_rotation(points[i], shortest_rotation(points[i], points[i + 1]) * t);
    }
    return points[0];
}

CAMKIT_DETAIL_END
