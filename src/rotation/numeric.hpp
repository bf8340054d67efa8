// Small helpers for numbers, angles and unit vectors.
#pragma once

#include <camera/angle.hpp>
#include <camera/rotation/guarded.hpp>

#include <cmath>
#include <optional>

CAMKIT_DETAIL_BEGIN

constexpr double half_turn = 3.14159265358979323846;
constexpr double quarter_turn = half_turn / 2;

// An angle of fewer radians than this counts as a rounding error.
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

// Clamps a setting or a time to a range. A value that is not finite becomes `fallback`.
inline double clamped_or_default(double value, double low, double high, double fallback) {
    return is_finite(value) ? std::clamp(value, low, high) : fallback;
}

// Clamps an input field to +-limit. A value that is not finite becomes 0.
inline double clamped_or_zero(double value, double limit) {
    return clamped_or_default(value, -limit, limit, 0);
}

// Returns the same angle in [-pi, pi].
inline double wrap_radians(double angle) {
    return std::remainder(angle, 2 * half_turn);
}

// Returns a vector or quaternion at unit length, unless it is zero or not finite. A value whose length is
// already 1 to within rounding is not changed, so that saving and loading are exact.
template <typename Components>
std::optional<Components> to_unit(Components value) {
    const double squared = glm::dot(value, value);
    if (is_within(squared - 1, 2e-15)) return value;
    if (is_between(squared, 1e-200, 1e200)) return divided(value, std::sqrt(squared));
    // The squared length may have overflowed or underflowed.
    return normalize_in_place(value) ? std::optional(value) : std::nullopt;
}

// The part of `v` that is perpendicular to a unit vector.
inline glm::dvec3 perpendicular_part(const glm::dvec3& v, const glm::dvec3& unit) {
    return v - unit * glm::dot(v, unit);
}

// Keeps only the 24 leading bits that a float holds. A cast to float and back would be simpler, but GCC 12's
// vectorizer removes such a pair of casts.
inline double cut_to_float(double value) {
    constexpr std::uint64_t bits_that_a_float_lacks = 0x1FFFFFFF;
    const std::uint64_t bits = bits_of(value) & ~bits_that_a_float_lacks;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

// Returns `exact - given`, or 0 if `given` is only `exact` rounded to a float.
inline double difference_beyond_float(double exact, double given) {
    const bool is_float_rounding =
        cut_to_float(given) == given &&
        std::abs(exact - given) <= std::abs(exact) * static_cast<double>(FLT_EPSILON);
    return is_float_rounding ? 0 : exact - given;
}

// Each turn adds a rounding error of about 1e-16. The axes are corrected only when that error has built up.
inline bool is_orthonormal(const glm::dvec3& a, const glm::dvec3& b) {
    const double drift =
        std::abs(glm::dot(a, a) - 1) + std::abs(glm::dot(b, b) - 1) + std::abs(glm::dot(a, b));
    return is_within(drift, 1e-14);
}

// Whether the columns are orthonormal and right-handed, to the precision of numbers in a text file.
inline bool is_rotation(const glm::dmat3& matrix) {
    const auto is_near = [&](glm::length_t a, glm::length_t b, double product) {
        return is_within(glm::dot(matrix[a], matrix[b]) - product, 0.01);
    };
    return is_near(0, 0, 1) && is_near(1, 1, 1) && is_near(2, 2, 1) && is_near(0, 1, 0) && is_near(0, 2, 0) &&
           is_near(1, 2, 0) && glm::determinant(matrix) > 0;
}

CAMKIT_DETAIL_END
