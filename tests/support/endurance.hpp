#pragma once

#include <cstdlib>

namespace camkit::test {

// A hundredth of the full length, unless CAMKIT_FULL_ENDURANCE is set in the environment.
inline long endurance_length(double full) {
    return static_cast<long>(std::getenv("CAMKIT_FULL_ENDURANCE") != nullptr ? full : full / 100);
}

}  // namespace camkit::test
