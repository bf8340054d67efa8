/// @file
/// Forward declarations of the classes. Include this header instead of writing your own declarations, which
/// would not match, because most of the classes are in an inline namespace.
#pragma once

#include <camera/detail/namespace.hpp>

namespace camkit {
class Angle;
struct Input;
}  // namespace camkit

CAMKIT_NAMESPACE_BEGIN

class Camera;
class Lens;
struct Intrinsics;

struct AxisAngle;
struct Euler;
class RotationBackend;

struct Box;
class Frustum;
struct Ray;
struct Sphere;

class BuiltInController;
class Controller;
class FlyController;
class FreeLookController;
class Navigator;
class OrbitController;
class TrackballController;
class WalkController;

class Glide;
class Path;

class GlfwInput;
class QtInput;
class SdlInput;
class WindowInput;

CAMKIT_NAMESPACE_END
