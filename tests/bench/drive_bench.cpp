// Times a whole drive() and view_matrix() in a real window, through the adapter that this file is built for.
//
// The user's input is real, and the window system delivers it between the timed calls. Each frame is timed on
// its own, and the figure is the median. Reading the events leaves the processor's caches cold, so a second
// frame with no new events is timed as well.
#include "../adapters/app.hpp"

#include <algorithm>
#include <cstdio>

namespace camkit::test {
namespace {

#ifdef TESTED_SDL
constexpr const char* adapter_name = "sdl";
#elif defined(TESTED_QT)
constexpr const char* adapter_name = "qt";
#else
constexpr const char* adapter_name = "glfw";
#endif

class Bench : public RealWindow {
public:
    template <typename Act>
    void report(const char* name, Act act) {
        std::vector<double> first, second;
        const auto time_frames = [&] {
            const glm::dvec3 forward = camera.precise_forward();
            const double time = time_one_frame();
            // Qt also paints between two mouse events, and those frames have less to do.
            if (is_captured() && camera.precise_forward() == forward) return;
            first.push_back(time);
            second.push_back(time_one_frame());
        };
#ifdef TESTED_QT
        // A Qt app drives the camera when it paints. At rest, only the app requests those paints.
        detail::qt::Filter painter([&](QObject& /*widget*/, const QEvent& event) {
            if (event.type() == QEvent::Paint) time_frames();
            return false;
        });
        widget.installEventFilter(&painter);
        const auto draw = [&] { widget.update(); };
#else
        const auto draw = time_frames;
#endif
        for (int frame = 0; frame < 3000; ++frame) {
            act();
            deliver_to(input);
            draw();
        }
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
