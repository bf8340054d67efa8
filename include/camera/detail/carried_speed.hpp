// A glide that starts during another takes over its speed, so that the camera makes no jerk.
#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

class Route;

// The speed fades, and by itself would take the camera a certain way off the new route. That way is stored.
class CarriedSpeed {
public:
    CarriedSpeed() = default;  // none
    // The old glide goes from `now` to `next` in `instant` seconds. `circling` is the new route's.
    CarriedSpeed(const Camera& now, const Camera& next, double instant, double fade_seconds, double circling);

    // Adds the detour to `camera`, which is at `t` on the route after `seconds`.
    void add_to(Camera& camera, const Route& route, double t, double seconds) const;

private:
    glm::dvec3 travel_{0, 0, 0};
    glm::dvec3 rotation_{0, 0, 0};    // of a camera that is not level
    glm::dvec2 pitch_and_yaw_{0, 0};  // of one that is
    double receding_ = 0;             // the logarithm of the factor for the distance
    double widening_ = 0;             // the same for the lens
    double fade_seconds_ = 0;
};

CAMKIT_DETAIL_END
