#define CAMKIT_WITH_LEARNOPENGL
#ifdef CAMKIT_TEST_SINGLE_HEADER
#include <camkit.hpp>
#else
#include <camera/compat/learnopengl.hpp>
#endif

#include "../support/random.hpp"

namespace camkit::test {
namespace {

using Tutorial = ::Camera;

dvec3 front_for(double yaw, double pitch) {
    return {std::cos(glm::radians(yaw)) * std::cos(glm::radians(pitch)), std::sin(glm::radians(pitch)),
            std::sin(glm::radians(yaw)) * std::cos(glm::radians(pitch))};
}

}  // namespace

TEST_CASE("learnopengl: the defaults are the tutorial's") {
    const Tutorial camera;
    CHECK(gap(camera.GetViewMatrix(), glm::dmat4(1.0)) < 1e-7);
    CHECK(camera.Yaw == -90);
    CHECK(camera.Pitch == 0);
    CHECK(camera.MovementSpeed == 2.5F);
    CHECK(camera.MouseSensitivity == 0.1F);
    CHECK(camera.Zoom == 45);
}

TEST_CASE("learnopengl: vectors and view matrix follow the formulas") {
    Random random;
    for (int i = 0; i < 200; ++i) {
        const glm::vec3 eye(random.point(10));
        const glm::vec3 sky(i % 2 == 0 ? dvec3(0, 1, 0) : random.point(2));
        const glm::vec3 angles(random.point(89) * dvec3(4, 1, 0));
        const Tutorial camera(eye.x, eye.y, eye.z, sky.x, sky.y, sky.z, angles.x, angles.y);
        const dvec3 front = front_for(angles.x, angles.y);
        CHECK(gap(camera.Front, front) < 1e-7);
        CHECK(gap(camera.Right, glm::normalize(glm::cross(front, dvec3(sky)))) < 1e-7);
        CHECK(gap(camera.GetViewMatrix(), glm::lookAtRH(dvec3(eye), dvec3(eye) + front, dvec3(sky))) < 1e-5);
    }
}

TEST_CASE("learnopengl: keys, mouse and wheel do what the tutorial's do") {
    Tutorial camera;
    camera.ProcessKeyboard(FORWARD, 2);
    camera.ProcessKeyboard(BACKWARD, 0.4F);
    camera.ProcessKeyboard(LEFT, 2);
    camera.ProcessKeyboard(RIGHT, 0.8F);
    CHECK(gap(camera.Position, {-3, 0, -4}) < 1e-6);
    camera.ProcessMouseMovement(300, 2000);
    CHECK(camera.Yaw == -60);
    CHECK(camera.Pitch == 89);
    camera.ProcessMouseMovement(0, 110, false);
    CHECK(gap(camera.Front, front_for(-60, 100)) < 1e-7);
    for (const glm::vec2& notches_and_zoom : {glm::vec2(5, 40), glm::vec2(100, 1), glm::vec2(-100, 45)}) {
        camera.ProcessMouseScroll(notches_and_zoom.x);
        CHECK(camera.Zoom == notches_and_zoom.y);
    }
}

TEST_CASE("learnopengl: fields that a program writes count, as in the rear-view mirror") {
    Tutorial camera({0, 0, 3}, {0, 1, 0}, -70, 10);
    camera.Yaw += 180;
    camera.ProcessMouseMovement(0, 0, false);
    CHECK(gap(camera.Front, front_for(110, 10)) < 1e-7);
    camera.Yaw -= 180;
    camera.ProcessMouseMovement(0, 0, true);
    CHECK(gap(camera.Front, front_for(-70, 10)) < 1e-7);
    camera.Front = {1, 0, 0};
    camera.Up = {0, 0, 1};
    CHECK(gap(camera.GetViewMatrix(), glm::lookAtRH(dvec3(0, 0, 3), dvec3(1, 0, 3), dvec3(0, 0, 1))) < 1e-6);
}

TEST_CASE("learnopengl: non-finite input is ignored, and the pole makes no NaN") {
    Tutorial camera({1, 2, 3});
    const glm::mat4 view = camera.GetViewMatrix();
    for (const double poison : poisons) {
        const auto bad = static_cast<float>(poison);
        camera.ProcessKeyboard(FORWARD, bad);
        camera.ProcessMouseMovement(bad, 0);
        camera.ProcessMouseMovement(0, bad);
        camera.ProcessMouseScroll(bad);
        CHECK(camera.GetViewMatrix() == view);
        CHECK(camera.Zoom == 45);
        CHECK(gap(Tutorial({bad, 0, 0}, {0, bad, 0}, bad, bad).GetViewMatrix(), glm::dmat4(1.0)) < 1e-7);
    }
    camera.ProcessMouseMovement(0, 900, false);
    CHECK(gap(glm::determinant(camera.GetViewMatrix()), 1) < 1e-6);
    CHECK(gap(glm::determinant(Tutorial({0, 0, 0}, {1, 0, 0}, 0, 0).GetViewMatrix()), 1) < 1e-6);
}

TEST_CASE("learnopengl: after 100,000 turns one pixel is still a tenth of a degree") {
    Tutorial camera;
    for (int i = 0; i < 400000; ++i) camera.ProcessMouseMovement(900, 0);
    camera.ProcessMouseMovement(1, 0);
    CHECK(gap(camera.Front, front_for(-89.9, 0)) < 1e-6);
}

TEST_CASE("learnopengl: it converts to and from camkit's camera") {
    Random random;
    for (int i = 0; i < 100; ++i) {
        Camera ours = random.level_camera();
        if (i % 10 == 0) ours.set_world_up({0, 1, 0});
        if (i % 10 == 0) ours.set_angles(random.angle(), -90_deg);
        ours.set_lens(Lens::perspective(30_deg, 0.5, 50));
        ours.lens().set_viewport(640, 360);
        const Tutorial theirs(ours);
        CHECK(gap(theirs.GetViewMatrix(), ours.view_matrix()) < 1e-4);
        const Camera back = theirs.ToCamkit(640, 360, 0.5, 50);
        CHECK(gap(back, ours) < 1e-5);
        CHECK(gap(back.world_up(), ours.world_up()) < 1e-5);
        CHECK(back.lens() == ours.lens());
    }
}

}  // namespace camkit::test
