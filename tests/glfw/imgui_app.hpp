// An app with Dear ImGui's own GLFW backend. On the docking branch, docking and multi-viewports are on.
#pragma once

#include "../support/imgui_context.hpp"
#include "real_window.hpp"

#include <camera/glfw/imgui.hpp>

#include <imgui_impl_glfw.h>

#include <functional>

namespace camkit::test {

// A panel of tools at the top left, with a text field above a button. The scene is behind it, or in a second
// panel that the user may move.
class ImGuiApp : public RealWindow {
public:
    ImGuiApp() {
        create_imgui_context();
        ImGuiIO& io = ImGui::GetIO();
        io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
#ifdef IMGUI_HAS_DOCK
        io.ConfigFlags |= ImGuiConfigFlags_DockingEnable | ImGuiConfigFlags_ViewportsEnable;
        io.BackendFlags |= ImGuiBackendFlags_RendererHasViewports;
#endif
        ImGui_ImplGlfw_InitForOther(window, true);
    }
    ~ImGuiApp() {
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
    }
    ImGuiApp(const ImGuiApp&) = delete;
    ImGuiApp& operator=(const ImGuiApp&) = delete;

    void start_in_each_layout() {
        SUBCASE("behind the panels") {}
        SUBCASE("in an image") {
            is_in_image = true;
        }
        move_to(700, 300);
    }

    // ImGui takes a few frames over a burst of events. Returns the sum of their input.
    Input settle(int frames = 4) {
        Input sum;
        for (int i = 0; i < frames; ++i) {
            last = frame();
            for (const auto field : input_fields) sum.*field += last.*field;
        }
        return sum;
    }
    Input move_to(int x, int y) {
        user.move_to(x, y);
        return settle();
    }
    Input button(Button which, bool down) {
        user.button(which, down);
        return settle();
    }
    void click(int x, int y) {
        move_to(x, y);
        for (const bool down : {true, false}) button(Button::left, down);
    }
    Input drag(Button which, int x, int y) {
        button(which, true);
        user.move_by(x, y);
        const Input sum = settle();
        button(which, false);
        return sum;
    }

    GlfwInput input{window};
    Input last;
    bool is_in_image = false;
    char text[16] = "";
    int presses = 0;
    int overlay_presses = 0;
    bool is_button_hovered = false;
    dvec2 image_corner{0, 0};
    bool is_view_focused = false;
    bool is_menu_open = false;
    bool is_polled = true;
    bool is_view_closed = false;
    std::function<void()> before_view = [] {};  // for ImGui::SetNextWindow calls, and other panels
    std::function<void()> before_poll = [] {};

private:
    Input frame() {
        deliver();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        if (!is_in_image) {
            share_with_imgui(input);
            show_menu(ImGui::BeginPopupContextVoid());
        }
        ImGui::SetNextWindowPos(ImGui::GetMainViewport()->Pos);
        ImGui::SetNextWindowSize({300, 400});
        ImGui::Begin("tools", nullptr, ImGuiWindowFlags_NoTitleBar);
        ImGui::InputText("##name", text, sizeof text);
        presses += ImGui::Button("press", {280, 300}) ? 1 : 0;
        is_button_hovered = ImGui::IsItemHovered();
        ImGui::End();
        if (is_in_image) show_image();
        before_poll();
        const Input polled = is_polled ? next(input) : Input();
        ImGui::EndFrame();
#ifdef IMGUI_HAS_DOCK
        ImGui::UpdatePlatformWindows();
#endif
        return polled;
    }

    void show_menu(bool is_open) {
        is_menu_open = is_open;
        if (!is_open) return;
        ImGui::MenuItem("item");
        ImGui::EndPopup();
    }

    void show_image() {
        ImGui::SetNextWindowPos({450, 80}, ImGuiCond_FirstUseEver);
        before_view();
        if (is_view_closed) return;
        const bool is_shown = ImGui::Begin("scene", nullptr, ImGuiWindowFlags_AlwaysAutoResize);
        if (is_shown) ImGui::Image(ImTextureID(), {400, 400});
        confine_to_imgui_item(input);
        is_view_focused = ImGui::IsWindowFocused();
        if (is_shown) {
            const ImVec2 corner = ImGui::GetItemRectMin();
            image_corner = {corner.x, corner.y};
            show_menu(ImGui::BeginPopupContextWindow());
            ImGui::SetCursorScreenPos(corner);
            overlay_presses += ImGui::Button("overlay", {60, 60}) ? 1 : 0;
        }
        ImGui::End();
    }
};

}  // namespace camkit::test
