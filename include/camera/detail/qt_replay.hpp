// At a press, it is not yet known whether a drag or a click will follow. So QtInput holds the press back, and
// replays it to the app if it turns out to be a click.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QContextMenuEvent>

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace qt {

struct Press {
    QEvent::Type type = QEvent::MouseButtonPress;  // This may also be a double click.
    Qt::MouseButton button = Qt::LeftButton;
    Positions at;
    Qt::KeyboardModifiers modifiers;
    ulong timestamp = 0;  // Qt 6.4 and 6.5 measure a double click from the last press event that was made.
};

// The events are posted rather than sent, so that the app's handlers may open a menu or delete the view.
class Replay {
public:
    void post(const Surface& surface, QEvent::Type type, const Press& press) {
        const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : press.button;
        const Qt::MouseButton changed = type == QEvent::MouseMove ? Qt::NoButton : press.button;
        auto* const event =
            new QMouseEvent(type, press.at.in_widget, press.at.on_screen, changed, held, press.modifiers);
        event->setTimestamp(press.timestamp);
        post(surface, event);
    }

    void post_click(const Surface& surface, const Press& press) {
        post(surface, press.type, press);
        post(surface, QEvent::MouseButtonRelease, press);
        // A QWindow makes its own context menu event from the press.
        if (press.button != Qt::RightButton || !surface.is_widget()) return;
        post(surface, new QContextMenuEvent(QContextMenuEvent::Mouse, press.at.in_widget.toPoint(),
                                            press.at.on_screen.toPoint(), press.modifiers));
    }

    // Returns whether this is a replayed event that has now arrived, and forgets it.
    bool receive(const QEvent& event) {
        const auto found = std::find(posted_.begin(), posted_.end(), &event);
        if (found == posted_.end()) return false;
        posted_.erase(found);
        return true;
    }

private:
    void post(const Surface& surface, QEvent* event) {
        posted_.push_back(event);
        QCoreApplication::postEvent(surface.object(), event);
    }

    std::vector<const QEvent*> posted_;
};

}  // namespace qt
CAMKIT_DETAIL_END
