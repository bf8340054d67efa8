/// @file
/// Which things a camera may see.
#pragma once

#include <camera/camera.hpp>
#include <camera/query/shapes.hpp>

#include <cstddef>
#include <cstdint>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// A plane, rewritten for testing boxes. A box's six `ends` are how far it extends from the origin along +x,
// +y, +z, -x, -y and -z. It is outside if a weighted sum of three of them is under `least`. The first weight
// is 1.
struct BoxTest {
    std::uint8_t ends[3];
    float second_weight;
    float third_weight;
    float least;
};

// Inward planes (normal, offset), measured from an origin near the eye so that floats suffice.
struct FrustumPlanes {
    glm::vec4 planes[6];
    BoxTest box_tests[6];
    glm::vec3 origin;
};

}  // namespace detail

/// The volume that a camera saw when this was made, for any lens.
///
/// It never rejects something visible. It may keep a shape that lies just outside an edge or a corner, and
/// one with a NaN in it. A field of view within 0.001 degrees of 180 degrees may keep everything. Under
/// `-ffast-math` a shape that is not finite may get either answer.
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
    /// `visible` needs room for `count` indices; those past the result are scratch. `count` must be below
    /// 2^32.
    std::size_t cull(const Box* boxes, std::size_t count, std::uint32_t* visible) const;
    /// The same for spheres.
    std::size_t cull(const Sphere* spheres, std::size_t count, std::uint32_t* visible) const;

private:
    detail::FrustumPlanes sides_;
};

CAMKIT_NAMESPACE_END
