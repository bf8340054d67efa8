// A user at an X display: real key, button, motion, wheel and focus events through XTest.
#pragma once

#include <glm/glm.hpp>

#include <string>

struct _XDisplay;  // Xlib's name, without Xlib's macros

namespace camkit::test {

enum class Button { left = 1, middle = 2, right = 3, wheel_up = 4, wheel_down = 5, wheel_left = 6 };

// Each call returns once the server has acted on it. Positions are on the screen.
class Desktop {
public:
    using WindowId = unsigned long;

    Desktop();
    // Lets go of whatever is still held.
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    // `name` is an X keysym's, such as "w" or "Shift_L".
    void key(const char* name, bool down) const;
    void button(Button which, bool down) const;
    void double_click() const;
    // Positive is away from the user.
    void wheel(int notches) const;
    void move_to(int x, int y) const;
    void move_by(int x, int y) const;
    // The same without a pause before it. SDL 2 drops such a motion if it equals the last one.
    void move_at_once(int x, int y) const;
    glm::ivec2 pointer() const;

    // 0 is the root window, which takes the focus from every other.
    void focus(WindowId window) const;
    // The visible window with that title; 0 if there is none.
    WindowId find(const std::string& title) const;
    glm::ivec2 size(WindowId window) const;
    void place(WindowId window, const glm::ivec2& size) const;

    glm::ivec3 pixel(WindowId window, int x, int y) const;
    // Paints one pixel of another program's window, which that program's next frame paints over.
    void mark(WindowId window, int x, int y, const glm::ivec3& color) const;

    // Moves a window, and leaves the cursor where it is on the screen.
    void move_window(WindowId window, int x, int y) const;

    int scale = 1;  // the screen's pixels for each unit of a position or a motion

private:
    _XDisplay* display_;
};

}  // namespace camkit::test
