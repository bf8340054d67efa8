/// @file
/// The first-person game's camera.
#pragma once

#include <camera/control/built_in.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Walks along the ground plane at full speed wherever it looks, with a level horizon. The wheel and panning
/// also stay in that plane. Input::up does nothing: set the height in TravelSettings::collide or in your own
/// code.
class WalkController : public BuiltInController {
public:
    /// The groups of settings that this controller uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< You may change these at any time.

private:
    detail::SettingGroups setting_groups() override { return {detail::Mode::walk, settings}; }
};

/// The direction in which the move keys or the stick lead along the ground, for a game whose own physics
/// moves the player. It is perpendicular to world up at any pitch and roll. Its length is from 0 to 1, so a
/// diagonal is no faster. Input::up, Input::fast and Input::slow are left to your game. A field of `input`
/// that is not finite counts as 0, and one beyond 1 or -1 is clamped.
glm::dvec3 walk_direction(const Camera& camera, const Input& input);

CAMKIT_NAMESPACE_END
