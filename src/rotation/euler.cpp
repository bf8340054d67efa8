#include <camera/rotation/euler.hpp>

#include <camera/rotation/axis_angle.hpp>

#include "numeric.hpp"

#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

struct EulerAxes {
    glm::dvec3 first, second, third;
};

EulerAxes axes_of(EulerOrder order) {
    static constexpr char names[12][4] = {"xyz", "xzy", "yxz", "yzx", "zxy", "zyx",
                                          "xyx", "xzx", "yxy", "yzy", "zxz", "zyz"};
    const auto index = static_cast<std::size_t>(order);
    const char* name = names[index < 12 ? index : 0];
    const auto axis = [](char letter) { return glm::dvec3(letter == 'x', letter == 'y', letter == 'z'); };
    return {axis(name[0]), axis(name[1]), axis(name[2])};
}

// Within this many radians of gimbal lock, rounding hides how the turn divides between the first and third
// angles.
constexpr double lock_radius = 1e-8;

}  // namespace

glm::dquat to_quaternion(const Euler& angles) {
    const EulerAxes axes = axes_of(angles.order);
    const glm::dquat first = to_quaternion(AxisAngle{axes.first, angles.first});
    const glm::dquat second = to_quaternion(AxisAngle{axes.second, angles.second});
    const glm::dquat third = to_quaternion(AxisAngle{axes.third, angles.third});
    // A turn about the body's axes multiplies from the right, one about the world's from the left.
    return angles.frame == EulerFrame::intrinsic ? first * second * third : third * second * first;
}

// Every convention is brought to one form: intrinsic turns (a, b, c) about axes i, j and i again. Then
//   q = cos(b/2) [cos((a+c)/2) + i sin((a+c)/2)] + sin(b/2) [j cos((a-c)/2) + (i x j) sin((a-c)/2)],
// and three atan2 calls read the angles off, with no loss of precision next to lock.
Euler to_euler(const glm::dquat& q, EulerOrder order, EulerFrame frame) {
    glm::dquat unit = detail::to_unit(q).value_or(to_quaternion(AxisAngle{}));

    // Extrinsic turns are the intrinsic ones in reverse.
    const bool reversed = frame != EulerFrame::intrinsic;
    EulerAxes axes = axes_of(order);
    if (reversed) std::swap(axes.first, axes.third);

    // If the third axis differs from the first, an extra quarter turn about j makes the two axes parallel.
    const glm::dvec3 normal = glm::cross(axes.first, axes.second);
    const bool distinct = axes.first != axes.third;
    const double extra = distinct ? detail::quarter_turn : 0;
    const double third_sign = distinct ? -glm::dot(normal, axes.third) : 1;
    unit = unit * to_quaternion(AxisAngle{axes.second, Angle::radians(extra)});

    const glm::dvec3 v(unit.x, unit.y, unit.z);
    const glm::dvec2 outer(unit.w, glm::dot(v, axes.first));
    const glm::dvec2 inner(glm::dot(v, axes.second), glm::dot(v, normal));
    const double middle = 2 * std::atan2(glm::length(inner), glm::length(outer));
    double half_sum = std::atan2(outer.y, outer.x);
    double half_difference = std::atan2(inner.y, inner.x);

    // At gimbal lock, only the sum or the difference is known. The other is chosen so that the last turn is
    // 0.
    if (middle < lock_radius) half_difference = reversed ? -half_sum : half_sum;
    if (middle > detail::half_turn - lock_radius) half_sum = reversed ? -half_difference : half_difference;

    Euler angles{
        Angle::radians(detail::wrap_radians(half_sum + half_difference)), Angle::radians(middle - extra),
        Angle::radians(detail::wrap_radians(third_sign * (half_sum - half_difference))), order, frame};
    if (reversed) std::swap(angles.first, angles.third);
    return angles;
}

Angle distance_to_gimbal_lock(const Euler& angles) {
    const EulerAxes axes = axes_of(angles.order);
    const double second = detail::is_finite(angles.second) ? angles.second.in_radians() : 0;
    const double lock = axes.first == axes.third ? 0 : detail::quarter_turn;
    return Angle::radians(std::abs(std::remainder(second - lock, detail::half_turn)));
}

CAMKIT_NAMESPACE_END
