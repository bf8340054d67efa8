#include "scene.hpp"

namespace walkthrough {

Scene built_in_scene(Up up) {
    using namespace samples;
    const glm::dmat3 axes = up.axes();
    Scene scene;
    Geometry& all = scene.parts.emplace_back().geometry;
    const auto put = [&](const Geometry& shape, const glm::vec3& center, const glm::vec3& half_size,
                         const glm::vec3& color) {
        all.add(shape, glm::mat4(glm::mat3(axes)) * placed(center, half_size), color);
    };
    const auto stand_block = [&](float x, float z, const glm::vec3& half_size, const glm::vec3& color) {
        put(cube(), {x, half_size.y, z}, half_size, color);
    };
    const auto stand_round = [&](const Geometry& shape, float x, float z, float radius, float height,
                                 const glm::vec3& color) {
        put(shape, {x, height / 2, z}, {radius, height / 2, radius}, color);
    };

    stand_block(6, -1, {1, 1.1F, 1}, colors::red);
    stand_round(sphere(), 2.5F, 2.2F, 0.9F, 1.8F, colors::blue);
    stand_round(cone(), 2.8F, -4, 0.9F, 2.2F, colors::yellow);
    stand_round(cylinder(), 7, 5.5F, 0.9F, 1.6F, colors::green);
    stand_round(sphere(), 8, -5, 0.8F, 1.6F, colors::violet);
    stand_block(-0.5F, 4.5F, glm::vec3(0.5F), colors::orange);
    for (int step = 0; step < 4; ++step) {
        const auto rise = static_cast<float>(step);
        stand_block(-9 - rise, 3, {0.5F, 0.24F * (rise + 1), 1.5F}, colors::green);
    }
    stand_round(sphere(), -9, -6, 1.2F, 2.4F, colors::orange);

    // A ring of pillars, so that there is something to judge motion by in every direction.
    const glm::vec3 caps[] = {colors::red, colors::yellow, colors::green, colors::blue};
    for (int pillar = 0; pillar < 20; ++pillar) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(pillar) + 0.5F) / 20;
        const glm::vec2 at = glm::vec2(std::cos(angle), std::sin(angle)) * 18.0F - glm::vec2(0, 1);
        stand_round(cylinder(), at.x, at.y, 0.4F, 3.4F, colors::white);
        put(sphere(), {at.x, 3.85F, at.y}, glm::vec3(0.5F), caps[pillar % 4]);
    }
    scene.index_parts();
    return scene;
}

}  // namespace walkthrough
