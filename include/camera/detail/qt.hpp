// Reads Qt's mouse, wheel and touch events, and hides the differences between Qt 5 and Qt 6.
#pragma once

#include <camera/detail/abi.hpp>
#include <camera/input/bindings.hpp>

#include <QGuiApplication>
#include <QMouseEvent>
#include <QTouchEvent>
#include <QWheelEvent>

#include <vector>

CAMKIT_DETAIL_BEGIN
namespace qt {

inline glm::dvec2 to_glm(const QPointF& point) {
    return {point.x(), point.y()};
}

struct Positions {
    QPointF in_widget, on_screen;
};
struct Finger {
    int id;
    Positions at;
    bool has_lifted;
};

#if QT_VERSION >= QT_VERSION_CHECK(6, 0, 0)
inline Positions positions_of(const QMouseEvent& event) {
    return {event.position(), event.globalPosition()};
}
inline bool is_on_touch_screen(const QTouchEvent& event) {
    return event.device() == nullptr || event.device()->type() != QInputDevice::DeviceType::TouchPad;
}
inline std::vector<Finger> fingers_of(const QTouchEvent& event) {
    std::vector<Finger> fingers;
    for (const QEventPoint& point : event.points()) {
        fingers.push_back(
            {point.id(), {point.position(), point.globalPosition()}, point.state() == QEventPoint::Released});
    }
    return fingers;
}
#else
inline Positions positions_of(const QMouseEvent& event) {
    return {event.localPos(), event.screenPos()};
}
inline bool is_on_touch_screen(const QTouchEvent& event) {
    return event.device() == nullptr || event.device()->type() != QTouchDevice::TouchPad;
}
inline std::vector<Finger> fingers_of(const QTouchEvent& event) {
    std::vector<Finger> fingers;
    for (const QTouchEvent::TouchPoint& point : event.touchPoints()) {
        fingers.push_back(
            {point.id(), {point.pos(), point.screenPos()}, point.state() == Qt::TouchPointReleased});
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
