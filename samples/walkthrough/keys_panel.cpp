// The list of a flight's keyframes.
#include "panels.hpp"

#include <cfloat>

namespace walkthrough {
namespace {

// Edits `keys` as the user asks, and returns whether it did. The row wraps in a narrow panel. Every row has
// the same items, because ImGuiListClipper needs rows of equal height.
bool show_key(Pilot& pilot, int index, const camkit::Path& timed, Keys& edited) {
    std::vector<Key>& keys = edited.list;
    const auto i = static_cast<std::size_t>(index);
    bool is_changed = false;
    ImGui::PushID(index);
    ImGui::AlignTextToFramePadding();
    const int index_digits = std::max(2, std::snprintf(nullptr, 0, "%zu", timed.size()));
    const int time_digits = std::max(5, std::snprintf(nullptr, 0, "%.1f", timed.end_time()));
    ImGui::Text("%*d %*.1f s", index_digits, index + 1, time_digits, timed.key_time(i));
    samples::same_line_if_room_for("Go");
    if (ImGui::Button("Go")) pilot.glide_to(timed.key(i), 1);
    const auto edits = [&](const char* label) {
        samples::same_line_if_room_for(label);
        return ImGui::Button(label) && !std::exchange(is_changed, true);
    };
    if (edits("Replace")) keys[i].camera = pilot.view_of_the_subject();
    if (edits("Insert")) keys.insert(keys.begin() + index, {pilot.view_of_the_subject()});
    if (edits("Delete")) edited.erase(i);

    constexpr float field_width = 62;
    const bool can_retime = index > 0 && keys.size() == timed.size();
    double seconds = index > 0 ? timed.key_time(i) - timed.key_time(i - 1) : 0;
    static double typed = 0;
    samples::same_line_if_room_for(field_width);
    ImGui::SetNextItemWidth(field_width);
    ImGui::BeginDisabled(index == 0);
    if (ImGui::InputDouble("##seconds", &seconds, 0, 0, "%.2f")) typed = seconds;
    if (can_retime && ImGui::IsItemDeactivatedAfterEdit() && typed > 0 && !samples::was_escape_pressed()) {
        keys[i].seconds = std::clamp(typed, 0.01, 1e5);
        is_changed = true;
    }
    ImGui::EndDisabled();
    ImGui::BeginDisabled(!can_retime || !keys[i].seconds);
    if (edits("Auto")) keys[i].seconds.reset();
    ImGui::EndDisabled();
    ImGui::PopID();
    return is_changed;
}

}  // namespace

void show_keys_panel(Pilot& pilot, FreeRoom& room) {
    const camkit::Path timed = pilot.flights.keys().timed();
    if (timed.size() == 0 && !pilot.flights.can_undo() && !pilot.flights.can_undo(true)) return;
    room.begin("keyframes", 430, FLT_MAX);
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
        const char* const label = redo ? "Redo (Ctrl+Y)" : "Undo (Ctrl+Z)";
        if (redo) samples::same_line_if_room_for(label);
        ImGui::BeginDisabled(!pilot.flights.can_undo(redo));
        if (ImGui::Button(label)) {
            pilot.attempt([&] { pilot.flights.undo(redo); });
        }
        ImGui::EndDisabled();
    }
    bool& prefers_keys = pilot.flights.prefers_keys;
    if (pilot.flights.has_choice()) {
        ImGui::Checkbox("play keyframes", &prefers_keys);
        samples::show_hint("Clear the checkbox to play the loaded or recorded flight.");
    }
    samples::show_hint(
        "Insert adds the current view before that keyframe. K adds the current view at the end. The number "
        "field is the time in seconds from the previous keyframe.");
    room.end();
    if (is_changed) pilot.attempt([&] { pilot.flights.change_keys([&](Keys& old) { old = keys; }); });
}

}  // namespace walkthrough
