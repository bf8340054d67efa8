#pragma once

#include <camera/detail/abi.hpp>

#include <cmath>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

struct SinCos {
    double sine;
    double cosine;
};

// A frame's turn is a few degrees at most. There the Taylor series is exact to rounding within five terms,
// and several times as fast as the general functions.
inline SinCos sin_cos(double radians) {
    const double x2 = radians * radians;
    if (x2 > 1.0 / 256) return {std::sin(radians), std::cos(radians)};
    const double x4 = x2 * x2;
    return {radians + radians * x2 * ((x2 * (1.0 / 120) - 1.0 / 6) - x4 * (1.0 / 5040)),
            1 + (x4 * ((1.0 / 24 - x2 * (1.0 / 720)) + x4 * (1.0 / 40320)) - x2 * 0.5)};
}

}  // namespace detail
CAMKIT_NAMESPACE_END
