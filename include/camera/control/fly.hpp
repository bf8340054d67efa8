/// @file
/// The camera that flies through a scene.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Flies in the view direction, with a level horizon. Input::up moves along world up. The speed is the same
/// in every direction, including diagonals. With an orthographic lens, forward magnifies the picture, and
/// a look turns about the view center.
class FlyController : public BuiltInController {
public:
    /// The groups of settings that this controller uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< You may change these at any time.

private:
    detail::SettingGroups setting_groups() override { return {detail::Mode::fly, settings}; }
};

CAMKIT_NAMESPACE_END
