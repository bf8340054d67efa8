// Exponential smoothing of motion. Smoothing only delays motion: the camera ends where it would have ended
// without smoothing, also at a limit.
#pragma once

#include "../../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN

template <typename Amount>
struct Requested {
    Amount at_once;     // A drag or a wheel notch arrives at the start of the frame.
    Amount per_second;  // A held key acts during the whole frame.
};

// How far a value may fall and rise. A value that is already out of range may stay or come back, so it never
// jumps to the limit.
struct Headroom {
    constexpr Headroom(double value, double lowest, double highest)
        : low(value - lowest > angle_rounding ? lowest - value : 0),
          high(highest - value > angle_rounding ? highest - value : 0) {}
    void narrow_to(const Headroom& other) {
        low = std::max<double>(low, other.low);
        high = std::min<double>(high, other.high);
    }

    double low, high;
};

constexpr Headroom no_limit(0, -DBL_MAX, DBL_MAX);

// The effect of a half-life during one frame.
struct Damping {
    Damping() = default;
    Damping(double its_half_life, double seconds)
        : dt(seconds), half_life(its_half_life), decay(half_life > 0 ? std::exp2(-dt / half_life) : 0) {}
    // A decaying speed covers a total distance of its initial value times this time.
    double time_constant() const { return half_life / glm::ln_two<double>(); }

    double dt = 0;
    double half_life = 0;
    double decay = 0;  // The fraction of the pending motion that remains after the frame.
};

// Stores the motion that has been requested but not yet applied.
template <typename Amount>
class Smoother {
public:
    // Returns the amount to apply in this frame.
    // Pending motion is applied at the speed pending / time_constant, while a held key adds to it. This is
    // the exact solution of that differential equation, so the result does not depend on the frame rate and a
    // long frame cannot overshoot.
    Amount smooth(const Requested<Amount>& requested, const Damping& damping) {
        const Amount total = requested.at_once + requested.per_second * damping.dt;
        if (damping.half_life == 0) {
            *this = {};
            return total;
        }
        // Input that leads away from a limit starts at the limit, and not at the unreachable goal beyond it.
        if (glm::dot(past_limit_, total) < 0) pending_ -= past_limit_;
        past_limit_ = Amount(0.0);
        // If the app shortens the half-life during a motion, the speed is kept. Otherwise the camera would
        // leap.
        if (damping.half_life < half_life_) pending_ *= damping.half_life / half_life_;
        half_life_ = damping.half_life;

        const Amount start = pending_ + requested.at_once;
        // If a key is held for long, the pending motion approaches this amount.
        const Amount steady = requested.per_second * damping.time_constant();
        pending_ = steady + (start - steady) * damping.decay;
        constexpr double tail_share = 1.0 / 2048;  // This fraction remains after 11 half-lives.
        if (requested.at_once != Amount(0.0)) tail_ = glm::length(start) * tail_share;
        if (requested.per_second != Amount(0.0)) {
            tail_ = glm::length(pending_) * tail_share;
        } else if (glm::length(pending_) <= tail_) {
            pending_ = pending_in_tail(start, damping);
        }
        return start - pending_ + requested.per_second * damping.dt;
    }

    // Clamps this frame's `change` to the headroom. Motion does not build up against a limit.
    double stop_at_limits(double change, const Headroom& room) {
        if (change < room.low || change > room.high) {
            *this = {};
            return std::clamp(change, room.low, room.high);
        }
        const double goal = change + pending_;
        past_limit_ = is_at_rest() ? 0 : goal - std::clamp(goal, room.low, room.high);
        return change;
    }

    // Removes the pending motion in one direction, which must have unit length.
    void stop_toward(const Amount& direction) {
        pending_ -= direction * std::max<double>(0, glm::dot(pending_, direction));
    }
    void scale(double factor) { pending_ *= factor; }
    bool is_at_rest() const { return pending_ == Amount(0.0); }

private:
    // Exponential decay never reaches zero. So the last part of the motion, the tail, runs at a constant
    // speed and ends after 1.44 half-lives.
    Amount pending_in_tail(const Amount& start, const Damping& damping) const {
        const double length = glm::length(start);
        if (length == 0 || tail_ == 0) return Amount(0.0);
        const double seconds_in_tail =
            damping.dt - damping.half_life * std::log2(std::max<double>(length / tail_, 1));
        const double remaining =
            std::min<double>(length, tail_) - tail_ * seconds_in_tail / damping.time_constant();
        return start * (std::max<double>(remaining, 0) / length);
    }

    Amount pending_ = Amount(0.0);
    Amount past_limit_ = Amount(0.0);  // The part of pending_ that a limit will stop.
    double tail_ = 0;                  // When pending_ is shorter than this, the speed stays constant.
    double half_life_ = 0;             // The half-life of the previous frame.
};

CAMKIT_DETAIL_END
