// Defined in src/control/smoother.hpp. It is declared here because controllers hold smoothers.
#pragma once

#include <camera/detail/abi.hpp>

CAMKIT_DETAIL_BEGIN

struct Easing;
struct Headroom;
template <typename Amount>
struct Wanted;

// Delays motion, and holds what is still to come.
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
    bool is_at_rest() const { return pending_ == Amount(0.0); }

private:
    Amount pending_in_tail(const Amount& start, const Easing& easing) const;

    Amount pending_ = Amount(0.0);
    Amount past_limit_ = Amount(0.0);  // the part of pending_ that a limit will stop
    double tail_ = 0;                  // the length of pending_ below which it no longer slows down
    double half_life_ = 0;             // the one in force when pending_ was left over
};

CAMKIT_DETAIL_END
