/// @file
/// A camera that can turn a model to any orientation.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Orbits the view center as if the cursor dragged a ball that contains the scene and fills the viewport. See
/// trackball_rotation(). A drag that continues past the ball's rim keeps turning. Picking, panning and
/// zooming work as in OrbitController.
class TrackballController : public BuiltInController {
public:
    /// The groups of settings that this controller uses.
    struct Settings : CommonSettings, ZoomSettings {};
    Settings settings;  ///< You may change these at any time.

    using BuiltInController::pivot;

private:
    detail::SettingGroups setting_groups() override { return {detail::Mode::trackball, settings}; }
};

CAMKIT_NAMESPACE_END
