// Prints results from every part of the library. Whatever the build, the text must be the same.
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
using namespace glm;

#include <camera/camkit.hpp>
#include <camera/compat/learnopengl.hpp>
#include <camera/glfw/input.hpp>

#include <cstdio>
#include <cstdlib>
#include <vector>

#if defined(GL_TRUE) || defined(GLFW_TRUE)
#error "no header may include OpenGL's or GLFW's"
#endif

camkit::Camera camera({1, 2, 3}, {4, 1, -2}, {0.1, 1, 0.2});

namespace {

void print(const dvec3& v) {
    std::printf("%.3f %.3f %.3f\n", v.x + 0.01, v.y + 0.01, v.z + 0.01);
}

void print(const dquat& q) {
    print(dvec3(q.x, q.y, q.z) * q.w);
}

void print(const mat4& m) {
    print(dvec3(m * vec4(1, 2, 3, 1)));
}

void print(const camkit::Camera& seen) {
    for (const vec3& v : {seen.position(), seen.up(), seen.view_center()}) print(dvec3(v));
    for (const mat4& m : {seen.view_matrix(), seen.projection_matrix(), seen.view_projection_matrix()}) {
        print(m);
    }
    print(dquat(seen.orientation()));
    print(dvec3(seen.lens().viewport(), seen.heading().in_degrees()));
}

}  // namespace

// The app's own copies of the functions that GLM's macros change, for the linker to choose from.
dmat4 own_matrices(const dvec3& v) {
    return perspective(v.x, v.y, v.z, 9.0) + lookAt(v, -v, v) + ortho(v.x, v.y, v.z, 1.0, 2.0, 3.0) +
           mat4_cast(dquat(v.x, v.y, v.z, 1.0));
}

int main() {
    using namespace camkit::literals;
    camkit::set_error_handler([](const char*, void*) {});
    camkit::FlyController fly;
    camkit::TrackballController trackball;
    camkit::Path path;
    for (camkit::Controller* controller :
         std::initializer_list<camkit::Controller*>{&fly, &trackball, &fly}) {
        controller->update(camera, {1, 0.5, 0.2, 0, 0, 0, 40, -20, 5, 5, 1, 300, 200, false, false}, 0.1);
        path.add(path.end_time() + 1, camera);
        print(camera);
    }
    print(camkit::path_from_tum(camkit::to_tum(path)).value().sample(1.5));
    print(camkit::camera_from_text(camkit::to_text(camera)).value());

    camkit::Camera other;
    other.set_lens(camkit::Lens::calibrated({500, 600, 300, 250, 640, 480}, 1, 90));
    other.set_pose(camera.pose(), camkit::CameraAxes::opencv);
    other.orbit({1, 1, 1}, 20_deg, 10_deg);
    camkit::fit_clip_planes(other, {vec3(-50.0F), vec3(50.0F)});
    print(other.with_view({1, 2, 3}, {0, 0, 0}));
    print(camkit::unproject(other, 10, 20, camkit::view_depth(other.lens(), 0.9)));
    print(path.rounded().at_constant_speed().sample(1.7));

    const dquat turn = camkit::to_quaternion(camkit::Euler{10_deg, 20_deg, 30_deg});
    print(turn);
    print(camkit::safe_inverse(turn).value());
    print(camkit::to_axis_angle(turn).axis);
    print(camkit::trackball_rotation({1, 2}, {30, 9}, {0, 0}, 50).axis);
    camera.set_orientation(turn);
    camkit::frame(camera, camkit::Box{{0, 0, 0}, {1, 2, 3}});
    print(camkit::project(camera, camkit::ray_through(camera, 10, 20).direction).value());
    print(Camera(camera).GetViewMatrix());

    std::vector<camkit::Box> boxes(99);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = {vec3(static_cast<float>(i) / 8), vec3(static_cast<float>(i) / 7)};
    }
    std::vector<std::uint32_t> visible(boxes.size());
    visible.resize(camkit::Frustum(camera).cull(boxes.data(), boxes.size(), visible.data()));
    for (const std::uint32_t index : visible) std::printf("%d\n", static_cast<int>(index));

    // Made at run time, so that -ffast-math cannot reason about it.
    const double bad = std::strtod("nan", nullptr);
    std::printf("%d\n", camera.move({bad, 0, 0}) || camera.yaw(camkit::Angle::radians(bad)) ||
                            camera.lens().set_clip_planes(bad, 9));
    fly.update(camera, {bad, 0, 0, 0, 0, 0, bad, 0, 0, 0, 0, 0, 0, false, false}, bad);
    print(camkit::ray_through(camera, bad, 1).direction);
    print(camera);
}
