// A controller's settings for one frame, with every number finite and in range. Rules are built once, at the
// start of update(). If the mode does not use a group of settings, the neutral values below apply.
#pragma once

#include <camera/control/built_in.hpp>

#include "../../camera/geometry.hpp"

CAMKIT_DETAIL_BEGIN

struct Range {
    double low, high;
};

// Angles are in radians. camera/control/settings.hpp documents each value.
struct Rules {
    explicit Rules(const SettingGroups& groups);

    bool travels() const { return mode != Mode::orbit && mode != Mode::trackball; }
    bool orbits() const { return mode >= Mode::orbit; }
    bool stays_level() const { return mode != Mode::free_look && mode != Mode::trackball; }
    // The allowed distances from the eye to the view center.
    Range distances(double automatic_min_distance) const;

    Mode mode;

    double half_life = 0;
    bool smooths_look = true;
    double turn_speed = 0;
    double fast_factor = 1, slow_factor = 1;
    glm::dvec2 look_sign{1, 1};  // A component is -1 if invert_x or invert_y is set.
    const Box* scene = nullptr;  // apply_scene() validates this box.

    std::optional<double> look_per_pixel;
    std::optional<double> reference_tan_half_fov;

    Range pitch{-quarter_turn, quarter_turn};
    Range pitch_in_glides{-quarter_turn, quarter_turn};
    double heading_center = 0, max_heading = half_turn;

    double speed = 0, scroll_distance = 0;
    ScrollAction scroll_action = ScrollAction::none;

    std::optional<double> min_distance;
    double max_distance = max_length;
    double zoom_per_notch = 1;
    double coast_half_life = 0;
    std::optional<Box> bounds;
    bool zooms_to_cursor = false;
    bool can_turn = true, can_zoom = true;
    bool can_pan = true;  // This is also false while the view center follows a target.

    bool pans_on_ground = false;
    std::optional<double> floor;

    std::optional<glm::dvec3> target;
    glm::dvec2 shoulder{0, 0};
    double follow_half_life = 0;

    // The app's hooks, or null. They are pointers because copying a std::function can allocate memory.
    const decltype(TravelSettings::collide)* collide = nullptr;
    const decltype(ZoomSettings::pick)* pick = nullptr;
    const decltype(FollowSettings::obstacles)* obstacles = nullptr;
};

CAMKIT_DETAIL_END
