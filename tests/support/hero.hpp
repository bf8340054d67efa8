// The third-person recipe, from 4 away.
#pragma once

#include "user.hpp"

namespace camkit::test {

struct Hero : User<OrbitController> {
    dvec3 head{0, 2, 0};

    Hero() : User{Camera({0, 2, 4}, {0, 2, 0})} {
        controller.settings.min_distance = 1.5;
        controller.settings.max_distance = 10;
        controller.settings.shoulder = {0.6, 0.1};
        controller.settings.follow_half_life = 0.1;
        move({0, 0, 0});
    }
    void move(const dvec3& velocity, double dt = frame_time, const Input& input = {}) {
        controller.settings.target = head += velocity * dt;
        controller.update(camera, input, dt);
    }
    void put_wall_at(double z) {
        controller.settings.obstacles = [z](const Ray& ray) { return on_plane(ray, {0, 0, 1}, z); };
    }
    dvec2 pixel() const { return project(camera, head).value_or(dvec3(-1.0)); }
    bool is_in_picture() const {
        return pixel() == glm::clamp(pixel(), dvec2(0.0), camera.lens().viewport());
    }
};

}  // namespace camkit::test
