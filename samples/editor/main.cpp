// Two views of one scene, each drawn to a texture in a Dear ImGui panel. The camera code is in view.hpp.
#include "../common/main.hpp"
#include "../common/trace.hpp"
#include "../common/ui.hpp"
#include "view.hpp"

#include <utility>

namespace {

using namespace editor;

struct Panel {
    const char* title;
    View view;
    samples::Trace trace;
    samples::RenderTarget target{};
    glm::ivec2 pixels{0, 0};
    bool is_hovered = false;
};

// The right click's menu of views.
struct Menu {
    bool is_open = false;
    bool should_close = false;

    void show(View& view, const Scene& scene) {
        if (!ImGui::BeginPopupContextWindow()) return;
        for (const auto& [label, key] : {std::pair("Frame selection", "F"),
                                         {"Front", "1"},
                                         {"Side", "3"},
                                         {"Top", "7"},
                                         {"Toggle projection", "5"}}) {
            if (ImGui::MenuItem(label, key)) view.press(key[0], scene);  // GLFW's key codes are ASCII
        }
        if (ImGui::MenuItem("Scroll to pan", "T", view.scroll_pans())) view.press(GLFW_KEY_T, scene);
        if (std::exchange(should_close, false)) ImGui::CloseCurrentPopup();
        is_open = true;
        ImGui::EndPopup();
    }
};

// `column` is 0 for the left half of the window, and 1 for the right.
void show(Panel& panel, float column, float height, Scene& scene, Menu& menu) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetNextWindowPos({io.DisplaySize.x / 2 * column, 0});
    ImGui::SetNextWindowSize({io.DisplaySize.x / 2, height});
    ImGui::Begin((panel.view.name() + "###" + panel.title).c_str(), nullptr,
                 ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoCollapse |
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 size = ImGui::GetContentRegionAvail();
    panel.pixels = {size.x * io.DisplayFramebufferScale.x, size.y * io.DisplayFramebufferScale.y};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImTextureID is a pointer or an integer, by version
    ImGui::Image((ImTextureID) static_cast<std::intptr_t>(panel.target.texture()), size, {0, 1}, {1, 0});
    panel.is_hovered = ImGui::IsItemHovered();

    panel.view.update(scene);
    panel.trace(panel.view.camera);
    menu.show(panel.view, scene);
    ImGui::End();
}

void run(const samples::WindowOptions& options) {
    samples::Window window("camkit editor", options);
    Scene scene;
    Panel panels[] = {{"Overview",
                       {window.handle(), scene, {{-10, 17, 23}, {1.5, 1, 2}}},
                       samples::Trace(options.trace, "left")},
                      {"Close-up",
                       {window.handle(), scene, {{5.5, 8, 9.5}, {3.2, 1.5, 3}}},
                       samples::Trace(options.trace, "right")}};
    panels[0].view.navigator.show({{-7, 0, -7}, {7, 8, 9.5F}}, 0);  // the town, and the other camera
    Menu menu;
    samples::Ui ui(window, nullptr);
    const Painter painter;

    samples::Ui::Sample sample;
    sample.quits_on_escape = false;
    sample.on_key = [&](int key) {
        if (key == GLFW_KEY_ESCAPE && !menu.is_open) window.close();
        menu.should_close = key == GLFW_KEY_ESCAPE;
        if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) key += GLFW_KEY_0 - GLFW_KEY_KP_0;
        for (Panel& panel : panels) {
            if (panel.is_hovered) panel.view.press(key, scene);
        }
    };
    sample.update = [&] {
        menu.is_open = false;
        const float help_top = samples::show_controls(
            {"Right-drag: look (WASD flies, wheel sets speed)", "Alt+left-drag: orbit", "Middle-drag: pan",
             "Wheel: zoom", "Click: select", "Right-click: view menu",
             "Dimmed boxes are outside the other view's frustum (yellow)."});
        const float height = std::min(help_top, ImGui::GetIO().DisplaySize.y - 62);
        show(panels[0], 0, height, scene, menu);
        show(panels[1], 1, height, scene, menu);
    };
    sample.draw = [&](const glm::ivec2&) {
        for (std::size_t i = 0; i < 2; ++i) {
            if (panels[i].pixels.x < 1 || panels[i].pixels.y < 1) continue;
            panels[i].target.draw(panels[i].pixels, [&](const glm::ivec2&) {
                painter.draw(scene, panels[i].view.camera, panels[1 - i].view.camera);
            });
        }
    };
    ui.run(sample, options.screenshot);
}

}  // namespace

int main(int argc, char** argv) {
    samples::WindowOptions options;
    return samples::run_main(
        "editor", "Two views of one scene, with an editor's controls.", argc, argv,
        [&](CLI::App& app) { samples::add_window_flags(app, options); }, [&] { run(options); });
}
