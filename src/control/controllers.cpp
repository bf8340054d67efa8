// The five controllers and Navigator differ only in their way of moving, and in the settings that count.
#include <camera/control/fly.hpp>
#include <camera/control/free_look.hpp>
#include <camera/control/navigator.hpp>
#include <camera/control/orbit.hpp>
#include <camera/control/trackball.hpp>
#include <camera/control/walk.hpp>

#include "../camera/report.hpp"
#include "rules.hpp"

#include <utility>

CAMKIT_NAMESPACE_BEGIN
namespace {

using detail::Rules;
using detail::Way;

// Which groups of settings count for each way of moving. The guide has the same as a table.
template <Way way, typename Settings>
Rules rules_for(const Settings& settings) {
    Rules rules(way);
    rules.take(static_cast<const CommonSettings&>(settings));
    if constexpr (way != Way::trackball) rules.take(static_cast<const LookSettings&>(settings));
    if constexpr (detail::stays_level(way)) rules.take(static_cast<const LevelSettings&>(settings));
    if constexpr (detail::travels(way)) rules.take(static_cast<const TravelSettings&>(settings));
    if constexpr (detail::circles(way)) rules.take(static_cast<const ZoomSettings&>(settings));
    if constexpr (way == Way::orbit || way == Way::editor) {
        rules.take(static_cast<const GroundSettings&>(settings));
    }
    if constexpr (way == Way::orbit) rules.take(static_cast<const FollowSettings&>(settings));
    return rules;
}

}  // namespace

Rules FlyController::rules() const {
    return rules_for<Way::fly>(settings);
}

Rules WalkController::rules() const {
    return rules_for<Way::walk>(settings);
}

Rules FreeLookController::rules() const {
    return rules_for<Way::free_look>(settings);
}

Rules OrbitController::rules() const {
    return rules_for<Way::orbit>(settings);
}

Rules TrackballController::rules() const {
    return rules_for<Way::trackball>(settings);
}

Rules Navigator::rules() const {
    switch (mode_) {
        case Mode::walk:
            return rules_for<Way::walk>(settings);
        case Mode::free_look:
            return rules_for<Way::free_look>(settings);
        case Mode::orbit:
            return rules_for<Way::orbit>(settings);
        case Mode::trackball:
            return rules_for<Way::trackball>(settings);
        case Mode::editor:
            return rules_for<Way::editor>(settings);
        default:
            return rules_for<Way::fly>(settings);
    }
}

bool Navigator::update(Camera& camera, const Input& input, double dt) {
    const bool has_switched = std::exchange(mode_of_last_update_, mode_) != mode_;
    const bool has_new_center = has_switched && take_view_center_from_pick(camera);
    return BuiltInController::update(camera, input, dt) || has_new_center;
}

void Navigator::set_mode(Mode mode) {
    if (mode < Mode::fly || mode > Mode::editor) {
        detail::refuse("Navigator::set_mode",
                       "the value is %d; it must be fly, walk, free_look, orbit, trackball or editor",
                       static_cast<int>(mode));
        return;
    }
    if (std::exchange(mode_, mode) != mode) end_gestures();
}

CAMKIT_NAMESPACE_END
