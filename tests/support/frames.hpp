// Running controllers for a while.
#pragma once

#include "checks.hpp"

#include <initializer_list>

namespace camkit::test {

constexpr double frame_time = 1.0 / 60;

// input_of({{&Input::forward, 1}, {&Input::look_x, 10}})
inline Input input_of(std::initializer_list<std::pair<double Input::*, double>> fields) {
    Input input;
    for (const auto& [field, value] : fields) input.*field = value;
    return input;
}

inline Input input_of(double Input::*field, double value = 1) {
    return input_of({{field, value}});
}

constexpr double Input::*input_fields[] = {
    &Input::forward,   &Input::right,    &Input::up,       &Input::yaw_rate, &Input::pitch_rate,
    &Input::roll_rate, &Input::look_x,   &Input::look_y,   &Input::pan_x,    &Input::pan_y,
    &Input::scroll,    &Input::cursor_x, &Input::cursor_y, &Input::pinch};

// A bit of everything.
inline Input busy_input() {
    return {0.5, -0.3, 0.2, 0.1, -0.2, 0.3, 12, -7, 3, 2, 0.5, 300, 200, false, false};
}

// Gives the same input on every frame.
inline void hold(Controller& controller, Camera& camera, const Input& input, double seconds,
                 double hertz = 60) {
    for (long frame = std::lround(seconds * hertz); frame > 0; --frame) {
        controller.update(camera, input, 1 / hertz);
    }
}

}  // namespace camkit::test

TYPE_TO_STRING(camkit::FlyController);
TYPE_TO_STRING(camkit::WalkController);
TYPE_TO_STRING(camkit::FreeLookController);
TYPE_TO_STRING(camkit::OrbitController);
TYPE_TO_STRING(camkit::TrackballController);

TYPE_TO_STRING(camkit::Navigator);

// For TEST_CASE_TEMPLATE.
#define TRAVELLING_CONTROLLERS FlyController, WalkController, FreeLookController
#define CIRCLING_CONTROLLERS OrbitController, TrackballController
#define LEVEL_CONTROLLERS FlyController, WalkController, OrbitController
#define ALL_CONTROLLERS TRAVELLING_CONTROLLERS, CIRCLING_CONTROLLERS
