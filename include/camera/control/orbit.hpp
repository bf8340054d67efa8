/// @file
/// The camera of model viewers, maps and third-person games.
#pragma once

#include <camera/control/built_in.hpp>
#include <camera/detail/circle.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Circles the view center like a turntable, with a level horizon. A pan keeps the point at the view
/// center's depth under the cursor. Held forward zooms, and held right and up pan. With
/// ZoomSettings::pick, the point under the cursor takes the view center's place.
class OrbitController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings,
                      LookSettings,
                      LevelSettings,
                      ZoomSettings,
                      GroundSettings,
                      FollowSettings {};
    Settings settings;  ///< Free to change at any time.

    /// The point that a drag, a coast or a zoom holds now, for drawing a marker. There is none at rest.
    std::optional<glm::dvec3> pivot() const { return circle_.pivot(); }

private:
    detail::Parts parts() override { return {detail::Way::orbit, circle_, settings, &boom_}; }

    detail::Circle circle_;
    detail::Boom boom_;
};

CAMKIT_NAMESPACE_END
