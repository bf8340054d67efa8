// What a camera does with a lens, planes and a viewport that were never set.
#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("planes: until they are set they follow the focus distance, and are 0.1 and 1000 from 1 to 100") {
    for (const dvec3& eye : {dvec3(0, 800, 2000), dvec3(0, 0.02, 0.05)}) {
        CHECK(Frustum(Camera(eye, {0, 0, 0})).may_see(dvec3(0.0)));
    }
    Camera camera;
    for (const dvec3& row : {dvec3(1e4, 0.1, 1e5), {100, 0.1, 1000}, {0.01, 0.001, 1000}, {1, 0.1, 1000}}) {
        camera.set_focus_distance(row.x);
        CHECK(camera.lens().near_plane() == row.y);
        CHECK(camera.lens().far_plane() == row.z);
        CHECK(gap(camera.projection_matrix(),
                  glm::perspectiveRH_NO(glm::radians(45.0), 4.0 / 3, row.y, row.z)) < 1e-6);
    }
}

TEST_CASE("planes: those that the app set are its own, also the usual ones") {
    Camera by_setter;
    Camera by_factory;
    by_setter.lens().set_clip_planes(0.1, 1000);
    by_factory.set_lens(Lens::perspective(45_deg, 0.1, 1000));
    for (Camera& camera : {std::ref(by_setter), std::ref(by_factory)}) {
        camera.set_focus_distance(5000);
        CHECK(camera.lens().far_plane() == 1000);
        camera.set_lens(Lens());
        CHECK(camera.lens().far_plane() == 50000);
    }
}

TEST_CASE("planes: in a path they follow too, and blend into a key's own without a jump") {
    Camera own({0, 0, 10}, {0, 0, 0});
    own.lens().set_clip_planes(1, 50);
    Path path;
    path.add(0, Camera({0, 0, 1}, {0, 0, 0}));
    path.add(1, Camera({0, 0, 9001}, {0, 0, 0}));
    path.add(2, own);
    CHECK(gap(path.sample(0.5).lens().far_plane(), 10 * path.sample(0.5).focus_distance()) < 1e-9);
    CHECK(gap(path.sample(1 + 1e-9).lens().far_plane(), 90010) < 1e-3);
    CHECK(gap(path.sample(2 - 1e-9).lens().far_plane(), 50) < 1e-3);
}

TEST_CASE("lens: a new one keeps the render target, but a whole camera is copied whole") {
    Camera camera;
    camera.lens().set_viewport(1000, 500);
    camera.lens().set_clip_space(ClipSpace::vulkan);
    camera.lens().set_reversed_z(true);
    Camera assigned;
    assigned = camera;
    camera.set_lens(Lens::perspective(90_deg, 1, 9));
    CHECK(assigned.lens().clip_space() == ClipSpace::vulkan);
    glm::dmat4 expected = glm::perspectiveRH_ZO(glm::radians(90.0), 2.0, 9.0, 1.0);
    expected[1][1] *= -1;
    CHECK(gap(camera.projection_matrix(), expected) < 1e-6);

    Lens loose = camera.lens();
    loose = Lens();
    CHECK(loose.clip_space() == ClipSpace::opengl);
}

TEST_CASE("lens: a camera whose viewport was never set takes a calibration's") {
    Camera camera;
    for (const double width : {640.0, 1024.0}) {
        camera.set_lens(Lens::calibrated({520, 520, 320, 240, width, width * 0.75}, 0.1, 100));
        CHECK(gap(camera.lens().intrinsics().fx, 520) < 1e-9);
        CHECK(camera.lens().viewport().x == width);
    }
    camera.lens().set_viewport(800, 600);
    camera.set_lens(Lens::calibrated({520, 520, 320, 240, 640, 480}, 0.1, 100));
    CHECK(gap(camera.lens().intrinsics().fx, 650) < 1e-9);
}

TEST_CASE("with_view and set_orbit keep all else, and bad input gets a message and changes nothing") {
    Camera camera = on_each_backend({{0, -9, 2}, {1, 1, 1}, {0, 0, 1}});
    camera.lens().set_vertical_fov(70_deg);
    const Camera moved = camera.with_view({8, 3, 0}, {0, 0, 0});
    CHECK(gap(moved, Camera({8, 3, 0}, {0, 0, 0}, {0, 0, 1})) < 1e-15);
    CHECK(moved.lens() == camera.lens());
    CHECK(&moved.backend() == &camera.backend());

    CHECK(camera.set_orbit(90_deg, -30_deg, 4));
    CHECK(gap(camera.precise_position(), {1 + std::sqrt(12.0), 1, 3}) < 1e-12);
    CHECK(gap(camera.precise_view_center(), {1, 1, 1}) < 1e-12);

    Reports reports;
    const Camera before = camera;
    CHECK(camera.with_view({nan, 0, 0}, {0, 0, 0}) == before);
    CHECK(camera.with_view({1, 1, 1}, {1, 1, 1}) == before);
    CHECK_FALSE((camera.set_orbit(Angle::degrees(nan), 0_deg, 1) || camera.set_orbit(0_deg, 0_deg, 0) ||
                 camera.set_orbit(0_deg, 0_deg, infinity)));
    CHECK(reports.take_count() == 5);
    CHECK(camera == before);
}

TEST_CASE("lens: a plain one is a value that copies and swaps, and a camera's own cannot be assigned") {
    using Own = decltype(std::declval<Camera&>().lens());
    static_assert(std::is_trivially_copyable_v<Lens>);
    static_assert(!std::is_assignable_v<Own, Lens> && !std::is_assignable_v<Own, Own>);
    static_assert(!std::is_swappable_with_v<Own, Own>);

    Camera camera;
    camera.lens().set_clip_space(ClipSpace::vulkan);
    Lens vulkan = camera.lens();
    Lens opengl;
    std::swap(vulkan, opengl);
    CHECK(vulkan == Lens());
    CHECK(opengl == camera.lens());

    camera.set_lens(Lens());
    camera.take_view(Camera());
    CHECK(camera.lens().clip_space() == ClipSpace::vulkan);
}

TEST_CASE("checks: a failed one shows its cameras, lenses, angles and vectors") {
    Camera camera({1, 2, 5}, {1, 2, 0});
    CHECK(doctest::toString(camera.position()) == "(1, 2, 5)");
    CHECK(doctest::toString(90_deg) == "90 degrees");
    CHECK(contains(doctest::toString(camera.lens()).c_str(), "viewport (800, 600)"));
    CHECK(contains(doctest::toString(std::optional(camera)).c_str(), "eye (1, 2, 5)"));
}

}  // namespace camkit::test
