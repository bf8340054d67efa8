/// @file
/// The camera that turns a model any way up.
#pragma once

#include <camera/control/controller.hpp>
#include <camera/control/settings.hpp>
#include <camera/detail/momentum.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center as if the scene were in a ball that fills the viewport and is dragged by the
/// cursor; see trackball_rotation(). It picks, pans and zooms as OrbitController does.
class TrackballController : public Controller {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, ZoomSettings {};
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
