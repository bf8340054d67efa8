#include <camera/detail/devices.hpp>

#include <algorithm>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// Chord's bit for a modifier key on either side; 0 for any other key.
int modifier_of(int key) {
    return key >= keys::shift && key < keys::shift + 8 ? 1 << (key - keys::shift) % 4 : 0;
}

// The modifiers that the app has made ordinary keys. Ctrl's usual job of slowing does not make it one.
int modifiers_bound_in(const InputBindings& bound) {
    int modifiers =
        (modifier_of(bound.slow) | bound.look_button.modifiers | bound.also_look.modifiers) & Chord::super;
    for (const int key :
         {bound.forward, bound.backward, bound.left, bound.right, bound.up, bound.down, bound.roll_left,
          bound.roll_right, bound.turn_left, bound.turn_right, bound.turn_up, bound.turn_down, bound.fast}) {
        modifiers |= modifier_of(key);
    }
    return modifiers;
}

}  // namespace

void Keyboard::press(int key, int modifiers, const InputBindings& bindings) {
    const auto is_repeat = [&](const Key& known) { return known.code == key && known.is_down; };
    if (key < 0 || std::any_of(keys_.begin(), keys_.end(), is_repeat)) return;
    const int shortcut =
        modifier_of(key) != 0 ? 0 : (modifiers | this->modifiers()) & ~modifiers_bound_in(bindings);
    // A press straight after the release may be a repeat. If the key was no shortcut, it does not become one.
    const bool follows_release = std::exchange(last_released_, -1) == key;
    for (Key& known : keys_) {
        if (!follows_release || known.code != key || known.came_with_control || known.came_with_super) {
            continue;
        }
        known.is_down = known.is_new = true;
        return;
    }
    keys_.push_back({key, true, true, (shortcut & Chord::control) != 0, (shortcut & Chord::super) != 0});
}

void Keyboard::release(int key) {
    last_released_ = key;
    for (Key& known : keys_) known.is_down = known.is_down && known.code != key;
}

int Keyboard::modifiers() const {
    int modifiers = 0;
    for (const Key& key : keys_) modifiers |= key.is_down ? modifier_of(key.code) : 0;
    return modifiers;
}

Input Keyboard::held(const InputBindings& bindings, bool is_looking) const {
    if ((modifiers() & Chord::super & ~modifiers_bound_in(bindings)) != 0) return {};
    const auto counts = [&](int bound) {
        const int twin = bound >= keys::shift && bound <= keys::alt ? bound + 4 : bound;
        return std::any_of(keys_.begin(), keys_.end(), [&](const Key& key) {
            const bool is_shortcut = key.came_with_super || (key.came_with_control && !is_looking);
            return (key.code == bound || key.code == twin) && (key.is_down || key.is_new) && !is_shortcut;
        });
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
}

CAMKIT_DETAIL_END
