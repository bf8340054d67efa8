/// @file
/// The camera that turns a model any way up.
#pragma once

#include <camera/control/built_in.hpp>
#include <camera/detail/circle.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center as if the scene were in a ball that fills the viewport and is dragged by the
/// cursor; see trackball_rotation(). It picks, pans and zooms as OrbitController does.
class TrackballController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, ZoomSettings {};
    Settings settings;  ///< Free to change at any time.

    /// The point that a drag, a coast or a zoom holds now, for drawing a marker. There is none at rest.
    std::optional<glm::dvec3> pivot() const { return circle_.pivot(); }

private:
    detail::Parts parts() override { return {detail::Way::trackball, circle_, settings}; }

    detail::Circle circle_;
};

CAMKIT_NAMESPACE_END
