#include "panels.hpp"

#include "warnings.hpp"

namespace walkthrough {
namespace {

constexpr float margin = 10;
constexpr ImGuiWindowFlags fixed_in_place =
    ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

void show_timeline(Pilot& pilot, FreeRoom& room) {
    Flights& flights = pilot.flights;
    if (flights.flight().size() < 2) return;
    const float height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    ImGui::SetNextWindowPos({room.left, room.bottom - height});
    ImGui::SetNextWindowSize({room.right - room.left, height});
    room.bottom -= height + margin;
    ImGui::Begin("timeline", nullptr, fixed_in_place | ImGuiWindowFlags_NoDecoration);
    if (ImGui::Button(flights.is_playing() ? "Pause###play" : "Play###play", {50, 0})) {
        pilot.press(GLFW_KEY_P);
    }
    ImGui::SameLine();
    std::array<char, 64> format{};
    std::snprintf(format.data(), format.size(), "%%.2f of %.2f s", flights.duration());
    const double range[] = {0, flights.duration()};
    double clock = flights.clock();
    ImGui::SetNextItemWidth(-1);
    if (ImGui::SliderScalar("##clock", ImGuiDataType_Double, &clock, &range[0], &range[1], format.data(),
                            ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat)) {
        pilot.scrub_to(clock);
    }
    ImGui::End();
}

// At the bottom of the room. They take no input, so they are never in the way of a drag.
void show_guesses_and_warnings(const Pilot& pilot, FreeRoom& room) {
    constexpr std::size_t most_warnings = 3;
    std::string text;
    const auto add = [&](const std::string& line) {
        text += text.empty() || line.empty() ? line : "\n" + line;
    };
    add(pilot.scene().guess_of_up());
    add(pilot.guess_of_eye_height());
    for (std::size_t i = 0; i < std::min(warnings().size(), most_warnings); ++i) {
        add("warning: " + warnings()[i]);
    }
    if (warnings().size() > most_warnings) {
        add("and " + std::to_string(warnings().size() - most_warnings) + " more warnings");
    }
    if (text.empty()) return;

    const float width = std::max(room.right - room.left - margin, 40.0F);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, width);
    const ImVec2 corner(room.left, room.bottom - size.y - margin);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(corner, {corner.x + size.x + margin, room.bottom},
                       ImGui::GetColorU32(ImGuiCol_WindowBg), 6);
    list.AddText(nullptr, 0, {corner.x + margin / 2, corner.y + margin / 2}, IM_COL32(255, 214, 110, 255),
                 text.c_str(), nullptr, width);
    room.bottom = corner.y - margin;
}

void show_cameras(Pilot& pilot, FreeRoom& room) {
    const std::vector<Viewpoint>& cameras = pilot.scene().cameras;
    if (cameras.empty()) return;
    room.begin("the model's cameras", 220,
               34 + ImGui::GetTextLineHeightWithSpacing() *
                        static_cast<float>(std::min<std::size_t>(cameras.size(), 6)));
    for (std::size_t i = 0; i < cameras.size(); ++i) {
        // The name is the file's, and in a label ImGui would take its ## for a command.
        if (ImGui::Selectable(std::to_string(i + 1).c_str())) pilot.glide_to(cameras[i]);
        ImGui::SameLine();
        ImGui::TextUnformatted(cameras[i].name.c_str());
    }
    room.end();
}

}  // namespace

void FreeRoom::begin(const char* name, float width, float height) const {
    ImGui::SetNextWindowPos({right, top}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize(
        {std::clamp(right - left, 40.0F, width), std::min(std::max(bottom - top, 40.0F), height)});
    ImGui::Begin(name, nullptr, fixed_in_place | ImGuiWindowFlags_HorizontalScrollbar);
}

void FreeRoom::end() {
    top += ImGui::GetWindowHeight() + margin;
    ImGui::End();
}

void show_save_problem(const std::string& problem) {
    if (problem.empty()) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const std::string text = "Not saved: " + problem + ". At the end, your work goes to another folder.";
    const float width = screen.x - 2 * margin;
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y + 2 * margin;
    ImDrawList& front = *ImGui::GetForegroundDrawList();
    front.AddRectFilled({0, screen.y - height}, screen, IM_COL32(170, 20, 20, 255));
    front.AddText(nullptr, 0, {margin, screen.y - height + margin}, IM_COL32_WHITE, text.c_str(), nullptr,
                  width);
}

void show_panels(Pilot& pilot) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    FreeRoom room{show_main_panel(pilot) + margin, margin, screen.x - margin, screen.y - margin};
    show_timeline(pilot, room);
    show_guesses_and_warnings(pilot, room);
    show_cameras(pilot, room);
    show_keys_panel(pilot, room);
}

}  // namespace walkthrough
