/// @file
/// Forms of GLM's `normalize` and `inverse` that never make a NaN. They take float and double types alike.
#pragma once

#include <camera/detail/magnitude.hpp>

#include <limits>
#include <optional>

CAMKIT_NAMESPACE_BEGIN

/// `v` at unit length, however long or short it is. A zero or non-finite vector comes back as it is.
template <glm::length_t N, typename T, glm::qualifier Q>
glm::vec<N, T, Q> safe_normalize(glm::vec<N, T, Q> v) {
    detail::normalize_in_place(v);
    return v;
}

/// `q` at unit length. A zero or non-finite quaternion comes back as it is.
template <typename T, glm::qualifier Q>
glm::qua<T, Q> safe_normalize(glm::qua<T, Q> q) {
    detail::normalize_in_place(q);
    return q;
}

/// The inverse of `q`; none if it is zero or not finite, or its inverse is too large for its type.
template <typename T, glm::qualifier Q>
std::optional<glm::qua<T, Q>> safe_inverse(const glm::qua<T, Q>& q) {
    glm::qua<T, Q> unit = q;
    if (!detail::normalize_in_place(unit)) return std::nullopt;
    const glm::qua<T, Q> result = detail::divided(glm::conjugate(unit), glm::dot(q, unit));
    if (detail::largest_component(result) == 0) return std::nullopt;
    return result;
}

/// The inverse of a square matrix; none if it is not finite, or singular to within its type's precision,
/// or its inverse is too large for its type. A small scale or a large translation is not singular.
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
