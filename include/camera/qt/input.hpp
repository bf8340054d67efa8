/// @file
/// Keyboard, mouse and fingers from a Qt widget or window. It is header only, uses your own Qt Widgets, 5.15
/// or 6, and needs no moc step.
#pragma once

#include <camera/detail/qt_cursor.hpp>
#include <camera/detail/qt_keys.hpp>
#include <camera/detail/qt_touch.hpp>

#include <QNativeGestureEvent>

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that hears a widget's or a window's events. Call drive() or poll() when you paint: it asks
/// for the next paint when there is input and while the camera moves, and for none at rest.
///
/// An event that moves the camera is used up, and any other is the app's. A press that could start a drag
/// reaches the app when it has turned out to be a click, with its context menu. During a look, the camera's
/// keys come before the app's shortcuts.
///
/// Keys and buttons have WindowInput's numbers; a key that has none there has its `Qt::Key`. Positions are in
/// the widget's own units. A look goes past the screen's edge where Qt can move the cursor, and so not on
/// Wayland. Use it on the main thread. It may be destroyed before the widget or after it.
class QtInput : public WindowInput {
public:
    /// Turns on the widget's mouse tracking and touch events, and lets it take the focus. A null widget is
    /// reported, and gives no input. Nor does a disabled one.
    explicit QtInput(QWidget* widget) : surface_(widget) { listen(); }
    /// The same for a window, such as a `QOpenGLWindow`, alone or in `createWindowContainer`.
    explicit QtInput(QWindow* window) : surface_(window) { listen(); }
    /// As for a null widget.
    explicit QtInput(std::nullptr_t) : QtInput(static_cast<QWidget*>(nullptr)) {}
    QtInput(const QtInput&) = delete;
    QtInput& operator=(const QtInput&) = delete;
    ~QtInput() override { free_cursor(); }

private:
    void listen() {
        if (!join_window("QtInput", surface_.object())) return;
        surface_.object()->installEventFilter(&filter_);
        if (detail::qt::is_on_wayland()) settings.max_notches_per_second = 8;
    }

    const detail::View& view_now() { return detail::qt::view_now(*this); }

    // This and each function that it calls return whether the event is used up.
    bool hear(QEvent& event) {
        if (replay_.takes(event)) return false;
        if (event.type() == QEvent::EnabledChange && !surface_.is_enabled()) release_cursor();
        if (!surface_.is_enabled()) return false;
        switch (event.type()) {
            case QEvent::ShortcutOverride:
                return keys_.comes_before_shortcuts(static_cast<const QKeyEvent&>(event));
            case QEvent::KeyPress:
            case QEvent::KeyRelease:
                if (!static_cast<const QKeyEvent&>(event).isAutoRepeat()) ask_for_frame();
                return keys_.hear(static_cast<const QKeyEvent&>(event));
            case QEvent::MouseButtonPress:
            case QEvent::MouseButtonDblClick:
                return hear_press(static_cast<const QMouseEvent&>(event));
            case QEvent::MouseButtonRelease:
                return hear_release(static_cast<const QMouseEvent&>(event));
            case QEvent::MouseMove:
                return hear_move(static_cast<const QMouseEvent&>(event));
            case QEvent::ContextMenu:  // it comes with the press, or on Windows with the release
                return is_right_button_ours_ &&
                       static_cast<const QContextMenuEvent&>(event).reason() == QContextMenuEvent::Mouse;
            case QEvent::Wheel:
                return hear_wheel(static_cast<const QWheelEvent&>(event));
            case QEvent::NativeGesture:
                return hear_gesture(static_cast<const QNativeGestureEvent&>(event));
            case QEvent::TouchBegin:
            case QEvent::TouchUpdate:
            case QEvent::TouchEnd:
            case QEvent::TouchCancel:
                ask_for_frame();
                return touch_.hear(static_cast<const QTouchEvent&>(event));
            case QEvent::Leave:
                if (cursor_.is_captured()) return false;
                cursor_.forget_position();
                on_cursor_gone();
                return false;
            case QEvent::FocusIn:
            case QEvent::FocusOut:
                tell_focus(event.type() == QEvent::FocusIn);
                ask_for_frame();
                return false;
            default:
                return false;
        }
    }

    bool hear_press(const QMouseEvent& event) {
        using namespace detail::qt;
        const int button = button_of(event);
        if (button < 0) return false;
        // A window gets a double click after its press, and a widget in place of it.
        if (std::optional<Press>& held = presses_[static_cast<std::size_t>(button)];
            held && event.type() == QEvent::MouseButtonDblClick) {
            held->type = event.type();
            return true;
        }
        on_focus(surface_.has_focus());
        surface_.take_focus();
        hear_position(event);
        on_button(button, true, keys_.modifiers());
        ask_for_frame();
        const bool is_ours = view_now().mouse.drags_with(button);
        if (is_ours) {
            presses_[static_cast<std::size_t>(button)] = Press{event.type(),
                                                               event.button(),
                                                               {in_widget(event).x, in_widget(event).y},
                                                               {on_screen(event).x, on_screen(event).y},
                                                               event.modifiers()};
        }
        if (event.button() == Qt::RightButton) is_right_button_ours_ = is_ours;
        return is_ours;
    }

    bool hear_release(const QMouseEvent& event) {
        const int button = detail::qt::button_of(event);
        if (button < 0) return false;
        hear_position(event);
        const bool is_click = view_now().mouse.may_be_a_click(button);
        on_button(button, false, keys_.modifiers());
        if (!wants_capture()) free_cursor();
        ask_for_frame();
        const auto press = std::exchange(presses_[static_cast<std::size_t>(button)], std::nullopt);
        if (press && is_click) replay_.post_click(surface_, *press);
        return press.has_value();
    }

    bool hear_move(const QMouseEvent& event) {
        hear_position(event);
        if (cursor_.is_captured()) cursor_.keep_inside(surface_);
        const bool drags = view_now().mouse.drag() != detail::Drag::none;
        if (drags || settings.always_captured) ask_for_frame();
        return drags;
    }

    // A position that differs from the last by more than the mouse has moved comes from a warp, or from a
    // move of the window.
    void hear_position(const QMouseEvent& mouse) {
        keys_.correct_modifiers(mouse);
        const glm::dvec2 motion = cursor_.motion_to(detail::qt::on_screen(mouse));
        if (cursor_.is_captured()) return on_motion(motion.x, motion.y);
        const glm::dvec2 position = detail::qt::in_widget(mouse);
        const glm::dvec2 before = position - motion;
        if (glm::distance(before, last_position_) > 1 && mouse.spontaneous()) {
            on_cursor_gone();
            tell_position(before);
        }
        tell_position(position);
    }

    void tell_position(const glm::dvec2& position) {
        last_position_ = position;
        on_cursor(position.x, position.y);
    }

    bool hear_wheel(const QWheelEvent& event) {
        using namespace detail::qt;
        keys_.correct_modifiers(event);
        if (event.buttons() == Qt::NoButton && !cursor_.is_captured()) {
            tell_position(to_glm(event.position()));
        }
        const detail::Scrolled before = view_now().scrolled;
        const glm::dvec2 notches = upright(event.angleDelta(), event) / 120.0;
        if (event.pixelDelta().isNull()) {
            on_scroll(notches.y, notches.x, keys_.modifiers());
        } else {
            on_swipe(notches, upright(event.pixelDelta(), event), keys_.modifiers());
        }
        // Qt keeps a swipe with the widget that takes its first event, which has no motion.
        return has_scrolled_since(before) || (event.phase() == Qt::ScrollBegin && is_listening());
    }

    // On a Mac each value is a factor less 1. Elsewhere they add up to the whole gesture's.
    bool hear_gesture(const QNativeGestureEvent& event) {
        if (event.gestureType() == Qt::BeginNativeGesture) pinch_scale_ = 1;
        if (event.gestureType() != Qt::ZoomNativeGesture) return false;
        // The event's own position is not mapped to a child widget, and the cursor may have rested since the
        // start.
        if (view_now().mouse.drag() == detail::Drag::none) {
            tell_position(surface_.from_screen(QCursor::pos()));
        }
        const detail::Scrolled before = view_now().scrolled;
        on_pinch(1 + event.value() / pinch_scale_);
#ifndef Q_OS_MACOS
        pinch_scale_ += event.value();
#endif
        return has_scrolled_since(before);
    }

    bool has_scrolled_since(const detail::Scrolled& before) {
        const detail::View& view = view_now();
        const bool has_zoomed =
            view.scrolled.notches != before.notches || view.scrolled.pinch != before.pinch;
        if (!has_zoomed && view.scrolled.pan == before.pan) return false;
        ask_for_frame();
        return !has_zoomed || view.is_wheel_used;
    }

    bool is_listening() {
        const detail::View& view = view_now();
        return settings.enabled && !view.mouse_blocked && (view.is_wheel_used || settings.scroll_pans);
    }

    void tell_focus(bool has_focus) {
        on_focus(has_focus);
        // A window gets the focus some time after the press, and its drag must go on from where it is.
        if (has_focus && view_now().mouse.drag() != detail::Drag::none) tell_position(last_position_);
        if (has_focus) return;
        free_cursor();
        keys_.forget();
    }

    void free_cursor() {
        if (cursor_.is_captured() && qApp != nullptr) qApp->removeEventFilter(&popup_watch_);
        cursor_.give_back(surface_);
    }

    void before_poll() override {
        on_focus(surface_.has_focus());
        if (surface_.object() != nullptr) on_resize(surface_.size().width(), surface_.size().height());
    }

    void update_capture() override {
        if (surface_.object() == nullptr || !wants_capture()) return free_cursor();
        if (cursor_.is_captured()) return;
        cursor_.capture(surface_);
        qApp->installEventFilter(&popup_watch_);
    }

    void ask_for_frame() override {
        surface_.ask_for_paint();
    }

    detail::qt::Surface surface_;
    detail::qt::Cursor cursor_;
    detail::qt::Replay replay_;
    glm::dvec2 last_position_{0, 0};  // in the widget
    detail::qt::Keys keys_{*this};
    detail::qt::Touch touch_{*this, surface_, replay_};
    std::array<std::optional<detail::qt::Press>, 8> presses_;  // that were held back
    bool is_right_button_ours_ = false;
    double pinch_scale_ = 1;

    detail::qt::Filter filter_{
        [this](QObject&, QEvent& event) { return hear(event) && (event.accept(), true); }};
    // A popup needs the cursor and the grab, and gives notice to no view but the one with the focus.
    detail::qt::Filter popup_watch_{[this](QObject& shown, QEvent& event) {
        const bool is_popup = event.type() == QEvent::Show && shown.isWidgetType() &&
                              static_cast<QWidget&>(shown).windowType() == Qt::Popup;
        if (is_popup) tell_focus(false);
        return false;
    }};
};

CAMKIT_NAMESPACE_END
