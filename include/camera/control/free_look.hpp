/// @file
/// A camera that turns freely, like a spaceship.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves and turns along the camera's own axes, including roll. It has no pitch limit and no horizon. With an
/// orthographic lens, forward magnifies the picture, and a look turns about the view center.
class FreeLookController : public BuiltInController {
public:
    /// The groups of settings that this controller uses.
    struct Settings : CommonSettings, LookSettings, TravelSettings {};
    Settings settings;  ///< You may change these at any time.

private:
    detail::SettingGroups setting_groups() override { return {detail::Mode::free_look, settings}; }
};

CAMKIT_NAMESPACE_END
