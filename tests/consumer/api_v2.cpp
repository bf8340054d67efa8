// A program written against version 1.1, which uses every public name that it added. It must build and pass
// with every later version, so it is never edited.
#include <camera/fwd.hpp>

// With nothing else included.
struct Declared {
    camkit::Angle* angle;
    camkit::AxisAngle* axis_angle;
    camkit::Box* box;
    camkit::Camera* camera;
    camkit::Controller* controller;
    camkit::Euler* euler;
    camkit::FlyController* fly;
    camkit::FreeLookController* free_look;
    camkit::Frustum* frustum;
    camkit::GlfwInput* glfw_input;
    camkit::Glide* glide;
    camkit::Input* input;
    camkit::Intrinsics* intrinsics;
    camkit::Lens* lens;
    camkit::OrbitController* orbit;
    camkit::Path* path;
    camkit::Ray* ray;
    camkit::RotationBackend* backend;
    camkit::Sphere* sphere;
    camkit::TrackballController* trackball;
    camkit::WalkController* walk;
};

#include <camera/camkit.hpp>
#include <camera/glfw/imgui.hpp>
#include <camera/path/glide.hpp>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)

namespace {

using namespace camkit::literals;
using glm::dvec3;

int failures = 0;

void expect(bool holds, int line) {
    if (!holds) std::printf("failure %d, on line %d\n", ++failures, line);
}

bool same(const dvec3& a, const dvec3& b) {
    return glm::distance(a, b) < 1e-6;
}

void use_poses_and_lenses() {
    camkit::Camera camera;
    EXPECT(camera.set_pose(glm::dmat4(1.0), camkit::CameraAxes::opencv) && same(camera.forward(), {0, 0, 1}));
    EXPECT(camera.set_pose(camera.pose()) && camera.pose(camkit::CameraAxes::opengl)[2].z == -1);
    EXPECT(camera.orbit({0, 0, 2}, 180_deg, 0_deg) && same(camera.position(), {0, 0, 4}));
    camera.lens() = camkit::Lens::calibrated(camkit::Intrinsics{100, 200, 30, 40, 80, 60}, 1, 9);
    EXPECT(camera.lens().shift(1, 2));
    const camkit::Intrinsics lens = camera.lens().intrinsics();
    EXPECT(same({lens.fx, lens.cx, lens.width}, {100, 31, 80}) &&
           same({lens.fy, lens.cy, lens.height}, {200, 42, 60}));
    camera.take_view(camkit::Camera());
    EXPECT(camera.lens().viewport().x == 80 && same(camera.position(), {0, 0, 0}));
}

void use_queries() {
    camkit::Camera camera;
    EXPECT(same(camkit::unproject(camera, 400, 300, camkit::view_depth(camera.lens(), 1)), {0, 0, -1000}));
    EXPECT(same(camkit::thin_lens_ray(camera, 400, 300, {1, 0}).origin, {1, 0, 0}));
    const std::array<dvec3, 8> corners = camkit::frustum_corners(camera, 1, 2);
    EXPECT(same(corners[4] + corners[7], {0, 0, -4}));
    EXPECT(camkit::fit_clip_planes(camera, {{0, 0, -9}, {1, 1, -5}}) && camera.lens().near_plane() > 4);
}

void use_controllers() {
    camkit::OrbitController orbit;
    camkit::OrbitController::Settings& settings = orbit.settings;
    EXPECT(settings.smooth_look && !settings.look_reference_fov && !settings.min_pitch && !settings.pick);
    EXPECT(settings.heading_center == 0_deg && settings.max_heading == 180_deg);
    settings.look_reference_fov = 45_deg;
    settings.min_pitch = -10_deg;
    settings.pick = [](const camkit::Ray& ray) -> std::optional<dvec3> {
        return ray.origin + ray.direction * 6.0;
    };
    camkit::Input input;
    EXPECT(!input.dragging);
    input.scroll = input.forward = 1;
    input.cursor_x = 400;
    input.cursor_y = 300;
    camkit::Camera camera;
    EXPECT(orbit.update(camera, input.looking(), 0.1) && same(camera.position(), {0, 0, -1}));
    camkit::FlyController fly;
    fly.settings.scroll_action = camkit::ScrollAction::none;
    EXPECT(fly.update(camera, input.moving(), 0.2) && same(camera.position(), {0, 0, -2}));
}

void use_paths() {
    camkit::Camera camera({0, 0, 1}, {0, 0, 0});
    const camkit::Camera goal({0, 0, 4}, {0, 0, 0});
    EXPECT(same(camkit::interpolate_around(camera, goal, 0.5).position(), {0, 0, 2}));
    camkit::Glide glide;
    EXPECT(glide.start(camera, goal, 0.4) && glide.update(camera, 0.2) && glide.active() &&
           same(camera.position(), {0, 0, 2}));
    glide.stop();
    camkit::Path path;
    EXPECT(!glide.active() && path.add(0, camera) && path.add(1, goal) && path.rounded().sample(1) == goal);
}

void use_glfw_and_imgui() {
    using camkit::GlfwInput;
    EXPECT(glfwInit() == GLFW_TRUE);
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GlfwInput input(glfwCreateWindow(320, 200, "api", nullptr, nullptr));
    EXPECT(!input.settings.keep_viewport && !input.settings.keys_need_look);
    EXPECT(input.bindings.also_look.button == -1 && input.bindings.also_pan.modifiers == 0);
    input.bindings.also_pan = GlfwInput::Chord{GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_CONTROL};
    EXPECT(GlfwInput::Bindings::viewer().also_pan.modifiers == GLFW_MOD_SHIFT &&
           GlfwInput::Bindings::editor().also_look.modifiers == GLFW_MOD_ALT);
    camkit::Camera camera;
    camkit::FlyController fly;
    EXPECT(input.set_region(10, 10, 50, 40) && input.drive(camera, fly) && camera.lens().viewport().x == 50 &&
           input.frame_time() == 0);
    input.clear_region();

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {320, 200};
    ImGui::GetIO().Fonts->Build();
    ImGui::NewFrame();
    camkit::share_with_imgui(input);
    ImGui::Begin("view");
    ImGui::Dummy({70, 30});
    camkit::confine_to_imgui_item(input);
    ImGui::End();
    EXPECT(input.drive(camera, fly) && camera.lens().viewport().x == 70);
    ImGui::EndFrame();
    ImGui::DestroyContext();
    glfwTerminate();
}

}  // namespace

int main() {
    for (const auto use :
         {use_poses_and_lenses, use_queries, use_controllers, use_paths, use_glfw_and_imgui}) {
        use();
    }
    return failures == 0 ? 0 : 1;
}
