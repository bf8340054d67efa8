/// @file
/// A short, eased move from one view to another.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/indirect.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Takes a camera to another view, easing in and out. The built-in controllers have one inside, for
/// glide_to(). With your own, update this after it each frame: it gives way when anything moves
/// the camera, since it cannot tell the user from your code.
///
/// As far as the two views share a view center, it circles that. Otherwise the
/// eye goes straight, and one that only turns stays put. Distance and zoom change by ratio. A new projection
/// comes in the first frame, or in the last if the eye would have to leave its way for it.
class Glide {
public:
    /// Starts anew; `from` is the camera as it is now. A glide under way hands on its speed. A time that is
    /// negative or not finite is refused with a message, and with 0 the first update arrives.
    bool start(const Camera& from, const Camera& to, double seconds);

    /// Moves the camera on, as Camera::take_view does, and returns true exactly when it changed. `dt` counts
    /// as in Controller::update.
    ///
    /// The glide ends exactly at its goal, or as soon as something else has moved, turned or zoomed the
    /// camera. A change of viewport, clip planes or shift does not end it, and stays.
    bool update(Camera& camera, double dt);

    /// Whether it has started and not ended.
    bool active() const;
    /// Ends it, and leaves the camera where it is.
    void stop();

private:
    struct State;
    detail::Indirect<State> state_;
};

CAMKIT_NAMESPACE_END
