#pragma once

#include <camera/path/path.hpp>

CAMKIT_DETAIL_BEGIN

constexpr double shortest_key_interval = 1e-12;  // seconds; keeps velocities finite
constexpr double latest_key_time = 1e18;

enum class Curve {
    monotone,   // no coordinate leaves the range of the two keys
    round,      // flies through corners without halting, keeps a shared subject, and zooms by ratio
    round_loop  // the same, and the last key leads on to the second
};

// The curve from one key of a path to the next.
class Segment {
public:
    Segment(const Path& path, std::size_t first_key, Curve curve = Curve::monotone);

    // `t` runs from 0 to 1.
    glm::dvec3 offset_at(double t) const;
    Camera camera_at(double t) const;

private:
    // How fast a camera moves and turns at a key, in world space, for each unit of t.
    struct Rates {
        glm::dvec3 travel, turn;
        glm::dvec3 sight;  // the change of the line from the eye to the view center
        double rise;       // of the eye along world up, before it gives way to a subject
    };
    static Rates rates_at(const Path& path, std::size_t key, std::size_t first_key, Curve curve);
    Camera turned_at(double t) const;

    Curve curve_;
    Camera from_, to_;
    Rates leaving_, arriving_;
};

CAMKIT_DETAIL_END
