// Runs the C++ of docs/integrating.md. SDL's is in ../sdl/input_test.cpp, and the single header's in
// commands.sh.
#include "../support/imgui_context.hpp"
#include "context.hpp"

#include <camera/glfw/imgui.hpp>

#include <imgui_impl_glfw.h>

#include "from_the_learnopengl_camera.inc"

TEST_CASE("integrating: the tutorial's camera, and its way to camkit and back") {
    CHECK(camkit::test::gap(camera.GetViewMatrix()[3], {0, 0, -3, 1}) < 1e-6);
#include "from_the_learnopengl_camera_2.inc"
    CHECK(camkit::test::gap(tutorial.Position, {0, 0, 1 + 1 / std::tan(glm::radians(22.5))}) < 1e-5);
}

namespace camkit::test {

TEST_CASE_FIXTURE(Reader, "integrating: with Dear ImGui, a look works on the scene and not beside it") {
    bool is_in_panel = false;
    SUBCASE("behind the panels") {}
    SUBCASE("in a panel") {
        is_in_panel = true;
    }
    create_imgui_context();
    ImGui_ImplGlfw_InitForOther(window, true);
    const ImTextureID scene_texture{};
    const auto frame = [&] {
        ImGui_ImplGlfw_NewFrame();
        if (is_in_panel) {
            ImGui::NewFrame();
        } else {
#include "dear_imgui.inc"
        }
        ImGui::SetNextWindowPos({is_in_panel ? 0.0F : 500.0F, 0});
        ImGui::SetNextWindowSize({500, 600});
        if (is_in_panel) {
#include "dear_imgui_2.inc"
        } else {
            ImGui::Begin("tools");
            ImGui::End();
        }
        ImGui::EndFrame();
    };
    for (const int x : {250, 750}) {
        user.move_to(x, 300);
        deliver();
        for (int i = 0; i < 4; ++i) frame();
        drag(Button::right, 100, 0, frame);
        CHECK(gap(camera.heading(), -10_deg) < 1e-9);
    }
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

TEST_CASE_FIXTURE(Reader, "integrating: a gizmo that is hovered or in use has the mouse") {
    static bool is_over = false;
    struct ImGuizmo {
        static bool IsOver() { return is_over; }
        static bool IsUsing() { return false; }
    };
    for (const bool is_hovered : {true, false}) {
        is_over = is_hovered;
        drag(Button::right, 100, 0, [&] {
#include "dear_imgui_3.inc"
            input.drive(camera, navigator);
        });
        CHECK(gap(camera.heading(), is_hovered ? 0_deg : -10_deg) < 1e-9);
    }
}

TEST_CASE("integrating: Vulkan has y down, and reversed depth from 1 to 0") {
    Camera camera;
#include "vulkan_and_direct3d.inc"
    const glm::vec4 near_top =
        camera.projection_matrix() * glm::vec4(0, 0.1 * std::tan(glm::radians(30.0)), -0.1, 1);
    const glm::vec4 far_off = camera.projection_matrix() * glm::vec4(0, 0, -1e9, 1);
    CHECK(gap(near_top / near_top.w, {0, -1, 1, 1}) < 1e-6);
    CHECK(gap(far_off / far_off.w, {0, 0, 0, 1}) < 1e-6);
}

}  // namespace camkit::test
