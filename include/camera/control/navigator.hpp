/// @file
/// One controller for all the ways of moving.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Acts as any of the five controllers, or as an editor's camera. You can switch the mode at any time.
class Navigator : public BuiltInController {
public:
    /// The controller that the Navigator acts as.
    enum class Mode {
        fly,        ///< FlyController.
        walk,       ///< WalkController.
        free_look,  ///< FreeLookController.
        orbit,      ///< OrbitController.
        trackball,  ///< TrackballController.
        /// Flies and orbits, for use with InputBindings::editor(). InputBindings::look_button turns the
        /// camera in place, and while that button is held the wheel sets the speed, unless `scroll_action` is
        /// none. The move keys fly, and lengthen a short focus distance by the distance flown, up to one
        /// second of flight. InputBindings::also_look orbits. Panning and the wheel work as in orbit.
        /// FollowSettings are not used.
        editor
    };

    /// The settings of all five controllers. Each mode uses the settings of its own controller.
    struct Settings : CommonSettings,
                      LookSettings,
                      LevelSettings,
                      TravelSettings,
                      ZoomSettings,
                      GroundSettings,
                      FollowSettings {};
    Settings settings;  ///< You may change these at any time.

    /// Switches the mode. The camera does not move, momentum is dropped, and a glide continues. After a
    /// switch to orbit, trackball or editor, the next update() calls ZoomSettings::pick for the middle of the
    /// picture and makes that point the view center, unless your code has set a view since the last update().
    /// Setting the current mode does nothing. An invalid value is reported and ignored.
    void set_mode(Mode mode);
    /// The current mode. The default is fly.
    Mode mode() const { return mode_; }

    bool update(Camera& camera, const Input& input, double dt) override;
    using BuiltInController::pivot;

private:
    detail::SettingGroups setting_groups() override { return {static_cast<detail::Mode>(mode_), settings}; }

    Mode mode_ = Mode::fly;
    Mode mode_of_last_update_ = Mode::fly;
};

CAMKIT_NAMESPACE_END
