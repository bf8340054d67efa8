// An app at a steady frame rate, on the adapter under test.
#pragma once

#ifdef TESTED_SDL
#include "../sdl/real_window.hpp"
#elif defined(TESTED_QT)
#include "../qt/real_window.hpp"
#else
#include "../glfw/real_window.hpp"
#endif

#include <thread>

namespace camkit::test {

// The user acts between calls of wait(), and so the same timeline meets each frame rate in its own way.
class App : public RealWindow {
public:
    App() {
        SUBCASE("5 frames a second") {
            hertz = 5;
        }
        SUBCASE("200 frames a second") {
            hertz = 200;
        }
        user.move_by(1, 0);  // so that an adapter that only hears events knows where the cursor is
        user.move_by(-1, 0);
        frame();
    }

    void wait(double seconds) {
        for (owed_ += seconds * hertz; owed_ >= 1 - 1e-9; owed_ -= 1) {
            std::this_thread::sleep_for(std::chrono::duration<double>(1 / hertz));
            frame();
        }
    }
    // Until a frame has seen all that the user did.
    void settle() { wait((1 - owed_) / hertz); }

    // In ten even steps.
    void drag(Button button, int x, int y, double seconds) {
        user.button(button, true);
        for (int step = 0; step < 10; ++step) {
            wait(seconds / 10);
            user.move_by(x / 10, y / 10);
        }
        user.button(button, false);
        settle();
    }

    double hertz = 0;
    Camera camera{{0, 0, 5}, {0, 0, 0}};
    Navigator navigator;
    Adapter input{window};
    std::vector<WindowInput::Click> clicks;
    int moving_frames = 0;

private:
    void frame() {
        deliver_to(input);
        moving_frames += input.drive(camera, navigator) ? 1 : 0;
        if (const auto click = input.click()) clicks.push_back(*click);
        sync();
    }

    double owed_ = 0;
};

}  // namespace camkit::test
