#include "../support/random.hpp"

namespace camkit::test {

TEST_CASE("camera: by default it is at the origin and looks down -Z") {
    const Camera camera;
    CHECK(camera.view_matrix() == glm::mat4(1.0F));
    CHECK(camera.view_center() == glm::vec3(0, 0, -1));
    CHECK(camera.world_up() == glm::vec3(0, 1, 0));
}

TEST_CASE("camera: its matrices and orientation agree with GLM for any world up") {
    Random random;
    for (int i = 0; i < 300; ++i) {
        const dvec3 eye = random.point(10);
        const dvec3 center = random.point(10);
        const dvec3 up = random.point(3);
        const Camera camera(eye, center, up);
        const glm::dmat4 view = glm::lookAtRH(eye, center, up);
        CHECK(gap(camera.precise_orientation(), glm::quat_cast(glm::transpose(glm::dmat3(view)))) < 1e-12);
        CHECK(gap(camera.precise_view_center(), center) < 1e-12);
        CHECK(gap(camera.view_matrix(), view) < 2e-6);
        CHECK(gap(camera.camera_to_world_matrix(), glm::inverse(view)) < 2e-6);
        CHECK(gap(camera.view_projection_matrix(), glm::dmat4(camera.projection_matrix()) * view) < 1e-5);
        CHECK(gap(camera.orientation() * glm::vec3(0, 1, 0), camera.precise_up()) < 1e-6);
    }
}

TEST_CASE("camera: each turn agrees with GLM") {
    Random random;
    Camera camera = on_each_backend(random.camera());
    const dvec3 eye = camera.precise_position();
    glm::dquat expected = camera.precise_orientation();
    for (int i = 0; i < 100; ++i) {
        const Angle angle = random.angle();
        const dvec3 axis = random.direction();
        const auto about = [&](const dvec3& unit) { return glm::angleAxis(angle.in_radians(), unit); };
        CHECK(camera.yaw(angle));
        CHECK(camera.pitch(angle));
        CHECK(camera.yaw_local(angle));
        CHECK(camera.roll(angle));
        CHECK(camera.rotate(axis * 7.0, angle));
        expected = about(axis) * about(camera.precise_world_up()) * expected * about({1, 0, 0}) *
                   about({0, 1, 0}) * about({0, 0, -1});
        CHECK(gap(camera.precise_orientation(), expected) < 1e-12);
    }
    CHECK(camera.precise_position() == eye);
}

TEST_CASE("camera: positive yaw turns left, pitch looks up and roll dips the right side") {
    Camera left = on_each_backend();
    Camera up = left;
    Camera dipped = left;
    left.yaw(90_deg);
    up.pitch(90_deg);
    dipped.roll(90_deg);
    CHECK(gap(left.forward(), {-1, 0, 0}) < 1e-15);
    CHECK(gap(up.forward(), {0, 1, 0}) < 1e-15);
    CHECK(gap(dipped.right(), {0, -1, 0}) < 1e-15);
}

TEST_CASE("camera: it gives and takes its angles") {
    Random random;
    const RotationBackend& backend = each_backend();
    for (int i = 0; i < 200; ++i) {
        const Euler angles{random.angle(), random.angle(89), random.angle()};
        Camera camera = i % 2 == 0 ? Camera() : random.camera();
        camera.set_backend(backend);
        CHECK(camera.set_angles(angles.first, angles.second, angles.third));
        CHECK(gap(camera.heading(), angles.first) < 1e-9);
        CHECK(gap(camera.pitch_angle(), angles.second) < 1e-9);
        CHECK(gap(camera.roll_angle(), angles.third) < 1e-9);
        if (i % 2 == 0) {
            CHECK(gap(camera.precise_orientation(),
                      to_quaternion(Euler{angles.first, angles.second, -angles.third})) < 1e-12);
        }
    }
    CHECK(gap(Camera({0, 0, 0}, {0, 1, 0}, {0, 0, 1}).heading(), {}) < 1e-12);
}

TEST_CASE("camera: it takes an orientation and a view matrix") {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const Camera source = random.camera();
        Camera camera;
        CHECK(camera.set_orientation(source.precise_orientation() * -3.0));
        CHECK(gap(camera.precise_orientation(), source.precise_orientation()) < 1e-14);
        camera = Camera();
        CHECK(camera.set_view_matrix(source.view_matrix()));
        CHECK(gap(camera, source) < 1e-5);
        CHECK(skew(camera) < 1e-13);
    }
}

TEST_CASE("camera: it moves along the world's axes and its own, and takes its view center along") {
    Camera camera({1, 2, 3}, {5, 2, 3});
    CHECK(camera.move({0, 1, 0}));
    CHECK(camera.move_local({1, 2, -4}));
    CHECK(gap(camera.position(), {5, 5, 4}) < 1e-12);
    CHECK(gap(camera.view_center(), {9, 5, 4}) < 1e-12);
}

TEST_CASE("camera: it looks straight down and up, and keeps its heading there") {
    const Camera above = on_each_backend({{0, 10, 0}, {0, 0, 0}});
    CHECK(gap(above.forward(), {0, -1, 0}) == 0);
    CHECK(skew(above) < 1e-15);

    Random random;
    for (int i = 0; i < 50; ++i) {
        Camera camera = random.level_camera();
        const Angle heading = camera.heading();
        const double side = i % 2 == 0 ? 1 : -1;
        CHECK(camera.look_at(camera.precise_position() + camera.precise_world_up() * side));
        CHECK(gap(camera.heading(), heading) < 1e-9);
        CHECK(gap(camera.pitch_angle(), 90_deg * side) < 1e-9);
        CHECK(skew(camera) < 1e-13);
    }
}

TEST_CASE("camera: a new world up keeps the view and levels the horizon") {
    Camera camera({0, 0, 0}, {1, 1, 0});
    CHECK(camera.set_world_up({0, 0, 5}));
    CHECK(gap(camera.precise_forward(), glm::normalize(dvec3(1, 1, 0))) < 1e-15);
    CHECK(gap(camera.precise_up(), {0, 0, 1}) < 1e-15);
}

TEST_CASE("camera: far from the origin it turns and moves precisely") {
    Camera camera = on_each_backend({{1e6, 0, 1e6}, {1e6, 0, 1e6 - 1}});
    camera.yaw(1_deg);
    CHECK(gap(camera.precise_forward().x, -0.017452) < 5e-7);

    const dvec3 origin(1e7, -1e7, 1e7);
    camera.set_position(origin);
    for (int i = 0; i < 1000; ++i) camera.move({0.001, 0, 0});
    Camera at_home = camera;
    at_home.set_position({1, 0, 0});
    CHECK(gap(camera.view_matrix(origin), at_home.view_matrix()) < 2e-6);
    CHECK(gap(camera.view_projection_matrix(origin), at_home.view_projection_matrix()) < 1e-5);
}

TEST_CASE("camera: equality sees every part but the backend") {
    std::vector<Camera> changed(6);
    changed[0].move({0, 0, 1e-9});
    changed[1].pitch(1e-9_deg);
    changed[2].roll(1e-9_deg);
    changed[3].set_focus_distance(2);
    changed[4].lens().set_reversed_z(true);
    changed[5].set_world_up({0, 1, 1});
    for (const Camera& camera : changed) CHECK(camera != Camera());
    CHECK(on_each_backend() == Camera());
}

TEST_CASE("camera: bad moves and turns are refused silently") {
    Reports reports;
    Camera camera = on_each_backend(Random().camera());
    const Camera before = camera;
    for (const double poison : poisons) {
        const Angle angle = Angle::radians(poison);
        CHECK_FALSE(
            (camera.yaw(angle) || camera.yaw_local(angle) || camera.pitch(angle) || camera.roll(angle)));
        CHECK_FALSE((camera.rotate({0, 1, 0}, angle) || camera.rotate({poison, 1, 0}, 1_deg)));
        CHECK_FALSE((camera.move({0, poison, 0}) || camera.move_local({0, 0, poison})));
    }
    CHECK_FALSE((camera.rotate({0, 0, 0}, 1_deg) || camera.move({1e300, 0, 0})));
    CHECK(camera == before);
    CHECK(reports.take_count() == 0);
}

TEST_CASE("camera: bad set-up calls are refused with the call, the value and the rule") {
    Reports reports;
    Camera camera = on_each_backend(Random().camera());
    const Camera before = camera;
    const auto refused = [&](bool accepted, const char* words) {
        return !accepted && contains(reports.take(), words);
    };
    CHECK(refused(camera.set_position({1, infinity, 3}),
                  "Camera::set_position: the position is (1, inf, 3); it must be finite"));
    CHECK(refused(camera.look_at(camera.precise_position()), "away from the position"));
    CHECK(refused(camera.look_at({nan, 0, 0}), "Camera::look_at"));
    CHECK(refused(camera.set_focus_distance(0), "Camera::set_focus_distance: the distance is 0"));
    CHECK(refused(camera.set_world_up({0, 0, 0}), "Camera::set_world_up"));
    CHECK(refused(camera.set_orientation(glm::dquat(0, dvec3(0.0))), "Camera::set_orientation"));
    CHECK(refused(camera.set_angles(10_deg, Angle::radians(nan)), "Camera::set_angles"));
    CHECK(
        refused(camera.set_projection(static_cast<Projection>(7)), "Camera::set_projection: the value is 7"));
    for (const glm::dmat4& bad :
         {glm::scale(glm::dmat4(1.0), dvec3(2.0)), glm::scale(glm::dmat4(1.0), dvec3(1, 1, -1)),
          glm::dmat4(nan), glm::dmat4(camera.projection_matrix()),
          glm::translate(glm::dmat4(1.0), dvec3(1e300))}) {
        CHECK(refused(camera.set_view_matrix(bad), "Camera::set_view_matrix"));
    }
    CHECK(camera == before);
}

TEST_CASE("camera: the constructor reports a bad argument and takes its fallback") {
    Reports reports;
    CHECK(gap(Camera({1, 2, 3}, {1, 2, 3}).view_center(), {1, 2, 2}) == 0);
    CHECK(contains(reports.take(), "Camera: the view center"));
    CHECK(Camera({nan, 0, 0}, {0, 0, -1}) == Camera());
    CHECK(contains(reports.take(), "Camera: the position"));
    CHECK(Camera({0, 0, 0}, {0, 0, -1}, {0, 0, 0}) == Camera());
    CHECK(contains(reports.take(), "Camera: world up"));
}

}  // namespace camkit::test
