#pragma once

#include "../support/waiting.hpp"
#include "program.hpp"

namespace camkit::test {

// Small, since software rendering makes every frame of a test dear.
inline const std::string small_walkthrough = "walkthrough --trace --size 560 360 ";

inline const Pose start_pose{{-4, 2, -1}, glm::normalize(dvec3(4, -2, 0))};

inline Pose pose_of(const Camera& camera) {
    return {camera.precise_position(), camera.precise_forward()};
}

inline double gap(const Pose& a, const Pose& b) {
    return gap(a.position, b.position) + gap(a.forward, b.forward);
}

// Whether one channel stands well above the other two.
inline bool is_mostly(int channel, const glm::ivec3& color) {
    return color[channel] > std::max(color[(channel + 1) % 3], color[(channel + 2) % 3]) + 40;
}

// The message of a run that must fail with exactly one line.
inline std::string failure_of(const std::string& command, const std::string& set_up = "") {
    Process process(command, set_up);
    CHECK(process.status() == 1);
    std::string message = process.errors();
    CHECK_MESSAGE(std::count(message.begin(), message.end(), '\n') == 1, message);
    return message;
}

}  // namespace camkit::test
