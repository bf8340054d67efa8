// The walkthrough's panels: the main one on the left, and the others in a column beside it.
#pragma once

#include "../common/ui.hpp"
#include "pilot.hpp"

namespace walkthrough {

// The gap around each panel.
constexpr float margin = 10;

// The part of the window that no panel has taken yet.
struct FreeRoom {
    float left, top, right, bottom;

    // Begins a panel at the top right. The panel fits its contents, up to the given size and the free room.
    // end() removes the panel's area from the free room.
    void begin(const char* name, float width, float height, ImGuiWindowFlags flags = 0) const;
    void end();
};

// The panels stay above `bottom`.
void show_panels(Pilot& pilot, float bottom);
// A red banner along the bottom, which is shown even while the panels are hidden. Returns its upper edge, or
// the window's height if there is no problem.
float show_save_problem(const std::string& problem);
void show_main_panel(Pilot& pilot, FreeRoom& room);
void show_keys_panel(Pilot& pilot, FreeRoom& room);

}  // namespace walkthrough
