// The test of a shape against a frustum. It is written once, for `Floats` that are one float or a vector of
// them, so every path does the same operations in the same order and gives the same answers.
#pragma once

#include <camera/query/frustum.hpp>

#include "lanes.hpp"

#include <type_traits>

CAMKIT_NAMESPACE_BEGIN
namespace detail {

struct Culling {
    // A box is low x, y, z and high x, y, z. A sphere is x, y, z and its radius.
    template <typename Shape>
    static constexpr std::size_t field_count = std::is_same_v<Shape, Box> ? 6 : 4;
    static std::array<float, 6> fields_of(const Box& box) {
        return {box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z};
    }
    static std::array<float, 6> fields_of(const Sphere& sphere) {
        return {sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius};
    }

    // The plain form, for one shape.
    template <typename Shape>
    static bool is_outside(const Frustum& frustum, const Shape& shape) {
        float ends[7];
        measure<OneLane, Shape>(frustum, fields_of(shape).data(), ends);
        bool outside = false;
        for (const Frustum::Test& test : frustum.tests_) test_plane<Shape>(test, ends, outside);
        return outside;
    }

    // The six ends of Frustum::Test, and then a sphere's radius. A sphere's ends are those of its centre.
    template <typename Lanes, typename Shape, typename Floats>
    CAMKIT_DETAIL_INLINE static void measure(const Frustum& frustum, const Floats* fields, Floats* ends) {
        const float origin[] = {frustum.origin_.x, frustum.origin_.y, frustum.origin_.z};
        CAMKIT_DETAIL_UNROLL for (std::size_t axis = 0; axis < 3; ++axis) {
            ends[axis] = fields[std::is_same_v<Shape, Box> ? axis + 3 : axis] - origin[axis];
            ends[axis + 3] = origin[axis] - fields[axis];
        }
        if constexpr (std::is_same_v<Shape, Sphere>) Lanes::magnitude(fields[3], ends[6]);
    }

    // Each product is a statement of its own, or Clang would fuse it with the sum for floats and not for
    // vectors.
    template <typename Shape, typename Floats, typename Mask>
    CAMKIT_DETAIL_INLINE static void test_plane(const Frustum::Test& test, const Floats* ends,
                                                Mask& outside) {
        const Floats second = test.second_weight * ends[test.ends[1]];
        const Floats third = test.third_weight * ends[test.ends[2]];
        Floats reach = ends[test.ends[0]] + second + third;
        if constexpr (std::is_same_v<Shape, Sphere>) {
            const Floats radius = test.radius_weight * ends[6];
            reach = reach + radius;
        }
        outside = outside | (reach < test.least);
    }

    // The same on blocks of eight vectors, so that each plane is loaded once for many shapes.
    template <typename Lanes, typename Shape>
    CAMKIT_DETAIL_INLINE static std::size_t cull(const Frustum& frustum, const Shape* shapes,
                                                 std::size_t count, std::uint32_t* visible) {
        constexpr std::size_t groups = 8;
        constexpr std::size_t block = groups * Lanes::width;
        const Frustum local =
            frustum;  // which the writes to `visible` cannot change, so it may stay in registers
        std::size_t found = 0;
        std::size_t first = 0;
        for (; first + block <= count; first += block) {
            const Shape* const later = shapes + std::min<std::size_t>(first + 2 * block, count - block);
            typename Lanes::Floats ends[groups][7];
            typename Lanes::Mask outside[groups];
            CAMKIT_DETAIL_UNROLL for (std::size_t group = 0; group < groups; ++group) {
                typename Lanes::Floats fields[6];
                load<Lanes>(shapes + first + group * Lanes::width, fields);
                prefetch<sizeof(Shape) * Lanes::width>(later + group * Lanes::width);
                measure<Lanes, Shape>(local, fields, ends[group]);
                outside[group] = typename Lanes::Mask{};
            }
            for (const Frustum::Test& test : local.tests_) {
                CAMKIT_DETAIL_UNROLL for (std::size_t group = 0; group < groups; ++group)
                    test_plane<Shape>(test, ends[group], outside[group]);
            }
            // A whole vector of indices is written, but `found` passes only the visible ones. It is at most
            // the number of shapes read before, so the write stays inside `visible`.
            CAMKIT_DETAIL_UNROLL for (std::size_t group = 0; group < groups; ++group) {
                found += Lanes::write_visible(outside[group],
                                              static_cast<std::uint32_t>(first + group * Lanes::width),
                                              visible + found);
            }
        }
        for (; first < count; ++first) {
            if (!is_outside(frustum, shapes[first])) visible[found++] = static_cast<std::uint32_t>(first);
        }
        return found;
    }

    // fields[k] gets field k of each shape.
    template <typename Lanes, typename Shape>
    CAMKIT_DETAIL_INLINE static void load(const Shape* shapes, typename Lanes::Floats* fields) {
        constexpr std::size_t count = field_count<Shape>;
        if constexpr (sizeof(Shape) == count * sizeof(float)) {
            Lanes::template transpose<count>(reinterpret_cast<const float*>(shapes), fields);
        } else {  // GLM's aligned types have padding
            float packed[Lanes::width * count];
            for (std::size_t i = 0; i < Lanes::width; ++i)
                std::copy_n(fields_of(shapes[i]).data(), count, packed + i * count);
            Lanes::template transpose<count>(packed, fields);
        }
    }
};

}  // namespace detail
CAMKIT_NAMESPACE_END
