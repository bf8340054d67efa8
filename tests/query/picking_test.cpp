#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("picking: an orthographic ray starts beside the eye") {
    Camera camera = on_each_backend();
    camera.set_lens(Lens::orthographic(10, 0.1, 100));
    camera.lens().set_viewport(100, 100);
    const Ray ray = ray_through(camera, 75, 50);
    CHECK(gap(ray.origin, {2.5, 0, 0}) < 1e-15);
    CHECK(ray.direction == dvec3(0, 0, -1));
    CHECK_FALSE(project(camera, {0, 0, 5}));

    camera.lens().set_clip_planes(-20, 100);
    CHECK(gap(ray_through(camera, 50, 0).origin, {0, 5, 20}) < 1e-15);
    CHECK(gap(project(camera, {0, 0, 5}).value(), {50, 50, -5}) < 1e-15);
}

TEST_CASE("picking: the top left corner is up and to the left") {
    Camera camera;
    camera.lens().set_vertical_fov(90_deg);
    camera.lens().set_viewport(200, 100);
    CHECK(gap(ray_through(camera, 0, 0).direction, glm::normalize(dvec3(-2, 1, -1))) < 1e-15);
}

TEST_CASE("picking: a point behind the eye, or a non-finite one, has no place on screen") {
    const Camera camera = on_each_backend();
    CHECK_FALSE(project(camera, {0, 0, 5}));
    CHECK_FALSE(project(camera, {1, 0, 0}));
    for (const double poison : poisons) {
        CHECK_FALSE(project(camera, {poison, 0, -5}));
        CHECK(ray_through(camera, poison, poison).direction == dvec3(0, 0, -1));
    }
}

TEST_CASE("picking: ray and projection invert each other for every lens, also 1e7 units out") {
    Random random;
    for (const Lens& lens : every_lens()) {
        for (int i = 0; i < 100; ++i) {
            Camera camera = random.camera(i % 2 == 0 ? 10 : 1e7);
            use_whole_lens(camera, lens);
            const dvec2 pixel{random.between(-100, 1400), random.between(-100, 800)};
            const Ray ray = ray_through(camera, pixel.x, pixel.y);
            const dvec3 point = ray.origin + ray.direction * random.between(5, 40);
            const dvec3 back = project(camera, point).value();
            CHECK(gap(dvec2(back), pixel) < 1e-6);
            CHECK(gap(back.z, glm::dot(point - camera.precise_position(), camera.precise_forward())) < 1e-9);
            CHECK(gap(glm::length(ray.direction), 1) < 1e-14);
        }
    }
}

TEST_CASE("picking: project agrees with glm::project through every lens's matrix") {
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, lens);
        const dvec3 point = camera.precise_position() + camera.precise_forward() * 9.0 + random.point(2);
        dvec2 expected(glm::projectNO(point, glm::dmat4(camera.view_matrix()),
                                      glm::dmat4(camera.projection_matrix()), glm::dvec4(0, 0, 1280, 720)));
        if (lens.clip_space() != ClipSpace::vulkan) expected.y = 720 - expected.y;
        CHECK(gap(dvec2(project(camera, point).value()), expected) < 1e-3);
    }
}

TEST_CASE("picking: thin-lens rays leave the aperture, and meet on the view center's plane") {
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera();
        use_whole_lens(camera, off_centre_lens(random, lens));
        if (lens.projection() == Projection::orthographic && lens.reversed_z()) {
            camera.lens().set_clip_planes(-3, 40);
        }
        const Ray ray = thin_lens_ray(camera, 900, 150, {0.3, -0.2});
        const Ray middle = ray_through(camera, 900, 150);
        const auto at_depth = [&](const Ray& along, double depth) {
            const dvec3 forward = camera.precise_forward();
            return along.origin +
                   along.direction * ((depth - glm::dot(along.origin - camera.precise_position(), forward)) /
                                      glm::dot(along.direction, forward));
        };
        CHECK(gap(at_depth(ray, camera.focus_distance()), at_depth(middle, camera.focus_distance())) < 1e-12);
        CHECK(gap(at_depth(ray, 0) - at_depth(middle, 0),
                  camera.precise_right() * 0.3 - camera.precise_up() * 0.2) < 1e-12);
        CHECK(gap(glm::length(ray.direction), 1) < 1e-12);
        CHECK(std::abs(glm::dot(ray.origin - middle.origin, camera.precise_forward())) < 1e-12);
        CHECK(gap(thin_lens_ray(camera, 900, 150, {nan, 1}).direction, middle.direction) < 1e-14);
    }
}

TEST_CASE(
    "picking: a stored depth outside 0..1 is the nearest plane, and bad depths count as their header says") {
    for (const Lens& lens : every_lens()) {
        CHECK(gap(view_depth(lens, lens.reversed_z() ? 7 : -7), 0.5) < 1e-15);
#ifndef __FAST_MATH__  // which cannot compare infinities
        CHECK(view_depth(lens, lens.reversed_z() ? 0 : 1) == lens.far_plane());
        CHECK(view_depth(lens, nan) == lens.far_plane());
#endif
    }
    CHECK(unproject(Camera(), nan, infinity, 3) == dvec3(0, 0, -3));
    CHECK(unproject(Camera(), 5, 5, nan) == dvec3(0, 0, 0));
    CHECK(frustum_corners(Camera(), 1, infinity)[7].z == -1e18);
}

}  // namespace camkit::test
