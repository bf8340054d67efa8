/// @file
/// Euler angles in all 24 conventions.
#pragma once

#include <camera/angle.hpp>
#include <camera/detail/abi.hpp>

CAMKIT_NAMESPACE_BEGIN

/// The axes of the three turns, in the order applied.
enum class EulerOrder { xyz, xzy, yxz, yzx, zxy, zyx, xyx, xzx, yxy, yzy, zxz, zyz };

/// Whether the turns are about the object's axes or the world's axes.
enum class EulerFrame {
    intrinsic,  ///< The object's axes, which move with each turn.
    extrinsic   ///< The world's axes, which are fixed.
};

/// Three turns, in the order in which they are applied. The default convention is yaw, pitch and roll with +Y
/// up. A non-finite angle counts as 0, and an invalid order counts as xyz.
struct Euler {
    Angle first{};                             ///< About the order's first axis.
    Angle second{};                            ///< About its second axis.
    Angle third{};                             ///< About its third axis.
    EulerOrder order = EulerOrder::yxz;        ///< The order of the axes.
    EulerFrame frame = EulerFrame::intrinsic;  ///< Intrinsic or extrinsic.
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
