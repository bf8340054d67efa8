/// @file
/// The editor's camera.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/momentum.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Flies where it looks, with a level horizon. Input::up rises along world up. Speed is the same in every
/// direction, diagonals included. Through an orthographic lens, forward magnifies instead.
class FlyController : public Controller {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

    bool update(Camera& camera, const Input& input, double dt) override;
    void stop() override { momentum_ = {}; }

private:
    detail::Momentum momentum_;
};

CAMKIT_NAMESPACE_END
