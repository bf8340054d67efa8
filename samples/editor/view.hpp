// All of the editor's camera code: one view, with the controls of Unity and Unreal, and Blender's view keys.
#pragma once

#include "scene.hpp"

#include <camera/camkit.hpp>
#include <camera/glfw/imgui.hpp>

#include <GLFW/glfw3.h>

#include <string>

namespace editor {

class View {
public:
    camkit::Camera camera;
    camkit::Navigator navigator;

    View(GLFWwindow* window, const Scene& scene, const camkit::Camera& start)
        : camera(start), input_(window) {
        input_.bindings = camkit::GlfwInput::Bindings::editor();
        input_.settings.keys_need_look = true;
        navigator.set_mode(camkit::Navigator::Mode::editor);
        navigator.fit_to(Scene::bounds);
        navigator.settings.min_height = 0.1;  // there is nothing to see under the ground
        navigator.settings.pick = [&scene](const camkit::Ray& ray) { return scene.point_hit(ray); };
    }

    // Call it right after the view's ImGui::Image.
    void update(Scene& scene) {
        camkit::confine_to_imgui_item(input_);
        input_.drive(camera, navigator);
        if (const auto click = input_.click(); click && click->button == GLFW_MOUSE_BUTTON_LEFT) {
            scene.select(camkit::ray_through(camera, click->x, click->y));
        }
    }

    // Each command builds on where the camera is going, so they combine however quickly they come.
    void press(int key, const Scene& scene) {
        using namespace camkit::literals;
        using camkit::Projection;
        camkit::Camera goal = navigator.destination(camera);
        const bool is_flat = goal.lens().projection() == Projection::orthographic;
        if (key == GLFW_KEY_1) goal.set_orbit(0_deg, 0_deg, goal.focus_distance());
        if (key == GLFW_KEY_3) goal.set_orbit(90_deg, 0_deg, goal.focus_distance());
        if (key == GLFW_KEY_7) goal.set_orbit(0_deg, -90_deg, goal.focus_distance());
        if (key == GLFW_KEY_5) {
            goal.set_projection(is_flat ? Projection::perspective : Projection::orthographic);
        }
        if (key == GLFW_KEY_T) input_.settings.scroll_pans = !input_.settings.scroll_pans;
        if (goal != navigator.destination(camera)) navigator.glide_to(goal);
        if (key == GLFW_KEY_F) navigator.show(scene.selection_or_all());
    }

    bool scroll_pans() const { return input_.settings.scroll_pans; }

    // Of the view that it is going to.
    std::string name() const {
        const camkit::Camera goal = navigator.destination(camera);
        const glm::dvec3 ahead = goal.precise_forward();
        const std::string side = ahead.z < -0.9999   ? "Front"
                                 : ahead.x < -0.9999 ? "Side"
                                 : ahead.y < -0.9999 ? "Top"
                                                     : "Free";
        return side + (goal.lens().projection() == camkit::Projection::orthographic ? ", orthographic"
                                                                                    : ", perspective");
    }

private:
    camkit::GlfwInput input_;
};

}  // namespace editor
