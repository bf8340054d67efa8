// The two culling paths, called directly, since a processor only ever takes one of them.
#include "../../src/query/cull.hpp"
#include "../support/boxes.hpp"

namespace camkit::test {

TEST_CASE("frustum: the portable path and the AVX2 path both agree with may_see") {
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        camera.lens() = lens.reversed_z() ? off_centre_lens(random, lens) : lens;
        std::vector<Box> boxes(2003);
        for (Box& box : boxes) box = random_box(random, camera.precise_view_center(), 25, 4);
#ifndef __FAST_MATH__  // where a box that is not finite may get either answer
        for (std::size_t i = 0; i < 60; ++i) {
            (i % 2 == 0 ? boxes[i].low : boxes[i].high)[static_cast<int>(random.below(3))] =
                static_cast<float>(poisons[random.below(3)]);
        }
#endif
        const std::vector<std::uint32_t> expected = seen_one_by_one(Frustum(camera), boxes);
        const detail::FrustumPlanes sides = detail::planes_of(camera);

        std::vector<std::uint32_t> visible(boxes.size());
        visible.resize(detail::cull_portable(sides, boxes.data(), 0, boxes.size(), visible.data()));
        CHECK(visible == expected);
        if (!detail::has_avx2()) continue;
        visible.assign(boxes.size(), 0);
        visible.resize(detail::cull_avx2(sides, boxes.data(), boxes.size(), visible.data()));
        CHECK(visible == expected);
    }
    WARN_MESSAGE(detail::has_avx2(), "no AVX2 here, so only the portable path was tested");
}

}  // namespace camkit::test
