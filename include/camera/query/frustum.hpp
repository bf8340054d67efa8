/// @file
/// Frustum culling.
#pragma once

#include <camera/camera.hpp>
#include <camera/query/shapes.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

CAMKIT_NAMESPACE_BEGIN
namespace detail {
struct Culling;
}

/// The volume that a camera sees, for any lens. It is a snapshot, and does not follow the camera.
///
/// A visible shape is never rejected. A shape just outside an edge or a corner may be kept, and so may a
/// shape that contains NaN. A field of view within 0.001 degrees of 180 degrees may keep everything. Under
/// `-ffast-math`, the result is unspecified for a shape that is not finite or that exactly touches a plane.
class Frustum {
public:
    /// Uses the camera's current pose and lens.
    explicit Frustum(const Camera& camera);

    /// Returns false only if the point is not visible.
    bool may_see(const glm::dvec3& point) const;
    /// Returns false only if no part of the sphere is visible. The sign of the radius is ignored.
    bool may_see(const Sphere& sphere) const;
    /// Returns false only if no part of the box is visible. The result for an inverted box is unspecified.
    bool may_see(const Box& box) const;

    /// Writes the indices of the boxes that pass may_see() to `visible` in ascending order, and returns their
    /// number. `visible` needs room for `count` entries, all of which may be overwritten. `count` must be
    /// below 2^32.
    std::size_t cull(const Box* boxes, std::size_t count, std::uint32_t* visible) const;
    /// Does the same for spheres.
    std::size_t cull(const Sphere* spheres, std::size_t count, std::uint32_t* visible) const;

    /// The left, right, bottom, top, near and far planes, for culling on the GPU. A point `p`, measured from
    /// `render_origin`, may be visible if `dot(plane, vec4(p, 1)) >= 0` for all six planes. The normals have
    /// unit length. The far plane of an infinite lens accepts everything. See Camera::view_matrix() for the
    /// origin.
    std::array<glm::vec4, 6> planes(const glm::dvec3& render_origin = {0, 0, 0}) const;

private:
    friend struct detail::Culling;

    // A plane in the form that is fastest for testing shapes. The six `ends` of a shape are its extents from
    // the origin along +x, +y, +z, -x, -y and -z. The shape is outside the plane if a weighted sum of three
    // ends and any radius is less than `least`.
    struct Test {
        std::uint8_t ends[3];
        float second_weight, third_weight, radius_weight;  // The first weight is always 1.
        float least;
    };

    // The planes are relative to an origin near the eye, so floats are precise enough.
    glm::vec3 origin_{0, 0, 0};
    std::array<glm::vec4, 6> planes_{};
    std::array<Test, 6> tests_{};
};

CAMKIT_NAMESPACE_END
