#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("lens: three.js's perspective matrix") {
    Lens lens = Lens::perspective(75_deg, 0.1, 300);
    lens.set_viewport(16, 9);
    const glm::dmat4 matrix(lens.projection_matrix());
    CHECK(gap(glm::dvec4(matrix[0][0], matrix[1][1], matrix[2][2], matrix[3][2]),
              {0.7330643, 1.3032254, -1.0006669, -0.2000667}) < 2e-7);
}

TEST_CASE("lens: its matrices are GLM's explicit right-handed forms") {
    CHECK(gap(Lens().projection_matrix(), glm::perspectiveRH_NO(glm::radians(45.0), 4.0 / 3, 0.1, 1000.0)) <
          1e-6);
    for (const Lens& lens : every_lens()) {
        const bool endless = lens.projection() == Projection::infinite_perspective;
        double first = 0.5;
        double last = endless ? 1e12 : 40;
        if (lens.reversed_z()) std::swap(first, last);

        const bool gl = lens.clip_space() == ClipSpace::opengl;
        const double fov = lens.vertical_fov().in_radians();
        const double x = 6 * 16.0 / 9;
        glm::dmat4 expected = gl ? glm::perspectiveRH_NO(fov, 16.0 / 9, first, last)
                                 : glm::perspectiveRH_ZO(fov, 16.0 / 9, first, last);
        if (lens.projection() == Projection::orthographic) {
            expected = gl ? glm::orthoRH_NO(-x, x, -6.0, 6.0, first, last)
                          : glm::orthoRH_ZO(-x, x, -6.0, 6.0, first, last);
        }
        if (lens.clip_space() == ClipSpace::vulkan) expected[1][1] *= -1;
        CHECK(gap(lens.projection_matrix(), expected) < 1e-6);
    }
}

TEST_CASE("lens: 100 degrees is a field of view, and 100 radians is refused") {
    Reports reports;
    Lens lens;
    CHECK(lens.set_vertical_fov(100_deg));
    CHECK_FALSE(lens.set_vertical_fov(100_rad));
    CHECK(gap(lens.projection_matrix()[1][1], 0.8391) < 1e-5);
    CHECK(contains(reports.take(),
                   "Lens::set_vertical_fov: the field of view is 5729.58 degrees (100 radians); it must be "
                   "between 0 and 180"));
}

TEST_CASE("lens: the field of view that was given holds as the viewport changes") {
    Lens lens;
    CHECK(lens.set_horizontal_fov(90_deg));
    lens.set_viewport(1920, 1080);
    CHECK(gap(lens.horizontal_fov(), 90_deg) < 1e-9);
    CHECK(gap(lens.vertical_fov(), 58.7155070856_deg) < 1e-9);
    CHECK(gap(lens.view_size(8), {16, 9}) < 1e-12);
    CHECK(lens.set_vertical_fov(90_deg));
    lens.set_viewport(1080, 1920);
    CHECK(gap(lens.vertical_fov(), 90_deg) < 1e-9);
    CHECK(gap(lens.horizontal_fov(), 58.7155070856_deg) < 1e-9);
}

TEST_CASE("lens: a minimised window silently keeps the last size") {
    Reports reports;
    Lens lens;
    CHECK(lens.set_viewport(800, 600));
    CHECK_FALSE((lens.set_viewport(0, 0) || lens.set_viewport(640, 0)));
    CHECK(lens.aspect() == 4.0 / 3);
    CHECK(reports.take_count() == 0);
}

TEST_CASE("lens: bad values are refused with a message") {
    Reports reports;
    Lens lens;
    for (const double bad : {0.0, -1.0, 1e300, nan, infinity}) {
        CHECK_FALSE(
            (lens.set_vertical_fov(Angle::degrees(bad)) || lens.set_horizontal_fov(Angle::degrees(bad))));
        CHECK_FALSE((lens.set_clip_planes(bad, 10) || lens.set_clip_planes(1, bad) ||
                     lens.set_orthographic_height(bad)));
        CHECK(reports.take_count() == 5);
    }
    CHECK_FALSE((lens.set_vertical_fov(180_deg) || lens.set_viewport(nan, 5) || lens.set_viewport(5, -5)));
    lens.set_clip_space(static_cast<ClipSpace>(9));
    CHECK(reports.take_count() == 4);
    CHECK_FALSE(lens.set_clip_planes(5, 5));
    CHECK(contains(reports.take(),
                   "the far plane is 5 and the near plane 5; it must be beyond the near plane"));
    CHECK(lens == Lens());
}

TEST_CASE("lens: a factory keeps the default in place of a bad value") {
    Reports reports;
    CHECK(Lens::perspective(200_deg, 1, 5) == Lens::perspective(45_deg, 1, 5));
    CHECK(contains(reports.take(), "Lens::perspective"));
    CHECK(Lens::infinite_perspective(60_deg, 0).near_plane() == 0.1);
    CHECK(contains(reports.take(), "Lens::infinite_perspective: the near plane is 0"));
    CHECK(Lens::orthographic(-2, -5, 5) == Lens::orthographic(10, -5, 5));
    CHECK(contains(reports.take(), "Lens::orthographic: the height is -2"));
}

TEST_CASE("lens: an infinite lens takes back the planes that it gives") {
    Lens lens = Lens::infinite_perspective(60_deg, 2000);
    CHECK(lens.far_plane() > 1e300);
    CHECK(lens.set_clip_planes(3, lens.far_plane()));
    CHECK(lens.near_plane() == 3);
}

TEST_CASE("lens: a change of projection keeps the size of things at the view center") {
    Random random;
    Camera camera = random.camera();
    const dvec3 point =
        camera.precise_view_center() + camera.precise_right() * 0.7 + camera.precise_up() * 0.2;
    const auto on_screen = [&] { return dvec2(project(camera, point).value()); };

    const dvec2 in_perspective = on_screen();
    CHECK(camera.set_projection(Projection::orthographic));
    CHECK(camera.lens().projection() == Projection::orthographic);
    CHECK(gap(on_screen(), in_perspective) < 1e-9);

    camera.set_lens(Lens::orthographic(3000, -5, 100));
    const dvec2 in_parallel = on_screen();
    CHECK(camera.set_projection(Projection::perspective));
    CHECK(gap(on_screen(), in_parallel) < 1e-9);
    CHECK(Frustum(camera).may_see(point));
    CHECK(gap(camera.lens().far_plane() / camera.lens().near_plane(), 1e4) < 1e-6);
}

}  // namespace camkit::test
