// The state machine that says who has a window's cursor. The three adapters only carry out its decisions.
//
//   from            to       when
//   user            camkit   a view starts a look
//   camkit          user     the look ends
//   user            app      the app captures the cursor itself
//   camkit or app   user     the app frees the cursor itself
//   app             camkit   a view takes over, through always_captured or release_cursor()
#pragma once

#include <camera/detail/adapter_link.hpp>

#include <utility>

CAMKIT_DETAIL_BEGIN

class CursorOwnership {
public:
    CursorOwner owner() const { return owner_; }

    // Takes the window system's cursor mode. A change that camkit did not ask for is the app's. Only changes
    // count, because a browser captures the cursor some time after the request, or never.
    CursorChange on_mode(bool is_captured) {
        const bool has_changed = std::exchange(is_mode_captured_, is_captured) != is_captured;
        if (!has_changed || is_captured == (owner_ != CursorOwner::user)) return give_to(owner_);
        return give_to(is_captured ? CursorOwner::app : CursorOwner::user);
    }

    // Makes the next decide() treat a cursor that the app captured as camkit's.
    void take_over() { takes_over_ = true; }

    CursorChange decide(bool is_capture_wanted) {
        const bool takes_over = std::exchange(takes_over_, false);
        if (owner_ == CursorOwner::app && !takes_over) return give_to(owner_);
        return give_to(is_capture_wanted ? CursorOwner::camkit : CursorOwner::user);
    }

    // Sets where the cursor will appear when it is next freed. With no position, it returns to its old place.
    void free_at(const std::optional<glm::dvec2>& position) { free_at_ = position; }

private:
    CursorChange give_to(CursorOwner owner) {
        CursorChange change{std::exchange(owner_, owner), owner, std::nullopt};
        if (change.has_changed() && owner == CursorOwner::user) change.move_to.swap(free_at_);
        return change;
    }

    CursorOwner owner_ = CursorOwner::user;
    bool is_mode_captured_ = false;
    bool takes_over_ = false;
    std::optional<glm::dvec2> free_at_;
};

// Says when a view with always_captured may take the cursor, so that the user can use a free cursor in peace.
class MouseLookGate {
public:
    bool is_open() const { return state_ == State::never_used || state_ == State::open; }
    bool waits_for_hover() const { return state_ == State::waits_for_hover; }

    void open() {
        if (!is_open()) state_ = State::open;
    }
    void on_look_started() { state_ = State::open; }
    void wait_for_click() { state_ = State::waits_for_click; }
    void stop_waiting_for_click() {
        if (state_ == State::waits_for_click) state_ = State::open;
    }

    // The focus may come from a press on the title bar, and a capture would then throw the window away. The
    // very first capture does not wait, so that a game starts in mouse-look wherever the cursor is.
    void on_focus_gained(double time) {
        if (state_ == State::open) state_ = State::waits_for_hover;
        focus_time_ = time;
    }

    // Whether a press at `time` is the one that gave the window the focus. A window manager sends the focus
    // first and the press a moment later, and a poll may fall between them.
    bool is_focusing_press(double time) {
        constexpr double longest_delay = 0.1;  // This is in seconds.
        const std::optional<double> focus_time = std::exchange(focus_time_, std::nullopt);
        return focus_time && time - *focus_time < longest_delay;
    }

private:
    enum class State { never_used, open, waits_for_hover, waits_for_click };
    State state_ = State::never_used;
    std::optional<double> focus_time_;
};

CAMKIT_DETAIL_END
