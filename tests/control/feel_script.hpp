// Four seconds of a user doing everything, short of any limit. It uses only what version 1.0 has, so that it
// can be run on that release too.
#pragma once

#include "../support/checks.hpp"

namespace camkit::test {

template <typename C>
Camera after_the_script() {
    Camera camera({1, 2, 9}, {0, 1, 0}, {0.1, 1, 0.2});
    camera.roll(Angle::degrees(20));
    C controller;
    controller.settings.half_life = 0.15;
    if constexpr (std::is_same_v<C, OrbitController>) controller.settings.look_per_pixel = 0.1_deg;
    Input input;
    input.cursor_x = 430;
    input.cursor_y = 280;
    for (int frame = 0; frame < 240; ++frame) {
        const auto wave = [frame](double pace) { return frame < 200 ? std::sin(frame * pace) : 0; };
        input.forward = wave(0.05);
        input.right = wave(0.08);
        input.up = frame % 100 < 50 ? wave(0.11) : 0;
        input.yaw_rate = wave(0.02);
        input.pitch_rate = 0.3 * wave(0.07);
        input.roll_rate = wave(0.04);
        input.cursor_x += input.look_x = 14 * wave(0.13);
        input.cursor_y += input.look_y = 9 * wave(0.17);
        input.pan_x = frame % 7 == 0 ? 8 * wave(0.3) : 0;
        input.pan_y = frame % 7 == 0 ? 5 * wave(0.4) : 0;
        input.scroll = frame % 23 == 0 ? wave(1) : 0;
        input.fast = frame / 20 == 2;
        input.slow = frame / 20 == 5;
        controller.update(camera, input, 1.0 / 60 + 0.004 * std::sin(frame));
    }
    return camera;
}

}  // namespace camkit::test
