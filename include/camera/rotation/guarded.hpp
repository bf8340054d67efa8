/// @file
/// Versions of GLM's `normalize` and `inverse` that never return NaN. They accept float and double types.
#pragma once

#include <camera/detail/finite.hpp>

#include <algorithm>
#include <limits>
#include <optional>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Returns the largest magnitude among the components of a vector or quaternion, or 0 if one is not finite.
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

// Scaling by a power of two first is exact, and keeps the squares from overflowing or underflowing.
template <typename Components>
bool normalize_in_place(Components& value) {
    const double largest = largest_component(value);
    if (largest == 0) return false;
    const int exponent = std::ilogb(largest);
    for (glm::length_t i = 0; i < value.length(); ++i) value[i] = std::scalbn(value[i], -exponent);
    value = divided(value, glm::length(value));
    return true;
}

// Sums the magnitudes of the determinant's terms. The determinant's rounding error is proportional to this
// sum.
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

}  // namespace detail

/// Returns `v` at unit length, however long or short it is. A zero or non-finite vector is returned
/// unchanged.
template <glm::length_t N, typename T, glm::qualifier Q>
glm::vec<N, T, Q> safe_normalize(glm::vec<N, T, Q> v) {
    detail::normalize_in_place(v);
    return v;
}

/// Returns `q` at unit length. A zero or non-finite quaternion is returned unchanged.
template <typename T, glm::qualifier Q>
glm::qua<T, Q> safe_normalize(glm::qua<T, Q> q) {
    detail::normalize_in_place(q);
    return q;
}

/// Returns the inverse of `q`. The result is empty if `q` is zero or not finite, or if the inverse overflows.
template <typename T, glm::qualifier Q>
std::optional<glm::qua<T, Q>> safe_inverse(const glm::qua<T, Q>& q) {
    glm::qua<T, Q> unit = q;
    if (!detail::normalize_in_place(unit)) return std::nullopt;
    const glm::qua<T, Q> result = detail::divided(glm::conjugate(unit), glm::dot(q, unit));
    if (detail::largest_component(result) == 0) return std::nullopt;
    return result;
}

/// Returns the inverse of a square matrix. The result is empty if the matrix is not finite or is singular to
/// the precision of its type, or if the inverse overflows. A small scale or a large translation is allowed.
template <glm::length_t N, typename T, glm::qualifier Q>
std::optional<glm::mat<N, N, T, Q>> safe_inverse(const glm::mat<N, N, T, Q>& matrix) {
    // Columns of size 1 keep the determinant in range. The inverse's rows are scaled to match.
    glm::mat<N, N, double> scaled(matrix);
    glm::vec<N, double> scales(0.0);
    for (glm::length_t column = 0; column < N; ++column) {
        scales[column] = detail::largest_component(scaled[column]);
        if (scales[column] == 0) return std::nullopt;
        scaled[column] /= scales[column];
    }
    const double noise = 2 * static_cast<double>(std::numeric_limits<T>::epsilon());
    if (std::abs(glm::determinant(scaled)) <= noise * detail::size_of_determinant_terms(scaled)) {
        return std::nullopt;
    }

    glm::mat<N, N, double> result = glm::inverse(scaled);
    for (glm::length_t column = 0; column < N; ++column) {
        result[column] /= scales;
        const double largest = detail::largest_component(result[column]);
        if (largest == 0 || largest > static_cast<double>((std::numeric_limits<T>::max)())) {
            return std::nullopt;
        }
    }
    return glm::mat<N, N, T, Q>(result);
}

CAMKIT_NAMESPACE_END
