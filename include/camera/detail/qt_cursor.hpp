// Qt has no captured mouse. So a look hides the cursor, and takes it back to the view's middle whenever it
// comes near the edge.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QCursor>

#include <optional>

CAMKIT_DETAIL_BEGIN
namespace qt {

// Positions are on the screen.
class Cursor {
public:
    bool is_captured() const { return captured_at_.has_value(); }

    // How far the mouse has moved since the last event. A warp may come late, or never, as on Wayland, or not
    // last, as in a virtual machine. So the motion counts from the nearer of the two places where the cursor
    // can have been.
    glm::dvec2 motion_to(const glm::dvec2& position) {
        const glm::dvec2 last = last_.value_or(position);
        last_ = position;
        const double doubt = awaits_warp_ ? 1 : 4;  // a warp that has shown mostly lasts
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
        keep_inside(surface);
    }

    void keep_inside(const Surface& surface) {
        const QRect shown = surface.shown_on_screen();
        const glm::dvec2 middle = to_glm(shown.center());
        const glm::dvec2 reach = glm::dvec2(shown.width(), shown.height()) * 0.4;
        if (glm::any(glm::greaterThan(glm::abs(last_.value_or(middle) - middle), reach))) warp_to(middle);
    }

    void give_back(const Surface& surface) {
        const auto place = std::exchange(captured_at_, std::nullopt);
        if (!place || QCoreApplication::instance() == nullptr) return;
        surface.grab_mouse(false);
        QGuiApplication::restoreOverrideCursor();
        warp_to(*place);
    }

private:
    void warp_to(const glm::dvec2& position) {
        if (is_on_wayland()) return;
        other_ = position;
        awaits_warp_ = true;
        QCursor::setPos(QPointF(position.x, position.y).toPoint());
    }

    std::optional<glm::dvec2> last_;   // as the last event gave it
    std::optional<glm::dvec2> other_;  // a warp's goal, and once an event has shown that, its start
    bool awaits_warp_ = false;
    std::optional<glm::dvec2> captured_at_;
};

}  // namespace qt
CAMKIT_DETAIL_END
