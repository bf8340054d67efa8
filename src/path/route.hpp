// The way that a glide takes from one view to another. It has no clock and no easing.
#pragma once

#include <camera/camera.hpp>

CAMKIT_DETAIL_BEGIN

// As far as the two views share a subject, the route circles it. Otherwise the eye goes straight.
class Route {
public:
    // A level route turns the short way, or with `extra_yaw` of a whole turn (in radians) the long way.
    Route(const Camera& from, const Camera& to, double extra_yaw);

    // `t` runs from 0 to just under 1. At 1 the caller takes the goal itself.
    Camera at(double t) const;
    // How much of the way the camera has moved by then.
    double travel_share(double t) const;
    // From 1, if it circles a subject, to 0, if it goes straight.
    double circling() const { return circling_; }

private:
    Camera from_, to_;
    double circling_;
    double extra_yaw_;
};

CAMKIT_DETAIL_END
