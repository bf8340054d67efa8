// Poses from other programs, orbit() and take_view().
#include "../support/random.hpp"

namespace camkit::test {

// The numbers are from the maupertuis sample of NAVER's kapture: image 4, and point 942.
TEST_CASE("pose: a COLMAP image sees its point where COLMAP does") {
    const glm::dquat to_camera = glm::normalize(glm::dquat(0.860298, dvec3(0.0113506, 0.344769, 0.375358)));
    const glm::dmat4 world_to_camera =
        glm::translate(glm::dmat4(1.0), {-7.96417, -4.99505, 4.3645}) * glm::mat4_cast(to_camera);
    Camera camera;
    CHECK(camera.set_pose(glm::inverse(world_to_camera), CameraAxes::opencv));
    camera.set_lens(Lens::calibrated({1847.53, 1847.53, 959.5, 539.5, 1919, 1079}, 0.1, 100));
    CHECK(gap(camera.precise_position(), {9.643596, -2.709888, 2.661756}) < 1e-6);
    CHECK(gap(dvec2(project(camera, {-13.7497, -2.37824, 29.9778}).value()), {1225.8078, 84.5390}) < 1e-4);
}

TEST_CASE("pose: it comes back in either axes, without its scale and with its roll") {
    Random random;
    for (int i = 0; i < 50; ++i) {
        const Camera source = random.camera(1e6);
        CHECK(gap(source.pose() * glm::dvec4(1, 2, -3, 1),
                  source.pose(CameraAxes::opencv) * glm::dvec4(1, -2, 3, 1)) == 0);
        CHECK(gap(glm::dmat3(source.pose()), glm::mat3_cast(source.precise_orientation())) < 1e-13);
        for (const CameraAxes axes : {CameraAxes::opengl, CameraAxes::opencv}) {
            Camera camera({0, 0, 0}, {3, 0, 0}, {0, 0, 1});
            CHECK(camera.set_pose(glm::scale(source.pose(axes), {0.001, 7, 400}), axes));
            CHECK(gap(camera, source) < 1e-14);
            CHECK(camera.focus_distance() == 3);
            CHECK(camera.precise_world_up() == dvec3(0, 0, 1));
        }
    }
}

TEST_CASE("pose: a mirror, a shear, a transpose and a NaN anywhere are refused") {
    Reports reports;
    const glm::dmat4 good = Random().camera().pose();
    glm::dmat4 shear(1.0);
    shear[1][0] = 0.2;
    std::vector<glm::dmat4> bad = {glm::scale(good, {1, -1, 1}),
                                   glm::scale(good, {1, 0, 1}),
                                   good * shear,
                                   glm::scale(glm::dmat4(1.0), {1, 3, 1}) * good,
                                   glm::transpose(good),
                                   glm::translate(good, {1e19, 0, 0})};
    for (int i = 0; i < 16; ++i) bad.emplace_back(good)[i / 4][i % 4] = nan;
    for (const glm::dmat4& matrix : bad) {
        Camera camera;
        CHECK_FALSE(camera.set_pose(matrix));
        CHECK(camera == Camera());
        CHECK(contains(reports.take(), "Camera::set_pose: the "));
    }
}

TEST_CASE("orbit: it turns as pitch and yaw do, and the pivot keeps its place in the picture") {
    Random random;
    const RotationBackend& backend = each_backend();
    for (int i = 0; i < 50; ++i) {
        Camera camera = random.camera();
        camera.set_backend(backend);
        const dvec3 pivot = unproject(camera, 123, 456, 7);
        const Angle yaw = random.angle();
        const Angle pitch = random.angle();
        Camera turned = camera;
        turned.pitch(pitch);
        turned.yaw(yaw);
        CHECK(camera.orbit(pivot, yaw, pitch));
        CHECK(camera.precise_forward() == turned.precise_forward());
        CHECK(camera.precise_right() == turned.precise_right());
        CHECK(gap(project(camera, pivot).value(), {123, 456, 7}) < 1e-9);

        const Camera before = camera;
        CHECK(camera.orbit(pivot, {}, {}));
        CHECK_FALSE((camera.orbit({nan, 0, 0}, yaw, pitch) ||
                     camera.orbit(pivot, Angle::radians(nan), pitch) ||
                     camera.orbit({1e30, 0, 0}, yaw, pitch)));
        CHECK(camera == before);
    }
}

TEST_CASE("take_view: a Vulkan, reversed-Z camera plays a TUM path the right way up") {
    Camera camera;
    camera.lens().set_clip_space(ClipSpace::vulkan);
    camera.lens().set_reversed_z(true);
    camera.lens().set_viewport(1920, 1080);
    camera.set_backend(matrix_backend());
    Camera played = path_from_tum("0 1 2 3 0 0 0 1\n1 5 2 3 0 1 0 0\n", {0, 0, 1}).value().sample(0.3);
    played.lens().set_vertical_fov(70_deg);
    camera.take_view(played);
    camera.take_view(camera);
    CHECK(camera.projection_matrix()[1][1] < 0);
    CHECK(camera.lens().reversed_z());
    CHECK(&camera.backend() == &matrix_backend());
    CHECK(camera.lens().viewport() == dvec2(1920, 1080));
    CHECK(gap(camera, played) == 0);
    CHECK(camera.lens().vertical_fov() == 70_deg);
    CHECK(camera.world_up().z == 1);
}

}  // namespace camkit::test
