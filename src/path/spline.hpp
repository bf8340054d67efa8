#pragma once

#include <camera/path/path.hpp>

CAMKIT_DETAIL_BEGIN

constexpr double shortest_key_interval = 1e-12;  // In seconds. This keeps velocities finite.
constexpr double latest_key_time = 1e18;

enum class Curve {
    monotone,   // No coordinate leaves the range of the two keyframes.
    round,      // Passes corners without stopping, keeps a shared subject in view, and zooms by ratio.
    round_loop  // Like `round`, but the last keyframe continues to the second keyframe.
};

// The curve from one keyframe of a path to the next.
class Segment {
public:
    Segment(const Path& path, std::size_t first_key, Curve curve = Curve::monotone);

    // `t` runs from 0 to 1.
    glm::dvec3 offset_at(double t) const;
    Camera camera_at(double t) const;

private:
    // The derivatives of the camera with respect to t at a keyframe, in world space.
    struct Rates {
        glm::dvec3 travel, turn;
        glm::dvec3 sight;  // The change of the vector from the eye to the view center.
        double rise;       // The eye's speed along world up, before it is adjusted for a subject.
    };
    static Rates rates_at(const Path& path, std::size_t key, std::size_t first_key, Curve curve);
    Camera turned_at(double t) const;

    Curve curve_;
    Camera from_, to_;
    Rates leaving_, arriving_;
};

CAMKIT_DETAIL_END
