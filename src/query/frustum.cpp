#include <camera/query/frustum.hpp>

#include "../camera/ranges.hpp"
#include "cull.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

// Several times the rounding of a float dot product, relative to the size of its terms.
constexpr double float_rounding = 1e-6;
constexpr double largest_offset = 3e38;  // fits a float

// A box is outside a plane if even its corner that lies farthest along the inward normal is. Dividing by the
// normal's largest part saves a multiplication for each box.
detail::BoxTest box_test_of(const glm::dvec4& plane) {
    const glm::dvec3 size = glm::abs(glm::dvec3(plane));
    glm::length_t first = size.y > size.x ? 1 : 0;
    if (size.z > size[first]) first = 2;
    const glm::length_t second = (first + 1) % 3;
    const glm::length_t third = (first + 2) % 3;

    const auto end = [&](glm::length_t axis) {
        return static_cast<std::uint8_t>(plane[axis] < 0 ? axis + 3 : axis);
    };
    const double scale = 1 / size[first];
    return {{end(first), end(second), end(third)},
            static_cast<float>(size[second] * scale),
            static_cast<float>(size[third] * scale),
            static_cast<float>(-std::min<double>(plane.w * scale, largest_offset))};
}

bool is_ball_outside(const detail::FrustumPlanes& sides, const glm::dvec3& center, double radius) {
    const glm::dvec4 point(center - glm::dvec3(sides.origin), 1.0);
    const double reach = std::abs(radius) * (1 + float_rounding);
    bool outside = false;
    for (const glm::vec4& plane : sides.planes) outside |= glm::dot(glm::dvec4(plane), point) < -reach;
    return outside;
}

}  // namespace

// The planes come from the camera's axes and not from a matrix, so no clip space can get them wrong.
detail::FrustumPlanes detail::planes_of(const Camera& camera) {
    FrustumPlanes sides{};
    const Lens& lens = camera.lens();
    const glm::dvec3 forward = camera.precise_forward();
    const glm::dvec3 position = camera.precise_position();
    const glm::dvec3 origin(cut_to_float(position.x), cut_to_float(position.y), cut_to_float(position.z));
    const glm::dvec3 eye = position - origin;
    sides.origin = glm::vec3(origin);

    // At depth z an edge of the view is at `edge * fixed + edge * spreading * z`.
    const ViewWindow& window = window_of(lens);
    const double fixed = lens.projection() == Projection::orthographic ? 1 : 0;
    const double spreading = 1 - fixed;
    const glm::dvec2 corner = glm::abs(window.middle()) + window.size() / 2.0;

    // Rounding grows with a point's distance, and for a visible point that is at most `base + z * growth`.
    // Each plane moves outward by that much rounding, so that nothing visible is ever rejected.
    const double base = glm::length(eye) + glm::length(corner) * fixed + 2 * std::abs(lens.near_plane());
    const double growth = glm::length(glm::dvec3(corner * spreading, 1.0));
    const auto plane = [&](const glm::dvec3& inward, double offset) {
        // Next to 180 degrees the rounding is as large as the depth, and floats cannot tell ahead from
        // behind.
        if (float_rounding * growth > 0.5) return glm::dvec4(forward, largest_offset);
        const double size = glm::length(inward);
        const glm::dvec3 normal = inward / size + forward * (float_rounding * growth);
        const double distance = offset / size + float_rounding * (base + std::abs(offset / size));
        const double length = glm::length(normal);
        return glm::dvec4(normal / length,
                          std::min<double>((distance - glm::dot(normal, eye)) / length, largest_offset));
    };

    const auto side = [&](const glm::dvec3& outward, double edge) {
        return plane(forward * (edge * spreading) - outward, edge * fixed);
    };
    const glm::dvec4 near_side = plane(forward, -lens.near_plane());
    const bool is_infinite = lens.projection() == Projection::infinite_perspective;
    const glm::dvec4 planes[] = {side(-camera.precise_right(), -window.left),
                                 side(camera.precise_right(), window.right),
                                 side(-camera.precise_up(), -window.bottom),
                                 side(camera.precise_up(), window.top),
                                 near_side,
                                 is_infinite ? near_side : plane(-forward, lens.far_plane())};
    for (std::size_t i = 0; i < 6; ++i) {
        sides.planes[i] = glm::vec4(planes[i]);
        sides.box_tests[i] = box_test_of(planes[i]);
    }
    return sides;
}

Frustum::Frustum(const Camera& camera) : sides_(detail::planes_of(camera)) {}

bool Frustum::may_see(const glm::dvec3& point) const {
    return !is_ball_outside(sides_, point, 0);
}

bool Frustum::may_see(const Sphere& sphere) const {
    return !is_ball_outside(sides_, glm::dvec3(sphere.center), static_cast<double>(sphere.radius));
}

bool Frustum::may_see(const Box& box) const {
    return !detail::is_outside(sides_, box);
}

std::size_t Frustum::cull(const Box* boxes, std::size_t count, std::uint32_t* visible) const {
    return detail::has_avx2() ? detail::cull_avx2(sides_, boxes, count, visible)
                              : detail::cull_portable(sides_, boxes, 0, count, visible);
}

std::size_t Frustum::cull(const Sphere* spheres, std::size_t count, std::uint32_t* visible) const {
    std::size_t found = 0;
    for (std::size_t i = 0; i < count; ++i) {
        visible[found] = static_cast<std::uint32_t>(i);
        found += may_see(spheres[i]) ? 1U : 0U;
    }
    return found;
}

CAMKIT_NAMESPACE_END
