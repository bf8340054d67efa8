// The five controllers and Navigator differ only in their mode, and in the settings that count.
#include <camera/control/fly.hpp>
#include <camera/control/free_look.hpp>
#include <camera/control/navigator.hpp>
#include <camera/control/orbit.hpp>
#include <camera/control/trackball.hpp>
#include <camera/control/walk.hpp>

#include "../camera/report.hpp"
#include "rig.hpp"

#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Rules;

// Which groups of settings count for each mode. docs/api.md has the same.
template <detail::Mode mode, typename Settings>
Rules rules_for(const Settings& settings) {
    using detail::Mode;
    Rules rules(mode);
    rules.take(static_cast<const CommonSettings&>(settings));
    if constexpr (mode != Mode::trackball) rules.take(static_cast<const LookSettings&>(settings));
    if constexpr (detail::stays_level(mode)) rules.take(static_cast<const LevelSettings&>(settings));
    if constexpr (detail::travels(mode)) rules.take(static_cast<const TravelSettings&>(settings));
    if constexpr (detail::circles(mode)) rules.take(static_cast<const ZoomSettings&>(settings));
    if constexpr (mode == Mode::orbit || mode == Mode::editor) {
        rules.take(static_cast<const GroundSettings&>(settings));
    }
    if constexpr (mode == Mode::orbit) rules.take(static_cast<const FollowSettings&>(settings));
    return rules;
}

}  // namespace

Rules FlyController::rules() const {
    return rules_for<detail::Mode::fly>(settings);
}

Rules WalkController::rules() const {
    return rules_for<detail::Mode::walk>(settings);
}

Rules FreeLookController::rules() const {
    return rules_for<detail::Mode::free_look>(settings);
}

Rules OrbitController::rules() const {
    return rules_for<detail::Mode::orbit>(settings);
}

Rules TrackballController::rules() const {
    return rules_for<detail::Mode::trackball>(settings);
}

Rules Navigator::rules() const {
    switch (mode_) {
        case Mode::walk:
            return rules_for<detail::Mode::walk>(settings);
        case Mode::free_look:
            return rules_for<detail::Mode::free_look>(settings);
        case Mode::orbit:
            return rules_for<detail::Mode::orbit>(settings);
        case Mode::trackball:
            return rules_for<detail::Mode::trackball>(settings);
        case Mode::editor:
            return rules_for<detail::Mode::editor>(settings);
        default:
            return rules_for<detail::Mode::fly>(settings);
    }
}

bool Navigator::update(Camera& camera, const Input& input, double dt) {
    const bool has_switched = std::exchange(mode_of_last_update_, mode_) != mode_;
    const bool has_new_center = has_switched && rig_->pick_view_center(camera, rules());
    return BuiltInController::update(camera, input, dt) || has_new_center;
}

void Navigator::set_mode(Mode mode) {
    if (mode < Mode::fly || mode > Mode::editor) {
        detail::refuse("Navigator::set_mode",
                       "the value is %d; it must be fly, walk, free_look, orbit, trackball or editor",
                       static_cast<int>(mode));
        return;
    }
    if (std::exchange(mode_, mode) != mode) rig_->end_gestures();
}

CAMKIT_NAMESPACE_END
