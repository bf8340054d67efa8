// QtInput as a guest in an application: menus, shortcuts, a context menu, a scroll area and two views.
#include "real_window.hpp"

#include <QAction>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QRasterWindow>
#include <QScrollArea>
#include <QScrollBar>

namespace camkit::test {
namespace {

struct CameraView : QWidget {
    Camera camera{{0, 0, 5}, {0, 0, 0}};
    Navigator navigator;
    QtInput input{this};
    bool updates_itself = false;

    void paintEvent(QPaintEvent* /*event*/) override {
        if (!updates_itself) return void(input.drive(camera, navigator));
        const Input wanted = input.poll(camera);
        navigator.update(camera, wanted, input.frame_time());
    }
};

// It gets what the views leave, as a style that drags the window would.
struct Page : QWidget {
    int presses = 0, releases = 0, drags = 0, double_clicks = 0;

    void mousePressEvent(QMouseEvent* /*event*/) override { ++presses; }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { ++double_clicks; }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { ++releases; }
    void mouseMoveEvent(QMouseEvent* event) override { drags += event->buttons() != Qt::NoButton ? 1 : 0; }
};

struct Application : OnQtDesktop {
    QMainWindow window;
    QScrollArea* scroll_area = new QScrollArea;
    Page* page = new Page;
    CameraView* left = new CameraView;
    CameraView* right = new CameraView;
    QMenu menu;
    std::vector<std::string> fired;

    Application() {
        const auto add = [&](QMenu& to, const char* name) {
            QAction* const action = to.addAction(name);
            QObject::connect(action, &QAction::triggered, [this, name] { fired.emplace_back(name); });
            return action;
        };
        QMenu* const file = window.menuBar()->addMenu("&File");
        for (const char* keys : {"W", "Ctrl+W", "Ctrl+Q", "F5"}) {
            add(*file, keys)->setShortcut(QKeySequence(keys));
        }
        add(menu, "first item");
        left->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(left, &QWidget::customContextMenuRequested,
                         [this](const QPoint& at) { menu.popup(left->mapToGlobal(at)); });

        auto* const layout = new QHBoxLayout(page);
        for (CameraView* view : {left, right}) layout->addWidget(view);
        page->setFixedSize(960, 900);
        scroll_area->setWidget(page);
        window.setCentralWidget(scroll_area);
        show(window);
        left->setFocus();
        settle();
    }
    ~Application() { menu.close(); }
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    static void settle() {
        for (int round = 0; round < 4; ++round) sync();
    }
    void button(Button which, bool down) const { user.button(which, down), settle(); }
    void key(const char* name, bool down) const { user.key(name, down), settle(); }
    void tap(const char* name) const { key(name, true), key(name, false); }
    void drag(Button which, int x) const {
        button(which, true);
        for (int step = 0; step < 2; ++step) user.move_by(x / 2, 0), settle();
        button(which, false);
    }
    static bool is_cursor_hidden() { return QGuiApplication::overrideCursor() != nullptr; }
};

}  // namespace

TEST_CASE_FIXTURE(Application, "qt app: a right drag looks with no menu, and a right click opens it") {
    drag(Button::right, 100);
    CHECK(gap(left->camera.heading(), -10_deg) < 1e-9);
    CHECK(right->camera.heading() == 0_deg);
    CHECK_FALSE(menu.isVisible());
    drag(Button::right, 0);
    CHECK(menu.isVisible());
    CHECK_FALSE(is_cursor_hidden());
    CHECK(fired.empty());
}

TEST_CASE_FIXTURE(Application, "qt app: the camera's keys are its own in a look, and the app's outside one") {
    button(Button::right, true);
    tap("w");
    key("Control_L", true);
    for (const char* name : {"w", "q"}) tap(name);
    key("Control_L", false);
    tap("F5");
    button(Button::right, false);
    CHECK(left->camera.position().z < 5);
    CHECK(left->camera.position().y < 0);
    CHECK(fired == std::vector<std::string>{"F5"});
    CHECK_FALSE(menu.isVisible());

    const Camera before = left->camera;
    tap("w");
    key("Control_L", true);
    tap("q");
    CHECK(fired == std::vector<std::string>{"F5", "W", "Ctrl+Q"});
    CHECK(left->camera == before);
}

TEST_CASE_FIXTURE(Application, "qt app: what moves a camera is used up, and the rest reaches the parent") {
    user.move_to(700, 200);
    user.wheel(-2);
    settle();
    CHECK(right->camera.position().z == 6);
    right->input.bindings = QtInput::Bindings::viewer();
    drag(Button::left, 100);
    tap("Down");
    CHECK(gap(right->camera.heading(), -10_deg) < 1e-9);
    CHECK(right->camera.pitch_angle() < 0_deg);
    CHECK(left->camera.position().z == 5);
    CHECK(scroll_area->verticalScrollBar()->value() == 0);
    CHECK(glm::ivec3(page->presses, page->drags, page->releases) == glm::ivec3(0, 0, 0));

    user.move_to(800, 300);
    drag(Button::left, 0);
    CHECK(glm::ivec3(page->presses, page->drags, page->releases) == glm::ivec3(1, 0, 1));
    user.move_to(300, 200);
    drag(Button::left, 40);
    CHECK(glm::ivec3(page->presses, page->drags, page->releases) == glm::ivec3(2, 2, 2));

    left->navigator.settings.scroll_action = ScrollAction::none;
    left->repaint();
    user.wheel(-1);
    settle();
    CHECK(scroll_area->verticalScrollBar()->value() > 0);
}

TEST_CASE_FIXTURE(Application, "qt app: a disabled view has no input") {
    left->setEnabled(false);
    drag(Button::middle, 100);
    user.wheel(1);
    settle();
    left->repaint();
    CHECK(left->camera.precise_position() == dvec3(0, 0, 5));
}

TEST_CASE_FIXTURE(Application, "qt app: always_captured holds the cursor, and shows it over a popup") {
    button(Button::left, true);
    left->input.settings.always_captured = true;
    left->repaint();
    button(Button::left, false);
    for (int step = 0; step < 10; ++step) user.move_by(160, 0), settle();
    CHECK(user.pointer().x < 480);
    CHECK(gap(left->camera.heading(), -160_deg) < 1e-9);
    menu.popup({100, 100});
    settle();
    left->repaint();
    CHECK_FALSE(is_cursor_hidden());
    menu.close();
    settle();
    CHECK(is_cursor_hidden());
}

TEST_CASE_FIXTURE(Application, "qt app: a look whose cursor cannot be moved does not jump") {
    button(Button::right, true);
    for (int step = 1; step <= 38; ++step) user.move_to(300 + 5 * step, 200 + 10 * step), settle();
    button(Button::right, false);
    CHECK(gap(left->camera.heading(), -19_deg) < 0.11);
    CHECK(gap(left->camera.pitch_angle(), -38_deg) < 0.11);
}

TEST_CASE_FIXTURE(Application, "qt app: no modifier sticks, whatever its release is called") {
    for (const char* name : {"Shift_L", "Shift_R", "Alt_R"}) key(name, true);
    for (const char* name : {"Shift_L", "Shift_R", "Alt_R"}) key(name, false);
    menu.close();
    left->setFocus();  // Alt alone has given it to the menu bar
    QKeyEvent never_released(QEvent::KeyPress, Qt::Key_Shift, Qt::ShiftModifier);
    QCoreApplication::sendEvent(left, &never_released);
    left->input.bindings = QtInput::Bindings::editor();
    drag(Button::left, 100);
    CHECK(left->camera.heading() == 0_deg);
    user.key("d", true);
    settle();
    const Input held = left->input.poll();
    CHECK(held.right == 1);
    CHECK_FALSE(held.fast);
}

TEST_CASE_FIXTURE(Application,
                  "qt app: with poll and update, paints go on for a held key and for its smoothing") {
    left->updates_itself = true;
    left->navigator.settings.half_life = 0.05;
    user.key("s", true);
    CHECK(eventually([&] { return sync(), left->camera.position().z > 6; }));
    key("s", false);
    const double released_at = left->camera.precise_position().z;
    CHECK(eventually([&] { return sync(), left->camera.precise_position().z > released_at + 0.01; }));
}

TEST_CASE_FIXTURE(Application, "qt app: a window in a container has the mouse, the keys and its paints") {
    struct Embedded : QRasterWindow {
        Camera camera{{0, 0, 5}, {0, 0, 0}};
        Navigator navigator;
        QtInput input{this};
        void paintEvent(QPaintEvent* /*event*/) override { input.drive(camera, navigator); }
    };
    auto* const view = new Embedded;
    window.setCentralWidget(QWidget::createWindowContainer(view));
    REQUIRE(eventually([&] { return sync(), view->isExposed(); }));
    user.move_by(5, 0);
    drag(Button::right, 100);
    CHECK(eventually([&] { return sync(), gap(view->camera.heading(), -10_deg) < 1e-9; }));
    user.key("s", true);
    CHECK(eventually([&] { return sync(), view->camera.position().z > 5.5; }));
}

TEST_CASE_FIXTURE(Application,
                  "qt app: a double click with the camera's button arrives, also near the view's edge") {
    left->input.bindings = QtInput::Bindings::viewer();
    int expected = 0;
    for (const int x : {250, 25}) {
        user.move_to(x, 300);
        settle();
        for (const bool down : {true, false, true, false}) {
            user.button(Button::left, down), sync(), left->repaint();
        }
        settle();
        CHECK(page->double_clicks == ++expected);
    }
}

TEST_CASE_FIXTURE(Application,
                  "qt app: a window gets its context menu event for a right click, and not for a look") {
    struct Embedded : QRasterWindow {
        QtInput input{this};
        int menus = 0;
        bool event(QEvent* event) override {
            menus += event->type() == QEvent::ContextMenu ? 1 : 0;
            return QRasterWindow::event(event);
        }
    };
    auto* const view = new Embedded;
    window.setCentralWidget(QWidget::createWindowContainer(view));
    REQUIRE(eventually([&] { return sync(), view->isExposed(); }));
    user.move_by(5, 0);
    drag(Button::right, 100);
    CHECK(view->menus == 0);
    drag(Button::right, 0);
    CHECK(view->menus == (QT_VERSION_MAJOR >= 6 ? 1 : 0));  // Qt 5 has no such event for a window.
}

}  // namespace camkit::test
