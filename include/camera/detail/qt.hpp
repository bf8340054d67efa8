// From Qt's keys and buttons to WindowInput's numbers, and the few places where Qt 5 and Qt 6 differ.
#pragma once

#include <camera/detail/abi.hpp>
#include <camera/input/bindings.hpp>

#include <QCursor>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPointer>
#include <QScreen>
#include <QWheelEvent>
#include <QWidget>

#include <string_view>

CAMKIT_DETAIL_BEGIN
namespace qt {

inline glm::dvec2 to_glm(const QPointF& point) {
    return {point.x(), point.y()};
}

#if QT_VERSION >= QT_VERSION_CHECK(6, 0, 0)
inline glm::dvec2 in_widget(const QMouseEvent& event) {
    return to_glm(event.position());
}
inline glm::dvec2 on_screen(const QMouseEvent& event) {
    return to_glm(event.globalPosition());
}
#else
inline glm::dvec2 in_widget(const QMouseEvent& event) {
    return to_glm(event.localPos());
}
inline glm::dvec2 on_screen(const QMouseEvent& event) {
    return to_glm(event.screenPos());
}
#endif

inline bool is_on_wayland() {
    return QGuiApplication::platformName().startsWith(QLatin1String("wayland"));
}

// On a Mac, Qt calls Cmd "Control" and Ctrl "Meta".
inline bool swaps_control_and_super() {
#ifdef Q_OS_MACOS
    return !QCoreApplication::testAttribute(Qt::AA_MacDontSwapCtrlAndMeta);
#else
    return false;
#endif
}

inline int modifiers_of(const QInputEvent& event) {
    const auto bit = [&](Qt::KeyboardModifier modifier, int own) {
        return event.modifiers().testFlag(modifier) ? own : 0;
    };
    const bool is_swapped = swaps_control_and_super();
    return bit(Qt::ShiftModifier, Chord::shift) | bit(Qt::AltModifier, Chord::alt) |
           bit(Qt::ControlModifier, is_swapped ? Chord::super : Chord::control) |
           bit(Qt::MetaModifier, is_swapped ? Chord::control : Chord::super);
}

// Qt has a bit for each: left, right, middle and so on.
inline int button_of(const QMouseEvent& event) {
    for (unsigned button = 0; button < 8; ++button) {
        if (static_cast<unsigned>(event.button()) == 1U << button) return static_cast<int>(button);
    }
    return -1;
}

// What the key in this place is on a US keyboard; 0 if that is not known. key() would go by the layout.
inline int key_in_place_of(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view by_code = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const std::size_t code = event.spontaneous() ? event.nativeVirtualKey() : by_code.size();
#else
    constexpr std::string_view by_code = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    // X11 and Wayland add 8 to a PC's scan code.
    const bool adds_eight = is_on_wayland() || QGuiApplication::platformName() == QLatin1String("xcb");
    const std::size_t code = event.nativeScanCode() - (adds_eight ? 8U : 0U);
    if (code == 54) return keys::shift + 4;
    if (code == 56) return keys::alt;  // with Shift held, X11 calls it Meta
#endif
    return code < by_code.size() && by_code[code] != ' ' ? by_code[code] : 0;
}

inline int key_of(const QKeyEvent& event) {
    if (const int key = key_in_place_of(event)) return key;
    const bool is_swapped = swaps_control_and_super();
    // Those with no name in keys:: have GLFW's numbers.
    const std::pair<Qt::Key, int> named[] = {{Qt::Key_Right, keys::right},
                                             {Qt::Key_Left, keys::left},
                                             {Qt::Key_Down, keys::down},
                                             {Qt::Key_Up, keys::up},
                                             {Qt::Key_Shift, keys::shift},
                                             {Qt::Key_Alt, keys::alt},
                                             {Qt::Key_Control, is_swapped ? keys::super : keys::control},
                                             {Qt::Key_Meta, is_swapped ? keys::control : keys::super},
                                             {Qt::Key_Super_L, keys::super},
                                             {Qt::Key_Super_R, keys::super + 4},
                                             {Qt::Key_PageUp, 266},
                                             {Qt::Key_PageDown, 267}};
    for (const auto& [in_qt, own] : named) {
        if (event.key() == in_qt) return own;
    }
    return event.key();
}

// macOS turns Shift+wheel into sideways scroll, and Qt does that with Alt.
inline double notches_of(const QWheelEvent& event) {
    const QPoint eighths_of_degrees = event.angleDelta();
    const bool is_turned_sideways =
        eighths_of_degrees.y() == 0 && (modifiers_of(event) & (Chord::shift | Chord::alt)) != 0;
    return (is_turned_sideways ? eighths_of_degrees.x() : eighths_of_degrees.y()) / 120.0;
}

}  // namespace qt
CAMKIT_DETAIL_END
