// Automatic clip planes and the scene: what the app can read and set, and what a viewer makes of them.
#include "../support/boxes.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

Box cube_wide(double width) {
    return {dvec3(-width / 2), dvec3(width / 2)};
}

Box town_wide(double width) {
    return {dvec3(-width / 2, 0, -width / 2), dvec3(width / 2, width / 50, width / 2)};
}

// The guide's three lines.
User<Navigator> guide_viewer(const Box& model, const Lens& lens = {}) {
    User<Navigator> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.camera.set_lens(lens);
    user.controller.set_mode(Navigator::Mode::orbit);
    user.controller.fit_to(model);
    user.controller.show(model, 0);
    user.frame();
    return user;
}

bool is_whole(const Camera& camera, const Box& box) {
    const auto corners = corners_of(box);
    return std::all_of(corners.begin(), corners.end(), [&](const dvec3& corner) {
        const glm::dvec4 clip = glm::dmat4(camera.view_projection_matrix()) * glm::dvec4(corner, 1);
        return glm::all(glm::lessThanEqual(glm::abs(dvec3(clip)), dvec3(clip.w)));
    });
}

dvec2 planes_of(const Camera& camera) {
    return {camera.lens().near_plane(), camera.lens().far_plane()};
}

}  // namespace

TEST_CASE("planes: they are automatic until they are set, and again after reset_clip_planes") {
    const Intrinsics intrinsics{500, 500, 320, 240, 640, 480};
    for (const Lens& lens :
         {Lens::perspective(60_deg), Lens::orthographic(3), Lens::calibrated(intrinsics)}) {
        Camera camera({0, 0, 5000}, {0, 0, 0});
        camera.set_lens(lens);
        CHECK(camera.lens().has_automatic_planes());
        CHECK(planes_of(camera) == dvec2(0.1, 50000));
        camera.lens().set_clip_planes(0.1, 1000);
        CHECK_FALSE(camera.lens().has_automatic_planes());
        camera.reset_clip_planes();
        CHECK(planes_of(camera) == dvec2(0.1, 50000));
    }
    CHECK(Lens::perspective(60_deg) == Lens::perspective(60_deg, 0.1, 1000));
    CHECK(Lens::orthographic(3) == Lens::orthographic(3, 0.1, 1000));
    CHECK(Lens::calibrated(intrinsics) == Lens::calibrated(intrinsics, 0.1, 1000));
}

TEST_CASE_TEMPLATE("scene: it is a setting that each update gives to the camera, unless it is no box", C,
                   ALL_CONTROLLERS, Navigator) {
    Reports reports;
    User<C> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.controller.settings.scene = Box{{1, 1, 1}, {0, 0, 0}};
    CHECK_FALSE(user.frame());
    CHECK(reports.take_count() == 0);
    CHECK_FALSE(user.camera.set_scene(user.controller.settings.scene));
    CHECK(reports.take_count() == 1);

    user.controller.fit_to(cube_wide(4000));
    CHECK(user.frame());
    CHECK(user.camera.scene().value().high == glm::vec3(2000));
    user.controller.settings.scene.reset();
    user.camera.set_scene(std::nullopt);
    CHECK_FALSE(user.frame());
    CHECK(planes_of(user.camera) == dvec2(0.1, 1000));
}

TEST_CASE("scene: a view with tight planes, as version 2.0 saved, does not cut the model later") {
    Camera bookmark({0, 0, 3.6556}, {0, 0, 0});
    bookmark.lens().set_clip_planes(2.653, 4.66);
    for (const bool glides : {false, true}) {
        User<Navigator> user = guide_viewer(cube_wide(2));
        glides ? void(user.controller.glide_to(bookmark)) : user.camera.take_view(bookmark);
        user.settle();
        for (int notch = 0; notch < 3; ++notch) {
            user.frame(input_of(&Input::scroll, -1));
            CHECK(is_whole(user.camera, cube_wide(2)));
        }
    }
    Camera with_no_scene;
    with_no_scene.take_view(bookmark);
    CHECK(planes_of(with_no_scene) == dvec2(2.653, 4.66));
}

TEST_CASE("scene: only assignment brings or drops one") {
    const Camera saved = guide_viewer({{199, -1, -1}, {201, 1, 1}}).camera;
    User<FlyController> user{};
    user.camera.take_view(saved);
    user.camera.set_lens(saved.lens());
    user.controller.glide_to(saved);
    user.settle();
    user.camera.set_position({0, 0, 0});
    user.camera.look_at({0, 0, -100});
    CHECK(user.camera.lens().near_plane() == 0.1);
    CHECK_FALSE(user.camera.scene());
    user.camera = saved;
    user.camera.take_view(Camera());
    CHECK(user.camera.scene());
}

TEST_CASE("scene: the viewer shows a large model through a tutorial's lens, also from min_distance") {
    for (const Lens& lens : {Lens::perspective(45_deg, 0.1, 100), Lens::orthographic(2, 0.1, 100),
                             Lens::calibrated({520, 520, 320, 240, 640, 480}, 0.1, 100)}) {
        User<Navigator> user = guide_viewer(cube_wide(1000), lens);
        CHECK(is_whole(user.camera, cube_wide(1000)));
        user.controller.settings.min_distance = 20000;
        user.controller.show(cube_wide(1000));
        user.settle();
        CHECK(is_whole(user.camera, cube_wide(1000)));
    }
}

TEST_CASE("scene: a walker in one of 2 mm to 20 km can come close to a wall, and sees no z-fighting") {
    for (const double width : {0.002, 20.0, 5000.0, 20000.0}) {
        const double eye = std::min(1.7, width / 100);
        User<WalkController> user{Camera({0, eye, 0}, {0, eye, -std::min(width / 4, 5.0)})};
        user.controller.fit_to(town_wide(width));
        user.frame();
        CHECK(user.camera.lens().near_plane() <= std::min(0.1, width / 100));
        CHECK(user.camera.lens().near_plane() >= std::min(0.1, width / 500));
    }
    User<WalkController> user{Camera({0, 1.7, 9}, {0, 1.7, 8})};
    user.controller.fit_to({{-10, 0, -10}, {10, 3, 10}});
    user.frame();
    const double step_at_18 = 18 * 18 / user.camera.lens().near_plane() / 0x1p24;
    CHECK(step_at_18 < 0.0005);
}

TEST_CASE("scene: in a town, show has a pipe whole from its end, and fills the picture with a small part") {
    for (const double length : {100.0, 1000.0, 4000.0}) {
        User<Navigator> user = guide_viewer(town_wide(20000));
        const Box pipe{dvec3(-0.1, 1, -length / 2), dvec3(0.1, 1.2, length / 2)};
        user.controller.show(pipe, 0);
        user.frame();
        CHECK(is_whole(user.camera, pipe));
    }
    User<Navigator> user = guide_viewer(town_wide(10000));
    user.controller.show({{0, 1, 0}, {0.05F, 1.05F, 0.05F}});
    user.settle();
    CHECK(gap(project(user.camera, {0, 1, 0.05}).value().y, 300 + 300 / 1.1) < 0.1);
}

TEST_CASE("planes: a set near plane behind an orthographic eye comes before it in a glide to perspective") {
    User<OrbitController> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.camera.set_lens(Lens::orthographic(4, -10, 600));
    user.controller.glide_to(Camera({3, 0, 5}, {0, 0, 0}));
    user.settle();
    CHECK_FALSE(user.camera.lens().has_automatic_planes());
    CHECK(gap(user.camera.lens().near_plane(), 0.06) < 1e-12);
    CHECK(user.camera.lens().far_plane() == 600);
}

TEST_CASE_TEMPLATE("planes: with no scene, an orthographic zoom out keeps a floor whole", C,
                   CIRCLING_CONTROLLERS, FlyController) {
    User<C> user{Camera({0, 5, 10}, {0, 0, 0})};
    user.camera.set_projection(Projection::orthographic);
    while (user.camera.lens().orthographic_height() < 170) user.frame(input_of(&Input::scroll, -1));
    CHECK(is_whole(user.camera, {{-50, 0, -50}, {50, 0, 50}}));
    CHECK(gap(user.camera.precise_view_center(), {0, 0, 0}) < 1e-12);
}

TEST_CASE("scene: someone who comes down from the overview of a town gets a street's near plane and pan") {
    for (const auto mode : {Navigator::Mode::fly, Navigator::Mode::walk, Navigator::Mode::editor}) {
        for (const double speed : {1.0, 5000.0}) {
            User<Navigator> user = guide_viewer(town_wide(20000));
            const Camera overview = user.camera;
            user.controller.set_mode(mode);
            user.controller.settings.speed = speed;
            user.camera.set_position({0, 1.7, 9000});
            hold(user.controller, user.camera, input_of(&Input::forward), 1);
            CHECK(user.camera.lens().near_plane() == 0.1);
            const dvec3 before = user.camera.precise_position();
            user.frame(input_of(&Input::pan_x, 1));
            CHECK(gap(user.camera.precise_position(), before) < 0.05);

            user.controller.settings.speed = 50000;
            hold(user.controller, user.camera, input_of(&Input::forward, -1), 1);
            CHECK(user.camera.focus_distance() >= overview.focus_distance());
        }
    }
}

TEST_CASE("scene: after a flight down to a street, the app can restore the overview's distance") {
    User<Navigator> user = guide_viewer(town_wide(20000));
    const Camera overview = user.camera;
    user.controller.set_mode(Navigator::Mode::fly);
    user.camera.set_position({0, 1.7, 9000});
    user.frame(input_of(&Input::forward));
    CHECK(user.camera.focus_distance() < 100);
    SUBCASE("set_focus_distance") {
        user.camera.set_focus_distance(overview.focus_distance());
    }
    SUBCASE("show") {
        user.controller.show(town_wide(20000));
    }
    user.settle();
    CHECK(gap(user.camera.focus_distance() / overview.focus_distance(), 1) < 1e-9);
}

TEST_CASE("scene: an orbit across a town keeps its distance and its depth precision") {
    User<Navigator> user = guide_viewer(town_wide(20000));
    user.camera.set_position({0, 300, 5000});
    user.camera.look_at({0, 0, 0});
    const Camera before = user.camera;
    user.drag(&Input::look_x, 100, 0.1);
    CHECK(user.camera.focus_distance() == before.focus_distance());
    CHECK(user.camera.lens().near_plane() > 2.8);
}

}  // namespace camkit::test
