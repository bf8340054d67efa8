// Framing, orbiting and zooming together, with planes that must not cut the subject.
#include "../support/boxes.hpp"
#include "../support/frames.hpp"

namespace camkit::test {
namespace {

Box cube_of_side(float side) {
    return {glm::vec3(-side / 2), glm::vec3(side / 2)};
}

long corners_between_planes(const Camera& camera, const Box& box) {
    const auto corners = corners_of(box);
    return static_cast<long>(std::count_if(corners.begin(), corners.end(), [&](const dvec3& corner) {
        const glm::vec4 clip = camera.view_projection_matrix() * glm::vec4(corner, 1);
        return clip.w > 0 && std::abs(clip.z) <= clip.w;
    }));
}

}  // namespace

TEST_CASE("clip planes: after frame, a cube of any size stays between them however it is orbited") {
    Random random;
    for (const float side : {0.01F, 2.0F, 500.0F}) {
        for (const Lens& lens :
             {Lens(), Lens::orthographic(1, 0.1, 1000), Lens::perspective(100_deg, 400, 401)}) {
            Camera camera;
            use_whole_lens(camera, lens);
            REQUIRE(frame(camera, cube_of_side(side), lens.vertical_fov() > 90_deg ? 0.5 : 0.1));
            for (int i = 0; i < 50; ++i) {
                camera.orbit(camera.precise_view_center(), random.angle(), random.angle());
                CHECK(corners_between_planes(camera, cube_of_side(side)) == 8);
            }
        }
    }
}

TEST_CASE("clip planes: fitted each frame, they follow zooms and a change of projection") {
    const Box cube = cube_of_side(500);
    for (const double notches_in : {0.0, 8.0}) {
        Camera camera({3, 2, 5}, {0, 0, 0});
        frame(camera, cube, 0.1);
        OrbitController orbit;
        const auto scroll = [&](double notches) {
            orbit.update(camera, input_of(&Input::scroll, notches), frame_time);
            CHECK(fit_clip_planes(camera, cube));
        };
        if (notches_in > 0) {
            scroll(notches_in);
            CHECK(gap(camera.lens().far_plane() / camera.lens().near_plane(), 10000) < 1e-10);
            camera.set_projection(Projection::orthographic);
        }
        scroll(notches_in > 0 ? -8 : -3);
        CHECK(corners_between_planes(camera, cube) == 8);
        CHECK((camera.lens().near_plane() < 0) == (notches_in > 0));
        CHECK(camera.lens().far_plane() - camera.lens().near_plane() < 500 * std::sqrt(3.0));
    }
}

TEST_CASE("clip planes: a 24-bit step at the front of a cube of side 20,000 is under 0.01") {
    Camera camera;
    frame(camera, cube_of_side(20000));
    fit_clip_planes(camera, cube_of_side(20000));
    const double near_plane = camera.lens().near_plane();
    const double front = camera.focus_distance() - 10000;
    CHECK(front * front * (1 / near_plane - 1 / camera.lens().far_plane()) / 0x1p24 < 0.01);
    CHECK(near_plane < front);
}

TEST_CASE("clip planes: a flat scene fits, one behind the eye is passed over, and a bad one is refused") {
    Reports reports;
    for (const Lens& lens : every_lens()) {
        Camera camera;
        use_whole_lens(camera, lens);
        CHECK(fit_clip_planes(camera, {{-1, -1, -7}, {1, 1, -7}}));
        CHECK(camera.lens().near_plane() > 6.9);
        CHECK(camera.lens().near_plane() < 7);
        CHECK(camera.lens().far_plane() > 7);
        CHECK(camera.lens().projection() == lens.projection());
    }
    Camera camera;
    CHECK_FALSE(fit_clip_planes(camera, {{0, 0, 1}, {1, 1, 2}}));
    CHECK(reports.take_count() == 0);
    CHECK_FALSE(fit_clip_planes(camera, {{0, 0, 1}, {1, 1, -2}}));
    CHECK_FALSE(fit_clip_planes(camera, {{0, 0, -3}, {1, static_cast<float>(nan), -2}}));
    CHECK(camera == Camera());
    CHECK(reports.take_count() == 2);
}

TEST_CASE("clip planes: a close-up in a large scene keeps its subject, and an infinite lens stays infinite") {
    for (const Lens& lens : {Lens(), Lens::infinite_perspective(45_deg, 1), Lens::orthographic(1, 1, 9)}) {
        Camera camera({0, 0.03, 0.04}, {0, 0, 0});
        camera.set_lens(lens);
        CHECK(fit_clip_planes(camera, {glm::vec3(-1000), glm::vec3(1000)}));
        CHECK(camera.lens().near_plane() < 0.0251);
        CHECK(Frustum(camera).may_see(dvec3(0.0)));
        CHECK(camera.lens().projection() == lens.projection());
    }
}

}  // namespace camkit::test
