/// @file
/// The spaceship's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves and turns about the camera's own axes, roll included. It has no pole and no horizon.
/// Through an orthographic lens, forward magnifies instead, and a look turns about the view center.
class FreeLookController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    detail::Rules rules() const override;
    CommonSettings& common_settings() override { return settings; }
    TravelSettings* travel_settings() override { return &settings; }
};

CAMKIT_NAMESPACE_END
