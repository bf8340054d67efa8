// Sizes of numbers, vectors and determinants that neither NaN nor overflow can fool. Range checks read the
// bits, because -ffast-math lets the compiler assume that comparisons and std::isfinite never meet a NaN.
#pragma once

#include <camera/detail/abi.hpp>

#include <algorithm>
#include <cfloat>
#include <cstdint>
#include <cstring>

CAMKIT_DETAIL_BEGIN

inline std::uint64_t bits_of(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
    const volatile std::uint64_t opaque = bits;  // stops the optimiser from assuming that it is finite
    return opaque;
#else
    return bits;
#endif
}

// The bits without the sign. They sort as the magnitudes do, with NaN above infinity.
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

// The largest magnitude among the components of a vector or quaternion; 0 if one is not finite.
template <typename Components>
double largest_component(const Components& value) {
    double largest = 0;
    for (glm::length_t i = 0; i < value.length(); ++i) {
        const auto component = static_cast<double>(value[i]);
        if (!is_finite(component)) return 0;
        largest = std::max<double>(largest, std::abs(component));
    }
    return largest;
}

// GLM's own division of an aligned dquat does not compile with AVX.
template <typename Components, typename Scalar>
Components divided(Components value, Scalar divisor) {
    for (glm::length_t i = 0; i < value.length(); ++i) value[i] /= divisor;
    return value;
}

// Scales by a power of two first, which is exact, so that the squares neither overflow nor vanish.
template <typename Components>
bool normalize_in_place(Components& value) {
    const double largest = largest_component(value);
    if (largest == 0) return false;
    const int exponent = std::ilogb(largest);
    for (glm::length_t i = 0; i < value.length(); ++i) value[i] = std::scalbn(value[i], -exponent);
    value = divided(value, glm::length(value));
    return true;
}

// The determinant's terms added up without their signs. Its rounding error is in proportion to this.
template <glm::length_t N>
double size_of_determinant_terms(const glm::mat<N, N, double>& matrix) {
    glm::length_t rows[] = {0, 1, 2, 3};
    double sum = 0;
    do {
        double term = 1;
        for (glm::length_t column = 0; column < N; ++column) term *= matrix[column][rows[column]];
        sum += std::abs(term);
    } while (std::next_permutation(rows, rows + N));
    return sum;
}

CAMKIT_DETAIL_END
