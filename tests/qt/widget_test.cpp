// What is particular to Qt: the manual's widget, its paints, repeats and layouts.
#include "real_window.hpp"

#include <QLineEdit>
#include <QMatrix4x4>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QVBoxLayout>

namespace camkit::test {
namespace {

int paints = 0;
Camera painted;

void draw(const Camera& camera) {
    ++paints;
    painted = camera;
}

#include "qt.inc"
#include "with_a_qmatrix4x4.inc"

// Runs Qt's loop for a while, and returns how often it painted.
int paints_in(double seconds) {
    const int before = paints;
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    eventually([&] { return OnQtDesktop::sync(), std::chrono::steady_clock::now() > end; });
    return paints - before;
}

}  // namespace

TEST_CASE("qt: the course page's matrices equal Qt's own") {
    Camera camera({1, 2, 5}, {0, 1, 0});
    camera.lens().set_clip_planes(0.5, 50);
    QMatrix4x4 own;
    own.perspective(45, 800.0F / 600, 0.5F, 50);
    own.lookAt({1, 2, 5}, {0, 1, 0}, {0, 1, 0});
    const QMatrix4x4 ours = to_qt(camera.projection_matrix()) * to_qt(camera.view_matrix());
    for (int i = 0; i < 16; ++i) CHECK(std::abs(ours(i / 4, i % 4) - own(i / 4, i % 4)) < 1e-5F);
}

TEST_CASE_FIXTURE(OnQtDesktop, "qt: the manual's widget paints while the camera moves, and not at rest") {
    Viewer viewer;
    show(viewer);
    REQUIRE(eventually([] { return paints_in(0.2) == 0 && paints > 0; }));
    user.move_by(20, 0);
    CHECK(paints_in(0.2) == 0);
    CHECK(painted.lens().viewport() == dvec2(1000, 600));

    user.wheel(2);
    CHECK(eventually([] { return sync(), painted.position().z == 4; }));
    user.key("w", true);
    CHECK(eventually([] { return sync(), painted.position().z < 2; }));
    user.key("w", false);
    CHECK(eventually([] { return paints_in(0.2) == 0; }));
    viewer.navigator.glide_to({8, 3, 0}, {0, 0, 0});
    viewer.update();
    CHECK(eventually([] { return sync(), painted.precise_position() == dvec3(8, 3, 0); }));
    CHECK(eventually([] { return paints_in(0.2) == 0; }));

    // A timer that kept running would keep the processor busy without any paint.
    int timer_events = 0;
    detail::qt::Filter counter([&](QObject& /*receiver*/, const QEvent& event) {
        if (event.type() == QEvent::Timer) ++timer_events;
        return false;
    });
    qApp->installEventFilter(&counter);
    CHECK(eventually([&] { return timer_events = 0, paints_in(0.2) + timer_events == 0; }));
}

TEST_CASE_FIXTURE(RealWindow, "qt: a key is named by its place, and its repeats change nothing") {
    QtInput input(window);
    const auto send = [&](QEvent::Type type, int key, quint32 scan_code, Qt::KeyboardModifiers modifiers,
                          bool is_repeat) {
        QKeyEvent event(type, key, modifiers, scan_code, 0, 0, QString(), is_repeat);
        QCoreApplication::sendEvent(window, &event);
    };
    constexpr quint32 place_of_w = 25;  // on X11; a French keyboard has Z there
    send(QEvent::KeyPress, Qt::Key_Z, place_of_w, Qt::NoModifier, false);
    send(QEvent::KeyPress, Qt::Key_Control, 37, Qt::ControlModifier, false);
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        send(type, Qt::Key_Z, place_of_w, Qt::ControlModifier, true);
        const Input held = input.poll();
        CHECK(held.forward == 1);
    }
}

TEST_CASE_FIXTURE(OnQtDesktop,
                  "qt: beside a text field it takes the keys on a click, and may outlive its widget") {
    auto window = std::make_unique<QWidget>();
    auto* const layout = new QVBoxLayout(window.get());
    auto* const field = new QLineEdit;
    auto* const view = new QWidget;
    layout->addWidget(field);
    layout->addWidget(view, 1);
    QtInput input(view);
    show(*window);
    field->setFocus();
    for (const bool is_down : {true, false}) user.key("w", is_down);
    sync();
    CHECK(input.poll().forward == 0);

    user.button(Button::right, true);
    user.key("w", true);
    sync();
    const Input held = input.poll();
    CHECK(held.forward == 1);
    CHECK(dvec2(held.cursor_x, held.cursor_y) == dvec2(300 - view->x(), 200 - view->y()));
    CHECK(field->text() == "w");
    window.reset();
    CHECK_FALSE(input.poll().dragging);
    CHECK(QGuiApplication::overrideCursor() == nullptr);

    Reports reports;
    QtInput none(nullptr);
    CHECK(contains(reports.take(), "QtInput: the window is null"));
    CHECK_FALSE(none.poll().dragging);
}

}  // namespace camkit::test
