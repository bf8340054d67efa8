/// @file
/// SdlInput's keys and buttons, in SDL's numbers.
#pragma once

#include <camera/detail/sdl.hpp>
#include <camera/input/bindings.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The same as InputBindings, but with `SDL_SCANCODE_*`, `SDL_BUTTON_*`, and SDL's modifier masks such as
/// `KMOD_SHIFT`.
struct SdlBindings {
    /// @name As in InputBindings
    /// @{

    /// The defaults are the same keys and buttons as in InputBindings.
    int forward = SDL_SCANCODE_W, backward = SDL_SCANCODE_S, left = SDL_SCANCODE_A, right = SDL_SCANCODE_D;
    int up = SDL_SCANCODE_E, down = SDL_SCANCODE_Q, roll_left = SDL_SCANCODE_Z, roll_right = SDL_SCANCODE_C;
    int turn_left = SDL_SCANCODE_LEFT, turn_right = SDL_SCANCODE_RIGHT;
    int turn_up = SDL_SCANCODE_UP, turn_down = SDL_SCANCODE_DOWN;
    int fast = SDL_SCANCODE_LSHIFT, slow = SDL_SCANCODE_X;
    Chord look_button{SDL_BUTTON_RIGHT}, pan_button{SDL_BUTTON_MIDDLE}, also_look{}, also_pan{}, zoom{};
    /// @}

    /// The same as InputBindings::viewer().
    static SdlBindings viewer() { return with_left_button(0); }
    /// The same as InputBindings::editor().
    static SdlBindings editor() { return with_left_button(detail::sdl::alt); }

private:
    static SdlBindings with_left_button(int modifiers) {
        SdlBindings bound;
        bound.also_look = {SDL_BUTTON_LEFT, modifiers};
        bound.also_pan = {SDL_BUTTON_LEFT, modifiers | detail::sdl::shift};
        return bound;
    }
};

namespace detail::sdl {

// Converts SDL's key numbers. WindowInput needs to recognize only the modifier keys, so all other keys are
// merely moved out of their way.
inline int key_from(int scancode) {
    constexpr int modifier_keys[] = {keys::control, keys::shift, keys::alt, keys::super};  // SDL's order.
    const int modifier = scancode - SDL_SCANCODE_LCTRL;
    if (modifier >= 0 && modifier < 8) return modifier_keys[modifier % 4] + modifier / 4 * 4;
    return scancode > 0 && scancode < 1000 ? scancode + 1000 : -1;
}

// SDL numbers its buttons from 1, in the order left, middle, right.
inline int button_from(int button) {
    return button == SDL_BUTTON_RIGHT ? 1 : button == SDL_BUTTON_MIDDLE ? 2 : button > 0 ? button - 1 : -1;
}
inline int button_to(int button) {
    return button == 1 ? SDL_BUTTON_RIGHT : button == 2 ? SDL_BUTTON_MIDDLE : button + 1;
}

inline Chord chord_from(const Chord& chord) {
    const auto bit = [&](int mask, int own) { return (chord.modifiers & mask) != 0 ? own : 0; };
    return {button_from(chord.button), bit(shift, Chord::shift) | bit(control, Chord::control) |
                                           bit(alt, Chord::alt) | bit(super, Chord::super)};
}

inline InputBindings bindings_from(const SdlBindings& b) {
    return {
        key_from(b.forward),     key_from(b.backward),   key_from(b.left),          key_from(b.right),
        key_from(b.up),          key_from(b.down),       key_from(b.roll_left),     key_from(b.roll_right),
        key_from(b.turn_left),   key_from(b.turn_right), key_from(b.turn_up),       key_from(b.turn_down),
        key_from(b.fast),        key_from(b.slow),       chord_from(b.look_button), chord_from(b.pan_button),
        chord_from(b.also_look), chord_from(b.also_pan), chord_from(b.zoom)};
}

}  // namespace detail::sdl
CAMKIT_NAMESPACE_END
