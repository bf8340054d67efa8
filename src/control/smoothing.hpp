// Smoothing delays motion, and limits stop it. Together they end where the limits alone would.
#pragma once

#include <camera/detail/momentum.hpp>

#include "../numeric.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

// Pending motion p obeys p' = rate - p / tau, with tau = half_life / ln 2. The exact solution over the frame
// is used, so the frame rate cannot matter and a long frame cannot overshoot.
class Smoothing {
public:
    Smoothing(double half_life, double dt)
        : dt_(dt),
          half_life_(half_life > 1e-9 ? half_life : 0),
          share_(half_life_ > 0 ? 1 - std::exp2(-dt / half_life_) : 1) {}

    double dt() const { return dt_; }

    // How much motion to apply this frame, given a `jump` asked for at its start (a drag, a notch) and a
    // `rate` asked for all through it (a key).
    glm::dvec3 apply(Lag& lag, const glm::dvec3& jump, const glm::dvec3& rate) const {
        return half_life_ == 0 && lag.is_at_rest() ? jump + rate * dt_ : delay(lag, jump, rate);
    }

private:
    glm::dvec3 delay(Lag& lag, const glm::dvec3& jump, const glm::dvec3& rate) const {
        const glm::dvec3 start = still_wanted(lag, jump + rate * dt_) + jump;
        const glm::dvec3 released = (start - rate * tau()) * share_;
        const glm::dvec3 pending = start - released;
        const double left = glm::dot(pending, pending);
        const double peak = std::max<double>({lag.peak, glm::dot(start, start), left});
        // An exponential never ends by itself. The last millionth, after 20 half-lives, goes in one piece.
        const bool goes_on = left > peak * 1e-12 || (left > 0 && rate != glm::dvec3(0.0));
        lag = goes_on ? Lag{pending, glm::dvec3(0.0), peak, half_life_} : Lag{};
        return (goes_on ? released : start) + rate * dt_;
    }

    double tau() const { return half_life_ * (1 / 0.69314718055994530942); }

    glm::dvec3 still_wanted(const Lag& lag, const glm::dvec3& asked) const {
        // Input away from a limit counts from the limit, not from a goal beyond it.
        glm::dvec3 pending = lag.pending;
        for (glm::length_t axis = 0; axis < 2; ++axis) {  // roll has no limit
            if (lag.past_limit[axis] * asked[axis] < 0) pending[axis] -= lag.past_limit[axis];
        }
        // Speed is pending / tau, so a half-life that was shortened in flight would make the camera leap.
        return half_life_ < lag.half_life ? pending * (half_life_ / lag.half_life) : pending;
    }

    double dt_;
    double half_life_;
    double share_;  // of the pending motion, applied in this frame
};

// As much of `change` as keeps `value` from `low` to `high`. A value that is outside already can only come
// back, so it never jumps. `axis` says which of the lag's three numbers belongs to it.
inline double stop_at_limits(double change, double value, double low, double high, Lag& lag,
                             glm::length_t axis) {
    const auto beyond_rounding = [](double room) { return room > angle_rounding ? room : 0; };
    const double least = -beyond_rounding(value - low);
    const double most = beyond_rounding(high - value);

    const double allowed = std::clamp(change, least, most);
    if (allowed != change) lag.pending[axis] = 0;
    const double goal = allowed + lag.pending[axis];
    lag.past_limit[axis] = goal - std::clamp(goal, least, most);
    return allowed;
}

}  // namespace detail
CAMKIT_NAMESPACE_END
