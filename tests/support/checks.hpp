// What every test file starts with: the library, doctest, and ways to compare.
#pragma once

#ifdef CAMKIT_TEST_SINGLE_HEADER
#include <camkit.hpp>
#else
#include <camera/camkit.hpp>
#endif

#include "printing.hpp"

#include <doctest/doctest.h>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstring>
#include <limits>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace camkit::test {

using glm::dvec2;
using glm::dvec3;

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double poisons[] = {nan, infinity, -infinity};

// How far apart two values are. A NaN gives NaN, which fails any `gap(...) < limit`.
inline double gap(double a, double b) {
    return std::abs(a - b);
}

// In degrees, the short way round.
inline double gap(Angle a, Angle b) {
    return std::abs(std::remainder((a - b).in_degrees(), 360.0));
}

template <glm::length_t N, typename T, glm::qualifier Q>
double gap(const glm::vec<N, T, Q>& a, const std::common_type_t<glm::vec<N, double>>& b) {
    return glm::distance(glm::vec<N, double>(a), b);
}

template <glm::length_t N, typename T, glm::qualifier Q>
double gap(const glm::mat<N, N, T, Q>& a, const std::common_type_t<glm::mat<N, N, double>>& b) {
    double sum = 0;
    for (glm::length_t column = 0; column < N; ++column) sum += gap(a[column], b[column]);
    return sum;
}

// As rotations, so q and −q are the same.
inline double gap(const glm::dquat& a, const glm::dquat& b) {
    return glm::length(glm::dot(a, b) < 0 ? a + b : a + -b);
}

// In pose alone.
inline double gap(const Camera& a, const Camera& b) {
    return gap(a.precise_position(), b.precise_position()) + gap(a.precise_forward(), b.precise_forward()) +
           gap(a.precise_right(), b.precise_right());
}

// How far the camera's axes are from a right-handed orthonormal basis.
inline double skew(const Camera& camera) {
    const glm::dmat3 axes(camera.precise_right(), camera.precise_up(), -camera.precise_forward());
    return gap(glm::transpose(axes) * axes, glm::dmat3(1.0)) + gap(glm::determinant(axes), 1);
}

// How many degrees the camera's right leaves the ground plane by.
inline double tilt(const Camera& camera) {
    return std::abs(glm::degrees(std::asin(glm::dot(camera.precise_right(), camera.precise_world_up()))));
}

// Gives the camera the lens with its render target, which set_lens would keep out.
inline void use_whole_lens(Camera& camera, const Lens& lens) {
    camera.lens().set_viewport(lens.viewport().x, lens.viewport().y);
    camera.lens().set_clip_space(lens.clip_space());
    camera.lens().set_reversed_z(lens.reversed_z());
    camera.set_lens(lens);
}

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

// Runs the rest of the test case once for each backend.
inline const RotationBackend& each_backend() {
    const RotationBackend* backend = &quaternion_backend();
    SUBCASE("matrix backend") {
        backend = &matrix_backend();
    }
    SUBCASE("quaternion backend") {
        backend = &quaternion_backend();
    }
    return *backend;
}

inline Camera on_each_backend(Camera camera = {}) {
    camera.set_backend(each_backend());
    return camera;
}

// Collects what the error handler is told while it lives.
class Reports {
public:
    Reports() {
        set_error_handler(
            [](const char* line, void* user) { static_cast<Reports*>(user)->lines_.emplace_back(line); },
            this);
    }
    ~Reports() { set_error_handler(nullptr); }
    Reports(const Reports&) = delete;
    Reports& operator=(const Reports&) = delete;

    // How many there were since the last take.
    std::size_t take_count() { return std::exchange(lines_, {}).size(); }
    // The only one since the last take; empty if there were none or several.
    std::string take() {
        const std::vector<std::string> lines = std::exchange(lines_, {});
        return lines.size() == 1 ? lines[0] : "";
    }

private:
    std::vector<std::string> lines_;
};

}  // namespace camkit::test
