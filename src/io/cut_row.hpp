// A trajectory has no mark at its end. One that was cut inside its last number would give a wrong pose.
#pragma once

#include "tum_heading.hpp"

CAMKIT_DETAIL_BEGIN

// Learns how the whole rows are written, to tell whether the last one is whole too.
class CutRowTest {
public:
    void learn_from(const Rows& rows, double quaternion_length);
    bool looks_cut(const Rows& rows, const Columns& columns) const;

private:
    double worst_length_error_ = 0;
    std::size_t fewest_decimals_ = SIZE_MAX;  // of a last field
    bool keeps_trailing_zeros_ = false;
};

CAMKIT_DETAIL_END
