#pragma once

#include <camera/camera.hpp>

#include <cstdio>
#include <optional>

namespace samples {

// For --trace: prints a camera's position and direction whenever it differs from the one printed last.
class Trace {
public:
    explicit Trace(bool enabled, const char* name = "camera") : enabled_(enabled), name_(name) {}

    void operator()(const camkit::Camera& camera) {
        if (!enabled_ || last_ == camera) return;
        last_ = camera;
        const glm::dvec3 p = camera.precise_position();
        const glm::dvec3 f = camera.precise_forward();
        std::printf("%s %.6f %.6f %.6f %.6f %.6f %.6f\n", name_, p.x, p.y, p.z, f.x, f.y, f.z);
        std::fflush(stdout);
    }

private:
    bool enabled_;
    const char* name_;
    std::optional<camkit::Camera> last_;
};

}  // namespace samples
