// Range checks that read a number's bits, because -ffast-math lets the compiler assume that comparisons and
// std::isfinite never meet a NaN.
#pragma once

#include <camera/detail/abi.hpp>

#include <cfloat>
#include <cstdint>
#include <cstring>

CAMKIT_DETAIL_BEGIN

inline std::uint64_t bits_of(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
    const volatile std::uint64_t opaque = bits;  // This stops the optimizer from assuming a finite value.
    return opaque;
#else
    return bits;
#endif
}

// Returns the bits without the sign bit. These sort in the order of the magnitudes, with NaN above infinity.
inline std::uint64_t magnitude_bits(double value) {
    constexpr std::uint64_t sign_bit = 0x8000000000000000;
    return bits_of(value) & ~sign_bit;
}

// Whether |value| <= limit.
inline bool is_within(double value, double limit) {
    return magnitude_bits(value) <= magnitude_bits(limit);
}

inline bool is_within(const glm::dvec3& v, double limit) {
    return is_within(v.x, limit) && is_within(v.y, limit) && is_within(v.z, limit);
}

inline bool is_finite(double value) {
    return is_within(value, DBL_MAX);
}
inline bool is_finite(const glm::dvec3& v) {
    return is_within(v, DBL_MAX);
}

CAMKIT_DETAIL_END
