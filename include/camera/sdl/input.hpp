/// @file
/// Keyboard, mouse, touch and gamepad input from an SDL window. This code is header only, and uses your own
/// SDL 2 or SDL 3.
#pragma once

#include <camera/detail/adapter_link.hpp>
#include <camera/detail/sdl_touch.hpp>
#include <camera/sdl/bindings.hpp>

#include <utility>

CAMKIT_NAMESPACE_BEGIN

/// Does what WindowInput does, from SDL's events, and captures the cursor during a look. Use it on the main
/// thread. A window may have any number of adapters, and each must get every event. Gamepads count once you
/// have started SDL's gamepad subsystem. You may destroy the adapter after the window and after `SDL_Quit`.
///
/// If your code turns on SDL's relative mouse mode, mouse-look starts as soon as no button is held. If your
/// code turns that mode off, any look ends.
///
/// The keys and buttons have SDL's numbers. So an SdlInput cannot be passed as a WindowInput, whose numbers
/// are different.
class SdlInput : private WindowInput {
public:
    using Bindings = SdlBindings;  ///< The keys and buttons, in SDL's numbers.
    Bindings bindings;             ///< You may change the bindings at any time.

    using WindowInput::Chord, WindowInput::Click, WindowInput::Settings, WindowInput::settings;
    using WindowInput::drive, WindowInput::poll, WindowInput::frame_time;
    using WindowInput::release_cursor, WindowInput::wants_capture;
    using WindowInput::set_region, WindowInput::clear_region, WindowInput::block_mouse,
        WindowInput::block_keyboard;

    /// A null window is reported as an error, and gives no input.
    explicit SdlInput(SDL_Window* window) : window_id_(window != nullptr ? SDL_GetWindowID(window) : 0) {
        if (!link().join_window("SdlInput", window)) return;
        SDL_GetWindowPosition(window, &window_corner_.x, &window_corner_.y);
        on_focus(SDL_GetKeyboardFocus() == window);
        find_cursor();
        detect_change_by_app();
        if (detail::sdl::is_on_wayland()) settings.max_notches_per_second = 8;
    }
    /// Makes another view of the same window.
    SdlInput(const SdlInput&) = default;
    /// Makes this object another view of that window.
    SdlInput& operator=(const SdlInput&) = default;
    ~SdlInput() override { link().cancel_input(); }

    /// Takes any event. Events of other windows, and of kinds that a camera does not use, are ignored.
    void handle(const SDL_Event& event) {
        using namespace detail::sdl;
        if ((event.type == key_down || event.type == key_up) && is_mine(event.key.windowID)) {
            copy_bindings();
            on_key(key_from(scancode_of(event)), event.type == key_down);
        } else if ((event.type == button_down || event.type == button_up) && is_mine(event.button.windowID)) {
            handle_button(event);
        } else if (event.type == motion && is_mine(event.motion.windowID)) {
            handle_motion(event);
        } else if (event.type == wheel && is_mine(event.wheel.windowID)) {
            on_scroll(notches_of(event).y, -notches_of(event).x);  // SDL counts sideways the other way round.
        } else if (const auto finger = finger_of(event); finger && is_mine(event.tfinger.windowID)) {
            copy_bindings();
            const glm::dvec2 at = finger_in_window(window(), event);
            finger->has_lifted ? on_finger_up(finger->id) : on_finger(finger->id, at.x, at.y);
        } else if (const auto ratio = pinch_.ratio_of(event, window())) {
            on_pinch(*ratio);
        } else {
            handle_window_event(event);
        }
    }

    /// The same as WindowInput::click(), with SDL's number for the button.
    std::optional<Click> click() const {
        std::optional<Click> found = WindowInput::click();
        if (found) found->button = detail::sdl::button_to(found->button);
        return found;
    }

private:
    friend class detail::AdapterLink;

    detail::AdapterLink link() { return detail::AdapterLink(*this); }
    // Returns null once the window has been destroyed.
    SDL_Window* window() const {
        return SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetWindowFromID(window_id_) : nullptr;
    }
    bool is_mine(Uint32 window_id) const { return window_id == window_id_ && window() != nullptr; }
    void copy_bindings() { WindowInput::bindings = detail::sdl::bindings_from(bindings); }

    void handle_button(const SDL_Event& event) {
        using namespace detail::sdl;
        is_touched_ = is_finger_or_pen(event.button.which);
        // Otherwise the event only repeats the position of the last motion, which may be from a look.
        if ((is_touched_ || !cursor_) && !is_captured(window())) {
            cursor_ = in_window(window(), {event.button.x, event.button.y});
            resend_position();
        }
        copy_bindings();
        on_button(button_from(event.button.button), event.type == button_down);
        event.type == button_down ? detect_change_by_app() : update_capture();
    }

    void handle_motion(const SDL_Event& event) {
        using namespace detail::sdl;
        detect_change_by_app();
        if (!is_captured(window())) {
            cursor_ = in_window(window(), {event.motion.x, event.motion.y});
            return on_cursor(cursor_->x, cursor_->y);
        }
        const glm::dvec2 moved =
            in_window(window(), {event.motion.xrel, event.motion.yrel}) - in_window(window(), {0, 0});
        on_motion(moved.x, moved.y);
    }

    void handle_window_event(const SDL_Event& event) {
        using namespace detail::sdl;
        const Uint32 kind = window_event_of(event);
        const bool is_focus = kind == focus_gained || kind == focus_lost;
        const bool is_used = is_focus || kind == window_moved || kind == cursor_left;
        if (!is_used || !is_mine(event.window.windowID)) return;
        if (is_focus) on_focus(kind == focus_gained);
        if (kind == window_moved) {
            const glm::ivec2 corner(event.window.data1, event.window.data2);
            const glm::dvec2 offset(corner - std::exchange(window_corner_, corner));
            if (cursor_) *cursor_ -= offset;
        }
        if (is_captured(window())) return;
        if (kind == cursor_left) cursor_.reset();
        resend_position();
    }

    // Gives the position as a correction, which causes no motion.
    void resend_position() {
        on_cursor_gone();
        if (cursor_) on_cursor(cursor_->x, cursor_->y);
    }

    void find_cursor() {
        glm::vec<2, detail::sdl::Coordinate> position(0);
        SDL_GetMouseState(&position.x, &position.y);
        cursor_ = SDL_GetMouseFocus() == window() ? std::optional<glm::dvec2>(position) : std::nullopt;
        resend_position();
    }

    void before_poll() override {
        if (window() == nullptr) return;
        copy_bindings();
        detect_change_by_app();
        glm::ivec2 size(0);
        SDL_GetWindowSize(window(), &size.x, &size.y);  // SDL answers this without asking the window system.
        on_resize(size.x, size.y);
        if (!settings.use_gamepad) return;
        detail::sdl::read_gamepads(gamepads_);
        link().on_gamepads(gamepads_);
    }

    void detect_change_by_app() {
        const detail::CursorChange change = link().on_cursor_mode(detail::sdl::is_captured(window()));
        if (!change.has_changed()) return;
        if (change.after == detail::CursorOwner::app) return report_capture();
        detail::sdl::forget_capture(window());
        find_cursor();
    }

    void update_capture() override {
        if (window() == nullptr) return;
        detect_change_by_app();
        // SDL drops the motion of a finger or a pen while the cursor is captured.
        const detail::CursorChange change = link().decide_cursor_owner(!is_touched_);
        if (!change.has_changed()) return;

        const bool captures = change.after == detail::CursorOwner::camkit;
        if (change.move_to) cursor_ = change.move_to;
        if (!captures && cursor_) {
            // The warp must come first, or the cursor reappears wherever the look has taken it.
            const glm::vec<2, detail::sdl::Coordinate> place(*cursor_);
            SDL_WarpMouseInWindow(window(), place.x, place.y);
        }
        detail::sdl::set_captured(window(), captures);
        link().on_cursor_mode(detail::sdl::is_captured(window()));
        captures ? report_capture() : resend_position();
    }

    void report_capture() {
        if (!cursor_ || detail::sdl::is_on_wayland()) return;
        link().on_captured_at(glm::dvec2(window_corner_) + *cursor_);
    }

    Uint32 window_id_;
    glm::ivec2 window_corner_{0, 0};    // The window's position on the screen.
    std::optional<glm::dvec2> cursor_;  // The free cursor's position, while it is over the window.
    bool is_touched_ = false;           // The last press came from a finger or a pen.
    detail::sdl::Pinch pinch_;
    std::vector<Gamepad> gamepads_;  // This is kept between frames so that a frame does not allocate.
};

CAMKIT_NAMESPACE_END
