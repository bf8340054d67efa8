// Smoothing delays motion, and limits stop it. Together they end where the limits alone would.
#pragma once

#include "../../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN

template <typename Amount>
struct Wanted {
    Amount at_once;     // at the frame's start: a drag or a notch
    Amount per_second;  // all through it: a key
};

// How far a value may fall and rise. One that is out of range can only come back, so it never jumps.
struct Headroom {
    constexpr Headroom(double value, double low, double high)
        : least(value - low > angle_rounding ? low - value : 0),
          most(high - value > angle_rounding ? high - value : 0) {}
    void narrow_to(const Headroom& other) {
        least = std::max<double>(least, other.least);
        most = std::min<double>(most, other.most);
    }

    double least, most;
};

constexpr Headroom no_limit(0, -DBL_MAX, DBL_MAX);

// What a half-life means for one frame.
struct Easing {
    Easing() = default;
    Easing(double its_half_life, double seconds)
        : dt(seconds), half_life(its_half_life), decay(half_life > 0 ? std::exp2(-dt / half_life) : 0) {}
    // A speed that halves every half-life covers as much in all as it would in this time undiminished.
    double time_constant() const { return half_life / glm::ln_two<double>(); }

    double dt = 0;
    double half_life = 0;
    double decay = 0;  // the share of the pending motion that is left after the frame
};

// Exponential smoothing: it delays motion, and holds what is still to come.
template <typename Amount>
class Smoother {
public:
    // How much to apply in this frame.
    Amount smooth(const Wanted<Amount>& wanted, const Easing& easing);
    // As much of this frame's `change` as there is room for. Nothing is saved up against a limit.
    double stop_at_limits(double change, const Headroom& room);
    // Drops what is still to come in a direction of unit length.
    void stop_toward(const Amount& direction);
    void scale(double factor) { pending_ *= factor; }
    const Amount& pending() const { return pending_; }
    bool is_at_rest() const { return pending_ == Amount(0.0); }

private:
    Amount pending_in_tail(const Amount& start, const Easing& easing) const;

    Amount pending_ = Amount(0.0);
    Amount past_limit_ = Amount(0.0);  // the part of pending_ that a limit will stop
    double tail_ = 0;                  // the length of pending_ below which it no longer slows down
    double half_life_ = 0;             // the one in force when pending_ was left over
};

// Pending motion drains at the speed pending / time_constant, and a held key fills it. The exact solution
// over the frame is used, so the frame rate cannot matter and a long frame cannot overshoot.
template <typename Amount>
inline Amount Smoother<Amount>::smooth(const Wanted<Amount>& wanted, const Easing& easing) {
    const Amount asked = wanted.at_once + wanted.per_second * easing.dt;
    if (easing.half_life == 0) {
        *this = {};
        return asked;
    }
    // Input away from a limit counts from the limit, not from a goal beyond it.
    if (glm::dot(past_limit_, asked) < 0) pending_ -= past_limit_;
    past_limit_ = Amount(0.0);
    // A half-life that is shortened in flight keeps the speed, or the camera would leap.
    if (easing.half_life < half_life_) pending_ *= easing.half_life / half_life_;
    half_life_ = easing.half_life;

    const Amount start = pending_ + wanted.at_once;
    const Amount steady =
        wanted.per_second * easing.time_constant();  // what a key held for good leaves pending
    pending_ = steady + (start - steady) * easing.decay;
    constexpr double tail_share = 1.0 / 2048;  // what is left after 11 half-lives
    if (wanted.at_once != Amount(0.0)) tail_ = glm::length(start) * tail_share;
    if (wanted.per_second != Amount(0.0)) {
        tail_ = glm::length(pending_) * tail_share;
    } else if (glm::length(pending_) <= tail_) {
        pending_ = pending_in_tail(start, easing);
    }
    return start - pending_ + wanted.per_second * easing.dt;
}

// Motion that keeps slowing down never ends. So its tail keeps one speed, and is over in 1.44 half-lives.
template <typename Amount>
Amount Smoother<Amount>::pending_in_tail(const Amount& start, const Easing& easing) const {
    const double length = glm::length(start);
    if (length == 0 || tail_ == 0) return Amount(0.0);
    const double seconds_in_tail =
        easing.dt - easing.half_life * std::log2(std::max<double>(length / tail_, 1));
    const double left = std::min<double>(length, tail_) - tail_ * seconds_in_tail / easing.time_constant();
    return start * (std::max<double>(left, 0) / length);
}

template <typename Amount>
double Smoother<Amount>::stop_at_limits(double change, const Headroom& room) {
    if (change < room.least || change > room.most) {
        *this = {};
        return std::clamp(change, room.least, room.most);
    }
    const double goal = change + pending_;
    past_limit_ = is_at_rest() ? 0 : goal - std::clamp(goal, room.least, room.most);
    return change;
}

template <typename Amount>
void Smoother<Amount>::stop_toward(const Amount& direction) {
    pending_ -= direction * std::max<double>(0, glm::dot(pending_, direction));
}

CAMKIT_DETAIL_END
