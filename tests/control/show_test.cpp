// show() and destination().
#include "../support/boxes.hpp"
#include "../support/user.hpp"

namespace camkit::test {
namespace {

// The largest share of the way from the picture's middle to its edge that the box reaches.
double reach_in_picture(const Camera& camera, const Box& box) {
    double most = 0;
    for (const dvec3& corner : corners_of(box)) {
        const dvec2 place =
            glm::abs(dvec2(project(camera, corner).value()) / camera.lens().viewport() * 2.0 - 1.0);
        most = std::max({most, place.x, place.y});
    }
    return most;
}

}  // namespace

TEST_CASE_TEMPLATE(
    "show: it fills the viewport of the next update, less a 10% margin, from the same direction", C,
    ALL_CONTROLLERS, Navigator) {
    Random random;
    for (int i = 0; i < 12; ++i) {
        User<C> user{random.level_camera()};
        if (i % 2 == 0) user.camera.set_projection(Projection::orthographic);
        const dvec3 forward = user.camera.precise_forward();
        const double size = std::pow(10, i % 4 * 2 - 3);
        const Box subject = random_box(random, {0, 0, 0}, size, size);
        CHECK(user.controller.show(subject, i % 3 == 0 ? 0 : 0.5));
        user.camera.lens().set_viewport(random.between(100, 2000), random.between(100, 2000));
        CHECK(user.settle() == (i % 3 == 0 ? frame_time : 0.5));
        CHECK(gap(reach_in_picture(user.camera, subject), 1 / 1.1) < 1e-5);
        CHECK(gap(user.camera.precise_forward(), forward) < 1e-12);
    }
}

TEST_CASE(
    "show: it keeps to the limits, moves planes that are set out of the way, and refuses what is no box or "
    "time") {
    User<OrbitController> user{Camera({0, -2, 5}, {0, 0, 0})};
    const Box subject{{-1, 0, -1}, {1, 2, 1}};
    user.camera.lens().set_clip_planes(0.5, 4);
    user.controller.settings.min_height = 2;
    user.controller.show(subject, 0);
    user.frame();
    CHECK(user.eye_height() >= 2);
    CHECK(reach_in_picture(user.camera, subject) < 0.95);
    CHECK(user.camera.lens().near_plane() == 0.5);
    CHECK(gap(user.camera.lens().far_plane(), user.camera.focus_distance() + std::sqrt(3.0)) < 0.01);

    user.controller.settings.min_distance = 20;
    user.controller.show(subject, 0);
    user.frame(input_of(&Input::scroll, -1));  // it arrives, and then the notch counts
    CHECK(gap(user.camera.focus_distance(), 24) < 1e-9);

    Reports reports;
    CHECK_FALSE(user.controller.show({{1, 1, 1}, {0, 0, 0}}));
    CHECK_FALSE(user.controller.show(subject, -1));
    CHECK(reports.take_count() == 2);
    CHECK_FALSE(user.controller.is_gliding());
}

TEST_CASE("destination: a top view, a projection and show() combine, in any order and at any moment") {
    const Box subject{{3, 0, 3}, {5, 1, 9}};
    std::array<int, 3> order{0, 1, 2};
    do {
        for (const double pause : {0.0, 0.15, 1.0}) {
            User<Navigator> user{Camera({4, 3, 9}, {0, 0, 0})};
            user.controller.set_mode(Navigator::Mode::editor);
            CHECK(user.controller.destination(user.camera) == user.camera);
            for (const int command : order) {
                Camera goal = user.controller.destination(user.camera);
                if (command == 0) goal.set_orbit(0_deg, -90_deg, goal.focus_distance());
                if (command == 1) goal.set_projection(Projection::orthographic);
                command == 2 ? user.controller.show(subject) : user.controller.glide_to(goal);
                hold(user.controller, user.camera, {}, pause);
            }
            const Camera promised = user.controller.destination(user.camera);
            hold(user.controller, user.camera, {}, 1);
            CHECK(user.camera == promised);
            CHECK(gap(user.camera.pitch_angle(), -90_deg) < 1e-9);
            CHECK(user.camera.lens().projection() == Projection::orthographic);
            CHECK(gap(user.camera.precise_view_center(), {4, 0.5, 6}) < 1e-9);
        }
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("destination: once the app has aimed the camera, it is the camera") {
    User<FlyController> user{Camera({0, 0, 5}, {0, 0, 0})};
    user.controller.glide_to({8, 3, 0}, {0, 0, 0});
    user.frame();
    CHECK(user.controller.destination(user.camera).precise_position() == dvec3(8, 3, 0));
    user.camera.move({0, 1, 0});
    CHECK(user.controller.destination(user.camera).precise_position() == dvec3(8, 3, 0));
    user.camera.look_at({1, 1, 1});
    CHECK(user.controller.destination(user.camera) == user.camera);
}

}  // namespace camkit::test
