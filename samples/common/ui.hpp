#pragma once

#include "window.hpp"

#include <camera/glfw/imgui.hpp>

namespace samples {

// Dear ImGui on a window.
class Ui {
public:
    // `scene_input` is the adapter of a scene behind the panels, if there is one.
    Ui(Window& window, camkit::GlfwInput* scene_input);
    ~Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    // What a sample does. Only `update` may call ImGui.
    struct Sample {
        std::function<void(int key)> on_key;                // for presses that ImGui does not want
        std::function<void(const ButtonEvent&)> on_button;  // for the same, and for every release
        std::function<void(bool redo)> on_undo;             // for Ctrl+Z, and for Ctrl+Y or Ctrl+Shift+Z
        std::function<void()> update;
        Draw draw;
        bool quits_on_escape = true;
    };

    // Runs until the window closes or Esc is pressed. With a file name, saves one picture instead.
    void run(const Sample& sample, const std::string& screenshot);

private:
    void update(const Sample& sample, bool is_for_picture);
    void hold_taps_for_a_frame();

    Window& window_;
    camkit::GlfwInput* scene_input_;
    std::vector<int> taps_;  // the keys that went down in the last frame
};

// Starts a panel that fits its contents, in the top left corner. The panel scrolls if it would reach below
// `bottom`. End it with ImGui::End().
void begin_panel(const char* title, float bottom);

// A slider without text, so that its handle covers none. The caller shows the value beside the slider.
bool bare_slider(const char* id, double& value, double low, double high, ImGuiSliderFlags flags = 0);

// A lesson's panel is a strip along the top, so that it covers no subject in any window.
void begin_lesson_panel();
// Returns its lower edge.
float end_lesson_panel();
// Keeps the next item on this line if there is room for an item of that width.
void same_line_if_room_for(float width);
// Does the same for a button with that label.
void same_line_if_room_for(const char* label);
// Dimmed text that wraps at the edge of the panel.
void show_hint(const char* text);
// `camera`, with a lens in which a subject of that angular size fills the room from `top` to `bottom`.
camkit::Camera filled_by(camkit::Camera camera, camkit::Angle subject, double top, double bottom);

// Draws the left half of the picture (0) and then the right (1), with a thin gap between them.
void draw_side_by_side(const glm::ivec2& pixels, const std::function<void(int side)>& draw);

// Text at the bottom of the window, about `middle` (from 0 at the left to 1 at the right). It wraps to the
// room there. Returns its upper edge.
float show_caption(const char* text, float middle);
// A centered caption that lists controls. Lines break only between two controls. Returns its upper edge.
float show_controls(std::initializer_list<const char*> controls);

bool was_escape_pressed();

}  // namespace samples
