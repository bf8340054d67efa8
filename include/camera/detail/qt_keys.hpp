// Converts Qt's key events, decides which belong to the camera, and tracks which modifiers are really held.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QKeyEvent>
#include <QSet>

#include <string_view>

CAMKIT_DETAIL_BEGIN
namespace qt {

// Returns the key that a US keyboard has in this position, or 0 if that is not known. QKeyEvent::key()
// would follow the user's layout instead.
inline int key_in_place_of(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view by_code = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const std::size_t code = event.spontaneous() ? event.nativeVirtualKey() : by_code.size();
#else
    constexpr std::string_view by_code = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    // X11 and Wayland add 8 to a PC's scan code, and Windows does not. Other platforms use other codes.
    const QString platform = QGuiApplication::platformName();
    const bool adds_eight = is_on_wayland() || platform == QLatin1String("xcb");
    if (!adds_eight && platform != QLatin1String("windows")) return 0;
    const std::size_t code = event.nativeScanCode() - (adds_eight ? 8U : 0U);
    if (code == 54) return keys::shift + 4;
    // While Shift is held, X11 reports both Alt keys as Meta.
    if (code == 56) return keys::alt;
    if (code == 100 && adds_eight && (event.key() == Qt::Key_Alt || event.key() == Qt::Key_Meta)) {
        return keys::alt + 4;
    }
#endif
    return code < by_code.size() && by_code[code] != ' ' ? by_code[code] : 0;
}

inline int key_of(const QKeyEvent& event) {
    if (const int key = key_in_place_of(event)) return key;
    if (swaps_control_and_super() && event.key() == Qt::Key_Control) return keys::super;
    if (swaps_control_and_super() && event.key() == Qt::Key_Meta) return keys::control;
    const std::pair<Qt::Key, int> named[] = {
        // Page Up and Page Down have no name in keys::, and use GLFW's numbers.
        {Qt::Key_PageUp, 266},        {Qt::Key_PageDown, 267},        {Qt::Key_Right, keys::right},
        {Qt::Key_Left, keys::left},   {Qt::Key_Down, keys::down},     {Qt::Key_Up, keys::up},
        {Qt::Key_Shift, keys::shift}, {Qt::Key_Alt, keys::alt},       {Qt::Key_Control, keys::control},
        {Qt::Key_Meta, keys::super},  {Qt::Key_Super_L, keys::super}, {Qt::Key_Super_R, keys::super + 4},
    };
    for (const auto& [in_qt, own] : named) {
        if (event.key() == in_qt) return own;
    }
    return event.key();
}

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
