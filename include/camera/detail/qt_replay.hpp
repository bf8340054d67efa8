// Nobody knows at a press whether it starts a drag or a click. So QtInput holds it back, and a click is given
// to the app afterwards.
#pragma once

#include <camera/detail/qt_surface.hpp>

#include <QContextMenuEvent>

#include <algorithm>

CAMKIT_DETAIL_BEGIN
namespace qt {

struct Press {
    QEvent::Type type = QEvent::MouseButtonPress;  // or a double click
    Qt::MouseButton button = Qt::LeftButton;
    QPointF in_widget, on_screen;
    Qt::KeyboardModifiers modifiers;
};

// Its events are posted, so that the app's handlers may open a menu or delete the view.
class Replay {
public:
    void post(const Surface& surface, QEvent::Type type, const Press& at) {
        const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : at.button;
        post(surface,
             new QMouseEvent(type, at.in_widget, at.on_screen,
                             type == QEvent::MouseMove ? Qt::NoButton : at.button, held, at.modifiers));
    }

    void post_click(const Surface& surface, const Press& press) {
        post(surface, press.type, press);
        post(surface, QEvent::MouseButtonRelease, press);
        if (press.button != Qt::RightButton || !surface.is_widget()) return;  // a window makes its own
        post(surface, new QContextMenuEvent(QContextMenuEvent::Mouse, press.in_widget.toPoint(),
                                            press.on_screen.toPoint(), press.modifiers));
    }

    // Whether it is one of these, which has now arrived.
    bool takes(const QEvent& event) {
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
