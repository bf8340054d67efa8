/// @file
/// The camera that flies through a scene.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Flies where it looks, with a level horizon. Input::up rises along world up. Speed is the same in every
/// direction, diagonals included. Through an orthographic lens, forward magnifies instead, and a look turns
/// about the view center.
class FlyController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    detail::Rules rules() const override;
    CommonSettings& common_settings() override { return settings; }
    TravelSettings* travel_settings() override { return &settings; }
};

CAMKIT_NAMESPACE_END
