#include "ui.hpp"

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cfloat>
#include <utility>

namespace samples {

Ui::Ui(Window& window, camkit::GlfwInput* scene_input) : window_(window), scene_input_(scene_input) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 6;
    style.FrameRounding = 3;
    style.Colors[ImGuiCol_WindowBg] = {0.07F, 0.09F, 0.12F, 0.88F};
    style.Colors[ImGuiCol_TextDisabled] = {0.68F, 0.72F, 0.78F, 1};
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Ui::~Ui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Ui::run(const Sample& sample, const std::string& screenshot) {
    const auto draw = [&](const glm::ivec2& pixels) {
        sample.draw(pixels);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    };
    if (!screenshot.empty()) {
        for (int frame = 0; frame < 5; ++frame) {
            update(sample, true);  // A panel needs several frames to find its size.
        }
        save_png(window_.capture(draw), screenshot);
        return;
    }
    while (window_.next_frame()) {
        update(sample, false);
        window_.present(draw);
    }
}

void Ui::update(const Sample& sample, bool is_for_picture) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (is_for_picture) {
        const glm::vec2 size = window_.asked_size();
        ImGui::GetIO().DisplaySize = {size.x, size.y};
        ImGui::GetIO().DisplayFramebufferScale = {1, 1};
        if (scene_input_ != nullptr) scene_input_->set_region(0, 0, size.x, size.y);
    }
    hold_taps_for_a_frame();
    ImGui::NewFrame();
    if (scene_input_ != nullptr) camkit::share_with_imgui(*scene_input_);

    // Every text field here takes a number, and ImGui would drop the comma of 2,5.
    for (ImWchar& typed : ImGui::GetIO().InputQueueCharacters) typed = typed == ',' ? ImWchar{'.'} : typed;

    for (const KeyPress& press : window_.pressed_keys()) {
        if (ImGui::GetIO().WantCaptureKeyboard) break;
        if (press.key == GLFW_KEY_ESCAPE && sample.quits_on_escape) window_.close();
        if (sample.on_undo && (press.is_shortcut('z') || press.is_shortcut('y'))) {
            sample.on_undo(press.is_shortcut('y') || (press.modifiers & GLFW_MOD_SHIFT) != 0);
        } else if (sample.on_key) {
            sample.on_key(press.key);
        }
    }
    for (const ButtonEvent& event : window_.button_events()) {
        if (sample.on_button && !(event.is_press && ImGui::GetIO().WantCaptureMouse)) sample.on_button(event);
    }
    sample.update();
    ImGui::Render();
}

// Before 1.87, Dear ImGui only asks which keys are down, and so misses a tap between two frames.
void Ui::hold_taps_for_a_frame() {
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    for (const int key : std::exchange(taps_, {})) {
        io.KeysDown[key] = glfwGetKey(window_.handle(), key) == GLFW_PRESS;
    }
    for (const KeyPress& press : window_.pressed_keys()) {
        if (press.key == GLFW_KEY_UNKNOWN) continue;
        io.KeysDown[press.key] = true;
        taps_.push_back(press.key);
    }
#endif
}

void begin_panel(const char* title, float bottom) {
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(bottom - 10, 40.0F)});
    ImGui::SetNextWindowPos({10, 10});
    ImGui::SetNextWindowCollapsed(ImGui::GetIO().DisplaySize.x < 520,
                                  ImGuiCond_Once);  // it would hide the scene
    ImGui::Begin(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
}

bool bare_slider(const char* id, double& value, double low, double high, ImGuiSliderFlags flags) {
    return ImGui::SliderScalar(id, ImGuiDataType_Double, &value, &low, &high, "",
                               flags | ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
}

void begin_lesson_panel() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({ImGui::GetIO().DisplaySize.x, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::SetNextWindowBgAlpha(1);  // The gap between the two views would show through the text.
    ImGui::Begin("lesson", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
}

float end_lesson_panel() {
    const float bottom = ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

void same_line_if_room_for(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void same_line_if_room_for(const char* label) {
    same_line_if_room_for(ImGui::CalcTextSize(label, nullptr, true).x + 2 * ImGui::GetStyle().FramePadding.x);
}

void show_hint(const char* text) {
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", text);
    ImGui::PopTextWrapPos();
}

camkit::Camera filled_by(camkit::Camera camera, camkit::Angle subject, double top, double bottom) {
    const glm::dvec2 viewport = camera.lens().viewport();
    const double room = std::max(std::min(bottom - top, viewport.x), 40.0);
    const double half_height = std::tan(subject.in_radians() / 2) * viewport.y / room;
    camera.lens().set_vertical_fov(camkit::Angle::radians(2 * std::atan(half_height)));
    camera.lens().shift(0, (top + bottom - viewport.y) / 2);
    return camera;
}

void draw_side_by_side(const glm::ivec2& pixels, const std::function<void(int side)>& draw) {
    const int width = std::max(0, pixels.x / 2 - 1);
    for (const int side : {0, 1}) {
        glViewport(side * (pixels.x - width), 0, width, pixels.y);
        draw(side);
    }
}

float show_caption(const char* text, float middle) {
    constexpr float margin = 6;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::max(2 * std::min(middle, 1 - middle) * screen.x - 4 * margin, 20.0F);
    const ImVec2 size = ImGui::CalcTextSize(text, nullptr, false, width);
    const ImVec2 corner(std::floor(screen.x * middle - size.x / 2), screen.y - size.y - 2 * margin);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled({corner.x - margin, corner.y - margin},
                       {corner.x + size.x + margin, screen.y - margin}, ImGui::GetColorU32(ImGuiCol_WindowBg),
                       margin);
    list.AddText(nullptr, 0, corner, IM_COL32_WHITE, text, nullptr, width);
    return corner.y - margin;
}

float show_controls(std::initializer_list<const char*> controls) {
    const float width = std::min(ImGui::GetIO().DisplaySize.x - 24, 760.0F);
    std::string full_lines;
    std::string line;
    for (const char* control : controls) {
        if (!line.empty()) {
            if (ImGui::CalcTextSize((line + "   " + control).c_str()).x < width) {
                line += "   ";
            } else {
                full_lines += std::exchange(line, "") + "\n";
            }
        }
        line += control;
    }
    return show_caption((full_lines + line).c_str(), 0.5F);
}

bool was_escape_pressed() {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(GLFW_KEY_ESCAPE);
#else
    return ImGui::IsKeyPressed(ImGuiKey_Escape);
#endif
}

}  // namespace samples
