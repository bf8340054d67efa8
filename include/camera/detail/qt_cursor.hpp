// Qt has no captured mouse. So a look hides the cursor, and takes it back to the widget's middle whenever it
// comes near the edge.
#pragma once

#include <camera/detail/qt.hpp>

#include <optional>
#include <utility>

CAMKIT_DETAIL_BEGIN
namespace qt {

// Positions are on the screen.
class Cursor {
public:
    bool is_captured() const { return captured_at_.has_value(); }

    // How far the mouse has moved since the last event.
    glm::dvec2 motion_to(const glm::dvec2& position) {
        if (!std::exchange(is_known_, true)) {
            last_ = position;
            before_warp_.reset();
        }
        // An event may have been on its way before a warp. And on Wayland and in a virtual machine, a warp
        // does not last. Such a position lies close to where the cursor was.
        if (before_warp_ && 4 * glm::distance(position, *before_warp_) < glm::distance(position, last_)) {
            return position - *std::exchange(before_warp_, position);
        }
        if (glm::distance(position, last_) > 1) before_warp_.reset();
        return position - std::exchange(last_, position);
    }
    void forget_position() { is_known_ = false; }

    void capture(QWidget& widget) {
        if (!std::exchange(is_known_, true)) last_ = to_glm(QCursor::pos());
        before_warp_.reset();
        captured_at_ = last_;
        QGuiApplication::setOverrideCursor(Qt::BlankCursor);
        if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            widget.grabMouse();  // a button that is down does so itself
        }
    }

    void keep_inside(const QWidget& widget) {
        const QRect shown =
            QRect(widget.mapToGlobal(QPoint(0, 0)), widget.size()) & widget.screen()->virtualGeometry();
        const glm::dvec2 middle = to_glm(shown.center());
        const glm::dvec2 reach = glm::dvec2(shown.width(), shown.height()) * 0.4;
        if (glm::any(glm::greaterThan(glm::abs(last_ - middle), reach))) warp_to(middle);
    }

    // The widget may have been destroyed.
    void give_back(QWidget* widget) {
        const auto place = std::exchange(captured_at_, std::nullopt);
        if (!place || QCoreApplication::instance() == nullptr) return;
        if (widget != nullptr && QWidget::mouseGrabber() == widget) widget->releaseMouse();
        QGuiApplication::restoreOverrideCursor();
        warp_to(*place);
    }

private:
    void warp_to(const glm::dvec2& position) {
        before_warp_ = std::exchange(last_, position);
        QCursor::setPos(QPointF(position.x, position.y).toPoint());
    }

    glm::dvec2 last_{0, 0};
    bool is_known_ = false;
    std::optional<glm::dvec2> before_warp_, captured_at_;
};

}  // namespace qt
CAMKIT_DETAIL_END
