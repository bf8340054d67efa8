// What panning and zooming mean for a lens.
#pragma once

#include "step.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

constexpr double notches_per_second = 6;  // what a held key or a full stick zooms by

// The width and height of a screen unit at the view center's depth, in world units.
inline glm::dvec2 pixel_size(const Camera& camera) {
    return camera.lens().view_size(camera.focus_distance()) / camera.lens().viewport();
}

// How much to widen the view this frame, as the logarithm of a factor. A notch narrows it `per_notch` times.
inline double smoothed_zoom(double notches, double held, double per_notch, const Step& step, Lag& lag) {
    if (notches == 0 && held == 0 && lag.is_at_rest()) return 0;
    const double widening = -std::log(per_notch);
    const double rate = held * step.pace() * notches_per_second;
    return step.smoothing().apply(lag, {notches * widening, 0, 0}, {rate * widening, 0, 0}).x;
}

// `size` after that zoom, within its limits.
inline double limited_zoom(double size, double zoom, double low, double high, Lag& lag) {
    // exp(-reach) is at least this, so most zooms are plainly within limits.
    const double shrink = 1 - std::abs(zoom) - std::abs(lag.pending.x);
    if (size * shrink <= low || high * shrink <= size) {
        zoom = stop_at_limits(zoom, 0, std::log(low / size), std::log(high / size), lag, 0);
    }
    return std::clamp(size * std::exp(zoom), std::min<double>(low, size), std::max<double>(high, size));
}

}  // namespace detail
CAMKIT_NAMESPACE_END
