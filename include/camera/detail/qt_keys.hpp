// Decides which of Qt's key events belong to the camera, and tracks which modifiers are really held.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QSet>

CAMKIT_DETAIL_BEGIN
namespace qt {

class Keys {
public:
    explicit Keys(WindowInput& input) : input_(input) {}

    // A held key keeps repeating after the look has ended, and those repeats must not fire a shortcut.
    bool comes_before_shortcuts(const QKeyEvent& event) {
        const int key = key_of(event);
        return used_keys_.contains(key) ||
               (flush_events(input_).is_looking && AdapterLink(input_).would_move(key, 0));
    }

    // Returns whether the camera consumes the event.
    bool handle(const QKeyEvent& event) {
        const int key = key_of(event);
        const bool is_down = event.type() == QEvent::KeyPress;
        if (event.isAutoRepeat()) return used_keys_.contains(key);
        if (key >= keys::shift && key < keys::shift + 8) {
            is_down ? input_.on_key(key, true) : release_modifier((key - keys::shift) % 4);
            if (is_down) modifiers_ |= 1 << (key - keys::shift) % 4;
            return false;
        }
        correct_modifiers(event);
        input_.on_key(key, is_down, modifiers_);
        if (!is_down) return used_keys_.remove(key);
        flush_events(input_);
        if (AdapterLink(input_).would_move(key, modifiers_)) used_keys_.insert(key);
        return used_keys_.contains(key);
    }

    // A modifier key's own events may be lost, or may name another key. Every other event lists the
    // modifiers that are held, and so can correct them.
    void correct_modifiers(const QInputEvent& event) {
        const int held = modifiers_of(event);
        for (int which = 0; which < 4; ++which) {
            if (((held ^ modifiers_) & 1 << which) == 0) continue;
            (held & 1 << which) != 0 ? input_.on_key(keys::shift + which, true) : release_modifier(which);
        }
        modifiers_ = held;
    }

    int modifiers() const { return modifiers_; }
    // Call this when the focus is lost, which releases every key.
    void forget() {
        used_keys_.clear();
        modifiers_ = 0;
    }

private:
    // Releases the left and the right key, because Windows sends only one release for both Shift keys.
    void release_modifier(int which) {
        for (const int side : {0, 4}) input_.on_key(keys::shift + which + side, false);
        modifiers_ &= ~(1 << which);
    }

    WindowInput& input_;
    int modifiers_ = 0;  // The modifiers that were last sent to `input_`.
    QSet<int> used_keys_;
};

}  // namespace qt
CAMKIT_DETAIL_END
