// Wraps a QWidget or a QWindow in the few calls that QtInput needs. The calls are safe after Qt has
// destroyed the widget or the window.
#pragma once

#include <camera/detail/adapter_link.hpp>
#include <camera/detail/qt.hpp>

#include <QApplication>
#include <QBasicTimer>
#include <QPaintDeviceWindow>
#include <QPointer>
#include <QScreen>
#include <QWidget>

#include <functional>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace qt {

// Qt must know at once whether the camera uses an event, so the events cannot wait for the poll.
inline ViewStatus flush_events(WindowInput& input) {
    return AdapterLink(input).flush_events();
}

// An event filter that calls a function. It needs no moc step.
class Filter : public QObject {
public:
    explicit Filter(std::function<bool(QObject&, QEvent&)> consumes) : consumes_(std::move(consumes)) {}
    bool eventFilter(QObject* watched, QEvent* event) override { return consumes_(*watched, *event); }

private:
    std::function<bool(QObject&, QEvent&)> consumes_;
};

class Surface {
public:
    explicit Surface(QWidget* widget) : widget_(widget) {
        if (widget == nullptr) return;
        widget->setMouseTracking(true);
        widget->setAttribute(Qt::WA_AcceptTouchEvents);
        if (widget->focusPolicy() == Qt::NoFocus) widget->setFocusPolicy(Qt::StrongFocus);
        if (widget->window()->focusWidget() == nullptr) widget->setFocus();
    }
    explicit Surface(QWindow* window) : window_(window) {}

    QObject* object() const { return widget_ ? static_cast<QObject*>(widget_) : window_; }
    bool is_widget() const { return !widget_.isNull(); }
    bool is_enabled() const { return !widget_ || widget_->isEnabled(); }
    QSize size() const { return widget_ ? widget_->size() : window_ ? window_->size() : QSize(0, 0); }

    // A widget keeps Qt's focus while a popup is open, although the popup gets the keyboard and the mouse.
    bool has_focus() const {
        if (object() == nullptr || QApplication::activePopupWidget() != nullptr) return false;
        return widget_ ? widget_->hasFocus() : QGuiApplication::focusWindow() == window_;
    }
    // Qt gives a widget the focus at a press, but does not do so for a window in a container.
    void take_focus() const {
        if (window_ && !has_focus()) window_->requestActivate();
    }

    // Another window may cover this one, so the cursor's position alone does not answer this.
    bool is_under(const QPoint& on_screen) const {
        if (!shown_on_screen().contains(on_screen)) return false;
        return !widget_ || QApplication::widgetAt(on_screen) == widget_;
    }
    glm::dvec2 from_screen(const QPoint& point) const { return to_glm(point - corner_on_screen()); }
    QRect shown_on_screen() const {
        if (object() == nullptr) return {};
        return QRect(corner_on_screen(), size()) &
               (widget_ ? widget_->screen() : window_->screen())->virtualGeometry();
    }

    void grab_mouse(bool grabs) const {
        if (window_) window_->setMouseGrabEnabled(grabs);
        if (widget_ && grabs != (QWidget::mouseGrabber() == widget_)) {
            grabs ? widget_->grabMouse() : widget_->releaseMouse();
        }
    }

    void request_paint() const {
        if (widget_) widget_->update();
        if (auto* const painted = qobject_cast<QPaintDeviceWindow*>(window_)) return painted->update();
        if (window_) window_->requestUpdate();
    }

private:
    QPoint corner_on_screen() const {
        return widget_ ? widget_->mapToGlobal(QPoint(0, 0)) : window_->mapToGlobal(QPoint(0, 0));
    }

    QPointer<QWidget> widget_;
    QPointer<QWindow> window_;
};

// Requests paints from a timer that runs while the camera moves. Inside a paint, a direct QWidget::update()
// costs an extra event and a system call that wakes the event loop.
class Repainter : QObject {
public:
    explicit Repainter(const Surface& surface) : surface_(surface) {}
    void request() {
        is_requested_ = true;
        if (!timer_.isActive() && surface_.object() != nullptr) timer_.start(0, this);
    }

private:
    void timerEvent(QTimerEvent* /*event*/) override {
        std::exchange(is_requested_, false) ? surface_.request_paint() : timer_.stop();
    }

    const Surface& surface_;
    QBasicTimer timer_;
    bool is_requested_ = false;
};

}  // namespace qt
CAMKIT_DETAIL_END
