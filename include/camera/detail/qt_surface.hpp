// Wraps a QWidget or a QWindow in the few calls that QtInput needs. The calls are safe after Qt has
// destroyed the widget or the window.
#pragma once

#include <camera/detail/adapter_link.hpp>
#include <camera/detail/qt.hpp>

#include <QApplication>
#include <QCursor>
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

// Qt cannot capture the cursor. So a look hides the cursor, and warps it back to the middle of the view
// whenever it comes near the edge. Positions are in screen coordinates.
class Cursor {
public:
    bool is_captured() const { return captured_at_.has_value(); }

    // Returns how far the mouse has moved since the last event. A warp may take effect late, and a virtual
    // machine may undo it. So the motion is measured from the nearer of the two places where the cursor could
    // have been.
    glm::dvec2 motion_to(const glm::dvec2& position) {
        const glm::dvec2 last = last_.value_or(position);
        last_ = position;
        const double doubt = awaits_warp_ ? 1 : 4;  // A warp that has taken effect is rarely undone.
        if (other_ && doubt * glm::distance(position, *other_) < glm::distance(position, last)) {
            const glm::dvec2 motion = position - *other_;
            const bool is_echo = std::exchange(awaits_warp_, false) && glm::length(motion) <= 1;
            other_ = is_echo ? std::optional(last) : std::nullopt;
            return motion;
        }
        if (!awaits_warp_ && glm::distance(position, last) > 1) other_.reset();
        return position - last;
    }
    void forget_position() { last_ = other_ = std::nullopt; }

    void capture(const Surface& surface) {
        if (!last_) last_ = to_glm(QCursor::pos());
        captured_at_ = last_;
        QGuiApplication::setOverrideCursor(Qt::BlankCursor);
        surface.grab_mouse(true);
        has_left_place_ = false;
    }

    // Call this only once the press is a drag, because any warp cancels a double click.
    void keep_inside(const Surface& surface) {
        has_left_place_ = true;
        const QRect shown = surface.shown_on_screen();
        const glm::dvec2 middle = to_glm(shown.center());
        const glm::dvec2 reach = glm::dvec2(shown.width(), shown.height()) * 0.4;
        if (glm::any(glm::greaterThan(glm::abs(last_.value_or(middle) - middle), reach))) warp_to(middle);
    }

    void release(const Surface& surface, const std::optional<glm::dvec2>& move_to) {
        const auto place = std::exchange(captured_at_, std::nullopt);
        if (!place || QCoreApplication::instance() == nullptr) return;
        surface.grab_mouse(false);
        QGuiApplication::restoreOverrideCursor();
        if (move_to || has_left_place_) warp_to(move_to.value_or(*place));
    }

private:
    void warp_to(const glm::dvec2& position) {
        if (is_on_wayland()) return;
        other_ = position;
        awaits_warp_ = true;
        QCursor::setPos(QPointF(position.x, position.y).toPoint());
    }

    std::optional<glm::dvec2> last_;   // The position in the last event.
    std::optional<glm::dvec2> other_;  // A warp's destination until it takes effect, and then its start.
    bool awaits_warp_ = false;
    std::optional<glm::dvec2> captured_at_;
    bool has_left_place_ = false;
};

}  // namespace qt
CAMKIT_DETAIL_END
