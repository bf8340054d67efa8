#include "turning.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {

double zoomed_look_factor(const Lens& lens, Angle reference_fov) {
    if (!is_finite(reference_fov)) return 1;
    return std::tan(lens.vertical_fov().in_radians() / 2) /
           std::tan(std::clamp(reference_fov, min_fov, max_fov).in_radians() / 2);
}

// At up to half a turn a second, and slower toward the end.
double roll_left(double roll, const Step& step, bool& levelling) {
    if (!levelling && step.is_idle()) return roll;
    const double most = step.dt() * std::min<double>(half_turn, 0.1 + 8 * std::abs(roll));
    levelling = std::abs(roll) > most;
    return roll - std::clamp(roll, -most, most);
}

}  // namespace detail
CAMKIT_NAMESPACE_END
