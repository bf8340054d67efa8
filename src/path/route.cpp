#include "route.hpp"

#include "blend.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// A zoom looks even if the size grows by the same ratio in each moment. Going from 1 to 100, it is 10 at half
// time, and so has made only 9 of the 99. This is that share, for a size that grows exp(growth) times.
double share_of_growth(double growth, double t) {
    return std::abs(growth) > 1e-12 ? std::expm1(growth * t) / std::expm1(growth) : t;
}

// An orthographic picture is the same from anywhere along its view. So a perspective camera flies to a place
// far enough back to see as much without a wider lens. `share` is how much of that way to go, from 0 to 1.
void back_off(Camera& goal, const Camera& from, double share) {
    Lens& lens = goal.lens();
    const double needed = clamp_length(lens.orthographic_height() / from.lens().view_size(1).y);
    const double back = std::max<double>(needed - goal.focus_distance(), 0) * share;
    if (!goal.move_local({0, 0, back})) return;
    goal.set_focus_distance(clamp_length(goal.focus_distance() + back));
    if (planes_follow_focus(lens)) return;
    // The planes stay where they are in the world, as far as a perspective lens can have them.
    const double near_plane =
        std::max<double>({lens.near_plane() + back, goal.focus_distance() * 1e-4, min_length});
    set_planes_within_range(lens, near_plane, lens.far_plane() + back);
}

}  // namespace

Route::Route(const Camera& from, const Camera& to, double extra_yaw)
    : from_(from), to_(to), circling_(shared_subject(from, to)), extra_yaw_(extra_yaw) {
    if (is_orthographic(from) || !is_orthographic(to)) return;
    // An eye that was to stay where it is does not back off either.
    const double eye_moves = std::min<double>(glm::length(eye_travel(from, to)) / to.focus_distance(), 1);
    back_off(to_, from, circling_ * eye_moves);
}

// Moving keeps step with the size of the picture, so that what a close-up will show stays in it all the way.
double Route::travel_share(double t) const {
    return share_of_growth(std::log(seen_height(to_) / seen_height(from_)), t);
}

Camera Route::at(double t) const {
    if (t == 0) return from_;

    // The distance and the lens each change by ratio. An orthographic picture has only its height to go by.
    const double distance_share =
        is_orthographic(from_) ? travel_share(t)
                               : share_of_growth(std::log(to_.focus_distance() / from_.focus_distance()), t);
    Camera camera = blend_optics(from_, to_, distance_share);
    zoom_by_ratio(camera, from_, to_, t);

    // Round a subject it turns evenly. Otherwise aiming keeps step with the lens, as moving does with the
    // picture.
    const double turn_share = glm::mix(share_of_growth(widening(from_, to_), t), t, circling_);
    turn_part_way(camera, from_, to_, turn_share);
    camera.yaw(Angle::radians(extra_yaw_ * turn_share));

    // Either the eye goes straight, or the view center does and the eye stands back from it.
    const double share = travel_share(t);
    const glm::dvec3 straight_sight =
        line_of_sight(from_) + (line_of_sight(to_) - line_of_sight(from_)) * share;
    camera.move(eye_travel(from_, to_) * share + (straight_sight - line_of_sight(camera)) * circling_);
    return camera;
}

CAMKIT_DETAIL_END
