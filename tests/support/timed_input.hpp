// A WindowInput whose clock and pads the test gives.
#pragma once

#include "frames.hpp"

#ifndef CAMKIT_TEST_SINGLE_HEADER
#include <camera/detail/adapter_link.hpp>
#endif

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
    void connect(const std::vector<Gamepad>& pads) { detail::AdapterLink(*this).on_gamepads(pads); }

    double time = 1000;
    bool is_frame_requested = false;

private:
    void request_frame() override { is_frame_requested = true; }
    double now() const override { return time; }
};

}  // namespace camkit::test
