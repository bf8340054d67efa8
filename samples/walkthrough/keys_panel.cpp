// The list of a flight's keys, at the top right.
#include "../common/ui.hpp"
#include "pilot.hpp"

namespace walkthrough {
namespace {

using Change = std::function<void(std::vector<Key>&)>;

// Returns what the user asked to change, if anything.
Change show_key(Pilot& pilot, int index, const camkit::Path& timed) {
    const auto i = static_cast<std::size_t>(index);
    Change change;
    ImGui::PushID(index);
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%2d %5.1f s", index + 1, timed.key_time(i));
    const auto button = [](const char* label) {
        ImGui::SameLine();
        return ImGui::Button(label);
    };
    if (button("Go")) pilot.glide_to(timed.key(i), 1);
    if (button("Replace")) change = [=, &pilot](auto& keys) { keys[i].camera = pilot.view_of_the_subject(); };
    if (button("Insert"))
        change = [=, &pilot](auto& keys) {
            keys.insert(keys.begin() + index, {pilot.view_of_the_subject()});
        };
    if (button("Delete")) change = [=](auto& keys) { keys.erase(keys.begin() + index); };
    if (index > 0) {
        double seconds = timed.key_time(i) - timed.key_time(i - 1);
        static double typed = 0;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(62);
        if (ImGui::InputDouble("##seconds", &seconds, 0, 0, "%.2f")) typed = seconds;
        if (ImGui::IsItemDeactivatedAfterEdit()) {
            change = [=](auto& keys) {
                keys[i].seconds = typed > 0 ? std::optional(std::clamp(typed, 0.01, 1e5)) : std::nullopt;
            };
        }
        if (pilot.flights.keys().list[i].seconds && button("Auto"))
            change = [=](auto& keys) { keys[i].seconds.reset(); };
    }
    ImGui::PopID();
    return change;
}

}  // namespace

void show_keys_panel(Pilot& pilot) {
    const camkit::Path timed = pilot.flights.keys().timed();
    if (timed.size() == 0) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - 10, 10}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSize({410, std::min(screen.y - 20, 96 + ImGui::GetFrameHeightWithSpacing() *
                                                                    static_cast<float>(timed.size()))});
    ImGui::Begin("keys", nullptr,
                 ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    Change change;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(timed.size()));
    while (rows.Step()) {
        for (int index = rows.DisplayStart; index < rows.DisplayEnd; ++index) {
            if (Change asked = show_key(pilot, index, timed)) change = std::move(asked);
        }
    }
    ImGui::TextDisabled(
        "Insert puts this view before a key, and K after the last.\nThe box has the seconds since the key "
        "before.");
    if (pilot.flights.has_choice() &&
        ImGui::Checkbox("play these, not the other flight", &pilot.flights.prefers_keys))
        pilot.flights.stop_playing();
    ImGui::End();
    if (change) pilot.attempt([&] { pilot.flights.change_keys(change); });
}

}  // namespace walkthrough
