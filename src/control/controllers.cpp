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

template <typename... Groups, typename Settings>
Rules rules_from(Way way, const Settings& settings) {
    Rules rules(way);
    rules.take(static_cast<const CommonSettings&>(settings));
    (rules.take(static_cast<const Groups&>(settings)), ...);
    return rules;
}

}  // namespace

Rules FlyController::rules() const {
    return rules_from<LookSettings, LevelSettings, TravelSettings>(Way::fly, settings);
}

Rules WalkController::rules() const {
    return rules_from<LookSettings, LevelSettings, TravelSettings>(Way::walk, settings);
}

Rules FreeLookController::rules() const {
    return rules_from<LookSettings, TravelSettings>(Way::free_look, settings);
}

Rules OrbitController::rules() const {
    return rules_from<LookSettings, LevelSettings, ZoomSettings, GroundSettings, FollowSettings>(Way::orbit,
                                                                                                 settings);
}

Rules TrackballController::rules() const {
    return rules_from<ZoomSettings>(Way::trackball, settings);
}

Rules Navigator::rules() const {
    const auto way = static_cast<Way>(mode_);
    switch (mode_) {
        case Mode::free_look:
            return rules_from<LookSettings, TravelSettings>(way, settings);
        case Mode::orbit:
            return rules_from<LookSettings, LevelSettings, ZoomSettings, GroundSettings, FollowSettings>(
                way, settings);
        case Mode::trackball:
            return rules_from<ZoomSettings>(way, settings);
        case Mode::editor:
            return rules_from<LookSettings, LevelSettings, TravelSettings, ZoomSettings, GroundSettings>(
                way, settings);
        default:
            return rules_from<LookSettings, LevelSettings, TravelSettings>(way, settings);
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
