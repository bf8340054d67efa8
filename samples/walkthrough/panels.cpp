#include "panels.hpp"

#include "warnings.hpp"

namespace walkthrough {
namespace {

constexpr ImGuiWindowFlags fixed_in_place =
    ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing;

void show_timeline(Pilot& pilot, FreeRoom& room) {
    Flights& flights = pilot.flights;
    if (flights.flight().size() < 2) return;
    // The text has the width of its longest value, so that the slider does not move.
    std::array<char, 64> text{};
    const int digits = std::snprintf(nullptr, 0, "%.2f", flights.duration());
    double clock = flights.clock();
    std::snprintf(text.data(), text.size(), "%*.2f / %.2f s", digits, clock, flights.duration());
    const bool is_one_row = room.right - room.left > ImGui::CalcTextSize(text.data()).x + 200;
    const float height = ImGui::GetFrameHeight() + (is_one_row ? 0 : ImGui::GetFrameHeightWithSpacing()) +
                         2 * ImGui::GetStyle().WindowPadding.y;
    ImGui::SetNextWindowPos({room.left, room.bottom - height});
    ImGui::SetNextWindowSize({room.right - room.left, height});
    room.bottom -= height + margin;
    ImGui::Begin("timeline", nullptr, fixed_in_place | ImGuiWindowFlags_NoDecoration);
    if (ImGui::Button(flights.is_playing() ? "Pause###play" : "Play###play", {50, 0})) {
        pilot.press(GLFW_KEY_P);
    }
    ImGui::SameLine();
    const bool has_room_for_duration = ImGui::CalcTextSize(text.data()).x <= ImGui::GetContentRegionAvail().x;
    has_room_for_duration ? ImGui::TextUnformatted(text.data()) : ImGui::Text("%.2f s", clock);
    if (is_one_row) ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (samples::bare_slider("##clock", clock, 0, flights.duration())) pilot.scrub_to(clock);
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
    room.begin("model cameras", 220, 36 + 6 * ImGui::GetTextLineHeightWithSpacing(),
               ImGuiWindowFlags_HorizontalScrollbar);
    for (std::size_t i = 0; i < cameras.size(); ++i) {
        // The name is the file's, and in a label ImGui would take its ## for a command.
        if (ImGui::Selectable(std::to_string(i + 1).c_str())) pilot.glide_to(cameras[i]);
        ImGui::SameLine();
        ImGui::TextUnformatted(cameras[i].name.c_str());
    }
    room.end();
}

}  // namespace

void FreeRoom::begin(const char* name, float width, float height, ImGuiWindowFlags flags) const {
    const float fitted_width = std::clamp(right - left, 40.0F, width);
    ImGui::SetNextWindowPos({right - fitted_width, top});
    ImGui::SetNextWindowSizeConstraints({fitted_width, 0},
                                        {fitted_width, std::clamp(bottom - top, 40.0F, height)});
    ImGui::Begin(name, nullptr, fixed_in_place | ImGuiWindowFlags_AlwaysAutoResize | flags);
}

void FreeRoom::end() {
    top += ImGui::GetWindowHeight() + margin;
    ImGui::End();
}

float show_save_problem(const std::string& problem) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (problem.empty()) return screen.y;
    const std::string text =
        "Your work is not saved (" + problem +
        "). When you quit, the walkthrough saves your work to a temporary folder and prints the path.";
    const float width = screen.x - 2 * margin;
    const float height = ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y + 2 * margin;
    ImDrawList& front = *ImGui::GetForegroundDrawList();
    front.AddRectFilled({0, screen.y - height}, screen, IM_COL32(170, 20, 20, 255));
    front.AddText(nullptr, 0, {margin, screen.y - height + margin}, IM_COL32_WHITE, text.c_str(), nullptr,
                  width);
    return screen.y - height;
}

void show_panels(Pilot& pilot, float bottom) {
    FreeRoom room{margin, margin, ImGui::GetIO().DisplaySize.x - margin, bottom - margin};
    show_main_panel(pilot, room);
    show_timeline(pilot, room);
    show_guesses_and_warnings(pilot, room);
    show_cameras(pilot, room);
    show_keys_panel(pilot, room);
}

}  // namespace walkthrough
