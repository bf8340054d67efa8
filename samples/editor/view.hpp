// All of the editor's camera code: one view, with the controls of Unity and Blender.
#pragma once

#include "scene.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/imgui.hpp>

#include <GLFW/glfw3.h>

namespace editor {

class View {
public:
    camkit::Camera camera;

    View(GLFWwindow* window, const Scene& scene, const camkit::Camera& start)
        : camera(start), input_(window) {
        input_.bindings = camkit::GlfwInput::Bindings::editor();
        input_.settings.keys_need_look = true;
        navigator_.fit_to(Scene::bounds);
        navigator_.settings.scroll_action = camkit::ScrollAction::speed;
        navigator_.settings.pick = [&scene](const camkit::Ray& ray) { return scene.point_hit(ray); };
    }

    // Call it right after the view's ImGui::Image.
    void update(Scene& scene, bool is_flying) {
        using Mode = camkit::Navigator::Mode;
        camkit::confine_to_imgui_item(input_);
        navigator_.set_mode(is_flying ? Mode::fly : Mode::orbit);
        input_.drive(camera, navigator_);
        if (const auto click = input_.click(); click && click->button == GLFW_MOUSE_BUTTON_LEFT) {
            scene.select(camkit::ray_through(camera, click->x, click->y));
        }
    }

    void glide_to(const camkit::Box& subject, camkit::Angle heading, camkit::Angle pitch,
                  camkit::Projection projection) {
        camkit::Camera goal = camera;
        goal.set_angles(heading, pitch);
        goal.set_projection(projection);
        camkit::frame(goal, subject, 0.3);
        navigator_.glide_to(goal);
    }

private:
    camkit::GlfwInput input_;
    camkit::Navigator navigator_;
};

}  // namespace editor
