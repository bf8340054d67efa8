#include "keyboard.hpp"

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// Returns the Chord bit of a modifier key on either side of the keyboard, or 0 for any other key.
int modifier_of(int key) {
    return key >= keys::shift && key < keys::shift + 8 ? 1 << (key - keys::shift) % 4 : 0;
}

// Ctrl and Super make a key a shortcut, unless the app has bound them to an action. Super also stops being a
// shortcut key if it is part of a look's chord, since no key would work during that look.
int shortcut_modifiers_of(const InputBindings& bound) {
    int ordinary = (bound.look_button.modifiers | bound.also_look.modifiers) & Chord::super;
    for (const int key : {bound.forward, bound.backward, bound.left, bound.right, bound.up, bound.down,
                          bound.roll_left, bound.roll_right, bound.turn_left, bound.turn_right, bound.turn_up,
                          bound.turn_down, bound.fast, bound.slow}) {
        ordinary |= modifier_of(key);
    }
    return (Chord::control | Chord::super) & ~ordinary;
}

}  // namespace

void Keyboard::press(int key, int modifiers, const InputBindings& bindings) {
    if (key < 0) return;
    const bool is_modifier = modifier_of(key) != 0;
    if (!is_modifier) implied_modifiers_ = modifiers & ~this->modifiers();
    const auto is_repeat = [&](const Key& known) { return known.code == key && known.is_down; };
    if (std::any_of(keys_.begin(), keys_.end(), is_repeat)) return;

    // A press straight after the release may be a repeat, which must not turn a held key into a shortcut.
    const bool follows_release = std::exchange(last_released_, -1) == key;
    for (Key& known : keys_) {
        if (!follows_release || known.code != key || known.shortcut_modifiers != 0) continue;
        known.is_down = known.is_new = true;
        return;
    }
    const int shortcut = is_modifier ? 0 : (modifiers | this->modifiers()) & shortcut_modifiers_of(bindings);
    keys_.push_back({key, true, true, shortcut});
}

void Keyboard::release(int key) {
    last_released_ = key;
    implied_modifiers_ &= ~modifier_of(key);
    for (Key& known : keys_) known.is_down = known.is_down && known.code != key;
}

int Keyboard::modifiers() const {
    int modifiers = 0;
    for (const Key& key : keys_) modifiers |= key.is_down ? modifier_of(key.code) : 0;
    return modifiers;
}

Input Keyboard::held(const InputBindings& bindings, bool is_looking) const {
    const bool has_super = (modifiers() & Chord::super) != 0;
    if (keys_.empty() || (has_super && (shortcut_modifiers_of(bindings) & Chord::super) != 0)) return {};
    // During a look, a key that was pressed with Ctrl moves the camera after all.
    const int shortcuts = is_looking ? Chord::super : Chord::super | Chord::control;
    const auto counts = [&](int bound) {
        const int right_hand = bound >= keys::shift && bound <= keys::alt ? bound + 4 : bound;
        for (const Key& key : keys_) {
            const bool acts = (key.is_down || key.is_new) && (key.shortcut_modifiers & shortcuts) == 0;
            if ((key.code == bound || key.code == right_hand) && acts) return true;
        }
        return (implied_modifiers_ & modifier_of(bound)) != 0;
    };
    const auto axis = [&](int positive, int negative) {
        return (counts(positive) ? 1 : 0) - (counts(negative) ? 1 : 0);
    };
    Input input;
    input.forward = axis(bindings.forward, bindings.backward);
    input.right = axis(bindings.right, bindings.left);
    input.up = axis(bindings.up, bindings.down);
    input.yaw_rate = axis(bindings.turn_left, bindings.turn_right);
    input.pitch_rate = axis(bindings.turn_up, bindings.turn_down);
    input.roll_rate = axis(bindings.roll_right, bindings.roll_left);
    input.fast = counts(bindings.fast);
    input.slow = counts(bindings.slow);
    return input;
}

void Keyboard::forget_taps() {
    keys_.erase(std::remove_if(keys_.begin(), keys_.end(), [](const Key& key) { return !key.is_down; }),
                keys_.end());
    for (Key& key : keys_) key.is_new = false;
    if (keys_.empty()) implied_modifiers_ = 0;
}

CAMKIT_DETAIL_END
