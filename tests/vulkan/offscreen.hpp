// Draws squares with Vulkan, with no window, and reads the picture back.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

namespace camkit::test {

// The push constants of square.vert.
struct Square {
    glm::mat4 view_projection;
    glm::vec3 center;
    float half_size;
    glm::vec4 color;
};

struct VulkanPicture {
    static constexpr std::uint32_t width = 320, height = 240;
    std::vector<std::uint32_t> colors;  // 0xAABBGGRR, row by row from the top
    std::vector<float> depths;
};

// It culls back faces, clears the depth to 0 and keeps what is greater. The shaders are square.vert.spv and
// square.frag.spv, in the present folder.
VulkanPicture draw_with_reversed_depth(const std::vector<Square>& squares);

}  // namespace camkit::test
