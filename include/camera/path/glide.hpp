/// @file
/// A short, eased move from one view to another.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/carried_speed.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Takes a camera to another view, easing in and out. The built-in controllers have one inside, for
/// glide_to(). With your own, update this after it each frame: it gives way when the user moves.
///
/// As far as the two views share a view center, it circles that. Otherwise the
/// eye goes straight, and one that only turns stays put. Distance and zoom change by ratio.
class Glide {
public:
    /// Starts anew; `from` is the camera as it is now. A glide under way hands on its speed. A time that is
    /// negative or not finite is refused with a message, and with 0 the first update arrives.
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
    friend class BuiltInController;

    void begin(const Camera& from, const Camera& to, double seconds, double extra_yaw);
    void advance(Camera& camera, double dt);
    bool still_steers(const Camera& camera) const;
    Camera view_at(const Camera& target, double elapsed) const;

    detail::CarriedSpeed carried_speed_;
    double extra_yaw_ = 0;  // as for Route
    Camera from_;
    Camera to_;
    Camera last_;  // as the last update left the camera
    double seconds_ = 0;
    double elapsed_ = 0;
    bool active_ = false;
};

CAMKIT_NAMESPACE_END
