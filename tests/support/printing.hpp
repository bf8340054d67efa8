// How a failed check prints the library's types and GLM's. checks.hpp includes this after the library.
#pragma once

#include <doctest/doctest.h>

#include <cstdio>

namespace camkit::test {

// With every digit, since many checks are exact.
inline doctest::String printed(double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.17g", value);
    return text;
}

template <typename Parts>
doctest::String printed(const Parts& parts) {
    doctest::String text = "(";
    for (glm::length_t i = 0; i < parts.length(); ++i) {
        if (i > 0) text += ", ";
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(parts[0])>>) {
            text += printed(static_cast<double>(parts[i]));
        } else {
            text += printed(parts[i]);
        }
    }
    return text + ")";
}

}  // namespace camkit::test

namespace doctest {

template <glm::length_t N, typename T, glm::qualifier Q>
struct StringMaker<glm::vec<N, T, Q>> {
    static String convert(const glm::vec<N, T, Q>& vector) { return camkit::test::printed(vector); }
};

template <glm::length_t C, glm::length_t R, typename T, glm::qualifier Q>
struct StringMaker<glm::mat<C, R, T, Q>> {
    static String convert(const glm::mat<C, R, T, Q>& matrix) {
        return String("columns ") + camkit::test::printed(matrix);
    }
};

template <>
struct StringMaker<glm::dquat> {
    static String convert(const glm::dquat& q) {
        return String("wxyz ") + toString(glm::dvec4(q.w, q.x, q.y, q.z));
    }
};

template <>
struct StringMaker<camkit::Angle> {
    static String convert(camkit::Angle angle) {
        return camkit::test::printed(angle.in_degrees()) + " degrees";
    }
};

template <>
struct StringMaker<camkit::Lens> {
    static String convert(const camkit::Lens& lens) {
        return String("{projection ") + toString(lens.projection()) + ", fov " +
               toString(lens.vertical_fov()) + ", height " + toString(lens.orthographic_height()) +
               ", planes " + toString(glm::dvec2(lens.near_plane(), lens.far_plane())) + ", viewport " +
               toString(lens.viewport()) + ", principal point " +
               toString(glm::dvec2(lens.intrinsics().cx, lens.intrinsics().cy)) + ", clip space " +
               toString(lens.clip_space()) + ", reversed Z " + toString(lens.reversed_z()) + "}";
    }
};

template <>
struct StringMaker<camkit::detail::OwnLens> : StringMaker<camkit::Lens> {};

template <>
struct StringMaker<camkit::Camera> {
    static String convert(const camkit::Camera& camera) {
        return String("{eye ") + toString(camera.precise_position()) + ", forward " +
               toString(camera.precise_forward()) + ", right " + toString(camera.precise_right()) +
               ", world up " + toString(camera.precise_world_up()) + ", focus " +
               camkit::test::printed(camera.focus_distance()) + ", lens " + toString(camera.lens()) + "}";
    }
};

template <typename T>
struct StringMaker<std::optional<T>> {
    static String convert(const std::optional<T>& value) { return value ? toString(*value) : "none"; }
};

}  // namespace doctest
