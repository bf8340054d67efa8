// A real Qt widget at the top left of the X display, and a user in front of it.
#pragma once

#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#include <camera/qt/input.hpp>

#include <QApplication>

namespace camkit::test {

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
        user.move_to(299, 200);
        user.move_to(300, 200);
        REQUIRE(eventually([&] { return sync(), widget.isActiveWindow(); }));
    }

    // Waits for the X server, and hands Qt every event so far. Another thread reads them, so it asks twice.
    static void sync() {
        for (int round = 0; round < 2; ++round) QGuiApplication::sync();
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
