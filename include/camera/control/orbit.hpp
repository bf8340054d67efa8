/// @file
/// The camera of model viewers, maps and third-person games.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Orbits the view center like a turntable, with a level horizon. A pan keeps the point at the view center's
/// depth under the cursor. Input::forward zooms, and Input::right and Input::up pan. With ZoomSettings::pick,
/// the camera orbits the point under the cursor instead.
class OrbitController : public BuiltInController {
public:
    /// The groups of settings that this controller uses.
    struct Settings : CommonSettings,
                      LookSettings,
                      LevelSettings,
                      ZoomSettings,
                      GroundSettings,
                      FollowSettings {};
    Settings settings;  ///< You may change these at any time.

    using BuiltInController::pivot;

private:
    detail::SettingGroups setting_groups() override { return {detail::Mode::orbit, settings}; }
};

CAMKIT_NAMESPACE_END
