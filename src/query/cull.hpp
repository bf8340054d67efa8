// Tests shapes against a frustum. The test is written once for `Floats`, which is either one float or a SIMD
// vector, so both forms give the same results.
#pragma once

#include <camera/query/frustum.hpp>

#include "lanes.hpp"

#include <type_traits>

CAMKIT_DETAIL_BEGIN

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

    // Tests one shape.
    template <typename Lane, typename Shape>
    CAMKIT_DETAIL_INLINE static bool is_outside(const Frustum& frustum, const Shape& shape) {
        float ends[7];
        measure<Lane, Shape>(frustum, fields_of(shape).data(), ends);
        bool outside = false;
        for (const Frustum::Test& test : frustum.tests_) test_plane<Lane, Shape>(test, ends, outside);
        return outside;
    }

    // Computes the six `ends` of Frustum::Test, followed by a sphere's radius. For a sphere, the ends are
    // those of its center.
    template <typename Lanes, typename Shape>
    CAMKIT_DETAIL_INLINE static void measure(const Frustum& frustum, const typename Lanes::Floats* fields,
                                             typename Lanes::Floats* ends) {
        const float origin[] = {frustum.origin_.x, frustum.origin_.y, frustum.origin_.z};
        CAMKIT_DETAIL_UNROLL for (std::size_t axis = 0; axis < 3; ++axis) {
            ends[axis] = fields[std::is_same_v<Shape, Box> ? axis + 3 : axis] - origin[axis];
            ends[axis + 3] = origin[axis] - fields[axis];
        }
        if constexpr (std::is_same_v<Shape, Sphere>) Lanes::magnitude(fields[3], ends[6]);
    }

    template <typename Lanes, typename Shape, typename Mask>
    CAMKIT_DETAIL_INLINE static void test_plane(const Frustum::Test& test, const typename Lanes::Floats* ends,
                                                Mask& outside) {
        typename Lanes::Floats reach = ends[test.ends[0]];
        Lanes::add_product(test.second_weight, ends[test.ends[1]], reach);
        Lanes::add_product(test.third_weight, ends[test.ends[2]], reach);
        if constexpr (std::is_same_v<Shape, Sphere>) Lanes::add_product(test.radius_weight, ends[6], reach);
        outside = outside | (reach < test.least);
    }

    // SIMD handles whole blocks of shapes, unless GLM's aligned types have added padding to the shapes.
    template <typename Lanes, typename Shape>
    CAMKIT_DETAIL_INLINE static std::size_t cull(const Frustum& frustum, const Shape* shapes,
                                                 std::size_t count, std::uint32_t* visible) {
        std::size_t found = 0;
        std::size_t first = 0;
        if constexpr (Lanes::width > 1 && sizeof(Shape) == field_count<Shape> * sizeof(float)) {
            constexpr std::uint32_t block = vectors_per_block * Lanes::width;
            // The compiler knows that a write to `visible` cannot change a copy.
            const Frustum copy = frustum;
            for (; count - first >= block; first += block) {
                const Shape* const later =
                    shapes + std::min<std::size_t>(first + prefetch_distance, count - block);
                found += cull_block<Lanes>(copy, shapes + first, later, first, visible + found);
            }
        }
        for (; first < count; ++first) {
            if (!is_outside<typename Lanes::Single>(frustum, shapes[first])) {
                visible[found++] = static_cast<std::uint32_t>(first);
            }
        }
        return found;
    }

    // Each plane is loaded once for a whole block. While the block is tested, a `later` block is prefetched,
    // so that computing and reading memory overlap.
    static constexpr std::size_t prefetch_distance = 256;  // Measured in shapes.
    static constexpr std::uint32_t vectors_per_block = 8;
    template <typename Lanes, typename Shape>
    CAMKIT_DETAIL_INLINE static std::size_t cull_block(const Frustum& frustum, const Shape* shapes,
                                                       const Shape* later, std::size_t first,
                                                       std::uint32_t* visible) {
        typename Lanes::Floats ends[vectors_per_block][7];
        typename Lanes::Mask outside[vectors_per_block];
        CAMKIT_DETAIL_UNROLL for (std::size_t i = 0; i < vectors_per_block; ++i) {
            typename Lanes::Floats fields[6];
            Lanes::template transpose<field_count<Shape>>(
                reinterpret_cast<const float*>(shapes + i * Lanes::width), fields);
            measure<Lanes, Shape>(frustum, fields, ends[i]);
            outside[i] = typename Lanes::Mask{};
        }
        const char* next_line = reinterpret_cast<const char*>(later);
        for (const Frustum::Test& test : frustum.tests_) {
            constexpr std::size_t cache_line = 64;
            constexpr std::size_t lines = sizeof(Shape) * Lanes::width * vectors_per_block / cache_line;
            CAMKIT_DETAIL_UNROLL for (std::size_t i = 0; i < lines / 6; ++i, next_line += cache_line) {
                prefetch_line(next_line);
            }
            CAMKIT_DETAIL_UNROLL for (std::size_t i = 0; i < vectors_per_block; ++i) {
                test_plane<Lanes, Shape>(test, ends[i], outside[i]);
            }
        }
        // Each step writes a whole vector of indices. That never passes the end of this block's part of
        // `visible`.
        std::size_t found = 0;
        CAMKIT_DETAIL_UNROLL for (std::uint32_t i = 0; i < vectors_per_block; ++i) {
            const auto offset = static_cast<int>(i * Lanes::width);
            found += Lanes::write_visible(outside[i], static_cast<int>(first), offset, visible + found);
        }
        return found;
    }
};

CAMKIT_DETAIL_END
