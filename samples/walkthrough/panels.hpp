// The walkthrough's panels: the main one on the left, and the others in a column beside it.
#pragma once

#include "../common/ui.hpp"
#include "pilot.hpp"

namespace walkthrough {

// The part of the window that no panel has taken yet.
struct FreeRoom {
    float left, top, right, bottom;

    // Begins a panel at the top right, as large as there is room for. end() takes its room.
    void begin(const char* name, float width, float height) const;
    void end();
};

void show_panels(Pilot& pilot);
// A red banner, which shows also while the panels are hidden.
void show_save_problem(const std::string& problem);
// Returns its right edge.
float show_main_panel(Pilot& pilot);
void show_keys_panel(Pilot& pilot, FreeRoom& room);

}  // namespace walkthrough
