// All of the editor's camera code: one view, with the controls of Unity and Blender.
#pragma once

#include "scene.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/imgui.hpp>

namespace editor {

class View {
public:
    camkit::Camera camera;

    View(GLFWwindow* window, const Scene& scene, const camkit::Camera& start)
        : camera(start), input_(window) {
        input_.bindings = camkit::GlfwInput::Bindings::editor();
        input_.settings.keys_need_look = true;
        fly_.settings.scroll_action = camkit::ScrollAction::speed;
        orbit_.settings.look_per_pixel = camkit::Angle::degrees(0.3);
        orbit_.settings.pick = [&scene](const camkit::Ray& ray) { return scene.point_hit(ray); };
    }

    // Call it right after the view's ImGui::Image.
    void update(bool is_flying) {
        camkit::confine_to_imgui_item(input_);
        input_.drive(camera, is_flying ? static_cast<camkit::Controller&>(fly_) : orbit_);
        camkit::fit_clip_planes(camera, Scene::bounds);
    }

    void click(Scene& scene, double x, double y) const { scene.select(camkit::ray_through(camera, x, y)); }

    void glide_to(const camkit::Box& subject, camkit::Angle heading, camkit::Angle pitch,
                  camkit::Projection projection) {
        camkit::Camera goal = camera;
        goal.set_angles(heading, pitch);
        goal.set_projection(projection);
        camkit::frame(goal, subject, 0.3);
        orbit_.glide_to(goal);
    }

private:
    camkit::GlfwInput input_;
    camkit::FlyController fly_;
    camkit::OrbitController orbit_;
};

}  // namespace editor
