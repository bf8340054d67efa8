// A real Qt widget at the top left of the X display, and a user in front of it.
#pragma once

#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#include <camera/qt/input.hpp>

#include <QAbstractNativeEventFilter>
#include <QApplication>
#include <QWindow>

#include <cstring>

namespace camkit::test {

// Qt reads X events on another thread, so a round trip does not show that it has them. This resizes a hidden
// window and waits for that event, which comes after all earlier ones.
class EventMarker : public QAbstractNativeEventFilter {
public:
    EventMarker() { qApp->installNativeEventFilter(this); }

    void wait() {
        has_come_ = false;
        window_.resize(window_.width() == 50 ? 60 : 50, 50);
        while (!has_come_) QGuiApplication::sync();
    }

private:
    using Result = std::conditional_t<QT_VERSION_MAJOR == 5, long, qintptr>;

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, Result* /*result*/) override {
        constexpr int configure_notify = 22;
        struct {
            std::uint8_t type;
            std::uint32_t window;
        } event{};
        std::memcpy(&event, message, sizeof event);
        has_come_ = has_come_ || (event.type == configure_notify && event.window == id_);
        return false;
    }

    QWindow window_;
    WId id_ = window_.winId();
    bool has_come_ = false;
};

// With QT_SCALE_FACTOR set, the user's positions are in Qt's units too.
class OnQtDesktop {
public:
    OnQtDesktop() {
        static int count = 1;
        static char name[] = "qt_tests";
        static char* arguments[] = {name, nullptr};
        if (QCoreApplication::instance() == nullptr) {
            new QApplication(count, arguments);  // it lasts until the end
        }
        user.scale = static_cast<int>(qApp->devicePixelRatio());
    }

    // It is 1000 x 600, and has the focus.
    void show(QWidget& widget) const {
        widget.setGeometry(0, 0, 1000, 600);
        widget.show();
        sync();
        user.focus(widget.winId());
        user.move_to(280,
                     200);  // so that Qt 5 does not take the last test's press for half of a double click
        sync();
        user.move_to(300, 200);
        REQUIRE(eventually([&] { return sync(), widget.isActiveWindow(); }));
    }

    // Waits for the X server, and hands Qt every event so far.
    static void sync() {
        static auto* const marker = new EventMarker;  // it lasts until the end
        marker->wait();
        QGuiApplication::sync();
    }

    Desktop user;
};

class RealWindow : public OnQtDesktop {
public:
    using Adapter = QtInput;
    static constexpr int right_button = 1;

    RealWindow() { show(widget); }

    static void deliver_to(const QtInput& /*input*/) { sync(); }
    static bool is_captured() { return QGuiApplication::overrideCursor() != nullptr; }
    Desktop::WindowId id() const { return widget.winId(); }

    QWidget widget;
    QWidget* window = &widget;
};

}  // namespace camkit::test
