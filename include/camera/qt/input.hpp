/// @file
/// Keyboard and mouse from a Qt widget. It is header only, uses your own Qt 5.15 or 6, and needs no moc step.
#pragma once

#include <camera/detail/qt_cursor.hpp>
#include <camera/input/window_input.hpp>

CAMKIT_NAMESPACE_BEGIN

/// A WindowInput that hears a widget's events, and passes them on. Call drive() when you paint: it asks for
/// the next paint when there is input and while the camera moves, and for none at rest.
///
/// Keys and buttons have WindowInput's numbers; a key that has none there has its `Qt::Key`. Positions are in
/// the widget's own units. A look goes past the screen's edge where Qt can move the cursor, and so not on
/// Wayland. Use it on the main thread. It may be destroyed before the widget or after it.
class QtInput : public WindowInput {
public:
    /// Turns on the widget's mouse tracking, and lets it take the focus. A null widget is reported, and gives
    /// no input.
    explicit QtInput(QWidget* widget) : widget_(widget), filter_(*this) {
        if (!join_window("QtInput", widget)) return;
        widget->setMouseTracking(true);
        if (widget->focusPolicy() == Qt::NoFocus) widget->setFocusPolicy(Qt::StrongFocus);
        if (widget->window()->focusWidget() == nullptr) widget->setFocus();
        widget->installEventFilter(&filter_);
        if (detail::qt::is_on_wayland()) settings.max_notches_per_second = 8;
    }
    QtInput(const QtInput&) = delete;
    QtInput& operator=(const QtInput&) = delete;
    ~QtInput() override { cursor_.give_back(widget_); }

private:
    class Filter : public QObject {
    public:
        explicit Filter(QtInput& input) : input_(input) {}
        bool eventFilter(QObject* /*widget*/, QEvent* event) override {
            if (input_.hear(*event)) input_.ask_for_frame();
            return false;
        }

    private:
        QtInput& input_;
    };

    // Returns whether the event may move the camera.
    bool hear(const QEvent& event) {
        using namespace detail::qt;
        switch (event.type()) {
            case QEvent::KeyPress:
            case QEvent::KeyRelease: {
                const auto& key = static_cast<const QKeyEvent&>(event);
                if (key.isAutoRepeat()) return false;
                on_key(key_of(key), event.type() == QEvent::KeyPress, modifiers_of(key));
                return true;
            }
            case QEvent::MouseButtonPress:
            case QEvent::MouseButtonDblClick:
            case QEvent::MouseButtonRelease: {
                const auto& mouse = static_cast<const QMouseEvent&>(event);
                hear_position(mouse);
                on_button(button_of(mouse), event.type() != QEvent::MouseButtonRelease, modifiers_of(mouse));
                if (!wants_capture()) cursor_.give_back(widget_);
                return true;
            }
            case QEvent::MouseMove: {
                const auto& mouse = static_cast<const QMouseEvent&>(event);
                hear_position(mouse);
                if (cursor_.is_captured()) cursor_.keep_inside(*widget_);
                return mouse.buttons() != Qt::NoButton || settings.always_captured;
            }
            case QEvent::Wheel: {
                const auto& wheel = static_cast<const QWheelEvent&>(event);
                if (wheel.buttons() == Qt::NoButton && !cursor_.is_captured()) {
                    tell_position(to_glm(wheel.position()));
                }
                on_scroll(notches_of(wheel));
                return true;
            }
            case QEvent::Leave:
                if (cursor_.is_captured()) return false;
                cursor_.forget_position();
                on_cursor_gone();
                return false;
            case QEvent::FocusIn:
            case QEvent::FocusOut:
                on_focus(event.type() == QEvent::FocusIn);
                if (event.type() == QEvent::FocusOut) cursor_.give_back(widget_);
                return true;
            default:
                return false;
        }
    }

    // A position that differs from the last by more than the mouse has moved comes from a warp, or from a
    // move of the window.
    void hear_position(const QMouseEvent& mouse) {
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

    void before_poll() override {
        on_focus(widget_ && widget_->hasFocus());
        if (widget_) on_resize(widget_->width(), widget_->height());
    }

    void update_capture() override {
        if (!widget_ || !wants_capture()) return cursor_.give_back(widget_);
        if (!cursor_.is_captured()) cursor_.capture(*widget_);
    }

    void ask_for_frame() override {
        if (widget_) widget_->update();
    }

    QPointer<QWidget> widget_;
    detail::qt::Cursor cursor_;
    glm::dvec2 last_position_{0, 0};  // in the widget
    Filter filter_;
};

CAMKIT_NAMESPACE_END
