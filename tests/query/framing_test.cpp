#include "../support/boxes.hpp"

namespace camkit::test {
namespace {

// How far toward the picture's edge the points reach, where the edge is 1. Infinite if a plane clips one.
template <typename Points>
double reach_on_screen(const Camera& camera, const Points& points) {
    double reach = 0;
    for (const dvec3& point : points) {
        const auto seen = project(camera, point);
        if (!seen || seen->z < camera.lens().near_plane() || seen->z > camera.lens().far_plane()) {
            return 1e300;
        }
        const dvec2 from_middle = glm::abs(dvec2(*seen) / camera.lens().viewport() * 2.0 - 1.0);
        reach = std::max({reach, from_middle.x, from_middle.y});
    }
    return reach;
}

Camera camera_to_frame_with(Random& random, const Lens& lens) {
    Camera camera = random.camera();
    use_whole_lens(camera, lens);
    camera.lens().set_viewport(random.between(100, 1000), 400);
    return camera;
}

}  // namespace

TEST_CASE("framing: a 2 x 2 x 10 box at 90 degrees is seen from 6 away") {
    Camera camera = on_each_backend({{7, 7, 7}, {7, 8, 7}, {0, 0, 1}});
    camera.lens().set_vertical_fov(90_deg);
    camera.lens().set_viewport(500, 500);
    CHECK(frame(camera, Box{{-1, -1, -5}, {1, 1, 5}}));
    CHECK(gap(camera.position(), {0, -6, 0}) < 1e-6);
    CHECK(gap(camera.focus_distance(), 6) < 1e-6);
}

TEST_CASE("framing: a box is centred, whole and tight, for any direction, aspect, lens and size") {
    Random random;
    for (const Lens& lens : every_lens()) {
        for (int i = 0; i < 40; ++i) {
            Camera camera = camera_to_frame_with(random, lens);
            const dvec3 forward = camera.precise_forward();
            const double size = std::pow(10, i % 8 - 3);
            Box box = random_box(random, {0, 0, 0}, size, size);
            if (i % 5 == 0) box.high.y = box.low.y;
            const double margin = i % 3 == 0 ? 0.25 : 0;
            CHECK(frame(camera, box, margin));
            CHECK(camera.precise_forward() == forward);
            CHECK(gap(camera.precise_view_center(), (dvec3(box.low) + dvec3(box.high)) / 2.0) < size * 1e-9);
            const double reach = reach_on_screen(camera, corners_of(box)) * (1 + margin);
            CHECK(reach <= 1);
            CHECK(reach > 0.999999);
        }
    }
}

TEST_CASE("framing: a sphere is whole and tight") {
    Random random;
    for (const Lens& lens : every_lens()) {
        Camera camera = camera_to_frame_with(random, lens);
        CHECK(frame(camera, Sphere{{3, -4, 5}, 30}));
        std::vector<dvec3> outline;
        for (int degrees = 0; degrees < 360; ++degrees) {
            for (const dvec3& axis : {camera.precise_up(), camera.precise_right()}) {
                outline.push_back(dvec3(3, -4, 5) + glm::angleAxis(glm::radians(1.0 * degrees), axis) *
                                                        camera.precise_forward() * 30.0);
            }
        }
        const double reach = reach_on_screen(camera, outline);
        CHECK(reach <= 1);
        CHECK(reach > 0.999);
    }
}

TEST_CASE("framing: a point is centred at the present distance, and a needle seen end on is whole") {
    for (const Lens& lens : every_lens()) {
        Camera camera({0, 0, 4}, {0, 0, 0});
        use_whole_lens(camera, lens);
        CHECK(frame(camera, Box{{1, 2, 3}, {1, 2, 3}}));
        CHECK(gap(camera.position(), {1, 2, 7}) < 1e-12);
        const Box needle{{0, 0, -50}, {0, 0, 50}};
        CHECK(frame(camera, needle));
        CHECK(reach_on_screen(camera, corners_of(needle)) <= 1);
    }
}

TEST_CASE("framing: inverted, non-finite and unreachable shapes are refused") {
    Reports reports;
    Camera camera;
    const auto bad = static_cast<float>(nan);
    CHECK_FALSE(frame(camera, Box{{0, 2, 0}, {1, 1, 1}}));
    CHECK(contains(reports.take(),
                   "frame: the box runs from (0, 2, 0) to (1, 1, 1); it must be finite, with low <= high"));
    CHECK_FALSE((frame(camera, Box{{0, 0, 0}, {1, bad, 1}}) || frame(camera, Box{{0, 0, 0}, {1e30F, 1, 1}})));
    CHECK_FALSE((frame(camera, Sphere{{0, 0, 0}, -1}) || frame(camera, Sphere{{0, 0, 0}, bad})));
    CHECK_FALSE((frame(camera, Sphere{{0, 0, 0}, 1}, -0.5) || frame(camera, Sphere{{0, 0, 0}, 1}, nan)));
    CHECK(reports.take_count() == 6);
    CHECK(camera == Camera());
}

}  // namespace camkit::test
