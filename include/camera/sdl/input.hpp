/// @file
/// Keyboard, mouse, fingers and gamepad from an SDL window. It is header only, and uses your own SDL 2 or 3.
#pragma once

#include <camera/detail/sdl_touch.hpp>
#include <camera/input/window_input.hpp>
#include <camera/sdl/bindings.hpp>

#include <utility>

CAMKIT_NAMESPACE_BEGIN

/// Does what WindowInput does, from SDL's events, and captures the cursor for a look. Use it on the main
/// thread. A window may have any number, and each must get every event. Gamepads count once you have started
/// SDL's subsystem for them. It may be destroyed after the window and `SDL_Quit`.
///
/// Its keys and buttons have SDL's numbers, so it cannot be passed as a WindowInput, whose numbers differ.
class SdlInput : private WindowInput {
public:
    using Bindings = SdlBindings;  ///< The keys and buttons, in SDL's numbers.
    Bindings bindings;             ///< Free to change at any time.

    using WindowInput::Chord, WindowInput::Click, WindowInput::Settings, WindowInput::settings;
    using WindowInput::drive, WindowInput::poll, WindowInput::frame_time;
    using WindowInput::release_cursor, WindowInput::wants_capture;
    using WindowInput::set_region, WindowInput::clear_region, WindowInput::block_mouse,
        WindowInput::block_keyboard;

    /// A null window is reported, and gives no input.
    explicit SdlInput(SDL_Window* window) : window_id_(window != nullptr ? SDL_GetWindowID(window) : 0) {
        if (!join_window("SdlInput", window)) return;
        SDL_GetWindowPosition(window, &corner_.x, &corner_.y);
        glm::vec<2, detail::sdl::Coordinate> position(0);
        SDL_GetMouseState(&position.x, &position.y);
        if (SDL_GetMouseFocus() == window) hear_position(glm::dvec2(position));
        if (detail::sdl::is_on_wayland()) settings.max_notches_per_second = 8;
    }
    /// Another view of the same window.
    SdlInput(const SdlInput&) = default;
    /// Becomes such a view.
    SdlInput& operator=(const SdlInput&) = default;
    ~SdlInput() override { set_captured(false); }

    /// Takes any event. Those of other windows, and of kinds that it has no use for, are ignored.
    void handle(const SDL_Event& event) {
        using namespace detail::sdl;
        if ((event.type == key_down || event.type == key_up) && is_mine(event.key.windowID)) {
            pass_on_bindings();
            on_key(key_from(scancode_of(event)), event.type == key_down);
        } else if ((event.type == button_down || event.type == button_up) && is_mine(event.button.windowID)) {
            if (!is_captured(window())) hear_position(in_window(window(), {event.button.x, event.button.y}));
            is_touched_ = is_finger_or_pen(event.button.which);
            pass_on_bindings();
            on_button(button_from(event.button.button), event.type == button_down);
            if (!wants_capture()) set_captured(false);
        } else if (event.type == motion && is_mine(event.motion.windowID)) {
            if (!is_captured(window())) {
                return hear_position(in_window(window(), {event.motion.x, event.motion.y}));
            }
            const glm::dvec2 moved =
                in_window(window(), {event.motion.xrel, event.motion.yrel}) - in_window(window(), {0, 0});
            on_motion(moved.x, moved.y);
        } else if (event.type == wheel && is_mine(event.wheel.windowID)) {
            on_scroll(notches_of(event).y, -notches_of(event).x);  // SDL counts sideways the other way
        } else if (is_on_touch_screen(event) && is_mine(event.tfinger.windowID)) {
            pass_on_bindings();
            const glm::dvec2 at = finger_in_window(window(), event);
            has_lifted(event) ? on_finger_up(finger_of(event)) : on_finger(finger_of(event), at.x, at.y);
        } else if (const auto ratio = pinch_.ratio_of(event, window())) {
            on_pinch(*ratio);
        } else if (window_event_of(event) != WindowEvent::other && is_mine(event.window.windowID)) {
            hear_window(event);
        }
    }

    /// As WindowInput::click(), with SDL's number for the button.
    std::optional<Click> click() const {
        std::optional<Click> found = WindowInput::click();
        if (found) found->button = detail::sdl::button_to(found->button);
        return found;
    }

private:
    friend struct detail::UiLink;

    // Null once it has been destroyed.
    SDL_Window* window() const {
        return SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetWindowFromID(window_id_) : nullptr;
    }
    bool is_mine(Uint32 window_id) const { return window_id == window_id_ && window() != nullptr; }

    // After a move of the window, SDL repeats its old position until the mouse moves.
    void hear_position(const glm::dvec2& position) {
        if (std::exchange(last_reported_, position) != position || !cursor_) cursor_ = position;
        on_cursor(cursor_->x, cursor_->y);
    }

    void hear_window(const SDL_Event& event) {
        using detail::sdl::WindowEvent;
        const WindowEvent kind = detail::sdl::window_event_of(event);
        if (kind == WindowEvent::focus_lost) return on_focus(false);
        const glm::ivec2 corner =
            kind == WindowEvent::moved ? glm::ivec2(event.window.data1, event.window.data2) : corner_;
        const glm::dvec2 moved(corner - std::exchange(corner_, corner));
        if (detail::sdl::is_captured(window())) return;
        on_cursor_gone();
        if (kind == WindowEvent::cursor_left) cursor_.reset();
        if (cursor_) on_cursor(cursor_->x -= moved.x, cursor_->y -= moved.y);
    }

    void pass_on_bindings() { WindowInput::bindings = detail::sdl::bindings_from(bindings); }

    void before_poll() override {
        if (window() == nullptr) return;
        pass_on_bindings();
        glm::ivec2 size(0);
        SDL_GetWindowSize(window(), &size.x, &size.y);
        on_resize(size.x, size.y);
        on_focus(SDL_GetKeyboardFocus() == window());
        if (cursor_) on_cursor(cursor_->x, cursor_->y);  // a change of focus makes the view forget it
        if (settings.use_gamepad) on_gamepads(detail::sdl::read_gamepads());
    }

    // SDL drops the motion of a finger or a pen while the cursor is captured.
    void update_capture() override { set_captured(wants_capture() && !is_touched_); }

    // A capture that the app or another view has made is left to them.
    void set_captured(bool captured) {
        if (window() == nullptr || captured == has_captured_ ||
            (captured && detail::sdl::is_captured(window()))) {
            return;
        }
        has_captured_ = captured;
        if (captured) {
            SDL_GetMouseState(&return_to_.x, &return_to_.y);
            if (cursor_) return_to_ = decltype(return_to_)(*cursor_);
            if (!detail::sdl::is_on_wayland()) captured_at(glm::dvec2(corner_) + glm::dvec2(return_to_));
        } else {
            SDL_WarpMouseInWindow(window(), return_to_.x, return_to_.y);  // or it reappears elsewhere
        }
        detail::sdl::set_captured(window(), captured);
    }

    Uint32 window_id_;
    glm::ivec2 corner_{0, 0};  // the window's, on the screen
    std::optional<glm::dvec2> cursor_;
    glm::dvec2 last_reported_{0, 0};
    bool is_touched_ = false;  // the last press was a finger's or a pen's
    bool has_captured_ = false;
    detail::sdl::Pinch pinch_;
    glm::vec<2, detail::sdl::Coordinate> return_to_{0, 0};
};

CAMKIT_NAMESPACE_END
