#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <optional>
#include <utility>

namespace samples {

// A mouse button going down or up.
struct ButtonEvent {
    int button = 0;
    bool is_press = false;
    glm::dvec2 cursor{0.0};
    // In seconds. GLFW gives events no time, so one is known only to lie between two frames.
    double earliest = 0;
    double latest = 0;
};

// Finds the double clicks of one button at any frame rate. ImGui's own test loses them when frames are slow.
class DoubleClick {
public:
    // Whether this event ends a double click.
    bool ends_with(const ButtonEvent& event) {
        if (event.is_press) {
            press_ = event;
            return false;
        }
        const std::optional<ButtonEvent> press = std::exchange(press_, std::nullopt);
        const std::optional<ButtonEvent> first = std::exchange(first_press_, std::nullopt);
        if (!press || !is_near(*press, event)) return false;  // a drag
        if (first && is_near(*first, *press) && press->earliest - first->latest < longest_gap) return true;
        first_press_ = press;
        return false;
    }

private:
    static constexpr double longest_gap = 0.4;  // seconds from press to press
    static constexpr double longest_slip = 6;   // in the window's units

    static bool is_near(const ButtonEvent& a, const ButtonEvent& b) {
        return glm::distance(a.cursor, b.cursor) < longest_slip;
    }

    std::optional<ButtonEvent> press_;
    std::optional<ButtonEvent> first_press_;  // of a click that a second one may follow
};

}  // namespace samples
