// A zoom is the logarithm of the factor by which the view widens, so that zooms add up.
#pragma once

#include "frame_input.hpp"

CAMKIT_DETAIL_BEGIN

// This frame's zoom. A notch magnifies `per_notch` times.
inline double smoothed_zoom(double notches, double held, double per_notch, const FrameInput& input,
                            Smoother<double>& smoother) {
    constexpr double notches_per_second = 6;  // for a held key or a full stick
    const double widening = -std::log(per_notch);
    return smoother.smooth({notches * widening, held * input.pace * notches_per_second * widening},
                           input.easing);
}

// `size` after that zoom, within its limits.
inline double zoomed_size(double size, double zoom, double low, double high, Smoother<double>& smoother) {
    const double allowed =
        smoother.stop_at_limits(zoom, Room(0, std::log(low / size), std::log(high / size)));
    return std::clamp(size * std::exp(allowed), std::min<double>(low, size), std::max<double>(high, size));
}

CAMKIT_DETAIL_END
