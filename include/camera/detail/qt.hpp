// Converts Qt's keys and buttons to WindowInput's numbers, and hides the differences between Qt 5 and Qt 6.
#pragma once

#include <camera/detail/abi.hpp>
#include <camera/input/bindings.hpp>

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTouchEvent>
#include <QWheelEvent>

#include <string_view>
#include <vector>

CAMKIT_DETAIL_BEGIN
namespace qt {

inline glm::dvec2 to_glm(const QPointF& point) {
    return {point.x(), point.y()};
}

struct Finger {
    int id;
    QPointF in_widget, on_screen;
    bool has_lifted;
};

#if QT_VERSION >= QT_VERSION_CHECK(6, 0, 0)
inline glm::dvec2 in_widget(const QMouseEvent& event) {
    return to_glm(event.position());
}
inline glm::dvec2 on_screen(const QMouseEvent& event) {
    return to_glm(event.globalPosition());
}
inline bool is_on_touch_screen(const QTouchEvent& event) {
    return event.device() == nullptr || event.device()->type() != QInputDevice::DeviceType::TouchPad;
}
inline std::vector<Finger> fingers_of(const QTouchEvent& event) {
    std::vector<Finger> fingers;
    for (const QEventPoint& point : event.points()) {
        fingers.push_back(
            {point.id(), point.position(), point.globalPosition(), point.state() == QEventPoint::Released});
    }
    return fingers;
}
#else
inline glm::dvec2 in_widget(const QMouseEvent& event) {
    return to_glm(event.localPos());
}
inline glm::dvec2 on_screen(const QMouseEvent& event) {
    return to_glm(event.screenPos());
}
inline bool is_on_touch_screen(const QTouchEvent& event) {
    return event.device() == nullptr || event.device()->type() != QTouchDevice::TouchPad;
}
inline std::vector<Finger> fingers_of(const QTouchEvent& event) {
    std::vector<Finger> fingers;
    for (const QTouchEvent::TouchPoint& point : event.touchPoints()) {
        fingers.push_back(
            {point.id(), point.pos(), point.screenPos(), point.state() == Qt::TouchPointReleased});
    }
    return fingers;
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

// Qt has one bit for each button, in the order left, right, middle.
inline int button_of(const QMouseEvent& event) {
    for (unsigned button = 0; button < 8; ++button) {
        if (static_cast<unsigned>(event.button()) == 1U << button) return static_cast<int>(button);
    }
    return -1;
}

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
    const bool is_swapped = swaps_control_and_super();
    // Page Up and Page Down have no name in keys::, and use GLFW's numbers.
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

// On Wayland and macOS, Qt marks a trackpad's scrolling, so any other scrolling comes from a wheel.
inline bool is_known_wheel(const QWheelEvent& event) {
    const bool can_tell = is_on_wayland() || QGuiApplication::platformName() == QLatin1String("cocoa");
    return can_tell && event.source() == Qt::MouseEventNotSynthesized && event.phase() == Qt::NoScrollPhase;
}

// While Alt is held, Qt turns vertical scrolling into sideways scrolling. This turns it back.
inline glm::dvec2 upright(const QPoint& delta, const QWheelEvent& event) {
    const bool is_turned = delta.y() == 0 && (modifiers_of(event) & Chord::alt) != 0;
    return to_glm(is_turned ? delta.transposed() : delta);
}

}  // namespace qt
CAMKIT_DETAIL_END
