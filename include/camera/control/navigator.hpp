/// @file
/// All the ways of moving in one object.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves as one of the five controllers does, or as an editor's camera, and switches at any time.
class Navigator : public BuiltInController {
public:
    /// The controller that it acts as.
    enum class Mode {
        fly,        ///< FlyController.
        walk,       ///< WalkController.
        free_look,  ///< FreeLookController.
        orbit,      ///< OrbitController.
        trackball,  ///< TrackballController.
        /// Fly and orbit at once, for InputBindings::editor(). InputBindings::look_button looks in place, and
        /// the wheel then sets the speed, unless `scroll_action` is none. The move keys fly, and lengthen a
        /// short focus distance by the way flown, up to one second's flight. InputBindings::also_look orbits,
        /// and a pan and the wheel act as in orbit. FollowSettings do not count.
        editor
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

    /// A switch moves nothing and drops momentum; a glide goes on. After a switch to a mode that circles, the
    /// next update() asks ZoomSettings::pick what is in the middle of the picture, and makes that the view
    /// center, unless your code has set a view since the last update(). Setting the present mode does
    /// nothing, and a value that is none of the six is reported.
    void set_mode(Mode mode);
    /// It starts in fly.
    Mode mode() const { return mode_; }

    bool update(Camera& camera, const Input& input, double dt) override;
    using BuiltInController::pivot;

private:
    detail::Rules rules() const override;
    CommonSettings& common_settings() override { return settings; }
    TravelSettings* travel_settings() override { return &settings; }
    ZoomSettings* zoom_settings() override { return &settings; }

    Mode mode_ = Mode::fly;
    Mode mode_of_last_update_ = Mode::fly;
};

CAMKIT_NAMESPACE_END
