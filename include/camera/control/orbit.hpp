/// @file
/// The camera of model viewers, maps and third-person games.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center like a turntable, with a level horizon. A pan keeps the point at the view
/// center's depth under the cursor. Held forward zooms, and held right and up pan. With
/// ZoomSettings::pick, the point under the cursor takes the view center's place.
class OrbitController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings,
                      LookSettings,
                      LevelSettings,
                      ZoomSettings,
                      GroundSettings,
                      FollowSettings {};
    Settings settings;  ///< Free to change at any time.

    using BuiltInController::pivot;

private:
    detail::Rules rules() const override;
    CommonSettings& common_settings() override { return settings; }
    ZoomSettings* zoom_settings() override { return &settings; }
};

CAMKIT_NAMESPACE_END
