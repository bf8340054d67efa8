// A WindowInput whose clock and pads the test gives.
#pragma once

#include "frames.hpp"

namespace camkit::test {

class TimedInput : public WindowInput {
public:
    TimedInput() {
        on_resize(800, 600);
        settings.max_notches_per_second = 0;  // whatever desktop the tests run on
    }

    Input after(double seconds) {
        time += seconds;
        return poll();
    }
    void connect(const std::vector<Gamepad>& pads) {
        detail::Gamepads connected;
        std::copy(pads.begin(), pads.end(), connected.begin());
        on_gamepads(connected);
    }

    double time = 1000;

private:
    double now() const override { return time; }
};

}  // namespace camkit::test
