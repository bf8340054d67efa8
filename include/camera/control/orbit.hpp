/// @file
/// The model viewer's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center like a turntable, with a level horizon. A pan keeps the point at the view
/// center's depth under the cursor. Held forward zooms, and held right and up pan. With
/// ZoomSettings::pick, the point under the cursor takes the view center's place.
class OrbitController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, ZoomSettings, GroundSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    const CommonSettings& common_settings() const override { return settings; }
    void run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) override;
    void keep_within_limits(Camera& camera, const Camera& before) const override;
};

CAMKIT_NAMESPACE_END
