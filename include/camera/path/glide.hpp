/// @file
/// A short, eased move from one view to another.
#pragma once

#include <camera/camera.hpp>
#include <camera/detail/indirect.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves a camera to another view, with ease-in and ease-out. The built-in controllers have a glide inside,
/// for glide_to(). With your own controller, call update() after the controller in each frame.
///
/// If the two views share a view center, the glide orbits that point. Otherwise the eye moves in a straight
/// line. The distance and the zoom change by a constant ratio. The projection changes in the first frame, or
/// in the last frame if an early change would move the eye off its route.
class Glide {
public:
    /// A glide that has not started.
    Glide();

    /// Starts a glide. `from` must be the current camera. If a glide is running, the new glide keeps its
    /// velocity. With 0 seconds, the first update arrives. A negative or non-finite time is refused with a
    /// message.
    bool start(const Camera& from, const Camera& to, double seconds);

    /// Advances the glide, sets the view as Camera::take_view() does, and returns whether the camera changed.
    /// `dt` is treated as in Controller::update().
    ///
    /// The glide ends exactly at its goal, or as soon as anything else moves, turns or zooms the camera. A
    /// change of the viewport, the clip planes or the lens shift is kept, and does not end the glide.
    bool update(Camera& camera, double dt);

    /// Whether the glide has started and has not ended.
    bool active() const;
    /// Ends the glide, and leaves the camera where it is.
    void stop();

private:
    struct State;
    detail::Indirect<State> state_;
};

CAMKIT_NAMESPACE_END
