// A QWidget or a QWindow, behind the few calls that QtInput needs. Either may have been destroyed.
#pragma once

#include <camera/detail/qt.hpp>
#include <camera/detail/ui_link.hpp>

#include <QApplication>
#include <QPaintDeviceWindow>
#include <QPointer>
#include <QScreen>
#include <QWidget>

#include <functional>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace qt {

// Qt must know at once whose an event is, so the events so far are taken in ahead of the poll.
inline const View& view_now(WindowInput& input) {
    UiLink link(input);
    link.catch_up();
    return link.view;
}

// An event filter that calls a function, and so needs no moc step.
class Filter : public QObject {
public:
    explicit Filter(std::function<bool(QObject&, QEvent&)> uses_up) : uses_up_(std::move(uses_up)) {}
    bool eventFilter(QObject* watched, QEvent* event) override { return uses_up_(*watched, *event); }

private:
    std::function<bool(QObject&, QEvent&)> uses_up_;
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

    // A widget keeps Qt's focus under a popup, which has the keys and the mouse all the same.
    bool has_focus() const {
        if (object() == nullptr || QApplication::activePopupWidget() != nullptr) return false;
        return widget_ ? widget_->hasFocus() : QGuiApplication::focusWindow() == window_;
    }
    // A press gives it to a widget by itself, but not to a window in a container.
    void take_focus() const {
        if (window_ && !has_focus()) window_->requestActivate();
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

    void ask_for_paint() const {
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

}  // namespace qt
CAMKIT_DETAIL_END
