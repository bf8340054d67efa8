// Calibrated and shifted lenses, through everything that uses a lens.
#include "../support/boxes.hpp"
#include "../support/frames.hpp"

namespace camkit::test {
namespace {

// What a graphics API makes of a point: its place on the screen, and its stored depth.
dvec3 by_the_matrix(const Camera& camera, const dvec3& point) {
    const Lens& lens = camera.lens();
    const glm::dvec4 clip = glm::dmat4(camera.view_projection_matrix()) * glm::dvec4(point, 1);
    const dvec3 ndc = dvec3(clip) / clip.w;
    const double down = lens.clip_space() == ClipSpace::vulkan ? ndc.y : -ndc.y;
    return {(dvec2(ndc.x, down) + 1.0) / 2.0 * lens.viewport(),
            lens.clip_space() == ClipSpace::opengl ? (ndc.z + 1) / 2 : ndc.z};
}

template <typename Test>
void for_each_off_centre_camera(Test test) {
    Random random;
    for (const Lens& lens : every_lens()) {
        for (int i = 0; i < 3; ++i) {
            Camera camera = random.level_camera();
            use_whole_lens(camera, off_centre_lens(random, lens));
            test(camera, random);
        }
    }
}

dvec2 random_pixel(Random& random, const Camera& camera, double beyond = 0) {
    return dvec2{random.between(-beyond, 1 + beyond), random.between(-beyond, 1 + beyond)} *
           camera.lens().viewport();
}

glm::dvec4 numbers_of(const Intrinsics& lens) {
    return {lens.fx, lens.fy, lens.cx, lens.cy};
}

}  // namespace

TEST_CASE("off centre: a calibrated lens projects by the pinhole formula, and gives its numbers back") {
    Camera camera;
    camera.set_pose(glm::dmat4(1.0), CameraAxes::opencv);
    camera.set_lens(Lens::calibrated({520, 480, 300.5, 260.25, 640, 480}, 0.1, 50));
    CHECK(gap(project(camera, {1, -0.5, 4}).value(), {300.5 + 520 * 0.25, 260.25 - 480 * 0.125, 4}) < 1e-10);
    CHECK(gap(numbers_of(camera.lens().intrinsics()), {520, 480, 300.5, 260.25}) < 1e-10);

    camera.lens().set_viewport(2000, 960);
    CHECK(gap(numbers_of(camera.lens().intrinsics()), {1040, 960, 1000 - 39, 480 + 40.5}) < 1e-10);
    const Intrinsics before = camera.lens().intrinsics();
    camera.set_projection(Projection::orthographic);
    CHECK(gap(numbers_of(camera.lens().intrinsics()), numbers_of(before)) < 1e-10);
    CHECK(gap(project(camera, {0.25, -0.125, 1}).value(), {961 + 260, 520.5 - 120, 1}) < 1e-10);
}

TEST_CASE("off centre: the matrix is GLM's frustum or ortho") {
    Lens lens = Lens::calibrated({100, 200, 30, 80, 200, 100}, 2, 50);
    CHECK(gap(lens.projection_matrix(), glm::frustumRH_NO(-0.6, 3.4, -0.2, 0.8, 2.0, 50.0)) < 1e-6);
    lens = Lens::orthographic(6, -1, 9);
    lens.shift(100, 50);
    CHECK(gap(lens.projection_matrix(), glm::orthoRH_NO(-5.0, 3.0, -2.5, 3.5, -1.0, 9.0)) < 1e-6);
}

TEST_CASE("off centre: shifts slide the whole picture, and add up") {
    for_each_off_centre_camera([](Camera camera, Random& random) {
        const dvec3 point = unproject(camera, 100, 200, random.between(1, 30));
        CHECK(camera.lens().shift(7, -2));
        CHECK(camera.lens().shift(0.5, 0.25));
        CHECK(gap(dvec2(project(camera, point).value()), {107.5, 198.25}) < 1e-9);
    });
}

TEST_CASE("off centre: rays, project, unproject, depth and corners agree with the matrix") {
    for_each_off_centre_camera([](const Camera& camera, Random& random) {
        for (int i = 0; i < 10; ++i) {
            const dvec3 seen(random_pixel(random, camera, 0.2), random.between(1, 30));
            const dvec3 point = unproject(camera, seen.x, seen.y, seen.z);
            const dvec3 drawn = by_the_matrix(camera, point);
            CHECK(gap(dvec2(drawn), dvec2(seen)) < 0.01);
            CHECK(gap(view_depth(camera.lens(), drawn.z) / seen.z, 1) < 1e-4);
            CHECK(gap(project(camera, point).value(), seen) < 1e-9);
            const Ray ray = ray_through(camera, seen.x, seen.y);
            CHECK(gap(glm::normalize(point - ray.origin), ray.direction) < 1e-12);
        }
        const auto corners = frustum_corners(camera, 2, 20);
        for (unsigned i = 0; i < 8; ++i) {
            const dvec2 expected = dvec2(i & 1U, (i & 2U) == 0) * camera.lens().viewport();
            CHECK(gap(dvec2(by_the_matrix(camera, corners[i])), expected) < 0.01);
            CHECK(gap(project(camera, corners[i]).value().z, i < 4 ? 2 : 20) < 1e-12);
        }
    });
}

TEST_CASE("off centre: culling keeps what the matrix draws, and drops what it does not") {
    for_each_off_centre_camera([](const Camera& camera, Random& random) {
        const Frustum frustum(camera);
        std::vector<Box> points;
        std::vector<std::uint32_t> drawn;
        while (points.size() < 100) {  // a whole block for AVX2, and a rest for the portable path
            const dvec2 pixel = random_pixel(random, camera, 0.3);
            const glm::vec3 point(unproject(camera, pixel.x, pixel.y, random.between(1, 30)));
            const dvec2 at(by_the_matrix(camera, point));
            const dvec2 inside = glm::min(at, camera.lens().viewport() - at);
            const double margin = std::min(inside.x, inside.y);
            if (std::abs(margin) < 0.1) continue;
            CHECK(frustum.may_see(dvec3(point)) == (margin > 0));
            if (margin > 0) drawn.push_back(static_cast<std::uint32_t>(points.size()));
            points.push_back({point, point});
        }
        std::vector<std::uint32_t> visible(points.size());
        visible.resize(frustum.cull(points.data(), points.size(), visible.data()));
        CHECK(visible == drawn);
    });
}

TEST_CASE(
    "off centre: a framed box is whole and touches an edge, even if the line of view is out of the picture") {
    for_each_off_centre_camera([](Camera camera, Random& random) {
        for (const bool is_far_off : {false, true}) {
            if (is_far_off) camera.lens().shift(2 * camera.lens().viewport().x, 0);
            const Box box = random_box(random, {0, 0, 0}, 5, 5);
            REQUIRE(frame(camera, box));
            double margin = 1e9;
            for (const dvec3& corner : corners_of(box)) {
                const dvec3 at = project(camera, corner).value();
                const dvec2 inside = glm::min(dvec2(at), camera.lens().viewport() - dvec2(at));
                margin = std::min({margin, inside.x, inside.y});
                CHECK(at.z > camera.lens().near_plane());
                CHECK(at.z < camera.lens().far_plane());
            }
            CHECK(margin >= 0);
            CHECK(margin < 0.001);
            if (!is_far_off) {
                CHECK(gap(camera.precise_view_center(), (dvec3(box.low) + dvec3(box.high)) / 2.0) < 1e-9);
            }
        }
    });
}

TEST_CASE("off centre: a pan and a zoom to the cursor hold their point") {
    for_each_off_centre_camera([](Camera camera, Random& random) {
        const dvec2 cursor = random_pixel(random, camera);
        const dvec3 point = unproject(camera, cursor.x, cursor.y, camera.focus_distance());
        OrbitController orbit;
        orbit.settings.zoom_to_cursor = true;
        orbit.update(
            camera,
            input_of({{&Input::scroll, 2}, {&Input::cursor_x, cursor.x}, {&Input::cursor_y, cursor.y}}),
            frame_time);
        const Input pan = input_of({{&Input::pan_x, 30}, {&Input::pan_y, -20}});
        orbit.update(camera, pan, frame_time);
        FlyController().update(camera, pan, frame_time);
        CHECK(gap(dvec2(by_the_matrix(camera, point)), cursor + dvec2(60, -40)) < 0.01);
    });
}

TEST_CASE("off centre: the trackball is round, and centred on the view center") {
    Camera camera;
    // Its pixels are twice as wide as high.
    camera.set_lens(Lens::calibrated({400, 800, 500, 200, 800, 600}, 0.1, 50));
    TrackballController trackball;
    trackball.update(camera,
                     input_of({{&Input::look_x, 75}, {&Input::cursor_x, 575}, {&Input::cursor_y, 200}}),
                     frame_time);
    CHECK(gap(camera.heading(), -30_deg) < 1e-9);
    CHECK(gap(camera.pitch_angle(), {}) < 1e-9);
    CHECK(tilt(camera) < 1e-9);  // asin(150 / 300)
}

TEST_CASE("off centre: blends and paths carry the shift and the pixels' shape") {
    Camera from;
    Camera to;
    from.set_lens(Lens::calibrated({500, 500, 300, 200, 640, 480}, 1, 9));
    to.set_lens(Lens::calibrated({250, 500, 380, 280, 640, 480}, 1, 9));
    Path path;
    path.add(0, from);
    path.add(1, to);
    for (const Camera& between : {interpolate(from, to, 0.25), path.sample(0.25)}) {
        CHECK(gap(numbers_of(between.lens().intrinsics()), {400, 500, 320, 220}) < 1e-9);
    }
    for_each_off_centre_camera(
        [](const Camera& camera, Random&) { CHECK(camera_from_text(to_text(camera)) == camera); });
}

TEST_CASE("off centre: a bad calibration or shift gets one message, and changes nothing") {
    Reports reports;
    for (double Intrinsics::*field : {&Intrinsics::fx, &Intrinsics::fy, &Intrinsics::cx, &Intrinsics::cy,
                                      &Intrinsics::width, &Intrinsics::height}) {
        const bool may_be_any_number = field == &Intrinsics::cx || field == &Intrinsics::cy;
        for (const double bad :
             {nan, infinity, may_be_any_number ? 1e9 : 0, may_be_any_number ? -1e9 : -500}) {
            Intrinsics given{500, 500, 320, 240, 640, 480};
            given.*field = bad;
            CHECK(Lens::calibrated(given, 2, 9) == Lens::perspective(45_deg, 2, 9));
            CHECK(contains(reports.take(), "Lens::calibrated: the "));
        }
    }
    CHECK(Lens::calibrated({-500, -500, 320, 240, 640, 480}, 0.1, 1000) == Lens());
    CHECK(contains(reports.take(), "the focal lengths are -500 and -500"));
    Lens lens;
    CHECK_FALSE((lens.shift(nan, 0) || lens.shift(0, 1e9)));
    CHECK(lens == Lens());
    CHECK(reports.take_count() == 2);
}

}  // namespace camkit::test
