// Qt cannot capture the cursor. So a look hides the cursor, and warps it back to the middle of the view
// whenever it comes near the edge. Positions are in screen coordinates.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QCursor>

CAMKIT_DETAIL_BEGIN
namespace qt {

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
