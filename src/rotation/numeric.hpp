// Angles, unit vectors and axes: the small sums that rotations are made of.
#pragma once

#include <camera/angle.hpp>
#include <camera/rotation/guarded.hpp>

#include <cmath>
#include <optional>

CAMKIT_DETAIL_BEGIN

constexpr double half_turn = 3.14159265358979323846;
constexpr double quarter_turn = half_turn / 2;

// An angle of fewer radians than this is taken for rounding.
constexpr double angle_rounding = 1e-12;

constexpr std::uint64_t infinity_bits = 0x7FF0000000000000;
inline bool is_nan(double value) {
    return magnitude_bits(value) > infinity_bits;
}
inline bool is_finite(Angle angle) {
    return is_finite(angle.in_radians());
}

inline bool is_between(double value, double low, double high) {
    return is_finite(value) && value >= low && value <= high;
}

// The same for a `low` that is not negative. Such numbers sort as their bits do.
inline bool is_in_positive_range(double value, double low, double high) {
    return bits_of(value) - bits_of(low) <= bits_of(high) - bits_of(low);
}

// A setting or a time within a positive range, or its default if it is not finite.
inline double clamped_or_default(double value, double low, double high, double fallback) {
    if (is_in_positive_range(value, low, high)) return value;
    return is_finite(value) ? std::clamp(value, low, high) : fallback;
}

// An input field within +-limit, or 0 if it is not finite.
inline double clamped_or_zero(double value, double limit) {
    if (is_within(value, limit)) return value;
    return is_finite(value) ? std::copysign(limit, value) : 0;
}

// One test for all of them, since most of a frame's input is zero.
template <typename... Doubles>
bool is_any_nonzero(Doubles... values) {
    return (bits_of(values) | ...) << 1U != 0;  // without the sign
}

// The same angle in [-pi, pi].
inline double wrap_radians(double angle) {
    return std::remainder(angle, 2 * half_turn);
}

// Brings a vector or quaternion to unit length; false if it is zero or not finite. One that is unit length to
// within rounding is left alone, so that saving and loading changes no bit.
template <typename Components>
inline bool make_unit(Components& value) {
    const double squared = glm::dot(value, value);
    if (is_within(squared - 1, 2e-15)) return true;
    // The square may have overflowed or vanished.
    if (!is_between(squared, 1e-200, 1e200)) return normalize_in_place(value);
    value = divided(value, std::sqrt(squared));
    return true;
}

template <typename Components>
std::optional<Components> to_unit(Components value) {
    return make_unit(value) ? std::optional(value) : std::nullopt;
}

// The part of `v` that is perpendicular to a unit vector.
inline glm::dvec3 perpendicular_part(const glm::dvec3& v, const glm::dvec3& unit) {
    return v - unit * glm::dot(v, unit);
}

// The value with only the 24 leading bits that a float holds. A cast to float and back would do, but GCC 12's
// vectoriser removes such a pair.
inline double cut_to_float(double value) {
    constexpr std::uint64_t bits_that_a_float_lacks = 0x1FFFFFFF;
    const std::uint64_t bits = bits_of(value) & ~bits_that_a_float_lacks;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

// `exact - given`, or 0 if `given` is only the same number after a way through floats.
inline double difference_beyond_float(double exact, double given) {
    const bool is_float_rounding =
        cut_to_float(given) == given &&
        std::abs(exact - given) <= std::abs(exact) * static_cast<double>(FLT_EPSILON);
    return is_float_rounding ? 0 : exact - given;
}

// Each turn adds about 1e-16 of rounding. Measuring it is much cheaper than removing it every time.
inline bool is_orthonormal(const glm::dvec3& a, const glm::dvec3& b) {
    const double drift =
        std::abs(glm::dot(a, a) - 1) + std::abs(glm::dot(b, b) - 1) + std::abs(glm::dot(a, b));
    return is_within(drift, 1e-14);
}

// Whether the columns are unit length, perpendicular and right-handed, as far as printed numbers can be.
inline bool is_rotation(const glm::dmat3& matrix) {
    const auto is_near = [&](glm::length_t a, glm::length_t b, double product) {
        return is_within(glm::dot(matrix[a], matrix[b]) - product, 0.01);
    };
    return is_near(0, 0, 1) && is_near(1, 1, 1) && is_near(2, 2, 1) && is_near(0, 1, 0) && is_near(0, 2, 0) &&
           is_near(1, 2, 0) && glm::determinant(matrix) > 0;
}

CAMKIT_DETAIL_END
