#pragma once

#include <camera/detail/momentum.hpp>

#include "step.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// How much motion to apply this frame, given a `jump` asked for at its start (a drag, a notch) and a `rate`
// asked for all through it (a key). Smoothing only delays motion: the total is always what was asked for.
glm::dvec3 smooth(Lag& lag, const glm::dvec3& jump, const glm::dvec3& rate, const Step& step);

// The same for the wheel.
inline double smooth_zoom(Lag& lag, double notches, double notches_per_second, const Step& step) {
    return smooth(lag, {notches, 0, 0}, {notches_per_second, 0, 0}, step).x;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
