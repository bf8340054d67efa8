// The list of a flight's keys.
#include "panels.hpp"

namespace walkthrough {
namespace {

// Edits `keys` as the user asks, and returns whether it did.
bool show_key(Pilot& pilot, int index, const camkit::Path& timed, Keys& edited) {
    std::vector<Key>& keys = edited.list;
    const auto i = static_cast<std::size_t>(index);
    bool is_changed = false;
    ImGui::PushID(index);
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%2d %5.1f s", index + 1, timed.key_time(i));
    ImGui::SameLine();
    if (ImGui::Button("Go")) pilot.glide_to(timed.key(i), 1);
    const auto edits = [&](const char* label) {
        ImGui::SameLine();
        return ImGui::Button(label) && !std::exchange(is_changed, true);
    };
    if (edits("Replace")) keys[i].camera = pilot.view_of_the_subject();
    if (edits("Insert")) keys.insert(keys.begin() + index, {pilot.view_of_the_subject()});
    if (edits("Delete")) edited.erase(i);
    if (index > 0 && keys.size() == timed.size()) {
        double seconds = timed.key_time(i) - timed.key_time(i - 1);
        static double typed = 0;
        ImGui::SameLine();
        ImGui::SetNextItemWidth(62);
        if (ImGui::InputDouble("##seconds", &seconds, 0, 0, "%.2f")) typed = seconds;
        const bool is_retimed =
            ImGui::IsItemDeactivatedAfterEdit() && typed > 0 && !samples::was_escape_pressed();
        if (is_retimed) keys[i].seconds = std::clamp(typed, 0.01, 1e5);
        is_changed |= is_retimed;
        if (keys[i].seconds && edits("Auto")) keys[i].seconds.reset();
    }
    ImGui::PopID();
    return is_changed;
}

}  // namespace

void show_keys_panel(Pilot& pilot, FreeRoom& room) {
    const camkit::Path timed = pilot.flights.keys().timed();
    if (timed.size() == 0 && !pilot.flights.can_undo() && !pilot.flights.can_undo(true)) return;
    room.begin("keys", 430, 72 + ImGui::GetFrameHeightWithSpacing() * static_cast<float>(timed.size() + 2));
    Keys keys = pilot.flights.keys();
    bool is_changed = false;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(timed.size()));
    while (rows.Step()) {
        for (int index = rows.DisplayStart; index < rows.DisplayEnd; ++index) {
            is_changed |= show_key(pilot, index, timed, keys);
        }
    }
    for (const bool redo : {false, true}) {
        if (redo) ImGui::SameLine();
        ImGui::BeginDisabled(!pilot.flights.can_undo(redo));
        if (ImGui::Button(redo ? "Redo (Ctrl+Y)" : "Undo (Ctrl+Z)")) {
            pilot.attempt([&] { pilot.flights.undo(redo); });
        }
        ImGui::EndDisabled();
    }
    ImGui::TextDisabled("Insert puts this view before a key, K after all.\nBox: seconds to get there.");
    bool& prefers_keys = pilot.flights.prefers_keys;
    if (pilot.flights.has_choice()) ImGui::Checkbox("play these, not the other flight", &prefers_keys);
    room.end();
    if (is_changed) pilot.attempt([&] { pilot.flights.change_keys([&](Keys& old) { old = keys; }); });
}

}  // namespace walkthrough
