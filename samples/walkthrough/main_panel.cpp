#include "panels.hpp"

namespace walkthrough {
namespace {

constexpr float button_width = 128;

// Leaves the cursor beside the slider, where the caller writes the label and the value.
bool slider(const char* id, double& value, double low, double high, ImGuiSliderFlags flags = 0) {
    const bool is_changed = samples::bare_slider(id, value, low, high, flags);
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    return is_changed;
}

void show_pose(const camkit::Camera& camera) {
    const glm::dvec3 position = camera.precise_position();
    ImGui::Text("position %7.2f %7.2f %7.2f", position.x, position.y, position.z);
    const auto whole_degrees = [](camkit::Angle angle) { return std::lround(angle.in_degrees()); };
    ImGui::Text("heading %ld  pitch %ld  roll %ld", whole_degrees(camera.heading()),
                whole_degrees(camera.pitch_angle()), whole_degrees(camera.roll_angle()));
}

void show_settings(Pilot& pilot) {
    ImGui::PushItemWidth(button_width);
    int mode = static_cast<int>(pilot.navigator.mode());
    if (ImGui::Combo("mode (1-5)", &mode, mode_names.data(), static_cast<int>(mode_names.size()))) {
        pilot.press(GLFW_KEY_1 + mode);
    }
    int backend = &pilot.camera.backend() == &camkit::matrix_backend() ? 0 : 1;
    if (ImGui::Combo("backend (B)", &backend, "matrix\0quaternion\0")) {
        pilot.camera.set_backend(backend == 0 ? camkit::matrix_backend() : camkit::quaternion_backend());
    }
    const double natural = pilot.natural_speed();
    double speed = pilot.pace * natural;
    if (slider("##speed", speed, natural / 50, natural * 20, ImGuiSliderFlags_Logarithmic)) {
        pilot.pace = speed / natural;
    }
    ImGui::Text("speed %.3g/s", speed);
    slider("##smoothing", pilot.navigator.settings.half_life, 0, 0.5);
    ImGui::Text("smoothing %.2f s", pilot.navigator.settings.half_life);
    double fov = pilot.camera.lens().vertical_fov().in_degrees();
    if (slider("##fov", fov, 10, 120)) {
        pilot.camera.lens().set_vertical_fov(camkit::Angle::degrees(std::round(fov)));
    }
    ImGui::Text("field of view %.0f", fov);
    ImGui::PopItemWidth();
}

void show_buttons(Pilot& pilot) {
    const auto pair = [&](const char* left, int left_key, const char* right, int right_key) {
        if (ImGui::Button(left, {button_width, 0})) pilot.press(left_key);
        ImGui::SameLine();
        if (ImGui::Button(right, {button_width, 0})) pilot.press(right_key);
    };
    const bool flat = pilot.camera.lens().projection() == camkit::Projection::orthographic;
    pair("Frame all (F)", GLFW_KEY_F, flat ? "Perspective (O)" : "Orthographic (O)", GLFW_KEY_O);
    pair("Save view (V)", GLFW_KEY_V, "Restore view (G)", GLFW_KEY_G);
    pair(pilot.flights.is_recording() ? "Stop (R)" : "Record (R)", GLFW_KEY_R,
         pilot.flights.is_playing() ? "Pause (P)" : "Play (P)", GLFW_KEY_P);
    pair("Add keyframe (K)", GLFW_KEY_K, "New keyframes (L)", GLFW_KEY_L);
    Up up = pilot.scene().up;
    ImGui::SetNextItemWidth(button_width);
    if (ImGui::Combo("up axis (U, I)", &up.index, up_names.data(), static_cast<int>(up_names.size()))) {
        pilot.set_up(up);
    }
    ImGui::Checkbox("scroll to pan (T)", &pilot.scroll_pans);
    const char* const message = pilot.flights.is_playing() ? "playing" : pilot.flights.message.c_str();
    if (*message != 0) ImGui::TextWrapped("%s", message);
}

void show_mode_settings(Pilot& pilot) {
    if (pilot.navigator.mode() == Mode::orbit) {
        ImGui::Checkbox("pan on ground", &pilot.navigator.settings.pan_on_ground);
        ImGui::SameLine();
        ImGui::Checkbox("stay above floor", &pilot.stays_above_floor);
    } else if (pilot.navigator.mode() == Mode::walk) {
        double& height = pilot.walker.eye_height;
        constexpr double range[] = {1e-9, 1e12};
        ImGui::SetNextItemWidth(button_width);
        if (ImGui::DragScalar("eye height (N)", ImGuiDataType_Double, &height,
                              static_cast<float>(height / 200), &range[0], &range[1], "%.4g",
                              ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat)) {
            pilot.guesses_eye_height = false;
        }
    }
}

const char* help_for(Mode mode) {
    switch (mode) {
        case Mode::fly:
            return "WASD: move   E/Q: up/down\n"
                   "Shift: fast   X: slow\n"
                   "Right-drag: look   Arrows: turn\n"
                   "Middle-drag: pan   Wheel: move";
        case Mode::walk:
            return "WASD: walk   Shift: fast   X: slow\n"
                   "Hold Space: pass through doors\n"
                   "Right-drag: look   Arrows: turn\n"
                   "Double-click: go to that point";
        case Mode::free_look:
            return "WASD: move   E/Q: up/down   Z/C: roll\n"
                   "Shift: fast   X: slow\n"
                   "Right-drag: look   Arrows: turn\n"
                   "Middle-drag: pan   Wheel: move";
        case Mode::orbit:
            return "Left-drag or arrows: orbit\n"
                   "Shift+left-drag or middle-drag: pan\n"
                   "Wheel or W/S: zoom\n"
                   "Double-click: go to that point";
        default:
            return "Left-drag: rotate   Z/C: roll\n"
                   "Shift+left-drag or middle-drag: pan\n"
                   "Wheel or W/S: zoom\n"
                   "Double-click: go to that point";
    }
}

}  // namespace

void show_main_panel(Pilot& pilot, FreeRoom& room) {
    samples::begin_panel("camkit", room.bottom);
    show_pose(pilot.camera);
    ImGui::Separator();
    show_settings(pilot);
    show_mode_settings(pilot);
    ImGui::Separator();
    show_buttons(pilot);
    ImGui::Separator();
    ImGui::TextDisabled("%s\nH: hide panels   Esc: quit", help_for(pilot.navigator.mode()));
    // A collapsed panel is only a title bar, so the other panels can use the whole width below it.
    if (ImGui::IsWindowCollapsed()) {
        room.top += ImGui::GetFrameHeight() + margin;
    } else {
        room.left += ImGui::GetWindowWidth() + margin;
    }
    ImGui::End();
}

}  // namespace walkthrough
