/// @file
/// The model viewer's camera.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/momentum.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center like a turntable, with a level horizon. A pan keeps the point at the view
/// center's depth under the cursor. Held forward zooms, and held right and up pan. With
/// ZoomSettings::pick, the point under the cursor takes the view center's place.
class OrbitController : public Controller {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, ZoomSettings {};
    Settings settings;  ///< Free to change at any time.

    bool update(Camera& camera, const Input& input, double dt) override;
    void stop() override {
        momentum_ = {};
        grip_ = {};
    }

private:
    detail::Momentum momentum_;
    detail::Grip grip_;
};

CAMKIT_NAMESPACE_END
