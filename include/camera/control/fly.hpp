/// @file
/// The editor's camera.
#pragma once

#include <camera/control/built_in.hpp>
#include <camera/detail/travel.hpp>

CAMKIT_NAMESPACE_BEGIN

/// Flies where it looks, with a level horizon. Input::up rises along world up. Speed is the same in every
/// direction, diagonals included. Through an orthographic lens, forward magnifies instead.
class FlyController : public BuiltInController {
public:
    /// The groups of settings that it uses.
    struct Settings : CommonSettings, LookSettings, LevelSettings, TravelSettings {};
    Settings settings;  ///< Free to change at any time.

private:
    detail::Parts parts() override { return {detail::Way::fly, travel_, settings}; }

    detail::Travel travel_;
};

CAMKIT_NAMESPACE_END
