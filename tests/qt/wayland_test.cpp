// QtInput on Wayland, under a compositor that runs in an X window and so takes XTest's input.
#include "../support/desktop.hpp"
#include "../support/frames.hpp"
#include "../support/waiting.hpp"

#include <camera/qt/input.hpp>

namespace camkit::test {

TEST_CASE("qt on wayland: a wheel has no limit on its rate, and a trackpad has") {
    int count = 1;
    char name[] = "qt_wayland_tests";
    char* arguments[] = {name, nullptr};
    const QApplication application(count, arguments);
    REQUIRE(QGuiApplication::platformName() == "wayland");
    const Desktop user;
    QWidget widget;
    QtInput input(&widget);
    widget.show();

    double notches = 0;
    const auto frame = [&] {
        QCoreApplication::processEvents();
        const Input polled = input.poll();
        notches += polled.scroll;
        return polled;
    };
    int hops = 0;
    REQUIRE(eventually([&] { return user.move_to(300, 200 + ++hops % 2), frame().cursor_x == 300; }));
    user.wheel(21);
    CHECK(eventually([&] { return frame(), notches == 21; }));

    // No test device is a trackpad, so this is the event that Qt makes of a swipe.
    QWheelEvent swipe({300, 200}, {300, 200}, {0, 400}, {0, 40 * 120}, Qt::NoButton, Qt::NoModifier,
                      Qt::ScrollUpdate, false, Qt::MouseEventSynthesizedBySystem);
    QCoreApplication::sendEvent(&widget, &swipe);
    CHECK(frame().scroll == 10);
}

}  // namespace camkit::test
