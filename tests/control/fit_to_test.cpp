// fit_to: clip planes that were left alone keep the scene in sight.
#include "../support/boxes.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

const Box small_model{{-1, -1, -1}, {1, 1, 1}};

User<Navigator> viewer_of(const Box& model, const Camera& camera = Camera({0, 0, 5}, {0, 0, 0})) {
    User<Navigator> user{camera};
    user.controller.set_mode(Navigator::Mode::orbit);
    user.controller.fit_to(model);
    frame(user.camera, model, 0.1);
    user.frame();
    return user;
}

// As a depth buffer holds it, from the matrix in floats.
double stored_depth(const Camera& camera, const dvec3& point) {
    const glm::dvec4 clip = glm::dmat4(camera.view_projection_matrix()) * glm::dvec4(point, 1);
    return clip.w > 0 ? (clip.z / clip.w + 1) / 2 : -1;
}

bool is_uncut(const Camera& camera, const Box& box) {
    const auto corners = corners_of(box);
    return std::all_of(corners.begin(), corners.end(),
                       [&](const dvec3& corner) { return gap(stored_depth(camera, corner), 0.5) <= 0.5; });
}

}  // namespace

TEST_CASE("scene: it is whole in a flight, after set_orbit, and under another controller") {
    for (const double size : {0.001, 1.0, 2500.0}) {
        const Box model{dvec3(-size), dvec3(size)};
        User<Navigator> user = viewer_of(model);
        Path path;
        path.add(0, user.camera);
        path.add(4, Camera(dvec3(8, 3, 0) * size, dvec3(7.999, 3, 0) * size));
        path.add(6, Camera(dvec3(0, 3, -8) * size, {0, 0, 0}));
        for (int frame = 0; frame <= 360; ++frame) {
            user.camera.take_view(path.sample(frame / 60.0));
            CHECK(user.camera.lens().far_plane() > glm::length(user.camera.precise_position()) + 2 * size);
            CHECK(user.camera.lens().near_plane() <
                  (glm::length(user.camera.precise_position()) - 1.74 * size) / 4);
        }
        user.camera.set_orbit(40_deg, -20_deg, 30 * size);
        CHECK(is_uncut(user.camera, model));
        FlyController fly;
        fly.settings.speed = 27 * size;
        hold(fly, user.camera, input_of(&Input::forward), 1);
        CHECK(is_uncut(user.camera, model));
    }
}

TEST_CASE("scene: a floor ten times as wide is whole, in either projection") {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
        Camera camera({0, 2, 5}, {0, 0, 0});
        camera.set_projection(projection);
        camera = viewer_of(small_model, camera).camera;
        for (int step = -40; step <= 40; ++step) {
            const double z = step / 4.0;
            const auto seen = project(camera, {0, -1, z});
            if (seen && seen->y >= 0 && seen->y <= 600) {
                CHECK(gap(stored_depth(camera, {0, -1, z}), 0.5) < 0.5);
            }
        }
        CHECK(is_uncut(camera, {{-10, -1, -10}, {10, -1, 0}}));
    }
}

TEST_CASE(
    "scene: 24 bits part faces half a metre apart in a city, and a screw is as fine after the city as "
    "alone") {
    const Box city{{-2500, 0, -2500}, {2500, 200, 2500}};
    const Camera over_city = viewer_of(city).camera;
    CHECK((stored_depth(over_city, {0, 100, -2500}) - stored_depth(over_city, {0, 100, -2499.5})) * 0x1p24 >
          4);

    const Box screw{dvec3(-0.001), dvec3(0.001)};
    Camera flat({0, 0, 5}, {0, 0, 0});
    flat.set_projection(Projection::orthographic);
    const auto depths_across = [](const Camera& camera) {
        return (stored_depth(camera, {0, 0, -0.001}) - stored_depth(camera, {0, 0, 0.001})) * 0x1p24;
    };
    const double alone = depths_across(viewer_of(screw, flat).camera);
    CHECK(alone > 100000);
    CHECK(gap(depths_across(viewer_of(screw, viewer_of(city, flat).camera).camera), alone) < alone / 1000);
}

TEST_CASE("scene: planes that the app sets stay, before fit_to or after it") {
    Camera set_first({0, 0, 5}, {0, 0, 0});
    set_first.lens().set_clip_planes(0.1, 500);
    for (const bool sets_after : {false, true}) {
        User<Navigator> user = sets_after ? viewer_of(small_model) : viewer_of(small_model, set_first);
        if (sets_after) user.camera.lens().set_clip_planes(0.1, 500);
        user.frame(busy_input());
        CHECK(dvec2(user.camera.lens().near_plane(), user.camera.lens().far_plane()) == dvec2(0.1, 500));
    }
}

TEST_CASE("scene: framed before there is a viewport, it fits a square window") {
    const Box wide{{-10, -1, -0.5}, {10, 1, 0.5}};
    Camera camera = viewer_of(wide).camera;
    camera.lens().set_viewport(768, 768);
    CHECK(gap(project(camera, {10, 0, 0.5}).value().x, 384 + 384 / 1.1) < 1e-3);
}

}  // namespace camkit::test
