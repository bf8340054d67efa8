// Passes Qt's touch events to a WindowInput.
#pragma once

#include <camera/detail/qt_replay.hpp>

#include <QSet>

CAMKIT_DETAIL_BEGIN
namespace qt {

class Touch {
public:
    Touch(WindowInput& input, const Surface& surface, Replay& replay)
        : input_(input), surface_(surface), replay_(replay) {}

    // Qt reports a second finger only if the first is accepted, but then makes no mouse events from the
    // first. So a finger that does not move the camera is replayed to the app as the left button. Returns
    // whether the camera consumes the event.
    bool handle(const QTouchEvent& event) {
        if (!is_on_touch_screen(event)) return false;
        if (event.type() == QEvent::TouchBegin) {
            if (!input_.settings.enabled || flush_events(input_).is_mouse_blocked) return false;
            input_.on_focus(surface_.has_focus());
            surface_.take_focus();
        }
        if (event.type() == QEvent::TouchCancel) {
            AdapterLink(input_).cancel_input();
            for (const int id : std::exchange(fingers_, {})) input_.on_finger_up(id);
        }
        const std::vector<Finger> fingers = fingers_of(event);
        for (const Finger& finger : fingers) {
            input_.on_finger(finger.id, finger.at.in_widget.x(), finger.at.in_widget.y());
            fingers_.insert(finger.id);
        }
        give_unused_finger_to_app(event, fingers);
        for (const Finger& finger : fingers) {
            if (finger.has_lifted && fingers_.remove(finger.id)) input_.on_finger_up(finger.id);
        }
        return true;
    }

private:
    void give_unused_finger_to_app(const QTouchEvent& event, const std::vector<Finger>& fingers) {
        const ViewStatus view = flush_events(input_);
        const bool drags = view.is_dragging;
        const bool has_ended = event.type() == QEvent::TouchEnd || event.type() == QEvent::TouchCancel;
        const auto time = static_cast<ulong>(event.timestamp());
        if (fingers.size() == 1) {
            last_finger_ = {QEvent::MouseButtonPress, Qt::LeftButton, fingers[0].at, event.modifiers(), time};
        }

        if (event.type() == QEvent::TouchBegin && !drags) {
            app_has_finger_ = true;
            replay_.post(surface_, QEvent::MouseButtonPress, last_finger_);
        } else if (app_has_finger_) {
            app_has_finger_ = !drags && !has_ended;
            replay_.post(surface_, app_has_finger_ ? QEvent::MouseMove : QEvent::MouseButtonRelease,
                         last_finger_);
        } else if (has_ended && view.click_buttons[0]) {
            replay_.post_click(surface_, last_finger_);
        }
    }

    WindowInput& input_;
    const Surface& surface_;
    Replay& replay_;
    QSet<int> fingers_;
    Press last_finger_;
    bool app_has_finger_ = false;
};

}  // namespace qt
CAMKIT_DETAIL_END
