#include "panels.hpp"

namespace walkthrough {
namespace {

constexpr ImGuiSliderFlags by_ratio = ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoRoundToFormat;

bool slider(const char* label, double& value, double low, double high, const char* format,
            ImGuiSliderFlags flags = 0) {
    return ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &low, &high, format,
                               flags | ImGuiSliderFlags_AlwaysClamp);
}

void show_pose(const camkit::Camera& camera) {
    const glm::dvec3 position = camera.precise_position();
    ImGui::Text("position %7.2f %7.2f %7.2f", position.x, position.y, position.z);
    const auto whole_degrees = [](camkit::Angle angle) { return std::lround(angle.in_degrees()); };
    ImGui::Text("heading %ld  pitch %ld  roll %ld", whole_degrees(camera.heading()),
                whole_degrees(camera.pitch_angle()), whole_degrees(camera.roll_angle()));
}

void show_settings(Pilot& pilot) {
    ImGui::PushItemWidth(130);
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
    if (slider("speed", speed, natural / 50, natural * 20, "%.3g /s", by_ratio)) pilot.pace = speed / natural;
    slider("smoothing", pilot.navigator.settings.half_life, 0, 0.5, "%.2f s");
    double fov = pilot.camera.lens().vertical_fov().in_degrees();
    if (slider("field of view", fov, 10, 120, "%.0f deg")) {
        pilot.camera.lens().set_vertical_fov(camkit::Angle::degrees(fov));
    }
    ImGui::PopItemWidth();
}

void show_buttons(Pilot& pilot) {
    const auto pair = [&](const char* left, int left_key, const char* right, int right_key) {
        if (ImGui::Button(left, {112, 0})) pilot.press(left_key);
        ImGui::SameLine();
        if (ImGui::Button(right, {112, 0})) pilot.press(right_key);
    };
    const bool flat = pilot.camera.lens().projection() == camkit::Projection::orthographic;
    pair("Frame all (F)", GLFW_KEY_F, flat ? "Perspective (O)" : "Parallel (O)", GLFW_KEY_O);
    pair("Save view (V)", GLFW_KEY_V, "Glide back (G)", GLFW_KEY_G);
    pair(pilot.flights.is_recording() ? "Finish (R)" : "Record (R)", GLFW_KEY_R,
         pilot.flights.is_playing() ? "Pause (P)" : "Play (P)", GLFW_KEY_P);
    pair("Add key (K)", GLFW_KEY_K, "New keys (L)", GLFW_KEY_L);
    Up up = pilot.scene().up;
    ImGui::SetNextItemWidth(112);
    if (ImGui::Combo("up (U; I flips)", &up.index, up_names.data(), static_cast<int>(up_names.size()))) {
        pilot.set_up(up);
    }
    ImGui::Checkbox("scrolling pans (T)", &pilot.scroll_pans);
    const char* const message = pilot.flights.is_playing() ? "playing" : pilot.flights.message.c_str();
    if (*message != 0) ImGui::TextWrapped("%s", message);
}

void show_mode_settings(Pilot& pilot) {
    if (pilot.navigator.mode() == Mode::orbit) {
        ImGui::Checkbox("pan on ground", &pilot.navigator.settings.pan_on_ground);
        ImGui::SameLine();
        ImGui::Checkbox("floor", &pilot.stays_above_floor);
    } else if (pilot.navigator.mode() == Mode::walk) {
        double& height = pilot.walker.eye_height;
        constexpr double range[] = {1e-9, 1e12};
        ImGui::SetNextItemWidth(130);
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
            return "WASD move   E/Q up, down\nShift fast  X slow\nRight-drag or arrows look\nMiddle-drag "
                   "pans, wheel moves";
        case Mode::walk:
            return "WASD walk   Space passes doors\nShift fast  X slow\nRight-drag or arrows "
                   "look\nDouble click goes there";
        case Mode::free_look:
            return "WASD move   E/Q up, down\nShift fast  X slow  Z/C roll\nRight-drag or arrows "
                   "look\nMiddle-drag pans, wheel moves";
        case Mode::orbit:
            return "Left-drag or arrows orbit\nShift+left or middle pans\nWheel or W/S zooms\nDouble click "
                   "goes there";
        default:
            return "Left-drag turns, Z/C roll\nShift+left or middle pans\nWheel or W/S zooms\nDouble click "
                   "goes there";
    }
}

}  // namespace

float show_main_panel(Pilot& pilot) {
    samples::begin_panel("camkit");
    show_pose(pilot.camera);
    ImGui::Separator();
    show_settings(pilot);
    show_mode_settings(pilot);
    ImGui::Separator();
    show_buttons(pilot);
    ImGui::Separator();
    ImGui::TextDisabled("%s\nH hides this, Esc quits", help_for(pilot.navigator.mode()));
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    ImGui::End();
    return right;
}

}  // namespace walkthrough
