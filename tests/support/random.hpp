// Seeded values for property tests.
#pragma once

#include "checks.hpp"

#include <random>

namespace camkit::test {

class Random {
public:
    explicit Random(unsigned seed = 1) : generator_(seed) {}

    // The standard distributions differ between libraries, and these tests should not.
    double between(double low, double high) {
        return glm::mix(low, high, static_cast<double>(generator_() >> 11U) * 0x1p-53);
    }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(generator_() % count); }
    Angle angle(double degrees = 180) { return Angle::degrees(between(-degrees, degrees)); }
    dvec3 point(double reach) {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }
    dvec3 direction() { return glm::normalize(point(1)); }
    glm::dquat rotation() {
        const dvec3 axis = direction();
        return glm::angleAxis(angle().in_radians(), axis);
    }

    // Level, under any sky.
    Camera level_camera(double reach = 10) {
        const dvec3 eye = point(reach);
        const dvec3 ahead = direction();
        const double distance = between(1, 10);
        return {eye, eye + ahead * distance, direction()};
    }

    // Any way up.
    Camera camera(double reach = 10) {
        Camera result = level_camera(reach);
        result.roll(angle());
        return result;
    }

private:
    std::mt19937_64 generator_;
};

// Each projection, in each clip space, with depth in each direction. The planes are at 0.5 and 40.
inline std::vector<Lens> every_lens() {
    std::vector<Lens> lenses;
    for (Lens lens : {Lens::perspective(70_deg, 0.5, 40), Lens::infinite_perspective(35_deg, 0.5),
                      Lens::orthographic(12, 0.5, 40)}) {
        lens.set_viewport(1280, 720);
        for (const ClipSpace space : {ClipSpace::opengl, ClipSpace::direct3d, ClipSpace::vulkan}) {
            for (const bool reversed : {false, true}) {
                lens.set_clip_space(space);
                lens.set_reversed_z(reversed);
                lenses.push_back(lens);
            }
        }
    }
    return lenses;
}

// A lens of the same kind and viewport, but off centre and with pixels that are not square.
inline Lens off_centre_lens(Random& random, const Lens& like) {
    Camera camera;
    const dvec2 size = like.viewport();
    const double focal = size.y * random.between(0.6, 2);
    camera.set_lens(Lens::calibrated({focal * random.between(0.6, 1.6), focal,
                                      size.x * random.between(0.3, 0.7), size.y / 2, size.x, size.y},
                                     0.5, 40));
    camera.set_focus_distance(10);
    camera.set_projection(like.projection());
    camera.lens().shift(0, size.y * random.between(-0.3, 0.3));
    camera.lens().set_clip_space(like.clip_space());
    camera.lens().set_reversed_z(like.reversed_z());
    return camera.lens();
}

}  // namespace camkit::test
