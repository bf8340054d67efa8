/// @file
/// The spaceship's camera.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/momentum.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Moves and turns about the camera's own axes, roll included. It has no pole and no horizon.
/// Through an orthographic lens, forward magnifies instead.
class FreeLookController : public Controller {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

    bool update(Camera& camera, const Input& input, double dt) override;
    void stop() override { momentum_ = {}; }

private:
    detail::Momentum momentum_;
};

CAMKIT_NAMESPACE_END
