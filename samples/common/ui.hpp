#pragma once

#include "window.hpp"

#include <camera/glfw/input.hpp>

#include <imgui.h>

namespace samples {

// Dear ImGui on a window, sharing its input with a camera. Make it after the GlfwInput.
class Ui {
public:
    Ui(Window& window, camkit::GlfwInput& input);
    ~Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;

    // What a sample does. Only `update` may call ImGui.
    struct Sample {
        std::function<void(int key)> on_key;  // for presses that ImGui does not want
        std::function<void()> update;
        Window::Draw draw;
    };

    // Runs until the window closes or Esc is pressed. With a file name, saves one picture instead.
    void run(const Sample& sample, const std::string& screenshot);

private:
    void update(const Sample& sample);

    Window& window_;
    camkit::GlfwInput& input_;
};

// Starts a panel that fits its contents, in the top left corner. End it with ImGui::End().
void begin_panel(const char* title);

}  // namespace samples
