// Asking FollowSettings::obstacles how far something may reach.
#pragma once

#include "../common/pan_and_zoom.hpp"
#include "../limits/obstacles.hpp"

CAMKIT_DETAIL_BEGIN

// The points that must stay out of walls: 0 is the eye, and 1 to 4 are the near plane's corners. For an
// orthographic lens only the eye counts.
class Probes {
public:
    explicit Probes(const Camera& camera) : camera_(camera) {}

    std::size_t count() const { return is_orthographic(camera_) ? 1 : 5; }
    glm::dvec3 from_eye(std::size_t point) const {
        if (point == 0) return glm::dvec3(0.0);
        const ViewWindow& window = window_of(camera_.lens());
        const glm::dvec2 corner(point % 2 == 0 ? window.right : window.left,
                                point > 2 ? window.bottom : window.top);
        return (camera_.precise_forward() + sideways(camera_, corner)) * camera_.lens().near_plane();
    }

private:
    const Camera& camera_;
};

// The greatest reach in the range at which `is_clear(ray, reach)` holds for each of `rays`, or else the
// least.
template <typename IsClear>
double greatest_clear(Range reach, std::size_t rays, const IsClear& is_clear) {
    // Coming in for one ray moves the others, so it goes on until all in a row are clear.
    std::size_t clear_in_a_row = 0;
    for (std::size_t tries = 0; clear_in_a_row < rays && reach.high > reach.low; ++tries, ++clear_in_a_row) {
        if (tries == 8 * rays) return reach.low;
        if (is_clear(tries % rays, reach.high)) continue;
        // By bisection. A ray swings as the reach shortens, so its first hit does not give the answer.
        double clear = reach.low;
        for (int step = 0; step < 24; ++step) {
            const double middle = (clear + reach.high) / 2;
            (is_clear(tries % rays, middle) ? clear : reach.high) = middle;
        }
        reach.high = clear;
        clear_in_a_row = 0;
    }
    return reach.high;
}

// The same, but it only eases out from `earlier`. It comes in at once.
template <typename IsClear>
double ease_out_to_clear(double earlier, const Range& reach, double dt, std::size_t rays,
                         const IsClear& is_clear) {
    constexpr double half_life = 0.15;  // seconds
    const double goal = greatest_clear(reach, rays, is_clear);
    const double gap = (goal - std::max<double>(earlier, reach.low)) * std::exp2(-dt / half_life);
    return gap > goal * 1e-4 ? greatest_clear({reach.low, goal - gap}, rays, is_clear) : goal;
}

// Seconds in which a lag fades and the boom eases out. Fixed steps would count the same time again.
inline double easing_time(const FrameInput& input) {
    return input.clock == drawn_frames ? input.dt : 0;
}

CAMKIT_DETAIL_END
