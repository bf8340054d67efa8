/// @file
/// A short, eased move from one view to another.
#pragma once

#include <camera/camera.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Takes a camera along interpolate_around(), easing in and out. Update it each frame, after your controller:
/// it gives way as soon as the user moves.
class Glide {
public:
    /// Starts anew. `from` is the camera as it is now. A time that is negative or not finite is refused with
    /// a message, and with 0 the first update arrives.
    bool start(const Camera& from, const Camera& to, double seconds);

    /// Moves the camera on, as Camera::take_view does, and returns true exactly when it changed. `dt` counts
    /// as in Controller::update.
    ///
    /// The glide ends exactly at its goal, or as soon as something else has moved, turned or zoomed the
    /// camera. A change of viewport or clip planes does not end it.
    bool update(Camera& camera, double dt);

    /// Whether it has started and not ended.
    bool active() const { return active_; }
    /// Ends it, and leaves the camera where it is.
    void stop() { active_ = false; }

private:
    Camera from_;
    Camera to_;
    Camera last_;  // as the last update left the camera
    double seconds_ = 0;
    double elapsed_ = 0;
    bool active_ = false;
};

CAMKIT_NAMESPACE_END
