// A program written against version 1.0, which uses every public name. It must build and pass with every
// later version, so it is never edited: a new release that adds names adds a new file.
#include <camera/angle.hpp>
#include <camera/camera.hpp>
#include <camera/camkit.hpp>
#include <camera/compat/learnopengl.hpp>
#include <camera/control/controller.hpp>
#include <camera/control/fly.hpp>
#include <camera/control/free_look.hpp>
#include <camera/control/input.hpp>
#include <camera/control/orbit.hpp>
#include <camera/control/settings.hpp>
#include <camera/control/trackball.hpp>
#include <camera/control/walk.hpp>
#include <camera/error.hpp>
#include <camera/glfw/input.hpp>
#include <camera/lens.hpp>
#include <camera/path/interpolate.hpp>
#include <camera/path/path.hpp>
#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>
#include <camera/query/framing.hpp>
#include <camera/query/frustum.hpp>
#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>
#include <camera/rotation/axis_angle.hpp>
#include <camera/rotation/backend.hpp>
#include <camera/rotation/euler.hpp>
#include <camera/rotation/guarded.hpp>
#include <camera/rotation/trackball.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)

namespace {

using namespace camkit::literals;
using camkit::Angle;
using glm::dvec3;

int failures = 0;

void expect(bool holds, int line) {
    if (!holds) std::printf("failure %d, on line %d\n", ++failures, line);
}

bool same(double a, double b) {
    return std::abs(a - b) < 1e-5;
}
bool same(Angle a, Angle b) {
    return same(a.in_radians(), b.in_radians());
}
bool same(const dvec3& a, const dvec3& b) {
    return same(glm::distance(a, b), 0);
}

struct OwnBackend : camkit::RotationBackend {
    const char* name() const override { return "own"; }
    void rotate(dvec3* vectors, std::size_t count, const dvec3& unit_axis, Angle angle) const override {
        camkit::matrix_backend().rotate(vectors, count, unit_axis, angle);
    }
};

struct OwnController : camkit::Controller {
    bool update(camkit::Camera& camera, const camkit::Input& input, double /*dt*/) override {
        return camera.move({input.scroll, 0, 0});
    }
};

void use_angles() {
    Angle angle = Angle::degrees(90) + Angle::radians(1) - 1_rad + Angle();
    ((angle += 10_deg) -= 10.0_deg) *= 2;
    EXPECT(same((angle /= 2).in_degrees(), 90) && same(-angle * 2 / (2 * angle / 2), -2));
    EXPECT(angle > 0.5_rad && angle >= 1_deg && 1_deg < angle && 1_deg <= angle && angle != 1_deg &&
           !(angle == 1_deg));
}

void use_rotations() {
    const dvec3 x(1, 0, 0);
    const dvec3 y(0, 1, 0);
    const camkit::AxisAngle turn{{0, 0, 1}, 90_deg};
    EXPECT(same(camkit::rotate_vector(x, turn.axis, turn.angle), y) &&
           same(camkit::rotate_vector(x, turn), y));
    EXPECT(same(camkit::rotate_vector(x, turn.axis, turn.angle, camkit::quaternion_backend()), y));
    EXPECT(same(camkit::to_axis_angle(camkit::to_quaternion(turn)).angle,
                camkit::to_axis_angle(camkit::to_matrix(turn)).angle));
    EXPECT(same(camkit::compose(camkit::rotation_between(x, y), camkit::inverse(turn)).angle, 0_deg));
    EXPECT(same(dvec3(camkit::rotation_about_line(x, turn)[3]), x - y));
    EXPECT(same(camkit::trackball_rotation({0, 0}, {1, 0}, {0, 0}, 2).angle, 30_deg));
    EXPECT(same(camkit::safe_normalize(x * 2.0), x) &&
           camkit::safe_normalize(glm::dquat(2, dvec3(0.0))).w == 1);
    EXPECT(camkit::safe_inverse(camkit::to_quaternion(turn)) && !camkit::safe_inverse(glm::mat4(0.0F)));

    using O = camkit::EulerOrder;
    for (const O order :
         {O::xyz, O::xzy, O::yxz, O::yzx, O::zxy, O::zyx, O::xyx, O::xzx, O::yxy, O::yzy, O::zxz, O::zyz}) {
        for (const auto frame : {camkit::EulerFrame::intrinsic, camkit::EulerFrame::extrinsic}) {
            const camkit::Euler given{10_deg, 45_deg, 30_deg, order, frame};
            const camkit::Euler back =
                camkit::to_euler(camkit::to_quaternion(given), given.order, given.frame);
            EXPECT(same(back.first + back.second, 55_deg) && same(back.third, 30_deg) &&
                   same(camkit::distance_to_gimbal_lock(back), 45_deg));
        }
    }
}

void use_lenses() {
    camkit::Lens lens = camkit::Lens::perspective(60_deg, 1, 100);
    EXPECT(lens.projection() == camkit::Projection::perspective && lens != camkit::Lens() &&
           !(lens == camkit::Lens()));
    EXPECT(camkit::Lens::infinite_perspective(60_deg, 1).projection() ==
           camkit::Projection::infinite_perspective);
    EXPECT(camkit::Lens::orthographic(2, 1, 9).projection() == camkit::Projection::orthographic);
    EXPECT(lens.set_viewport(200, 100) && lens.viewport().x == 200 && lens.aspect() == 2);
    EXPECT(lens.set_horizontal_fov(50_deg) && same(lens.horizontal_fov(), 50_deg));
    EXPECT(lens.set_vertical_fov(90_deg) && same(lens.vertical_fov(), 90_deg) &&
           same(lens.view_size(3).y, 6));
    EXPECT(lens.set_orthographic_height(4) && lens.orthographic_height() == 4);
    EXPECT(lens.set_clip_planes(2, 50) && lens.near_plane() == 2 && lens.far_plane() == 50);
    for (const auto space :
         {camkit::ClipSpace::opengl, camkit::ClipSpace::direct3d, camkit::ClipSpace::vulkan}) {
        lens.set_clip_space(space);
        EXPECT(lens.clip_space() == space);
    }
    lens.set_reversed_z(true);
    EXPECT(lens.reversed_z() && same(lens.projection_matrix()[1][1], -1));

    int reports = 0;
    const camkit::ErrorHandler count = [](const char* /*message*/, void* user) {
        ++*static_cast<int*>(user);
    };
    camkit::set_error_handler(count, &reports);
    EXPECT(!lens.set_vertical_fov(100_rad) && reports == 1);
    camkit::set_error_handler(nullptr);
}

void use_camera() {
    const OwnBackend backend;
    camkit::Camera camera({0, 0, 5}, {0, 0, 0}, {0, 1, 0});
    camera.set_backend(backend);
    EXPECT(camera.backend().name()[0] == 'o' && camera == camkit::Camera({0, 0, 5}, {0, 0, 0}) &&
           camera != camkit::Camera());
    EXPECT(camera.yaw(10_deg) && camera.yaw_local(10_deg) && camera.rotate({0, 1, 0}, 10_deg) &&
           camera.pitch(5_deg) && camera.roll(2_deg));
    EXPECT(same(camera.heading(), 30_deg) && same(camera.pitch_angle(), 5_deg) &&
           same(camera.roll_angle(), 2_deg));
    EXPECT(camera.set_angles(0_deg, 0_deg) && camera.set_angles(0_deg, 0_deg, 0_deg) &&
           camera.set_orientation(camera.orientation()));
    EXPECT(camera.set_view_matrix(camera.view_matrix()) && camera.set_world_up({0, 2, 0}) &&
           camera.set_position({1, 0, 5}));
    EXPECT(camera.move({-1, 0, 0}) && camera.move_local({0, 0, -1}) && camera.look_at({0, 0, 1}) &&
           camera.set_focus_distance(4));
    EXPECT(same(camera.position(), {0, 0, 4}) &&
           same(camera.precise_position(), {0, 0, camera.focus_distance()}));
    EXPECT(same(camera.view_center(), camera.precise_view_center()) &&
           same(camera.world_up(), camera.precise_world_up()));
    EXPECT(same(camera.forward() + camera.right() + camera.up(),
                camera.precise_forward() + camera.precise_right() + camera.precise_up()));
    EXPECT(same(camera.precise_orientation().w, 1) && same(camera.camera_to_world_matrix()[3].z, 4) &&
           same(camera.view_matrix({0, 0, 4})[3].z, 0));
    EXPECT(same(camera.view_projection_matrix()[3].w, 4) &&
           same(camera.view_projection_matrix({0, 0, 1})[3].w, 3));
    EXPECT(camera.set_projection(camkit::Projection::orthographic) &&
           camera.projection_matrix() == camera.lens().projection_matrix());
}

void use_queries() {
    camkit::Camera camera;
    const camkit::Ray ray = camkit::ray_through(camera, 400, 300);
    EXPECT(same(camkit::project(camera, ray.origin + ray.direction).value(), {400, 300, 1}));
    const camkit::Box box{{4, 4, 4}, {6, 6, 6}};
    const camkit::Sphere sphere{box.low + box.high, 2};
    EXPECT(camkit::frame(camera, box) && camkit::frame(camera, box, 0.1) && camkit::frame(camera, sphere) &&
           camkit::frame(camera, sphere, sphere.radius));
    const camkit::Frustum frustum(camera);
    std::uint32_t visible = 9;
    EXPECT(frustum.may_see(box) && frustum.may_see(sphere) && frustum.may_see(sphere.center));
    EXPECT(frustum.cull(&box, 1, &visible) + frustum.cull(&sphere, 1, &visible) == 2 && visible == 0);
}

void use_controllers() {
    camkit::FlyController fly;
    camkit::WalkController walk;
    camkit::FreeLookController free_look;
    camkit::OrbitController orbit;
    camkit::TrackballController trackball;
    walk.settings = camkit::WalkController::Settings();
    fly.settings = camkit::FlyController::Settings();
    orbit.settings = camkit::OrbitController::Settings();
    free_look.settings = camkit::FreeLookController::Settings();
    trackball.settings = camkit::TrackballController::Settings();

    const camkit::CommonSettings& common = trackball.settings;
    const camkit::LookSettings& look = free_look.settings;
    const camkit::LevelSettings& level = orbit.settings;
    const camkit::ZoomSettings& zoom = orbit.settings;
    camkit::TravelSettings& travel = walk.settings;
    EXPECT(common.half_life == 0 && common.turn_per_second == 90_deg && common.fast_factor == 4 &&
           common.slow_factor == 0.25 && !common.invert_y);
    EXPECT(look.look_per_pixel == 0.1_deg && level.max_pitch == 89_deg && travel.speed == 5 &&
           travel.scroll_distance == 0.5);
    EXPECT(zoom.min_distance == 0.01 && zoom.max_distance == 1e9 && zoom.zoom_per_notch == 1.2 &&
           !zoom.zoom_to_cursor);
    EXPECT(travel.scroll_action == camkit::ScrollAction::move);
    fly.settings.scroll_action = camkit::ScrollAction::speed;
    free_look.settings.scroll_action = camkit::ScrollAction::field_of_view;
    travel.collide = [](const dvec3& from, const dvec3& wanted) { return (from + wanted) / 2.0; };

    camkit::Input input;
    input.forward = input.right = input.up = input.yaw_rate = input.pitch_rate = input.roll_rate = 0.5;
    input.look_x = input.look_y = input.pan_x = input.pan_y = input.scroll = input.cursor_x = input.cursor_y =
        2;
    input.fast = input.slow = true;
    camkit::Camera camera;
    camkit::Controller* const controllers[] = {&fly, &walk, &free_look, &orbit, &trackball};
    for (camkit::Controller* controller : controllers) {
        EXPECT(controller->update(camera, input, 0.01));
        controller->stop();
    }
}

void use_paths() {
    const camkit::Camera far_end({8, 0, 0}, {8, 0, -1});
    camkit::Path path;
    path.reserve(2);
    EXPECT(path.add(1, camkit::Camera()) && path.add(3, far_end) && path.size() == 2 &&
           path.key(1) == far_end);
    EXPECT(path.start_time() == 1 && path.end_time() == 3 && path.key_time(1) == 3);
    EXPECT(same(path.at_constant_speed().sample(2).position(),
                camkit::interpolate(path.key(0), far_end, 0.5).position()));
    std::string error;
    EXPECT(camkit::camera_from_text(camkit::to_text(far_end)) == far_end &&
           !camkit::camera_from_text("", &error));
    EXPECT(camkit::path_from_text(camkit::to_text(path)) && !camkit::path_from_text("", &error));
    EXPECT(camkit::path_from_tum(camkit::to_tum(path)) && !camkit::path_from_tum("", &error));
    EXPECT(camkit::path_from_tum(camkit::to_tum(path), {0, 0, 1}) &&
           !camkit::path_from_tum("", {0, 0, 1}, &error));
}

void use_glfw() {
    EXPECT(glfwInit() == GLFW_TRUE);
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    camkit::GlfwInput input(glfwCreateWindow(320, 200, "api", nullptr, nullptr));
    const camkit::GlfwInput::Bindings& keys = input.bindings;
    const camkit::GlfwInput::Settings& settings = input.settings;
    EXPECT(keys.forward == GLFW_KEY_W && keys.backward == GLFW_KEY_S && keys.left == GLFW_KEY_A &&
           keys.right == GLFW_KEY_D);
    EXPECT(keys.up == GLFW_KEY_E && keys.down == GLFW_KEY_Q && keys.roll_left == GLFW_KEY_Z &&
           keys.roll_right == GLFW_KEY_C);
    EXPECT(keys.turn_left == GLFW_KEY_LEFT && keys.turn_right == GLFW_KEY_RIGHT &&
           keys.turn_up == GLFW_KEY_UP && keys.turn_down == GLFW_KEY_DOWN);
    EXPECT(keys.fast == GLFW_KEY_LEFT_SHIFT && keys.slow == GLFW_KEY_LEFT_CONTROL);
    EXPECT(keys.look_button == GLFW_MOUSE_BUTTON_RIGHT && keys.pan_button == GLFW_MOUSE_BUTTON_MIDDLE);
    EXPECT(!settings.always_captured && settings.use_gamepad && settings.dead_zone == 0.15);

    input.block_mouse(false);
    input.block_keyboard(true);
    input.add_scroll(3);
    camkit::Camera camera;
    OwnController controller;
    EXPECT(input.drive(camera, controller) && camera.position().x == 3 && input.poll().scroll == 0);
    input.release_cursor();
    GLFWgamepadstate pad{};
    pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.5F;
    EXPECT(camkit::gamepad_input(pad).right > 0 && camkit::gamepad_input(pad, 0.6).right == 0);
    glfwTerminate();
}

void use_tutorial_camera() {
    Camera camera(glm::vec3(0, 0, 3), glm::vec3(0, 1, 0), YAW, PITCH);
    EXPECT(camera.MovementSpeed == SPEED && camera.MouseSensitivity == SENSITIVITY && camera.Zoom == ZOOM);
    for (const Camera_Movement direction : {FORWARD, BACKWARD, LEFT, RIGHT}) {
        camera.ProcessKeyboard(direction, 1);
    }
    camera.ProcessMouseMovement(10, 0);
    camera.ProcessMouseMovement(-10, 0, false);
    camera.ProcessMouseScroll(1);
    EXPECT(same(camera.Yaw + camera.Pitch, -90) &&
           same(camera.Front + camera.Right + camera.Up + camera.WorldUp, {1, 2, -1}));
    EXPECT(same(Camera(0, 0, 3, 0, 1, 0, YAW, PITCH).GetViewMatrix()[3].z, -3) && Camera().Position.z == 0);
    EXPECT(same(Camera(camera.ToCamkit()).Position, camera.ToCamkit(640, 480, 0.5, 50).position()));
}

}  // namespace

int main() {
    for (const auto use : {use_angles, use_rotations, use_lenses, use_camera, use_queries, use_controllers,
                           use_paths, use_glfw, use_tutorial_camera}) {
        use();
    }
    return failures == 0 ? 0 : 1;
}
