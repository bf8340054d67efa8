/// @file
/// Keyboard, mouse and touch input from a Qt widget or window. This code is header only, uses your own Qt
/// Widgets 5.15 or 6, and needs no moc step.
#pragma once

#include <camera/detail/qt_cursor.hpp>
#include <camera/detail/qt_keys.hpp>
#include <camera/detail/qt_touch.hpp>

#include <QNativeGestureEvent>

#include <array>

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that receives the events of a widget or a window. Call drive() or poll() when you paint. The
/// adapter requests another paint when there is input and while the camera moves, and none at rest.
///
/// The adapter consumes the events that move the camera, and your app gets all others. A press that could
/// start a drag reaches your app once it has turned out to be a click, together with its context menu event.
/// During a look, the camera's keys take priority over your app's shortcuts.
///
/// Keys and buttons have WindowInput's numbers, and a key with no number there keeps its `Qt::Key`. Positions
/// are in the widget's own units. A look can go past the edge of the screen, except on Wayland, where Qt
/// cannot move the cursor. Use the adapter on the main thread. You may destroy it before or after the widget.
class QtInput : public WindowInput {
public:
    /// Turns on the widget's mouse tracking and touch events, and lets the widget take the focus. A null
    /// widget is reported as an error. A null or disabled widget gives no input.
    explicit QtInput(QWidget* widget) : surface_(widget) { listen(); }
    /// The same for a window such as a `QOpenGLWindow`, on its own or in `createWindowContainer`.
    explicit QtInput(QWindow* window) : surface_(window) { listen(); }
    /// The same as for a null widget.
    explicit QtInput(std::nullptr_t) : QtInput(static_cast<QWidget*>(nullptr)) {}
    QtInput(const QtInput&) = delete;
    QtInput& operator=(const QtInput&) = delete;
    ~QtInput() override { free_cursor(std::nullopt); }

private:
    detail::AdapterLink link() { return detail::AdapterLink(*this); }
    detail::ViewStatus flush_events() { return link().flush_events(); }

    void listen() {
        if (!link().join_window("QtInput", surface_.object())) return;
        surface_.object()->installEventFilter(&filter_);
        if (detail::qt::is_on_wayland()) settings.max_notches_per_second = 8;
    }

    // This function and the other handle_ functions return whether the camera consumes the event.
    bool handle(QEvent& event) {
        if (replay_.receive(event)) {
            consumes_context_menu_ = false;
            return false;
        }
        if (event.type() == QEvent::EnabledChange && !surface_.is_enabled()) link().cancel_input();
        if (!surface_.is_enabled()) return false;
        switch (event.type()) {
            case QEvent::ShortcutOverride:
                return keys_.comes_before_shortcuts(static_cast<const QKeyEvent&>(event));
            case QEvent::KeyPress:
            case QEvent::KeyRelease:
                if (!static_cast<const QKeyEvent&>(event).isAutoRepeat()) request_frame();
                return keys_.handle(static_cast<const QKeyEvent&>(event));
            case QEvent::MouseButtonPress:
            case QEvent::MouseButtonDblClick:
                return handle_press(static_cast<const QMouseEvent&>(event));
            case QEvent::MouseButtonRelease:
                return handle_release(static_cast<const QMouseEvent&>(event));
            case QEvent::MouseMove:
                return handle_move(static_cast<const QMouseEvent&>(event));
            case QEvent::ContextMenu:  // This event comes with the press, or on Windows with the release.
                return consumes_context_menu_ &&
                       static_cast<const QContextMenuEvent&>(event).reason() == QContextMenuEvent::Mouse;
            case QEvent::Wheel:
                return handle_wheel(static_cast<const QWheelEvent&>(event));
            case QEvent::NativeGesture:
                return handle_gesture(static_cast<const QNativeGestureEvent&>(event));
            case QEvent::TouchBegin:
            case QEvent::TouchUpdate:
            case QEvent::TouchEnd:
            case QEvent::TouchCancel:
                request_frame();
                return touch_.handle(static_cast<const QTouchEvent&>(event));
            case QEvent::Leave:
                if (cursor_.is_captured()) return false;
                cursor_.forget_position();
                on_cursor_gone();
                return false;
            case QEvent::FocusIn:
            case QEvent::FocusOut:
                send_focus(event.type() == QEvent::FocusIn);
                request_frame();
                return false;
            default:
                return false;
        }
    }

    bool handle_press(const QMouseEvent& event) {
        using namespace detail::qt;
        if (button_of(event) < 0) return false;
        const auto button = static_cast<std::size_t>(button_of(event));
        // A window gets a double click event after the second press. A widget gets it in its place.
        std::optional<Press>& held_back = held_back_presses_[button];
        if (held_back && event.type() == QEvent::MouseButtonDblClick) {
            held_back->type = event.type();
            return true;
        }
        on_focus(surface_.has_focus());
        surface_.take_focus();
        send_position_of(event);
        on_button(button_of(event), true, keys_.modifiers());
        request_frame();
        const bool starts_drag = flush_events().drag_buttons[button];
        const auto time = static_cast<ulong>(event.timestamp());
        if (starts_drag) {
            held_back = {event.type(), event.button(), positions_of(event), event.modifiers(), time};
        }
        if (event.button() == Qt::RightButton) consumes_context_menu_ = starts_drag;
        return starts_drag;
    }

    bool handle_release(const QMouseEvent& event) {
        if (detail::qt::button_of(event) < 0) return false;
        const auto button = static_cast<std::size_t>(detail::qt::button_of(event));
        send_position_of(event);
        const bool is_click = flush_events().click_buttons[button];
        on_button(detail::qt::button_of(event), false, keys_.modifiers());
        update_capture();
        request_frame();
        const auto press = std::exchange(held_back_presses_[button], std::nullopt);
        if (press && is_click) replay_.post_click(surface_, *press);
        return press.has_value();
    }

    bool handle_move(const QMouseEvent& event) {
        send_position_of(event);
        const detail::ViewStatus view = flush_events();
        if (cursor_.is_captured() && view.is_cursor_hidden) cursor_.keep_inside(surface_);
        if (view.is_dragging || settings.always_captured) request_frame();
        return view.is_dragging;
    }

    bool handle_wheel(const QWheelEvent& event) {
        using namespace detail::qt;
        keys_.correct_modifiers(event);
        const bool is_hovering = event.buttons() == Qt::NoButton && !cursor_.is_captured();
        if (is_hovering) send_position(to_glm(event.position()));
        const bool has_travel = !event.pixelDelta().isNull();
        link().on_scroll(upright(event.angleDelta(), event) / 120.0,
                         has_travel ? std::optional(upright(event.pixelDelta(), event)) : std::nullopt,
                         keys_.modifiers(), is_known_wheel(event));
        const detail::ViewStatus view = flush_events();
        // Qt sends a whole swipe to the widget that accepts its first event, and that event has no motion.
        const bool wants_swipe =
            settings.enabled && !view.is_mouse_blocked && (view.uses_wheel || settings.scroll_pans);
        return consumes_scroll(view) || (event.phase() == Qt::ScrollBegin && wants_swipe);
    }

    // On a Mac, each event's value is its own magnification minus 1. Elsewhere, the values add up to the
    // whole gesture's magnification minus 1.
    bool handle_gesture(const QNativeGestureEvent& event) {
        if (event.gestureType() == Qt::BeginNativeGesture) pinch_scale_ = 1;
        if (event.gestureType() != Qt::ZoomNativeGesture) return false;
        // Qt does not map this event's position to a child widget, and the cursor may never have moved.
        if (!flush_events().is_dragging) send_position(surface_.from_screen(QCursor::pos()));
        on_pinch(1 + event.value() / pinch_scale_);
#ifndef Q_OS_MACOS
        pinch_scale_ += event.value();
#endif
        return consumes_scroll(flush_events());
    }

    bool consumes_scroll(const detail::ViewStatus& view) {
        if (view.has_new_zoom || view.has_new_pan) request_frame();
        return view.has_new_zoom ? view.uses_wheel : view.has_new_pan;
    }

    void send_position_of(const QMouseEvent& event) {
        keys_.correct_modifiers(event);
        const auto [in_widget, on_screen] = detail::qt::positions_of(event);
        const glm::dvec2 motion = cursor_.motion_to(detail::qt::to_glm(on_screen));
        if (cursor_.is_captured()) return on_motion(motion.x, motion.y);
        // If the position has changed by more than the mouse has moved, the cursor was warped or the window
        // has moved. That part of the change must not count as motion.
        const glm::dvec2 position = detail::qt::to_glm(in_widget);
        const glm::dvec2 before = position - motion;
        if (glm::distance(before, last_position_) > 1 && event.spontaneous()) {
            on_cursor_gone();
            send_position(before);
        }
        send_position(position);
    }

    void send_position(const glm::dvec2& position) {
        last_position_ = position;
        on_cursor(position.x, position.y);
    }

    void send_focus(bool has_focus) {
        on_focus(has_focus);
        const bool is_dragging = flush_events().is_dragging;
        if (!has_focus) {
            keys_.forget();
            update_capture();
        } else if (is_dragging) {
            send_position(last_position_);  // A window gets the focus some time after the press.
        } else if (settings.always_captured && surface_.is_under(QCursor::pos())) {
            cursor_.forget_position();
            send_position(surface_.from_screen(QCursor::pos()));
        }
    }

    void before_poll() override {
        on_focus(surface_.has_focus());
        if (surface_.object() != nullptr) on_resize(surface_.size().width(), surface_.size().height());
    }

    // Each adapter of a widget has its own Cursor, so only the adapter whose view is looking captures.
    void update_capture() override {
        const detail::CursorChange change = link().decide_cursor_owner(surface_.object() != nullptr);
        const bool captures = change.after == detail::CursorOwner::camkit && wants_capture();
        if (!captures) return free_cursor(change.move_to);
        if (cursor_.is_captured()) return;
        cursor_.capture(surface_);
        if (flush_events().is_cursor_hidden) cursor_.keep_inside(surface_);
        qApp->installEventFilter(&popup_watch_);
    }

    void free_cursor(const std::optional<glm::dvec2>& move_to) {
        if (!cursor_.is_captured()) return;
        if (qApp != nullptr) qApp->removeEventFilter(&popup_watch_);
        const bool moves = move_to && surface_.object() != nullptr;
        cursor_.release(surface_,
                        moves ? std::optional(*move_to - surface_.from_screen({0, 0})) : std::nullopt);
    }

    void request_frame() override {
        repainter_.request();
    }

    detail::qt::Surface surface_;
    detail::qt::Repainter repainter_{surface_};
    detail::qt::Cursor cursor_;
    detail::qt::Replay replay_;
    glm::dvec2 last_position_{0, 0};  // This is measured in the widget.
    detail::qt::Keys keys_{*this};
    detail::qt::Touch touch_{*this, surface_, replay_};
    std::array<std::optional<detail::qt::Press>, detail::button_count> held_back_presses_;
    bool consumes_context_menu_ = false;
    double pinch_scale_ = 1;

    detail::qt::Filter filter_{
        [this](QObject&, QEvent& event) { return handle(event) && (event.accept(), true); }};
    // A popup needs the cursor and the mouse grab, but Qt notifies only the widget that has the focus.
    detail::qt::Filter popup_watch_{[this](QObject& shown, QEvent& event) {
        const bool is_popup = event.type() == QEvent::Show && shown.isWidgetType() &&
                              static_cast<QWidget&>(shown).windowType() == Qt::Popup;
        if (is_popup) send_focus(false);
        return false;
    }};
};

CAMKIT_NAMESPACE_END
