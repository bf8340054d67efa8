// What real Vulkan makes of the manual's three lines for it. consumer/builds.sh runs this on lavapipe.
#include "../support/user.hpp"
#include "offscreen.hpp"

namespace camkit::test {

TEST_CASE("vulkan: the picture is upright, and reversed depth and picking agree") {
    Camera camera({2, 1, 6}, {0, 0, 0});
    camera.lens().set_viewport(VulkanPicture::width, VulkanPicture::height);
#include "vulkan_and_direct3d.inc"
    const glm::mat4 matrix = camera.view_projection_matrix();
    // The far one is drawn last, so only the depth test keeps it behind.
    const VulkanPicture picture = draw_with_reversed_depth(
        {{matrix, {-2, 2, 0}, 0.5F, {1, 0, 0, 1}}, {matrix, {0, 0, -500}, 5000, {0, 1, 0, 1}}});

    int red_pixels = 0;
    for (std::uint32_t y = 0; y < VulkanPicture::height; ++y) {
        for (std::uint32_t x = 0; x < VulkanPicture::width; ++x) {
            const std::size_t pixel = std::size_t{y} * VulkanPicture::width + x;
            const bool is_red = picture.colors[pixel] == 0xFF0000FF;
            const Ray ray = ray_through(camera, x + 0.5, y + 0.5);
            const dvec3 off_center =
                glm::abs(on_plane(ray, {0, 0, 1}, 0).value_or(dvec3(9)) - dvec3(-2, 2, 0));
            const double past_edge = std::max(off_center.x, off_center.y) - 0.5;
            if (std::abs(past_edge) > 0.001) REQUIRE(is_red == (past_edge < 0));

            const dvec3 picked = on_plane(ray, {0, 0, 1}, is_red ? 0 : -500).value();
            const dvec3 from_depth =
                unproject(camera, x + 0.5, y + 0.5, view_depth(camera.lens(), picture.depths[pixel]));
            REQUIRE(gap(from_depth, picked) < 1e-3 * gap(picked, ray.origin));
            if (!is_red) continue;
            ++red_pixels;
            REQUIRE(x < VulkanPicture::width / 2);
            REQUIRE(y < VulkanPicture::height / 2);
        }
    }
    CHECK(red_pixels > 500);
}

}  // namespace camkit::test
