/// @file
/// All five ways of moving in one object.
#pragma once

#include <camera/control/built_in.hpp>
#include <camera/detail/circle.hpp>
#include <camera/detail/travel.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves as one of the five controllers does, and switches between them at any time.
class Navigator : public BuiltInController {
public:
    /// The controller that it acts as.
    enum class Mode {
        fly,        ///< FlyController.
        walk,       ///< WalkController.
        free_look,  ///< FreeLookController.
        orbit,      ///< OrbitController.
        trackball   ///< TrackballController.
    };

    /// Every setting of the five. Each mode uses those that its controller has.
    struct Settings : CommonSettings,
                      LookSettings,
                      LevelSettings,
                      TravelSettings,
                      ZoomSettings,
                      GroundSettings,
                      FollowSettings {};
    Settings settings;  ///< Free to change at any time.

    /// A switch moves nothing and drops momentum; a glide goes on. After a switch to orbit or trackball, the
    /// next update() asks ZoomSettings::pick what is in the middle of the picture, and makes that the view
    /// center. Setting the present mode does nothing, and a value that is none of the five is reported.
    void set_mode(Mode mode);
    /// It starts in fly.
    Mode mode() const { return mode_; }

    /// The point that a drag, a coast or a zoom holds now, for drawing a marker. There is none at rest.
    std::optional<glm::dvec3> pivot() const { return circle_.pivot(); }

private:
    detail::Parts parts() override;

    Mode mode_ = Mode::fly;
    detail::Travel travel_;
    detail::Circle circle_;
    detail::Boom boom_;
};

CAMKIT_NAMESPACE_END
