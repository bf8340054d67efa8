// Long runs, to show that rounding does not add up.
#include "support/endurance.hpp"
#include "support/frames.hpp"
#include "support/random.hpp"

namespace camkit::test {
namespace {

std::vector<Camera> upright_and_oblique() {
    std::vector<Camera> cameras = {Camera({0, 2, 5}, {1, 2, 0}),
                                   Camera({0, 2, 5}, {1, 2, 0}, {0.3, -0.5, 0.8})};
    const RotationBackend& backend = each_backend();
    for (Camera& camera : cameras) camera.set_backend(backend);
    return cameras;
}

Input look_by(const dvec2& drag) {
    return input_of({{&Input::look_x, drag.x}, {&Input::look_y, drag.y}});
}

}  // namespace

TEST_CASE("endurance: random looks leave the basis orthonormal and the horizon level") {
    for (Camera camera : upright_and_oblique()) {
        Random random;
        FlyController fly;
        Camera free = camera;
        FreeLookController free_look;
        for (long i = endurance_length(1e7); i > 0; --i) {
            const Input input = look_by(dvec2(random.point(100)));
            fly.update(camera, input, frame_time);
            free_look.update(free, input, frame_time);
        }
        MESSAGE("skew ", std::max(skew(camera), skew(free)), ", tilt ", tilt(camera), " degrees");
        CHECK(std::max(skew(camera), skew(free)) < 1e-13);
        CHECK(tilt(camera) < 1e-10);
    }
}

TEST_CASE("endurance: closed mouse circles leave the heading where it was") {
    const dvec2 circle[] = {{20, 0}, {14, 14}, {0, 20}, {-14, 14}, {-20, 0}, {-14, -14}, {0, -20}, {14, -14}};
    for (const Camera& start : upright_and_oblique()) {
        Camera camera = start;
        FlyController fly;
        for (long i = endurance_length(1e6); i > 0; --i) {
            for (const dvec2& drag : circle) fly.update(camera, look_by(drag), frame_time);
        }
        MESSAGE("heading error ", gap(camera.heading(), start.heading()), " degrees");
        CHECK(gap(camera.heading(), start.heading()) < 1e-9);
        CHECK(gap(camera.pitch_angle(), start.pitch_angle()) < 1e-8);
        CHECK(tilt(camera) < 1e-8);
    }
}

TEST_CASE("endurance: whole turns leave the heading where it was") {
    for (const Camera& start : upright_and_oblique()) {
        Camera camera = start;
        FlyController fly;
        for (long i = endurance_length(1e5) * 120; i > 0; --i) {
            fly.update(camera, look_by({30, 0}), frame_time);
        }
        MESSAGE("heading error ", gap(camera.heading(), start.heading()), " degrees");
        CHECK(gap(camera.heading(), start.heading()) < 1e-9);
    }
}

}  // namespace camkit::test
