// The sizes of vectors, quaternions and determinants, without overflow.
#pragma once

#include <camera/detail/finite.hpp>

#include <algorithm>

CAMKIT_DETAIL_BEGIN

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
