/// @file
/// The editor's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Flies where it looks, with a level horizon. Input::up rises along world up. Speed is the same in every
/// direction, diagonals included. Through an orthographic lens, forward magnifies instead.
class FlyController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    const CommonSettings& common_settings() const override { return settings; }
    void run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) override;
};

CAMKIT_NAMESPACE_END
