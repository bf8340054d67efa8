// A controller's settings for one frame, with every number finite and in range. It is made once, at the top
// of update(). A group of settings that the controller lacks keeps the neutral values that are given here.
#pragma once

#include <camera/control/settings.hpp>

#include "../../camera/ranges.hpp"

CAMKIT_DETAIL_BEGIN

enum class Mode { fly, walk, free_look, orbit, trackball, editor };

constexpr bool travels(Mode mode) {
    return mode != Mode::orbit && mode != Mode::trackball;
}
constexpr bool circles(Mode mode) {
    return mode >= Mode::orbit;
}
constexpr bool stays_level(Mode mode) {
    return mode != Mode::free_look && mode != Mode::trackball;
}

struct Range {
    double low, high;
};

// One of the app's functions, or none. It is not copied, since a copy could allocate.
template <typename Function>
class Hook {
public:
    Hook() = default;
    explicit Hook(const Function& function) : function_(function ? &function : nullptr) {}

    explicit operator bool() const { return function_ != nullptr; }
    template <typename... Arguments>
    auto operator()(const Arguments&... arguments) const {
        return (*function_)(arguments...);
    }

private:
    const Function* function_ = nullptr;
};
using RayHook = Hook<decltype(ZoomSettings::pick)>;
using CollideHook = Hook<decltype(TravelSettings::collide)>;

// Angles are in radians. settings.hpp says what each value means.
struct Rules {
    explicit Rules(Mode its_mode) : mode(its_mode) {}

    void take(const CommonSettings& settings);
    void take(const LookSettings& settings);
    void take(const LevelSettings& settings);
    void take(const TravelSettings& settings);
    void take(const ZoomSettings& settings);
    void take(const GroundSettings& settings);
    void take(const FollowSettings& settings);

    bool travels() const { return detail::travels(mode); }
    bool circles() const { return detail::circles(mode); }
    bool stays_level() const { return detail::stays_level(mode); }
    // From the eye to the view center. `automatic_nearest` counts while min_distance is automatic.
    Range distances(double automatic_nearest) const;

    double log_of_zoom_per_notch() const {
        const double usual = ZoomSettings().zoom_per_notch;  // whose logarithm the compiler works out
        return zoom_per_notch == usual ? std::log(usual) : std::log(zoom_per_notch);
    }

    Mode mode;

    double half_life = 0, turn_half_life = 0;
    double turn_speed = 0;
    double fast_factor = 1, slow_factor = 1;
    glm::dvec2 look_sign{1, 1};  // -1 for invert_x and invert_y
    const Box* scene = nullptr;  // give_scene() checks it, and only when it is new

    std::optional<double> look_per_pixel;
    std::optional<double> reference_tan_half_fov;

    Range pitch{-quarter_turn, quarter_turn};
    Range pitch_in_glides{-quarter_turn, quarter_turn};
    double heading_center = 0, most_heading = half_turn;

    double speed = 0, scroll_distance = 0;
    ScrollAction scroll_action = ScrollAction::none;
    CollideHook collide;

    std::optional<double> nearest;
    double farthest = max_length;
    double zoom_per_notch = 1;
    double coast_half_life = 0;
    std::optional<Box> box;
    RayHook pick;
    bool zooms_to_cursor = false;
    bool can_turn = true, can_zoom = true;
    bool can_pan = true;  // also false while a target holds the view center

    bool pans_on_ground = false;
    std::optional<double> floor;

    std::optional<glm::dvec3> target;
    glm::dvec2 shoulder{0, 0};
    double follow_half_life = 0;
    RayHook obstacles;
};

CAMKIT_DETAIL_END
