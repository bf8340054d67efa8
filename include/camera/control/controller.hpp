/// @file
/// The interface that turns input into camera motion.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/input.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves a camera according to the user's input.
///
/// The built-in controllers read the camera at each update, and store only momentum. So a view that you set
/// in code stays, and switching to another controller never makes the camera jump.
class Controller {
public:
    virtual ~Controller() = default;

    /// Applies one frame of input, and returns whether the camera changed. `dt` is in seconds. A negative or
    /// non-finite `dt` counts as 0, and a `dt` above 0.25 counts as 0.25.
    virtual bool update(Camera& camera, const Input& input, double dt) = 0;

    /// Drops all momentum, so that the camera stays where it is until there is new input.
    virtual void stop() {}

    /// Call this when you switch to this controller, so that old momentum cannot return. An adapter's drive()
    /// calls it for you.
    virtual void take_over() { stop(); }

    /// Whether a glide has been requested and has not ended. A loop that waits for events must keep running
    /// then.
    virtual bool is_gliding() const { return false; }

    /// Whether the controller uses the wheel. If not, an adapter's drive() leaves wheel events to your app.
    virtual bool uses_wheel() const { return true; }
};

CAMKIT_NAMESPACE_END
