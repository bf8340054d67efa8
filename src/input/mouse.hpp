// Turns button presses and cursor motion into drags and clicks.
//
// A press counts as a click until the mouse has moved too far. Its motion is held back until then, and is
// added in full once the press turns out to be a drag.
#pragma once

#include <camera/detail/adapter_link.hpp>

#include <array>

CAMKIT_DETAIL_BEGIN

// An orbit is a look with InputBindings::also_look. Only the editor mode treats the two differently.
enum class Drag { none, look, orbit, pan, zoom };

// Returns the drag that a press starts. Of the chords that match, the one with the most modifiers wins.
Drag drag_for(int button, int modifiers, const InputBindings& bindings);

// Positions are in window coordinates.
class Mouse {
public:
    struct Click {
        int button;
        glm::dvec2 position;
        bool is_at_crosshair;  // The click was made during mouse-look.
    };
    // What the mouse has done since the last poll.
    struct Totals {
        glm::dvec2 look{0, 0}, orbit{0, 0}, pan{0, 0};
        double zoom_notches = 0;
        std::optional<glm::dvec2> end_of_drag;
        std::optional<Click> click;
        bool has_press = false;
        int new_drag_button = no_button;
    };
    Totals totals;
    std::bitset<button_count> buttons_down;  // This includes presses that belong to the app or its UI.
    int ended_drag_button = no_button;       // The last drag ended when this button came up.

    // Returns the button that an event stands for on a Mac, where Ctrl with the left button is a right click.
    int button_on_a_mac(int button, bool is_down, int modifiers, const InputBindings& bindings);
    // Starts `drag` at once or, if another button is dragging, when that button comes up. A press at the
    // crosshair happens during mouse-look, and will be a click however far the mouse moves.
    void press(int button, Drag drag, bool is_at_crosshair = false);
    void release(int button);
    // Starts a drag that cannot be a click. Mouse-look is a look with no_button.
    void start_drag(int button, Drag drag);
    void end_drag();
    // Makes the current press a drag, because the user has flown or zoomed with the button held.
    void confirm_drag();
    void forget_presses() { presses_ = {}; }
    // Undoes the presses since the last poll, which have turned out to belong to the app.
    void take_back_presses();

    // A new position counts as motion only if the last position is known to be current.
    void move_to(const glm::dvec2& position);
    void move_by(const glm::dvec2& motion);
    void forget_position() { is_position_current_ = false; }
    void enter_window() { is_in_window_ = true; }
    void leave_window() { is_in_window_ = is_position_current_ = false; }

    Drag drag() const { return drag_; }
    int drag_button() const { return button_; }
    bool is_dragging() const { return drag_ != Drag::none; }
    bool is_looking() const { return drag_ == Drag::look || drag_ == Drag::orbit; }
    bool is_in_mouse_look() const { return is_dragging() && button_ == no_button; }
    bool may_be_a_click(int button) const { return button != no_button && presses_[index_of(button)]; }
    bool drags_with(int button) const {
        return button == button_ || waiting_[index_of(button)] != Drag::none;
    }

    bool is_in_window() const { return is_in_window_; }
    bool is_position_current() const { return is_position_current_; }
    bool has_had_a_position() const { return has_had_a_position_; }
    // Where the cursor is shown, or will be shown again after a look.
    const glm::dvec2& position() const { return position_; }
    // The cursor as a controller sees it. This keeps moving while the real cursor is captured.
    glm::dvec2 virtual_position() const {
        return is_dragging() ? drag_position_ : totals.end_of_drag.value_or(position_);
    }

private:
    // A press that may still turn out to be a click.
    struct Press {
        glm::dvec2 position, travel;
        bool is_at_crosshair;
    };
    static std::size_t index_of(int button) { return static_cast<std::size_t>(button); }
    void add_to_drag(const glm::dvec2& motion);

    std::array<std::optional<Press>, button_count> presses_;
    std::array<Drag, button_count> waiting_{};  // The drags of buttons that went down during another drag.
    Drag drag_ = Drag::none;
    int button_ = no_button;
    glm::dvec2 drag_position_{0, 0};
    glm::dvec2 position_{0, 0};
    bool is_position_current_ = false;
    bool has_had_a_position_ = false;
    bool is_in_window_ = true;
    bool is_left_a_right_click_ = false;
};

CAMKIT_DETAIL_END
