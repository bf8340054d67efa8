/// @file
/// Keyboard, mouse and gamepad from an SDL window. It is header only, and uses your own SDL 2 or 3.
#pragma once

#include <camera/input/window_input.hpp>
#include <camera/sdl/bindings.hpp>

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that takes SDL's events, and captures the cursor for a look. Use it on the main thread. A
/// window may have any number, and each must get every event. Gamepads count once you have started SDL's
/// subsystem for them. It may be destroyed after the window and `SDL_Quit`.
class SdlInput : public WindowInput {
public:
    using Bindings = SdlBindings;  ///< The keys and buttons, in SDL's numbers.
    Bindings bindings;             ///< Free to change at any time.

    /// A null window is reported, and gives no input.
    explicit SdlInput(SDL_Window* window) : window_id_(window != nullptr ? SDL_GetWindowID(window) : 0) {
        if (!sit_at_window("SdlInput", window)) return;
        detail::sdl::Coordinate x = 0;
        detail::sdl::Coordinate y = 0;
        SDL_GetMouseState(&x, &y);
        on_cursor(x, y);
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
            if (!is_captured(window())) on_cursor(event.button.x, event.button.y);
            pass_on_bindings();
            on_button(button_from(event.button.button), event.type == button_down);
            if (!wants_capture()) set_captured(false);
        } else if (event.type == motion && is_mine(event.motion.windowID)) {
            is_captured(window()) ? on_motion(event.motion.xrel, event.motion.yrel)
                                  : on_cursor(event.motion.x, event.motion.y);
        } else if (event.type == wheel && is_mine(event.wheel.windowID)) {
            // macOS turns Shift+wheel into sideways scroll, and SDL counts that the other way.
            const glm::dvec2 notches = notches_of(event);
            on_scroll(notches.y == 0 && (SDL_GetModState() & shift) != 0 ? -notches.x : notches.y);
        }
    }

    /// As WindowInput::click(), with SDL's number for the button.
    std::optional<Click> click() const {
        std::optional<Click> found = WindowInput::click();
        if (found) found->button = detail::sdl::button_to(found->button);
        return found;
    }

private:
    // Null once it has been destroyed.
    SDL_Window* window() const {
        return SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetWindowFromID(window_id_) : nullptr;
    }
    bool is_mine(Uint32 window_id) const { return window_id == window_id_ && window() != nullptr; }

    void pass_on_bindings() { WindowInput::bindings = detail::sdl::bindings_from(bindings); }

    void before_poll() override {
        if (window() == nullptr) return;
        pass_on_bindings();
        glm::ivec2 size(0);
        SDL_GetWindowSize(window(), &size.x, &size.y);
        on_resize(size.x, size.y);
        on_focus(SDL_GetKeyboardFocus() == window());
        if (settings.use_gamepad) on_gamepad(detail::sdl::read_gamepad(settings.gamepad.value_or(0)));
    }

    void update_capture() override { set_captured(wants_capture()); }

    // A capture that the app or another view has made is left to them.
    void set_captured(bool captured) {
        if (window() == nullptr || captured == has_captured_ ||
            (captured && detail::sdl::is_captured(window()))) {
            return;
        }
        has_captured_ = captured;
        if (captured) {
            SDL_GetMouseState(&return_to_.x, &return_to_.y);
            glm::ivec2 corner(0);
            SDL_GetWindowPosition(window(), &corner.x, &corner.y);
            if (!detail::sdl::is_on_wayland()) captured_at(glm::dvec2(corner) + glm::dvec2(return_to_));
        } else {
            SDL_WarpMouseInWindow(window(), return_to_.x, return_to_.y);  // or it reappears elsewhere
        }
        detail::sdl::set_captured(window(), captured);
    }

    Uint32 window_id_;
    bool has_captured_ = false;
    glm::vec<2, detail::sdl::Coordinate> return_to_{0, 0};
};

CAMKIT_NAMESPACE_END
