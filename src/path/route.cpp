#include "route.hpp"

#include "../camera/planes.hpp"
#include "blend.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// A zoom looks even if the size grows by the same ratio in each moment. Going from 1 to 100, it is 10 at half
// time, and so has made only 9 of the 99. This is that share, for a size that grows exp(growth) times.
double share_of_growth(double growth, double t) {
    return std::abs(growth) > 1e-12 ? std::expm1(growth * t) / std::expm1(growth) : t;
}

}  // namespace

Route::Route(const Camera& from, const Camera& to, double extra_yaw)
    : from_(from), to_(to), circling_(shared_subject(from_, to)), extra_yaw_(extra_yaw) {
    // If either end leaves its planes alone, they follow the view on the way.
    if (from_.lens().has_automatic_planes()) take_planes(to_, from_.lens());
    if (to_.lens().has_automatic_planes()) take_planes(from_, to_.lens());
}

// Moving keeps step with the size of the picture, so that what a close-up will show stays in it all the way.
double Route::travel_share(double t) const {
    return share_of_growth(std::log(visible_height(to_) / visible_height(from_)), t);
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
    const glm::dvec3 straight_sight = view_vector(from_) + (view_vector(to_) - view_vector(from_)) * share;
    camera.move(eye_travel(from_, to_) * share + (straight_sight - view_vector(camera)) * circling_);
    return camera;
}

CAMKIT_DETAIL_END
