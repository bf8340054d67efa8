// One small picture by the walkthrough.
#pragma once

#include "walkthrough.hpp"

namespace camkit::test {

struct Shot {
    Pose pose;
    samples::Image image;
    std::string warnings;

    glm::ivec3 below_middle(int pixels) const { return glm::ivec3(image.at(80, 45 + pixels)); }
    int pixels_unlike(const Shot& other) const {
        int count = 0;
        for (std::size_t i = 0; i < image.pixels.size(); ++i) {
            count += gap(image.pixels[i], other.image.pixels[i]) > 30 ? 1 : 0;
        }
        return count;
    }
    glm::ivec3 at(const dvec3& point, const dvec3& up = {0, 1, 0}) const {
        Camera camera(pose.position, pose.position + pose.forward, up);
        camera.lens().set_viewport(160, 90);
        const glm::ivec2 pixel(project(camera, point).value());
        return glm::ivec3(image.at(pixel.x, pixel.y));
    }
};

inline Shot shoot(const std::string& arguments) {
    Process run("walkthrough --trace --no-panel --size 160 90 --screenshot shot.png " + arguments);
    REQUIRE_MESSAGE(run.status() == 0, run.errors());
    return {run.pose(), load_png("shot.png"), run.errors()};
}

}  // namespace camkit::test
