// Times a whole drive() and view_matrix() in a real window, through the adapter that this file is built for.
//
// The user's input is real, and the window system delivers it between the timed calls. Each frame is timed on
// its own, and the figure is the median. Reading the events leaves the processor's caches cold, so a second
// frame with no new events is timed as well.
#include "../adapters/app.hpp"

#include <algorithm>
#include <cstdio>
#include <functional>

namespace camkit::test {
namespace {

// run_once() delivers the events and calls `frame`. No app draws anything, because drawing would empty the
// processor's caches by an amount that has nothing to do with the adapter.
#ifdef TESTED_QT
constexpr const char* adapter_name = "qt";

// A Qt app drives the camera when it paints. At rest, only the app requests those paints.
struct BenchApp : RealWindow {
    struct Canvas : QWidget {
        QPaintEngine* paintEngine() const override { return nullptr; }
        void paintEvent(QPaintEvent* /*event*/) override { on_paint(); }
        std::function<void()> on_paint = [] {};
    };
    BenchApp() {
        canvas.setAttribute(Qt::WA_PaintOnScreen);
        show(canvas);
        window = &canvas;
    }
    void run_once(const Adapter& input, const std::function<void()>& frame) {
        canvas.on_paint = frame;
        canvas.update();
        deliver_to(input);
        canvas.on_paint = [] {};
    }

    Canvas canvas;
};
#else
#ifdef TESTED_SDL
constexpr const char* adapter_name = "sdl";
#else
constexpr const char* adapter_name = "glfw";
#endif

struct BenchApp : RealWindow {
    void run_once(Adapter& input, const std::function<void()>& frame) {
        deliver_to(input);
        frame();
    }
};
#endif

class Bench : public BenchApp {
public:
    template <typename Act>
    void report(const char* name, Act act) {
        std::vector<double> first, second;
        for (int frame = 0; frame < 3000; ++frame) {
            act();
            run_once(input, [&] {
                const glm::dvec3 forward = camera.precise_forward();
                const double time = time_one_frame();
                // Qt also paints between two mouse events, and those frames have less to do.
                if (is_captured() && camera.precise_forward() == forward) return;
                first.push_back(time);
                second.push_back(time_one_frame());
            });
        }
        REQUIRE(first.size() > 2500);
        std::printf("drive/%s/%s: %.0f ns after the events, and %.0f ns if repeated at once\n", adapter_name,
                    name, median(first), median(second));
    }

    double time_one_frame() {
        const auto start = std::chrono::steady_clock::now();
        input.drive(camera, navigator);
        view = camera.view_matrix();
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
    }

    static double median(std::vector<double> times) {
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }

    Camera camera{{0, 0, 5}, {0, 0, 0}};
    Navigator navigator;
    Adapter input{window};
    glm::mat4 view{1.0F};
};

}  // namespace

TEST_CASE_FIXTURE(Bench, "drive") {
    report("rest", [] {});
    CHECK(camera.position().z == 5);

    user.button(Button::right, true);
    user.key("w", true);
    int frame = 0;
    report("look", [&] { ++frame, user.move_at_once(frame % 64 < 32 ? 5 : -4, frame % 2 == 0 ? 1 : -1); });
    CHECK(is_captured());
    CHECK(camera.heading() != 0_deg);
}

}  // namespace camkit::test
