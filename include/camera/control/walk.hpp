/// @file
/// The first-person game's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Walks in the ground plane at full speed wherever it looks, with a level horizon. Scroll and pan also stay
/// in that plane, and Input::up does nothing: height belongs to TravelSettings::collide, or to your code.
class WalkController : public BuiltInController {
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
