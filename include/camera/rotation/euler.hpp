/// @file
/// Euler angles in all 24 conventions.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The axes of the three turns, in the order applied.
enum class EulerOrder { xyz, xzy, yxz, yzx, zxy, zyx, xyx, xzx, yxy, yzy, zxz, zyz };

/// Whose axes the turns are about.
enum class EulerFrame {
    intrinsic,  ///< The body's, which each turn carries along.
    extrinsic   ///< The world's, which stay put.
};

/// Three turns, in the order applied. The default convention is yaw, pitch, roll with +Y up.
/// A non-finite angle counts as 0, and an order that is none of the twelve as xyz.
struct Euler {
    Angle first{};                             ///< About the order's first axis.
    Angle second{};                            ///< About its second axis.
    Angle third{};                             ///< About its third axis.
    EulerOrder order = EulerOrder::yxz;        ///< Which axes.
    EulerFrame frame = EulerFrame::intrinsic;  ///< Whose axes.
};

/// The unit quaternion of the three turns together.
glm::dquat to_quaternion(const Euler& angles);

/// The angles of `q`, which may have any length. In degrees, the first and third are in [-180, 180]. The
/// second is in [-90, 90], or in [0, 180] for the orders that repeat an axis. At gimbal lock the third is 0.
/// A zero or non-finite quaternion counts as no rotation.
Euler to_euler(const glm::dquat& q, EulerOrder order, EulerFrame frame);

/// The angle between the lines of the first and third axes, in [0, 90] degrees. 0 is gimbal lock.
Angle distance_to_gimbal_lock(const Euler& angles);

CAMKIT_NAMESPACE_END
