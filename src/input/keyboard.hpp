// Tracks which keys are held, and which of them are shortcuts that belong to the app.
#pragma once

#include <camera/input/window_input.hpp>

#include <vector>

CAMKIT_DETAIL_BEGIN

class Keyboard {
public:
    // `modifiers` holds the Chord bits that came with the event.
    void press(int key, int modifiers, const InputBindings& bindings);
    void release(int key);
    void release_all() { keys_.clear(); }
    // The Chord bits of the modifier keys that are down.
    int modifiers() const;

    // The input from the keys that are down, and from keys that were tapped since forget_taps().
    Input held(const InputBindings& bindings, bool is_looking) const;
    void forget_taps();

private:
    struct Key {
        int code;
        bool is_down, is_new;
        int shortcut_modifiers;  // Holds the bits of Ctrl and Super, if the key was pressed with them.
    };
    std::vector<Key> keys_;
    int last_released_ = -1;  // This is -1 if a key has gone down since the last release.
    // Modifiers that came with the last key press, although their own keys sent no event.
    int implied_modifiers_ = 0;
};

CAMKIT_DETAIL_END
