#pragma once

#include "clicks.hpp"
#include "render_target.hpp"
#include "window_options.hpp"

#include <GLFW/glfw3.h>

#include <vector>

namespace samples {

struct KeyPress {
    int key, modifiers;

    // With Ctrl or Cmd, and by the letter on the key, since Z is elsewhere on a German keyboard.
    bool is_shortcut(char letter) const {
        const char* const name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
        return (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && name != nullptr && *name == letter;
    }
};

// The program's one window, with an OpenGL 3.3 core context. OpenGL objects live as long as it does, so the
// samples never delete theirs.
class Window {
public:
    // Throws if there is no display or no OpenGL 3.3.
    explicit Window(const char* title, bool visible = true, const glm::ivec2& size = {1280, 720});
    Window(const char* title, const WindowOptions& options)
        : Window(title, options.screenshot.empty(), {options.size[0], options.size[1]}) {}
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    GLFWwindow* handle() const { return window_; }
    glm::ivec2 asked_size() const { return asked_size_; }

    // Takes in events. False once the window is closed or the program is interrupted.
    bool next_frame();
    // The keys that went down in those events, and what the mouse's buttons did.
    const std::vector<KeyPress>& pressed_keys() const { return pressed_keys_; }
    const std::vector<ButtonEvent>& button_events() const { return button_events_; }
    void close() const { glfwSetWindowShouldClose(window_, GLFW_TRUE); }

    // Draws a frame and shows it.
    void present(const Draw& draw) const;
    // Draws a frame off screen, where other windows cannot cover it, and returns it. It has the size that was
    // asked for, which the window itself may not have got.
    Image capture(const Draw& draw) const;

private:
    void listen();
    glm::ivec2 framebuffer_size() const;

    GLFWwindow* window_ = nullptr;
    glm::ivec2 asked_size_;
    std::vector<KeyPress> pressed_keys_;
    std::vector<ButtonEvent> button_events_;
    double last_poll_ = 0;  // when events were last asked for, in seconds
};

}  // namespace samples
