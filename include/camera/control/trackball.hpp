/// @file
/// The camera that turns a model any way up.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center as if the scene were in a ball that fills the viewport and is dragged by the
/// cursor; see trackball_rotation(). A drag that goes on past the ball's rim keeps turning. It picks, pans
/// and zooms as OrbitController does.
class TrackballController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, ZoomSettings {};
    Settings settings;  ///< Free to change at any time.

    using BuiltInController::pivot;

private:
    detail::Rules rules() const override;
    CommonSettings& common_settings() override { return settings; }
    ZoomSettings* zoom_settings() override { return &settings; }
};

CAMKIT_NAMESPACE_END
