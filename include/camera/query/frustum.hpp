/// @file
/// Which things a camera may see.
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

/// The volume that a camera saw when this was made, for any lens.
///
/// It never rejects something visible. It may keep a shape that lies just outside an edge or a corner, and
/// one with a NaN in it. A field of view within 0.001 degrees of 180 degrees may keep everything. Under
/// `-ffast-math` a shape that is not finite, or that just touches a plane, may get either answer.
class Frustum {
public:
    /// Takes the camera's pose and lens as they are now.
    explicit Frustum(const Camera& camera);

    /// False only if the point is out of sight.
    bool may_see(const glm::dvec3& point) const;
    /// False only if all of the sphere is out of sight. A negative radius counts as its size.
    bool may_see(const Sphere& sphere) const;
    /// False only if all of the box is out of sight. An inverted box may get either answer.
    bool may_see(const Box& box) const;

    /// Writes the indices of the boxes that pass may_see() to `visible`, ascending, and returns how many.
    /// `visible` needs room for `count`, which must be below 2^32; those past the result are scratch.
    std::size_t cull(const Box* boxes, std::size_t count, std::uint32_t* visible) const;
    /// The same for spheres.
    std::size_t cull(const Sphere* spheres, std::size_t count, std::uint32_t* visible) const;

    /// For culling on the GPU: left, right, bottom, top, near and far. A point `p`, measured from
    /// `render_origin`, may be seen if `dot(plane, vec4(p, 1)) >= 0` for all six. Normals have unit length.
    /// An infinite lens's far plane passes everything. Camera::view_matrix explains the origin.
    std::array<glm::vec4, 6> planes(const glm::dvec3& render_origin = {0, 0, 0}) const;

private:
    friend struct detail::Culling;

    // A plane, rewritten for shapes. A shape's six `ends` are how far it extends from the origin along +x,
    // +y, +z, -x, -y and -z. It is outside if a weighted sum of three, and any radius, is under `least`.
    struct Test {
        std::uint8_t ends[3];
        float second_weight, third_weight, radius_weight;  // the first weight is 1
        float least;
    };

    // Measured from an origin near the eye, so that floats suffice.
    glm::vec3 origin_{0, 0, 0};
    std::array<glm::vec4, 6> planes_{};
    std::array<Test, 6> tests_{};
};

CAMKIT_NAMESPACE_END
