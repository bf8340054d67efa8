/// @file
/// The interface that turns input into camera motion.
#pragma once

#include <camera/camera.hpp>
#include <camera/control/input.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves a camera by what the user does.
///
/// The built-in controllers read the camera afresh at each update and hold only momentum, so a view set in
/// code stays, and handing the camera to another controller never makes it jump.
class Controller {
public:
    virtual ~Controller() = default;

    /// Applies one frame of input, and returns true exactly when the camera changed.
    /// `dt` is in seconds. A negative or non-finite one counts as 0, and one above 0.25 as 0.25.
    virtual bool update(Camera& camera, const Input& input, double dt) = 0;

    /// Drops all momentum, so that the camera stays where it is until there is new input.
    virtual void stop() {}

    /// Called by an adapter's drive() when this controller follows another, so that old momentum cannot
    /// return.
    virtual void take_over() { stop(); }

    /// Whether a glide has been asked for and has not ended. A loop that sleeps must stay awake for it.
    virtual bool is_gliding() const { return false; }

    /// Whether the wheel can do anything. If not, an adapter's drive() leaves its events to the app.
    virtual bool uses_wheel() const { return true; }
};

CAMKIT_NAMESPACE_END
