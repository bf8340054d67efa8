// Each culling path, called directly, since a processor only ever takes one of them.
#include "../../src/query/cull.hpp"
#include "../support/boxes.hpp"

#include <memory>

namespace camkit::test {
namespace {

#ifdef __FAST_MATH__  // which may add in another order on each path
constexpr std::size_t most_halvings = 4;
#else
constexpr std::size_t most_halvings = 40;
#endif

// Many lie so near a plane that the last bit decides. Some are inverted, and some not finite.
template <typename Shape>
std::vector<Shape> awkward_shapes(Random& random, const Camera& camera) {
    std::vector<Shape> shapes(330);
    const Frustum frustum(camera);
    for (Shape& shape : shapes) {
        const glm::vec3 size(random.point(random.below(2) == 0 ? 4 : 0.01));
        const auto at = [&](const dvec3& place) {
            if constexpr (std::is_same_v<Shape, Box>) {
                return Box{glm::vec3(place), glm::vec3(place) + size};
            } else {
                return Sphere{glm::vec3(place), size.x};
            }
        };
        dvec3 inside = unproject(camera, 600, 300, 20);
        dvec3 outside = inside + random.point(60);
        for (std::size_t halvings = random.below(2) * most_halvings; halvings > 0; --halvings) {
            const dvec3 middle = (inside + outside) / 2.0;
            (frustum.may_see(at(middle)) ? inside : outside) = middle;
        }
        shape = at(random.below(2) == 0 ? inside : outside);
#ifndef __FAST_MATH__  // where a shape that is not finite may get either answer
        if (random.below(8) != 0) continue;
        const auto poison = static_cast<float>(poisons[random.below(3)]);
        std::memcpy(
            reinterpret_cast<char*>(&shape) + sizeof(float) * random.below(sizeof shape / sizeof(float)),
            &poison, sizeof poison);
#endif
    }
    return shapes;
}

}  // namespace

TEST_CASE_TEMPLATE(
    "frustum: vectors give the indices that one shape at a time does, for any count and alignment", Shape,
    Box, Sphere) {
    using detail::Culling;
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, lens.reversed_z() ? off_centre_lens(random, lens) : lens);
        const Frustum frustum(camera);
        const std::vector<Shape> all = awkward_shapes<Shape>(random, camera);
        for (const std::size_t count :
             {std::size_t{0}, random.below(32), 32 + random.below(100), std::size_t{128}, all.size()}) {
            const std::vector<Shape> shapes(all.data(), all.data() + count);
            const std::vector<std::uint32_t> expected = seen_one_by_one(frustum, shapes);
            // Both arrays start at odd places and end with their memory, so that a sanitizer sees any
            // overrun.
            const std::size_t offset = alignof(Shape) * random.below(8);
            std::vector<char> memory(offset + count * sizeof(Shape));
            auto* const moved = reinterpret_cast<Shape*>(memory.data() + offset);
            std::uninitialized_copy(shapes.begin(), shapes.end(), moved);
            const auto indices_from = [&](auto cull) {
                std::vector<std::uint32_t> visible(count + 1);
                const std::size_t found = cull(visible.data() + 1);
                return std::vector<std::uint32_t>(visible.data() + 1, visible.data() + 1 + found);
            };
            // AVX2 rounds less often, and may_see() goes with it, so these two are compared with each other.
            const auto unfused = indices_from(
                [&](auto* out) { return Culling::cull<detail::OneLane>(frustum, moved, count, out); });
            CHECK(unfused == indices_from([&](auto* out) {
                      return Culling::cull<detail::BaseLanes>(frustum, moved, count, out);
                  }));
            CHECK(expected == indices_from([&](auto* out) {
                      return frustum.cull(moved, count, out);
                  }));  // AVX2, if there is any
        }
    }
#if defined(__x86_64__) || defined(__aarch64__)
    CHECK(detail::BaseLanes::width == 4);
#endif
}

}  // namespace camkit::test
