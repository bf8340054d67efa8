/// @file
/// The first-person game's camera.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/momentum.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Walks in the ground plane at full speed wherever it looks, with a level horizon. Scroll and pan also stay
/// in that plane, and Input::up does nothing: height belongs to TravelSettings::collide, or to your code.
class WalkController : public Controller {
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
