/// @file
/// The spaceship's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves and turns about the camera's own axes, roll included. It has no pole and no horizon.
/// Through an orthographic lens, forward magnifies instead.
class FreeLookController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    const CommonSettings& common_settings() const override { return settings; }
    void run_steps(Camera& camera, const detail::FrameInput& input, detail::Steps& steps) override;
};

CAMKIT_NAMESPACE_END
