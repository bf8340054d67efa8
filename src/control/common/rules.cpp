#include "rules.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

double valid_half_life(double seconds) {
    const double valid = clamped_or_default(seconds, 0, 1000, 0);
    return valid > 1e-9 ? valid : 0;
}

// Returns the value, limited to `high`. A setting that is automatic or not finite gives no value.
std::optional<double> unless_automatic(double value, double high) {
    return is_finite(value) && value >= 0 ? std::optional(std::min<double>(value, high)) : std::nullopt;
}

Range in_order(double one_end, double other_end) {
    return {std::min<double>(one_end, other_end), std::max<double>(one_end, other_end)};
}

void read_settings(Rules& rules, const CommonSettings& settings) {
    constexpr CommonSettings defaults;
    rules.half_life = valid_half_life(settings.half_life);
    rules.smooths_look = settings.smooth_look;
    rules.turn_speed = clamped_or_default(settings.turn_per_second.in_radians(), 0, 1e9,
                                          defaults.turn_per_second.in_radians());
    rules.fast_factor = clamped_or_default(settings.fast_factor, 0, 1e9, defaults.fast_factor);
    rules.slow_factor = clamped_or_default(settings.slow_factor, 0, 1e9, defaults.slow_factor);
    rules.look_sign = {settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1};
    if (settings.scene) rules.scene = &*settings.scene;
}

void read_settings(Rules& rules, const LookSettings& settings) {
    rules.look_per_pixel = unless_automatic(settings.look_per_pixel.in_radians(), 1e9);
    if (settings.look_reference_fov && is_finite(*settings.look_reference_fov)) {
        rules.reference_tan_half_fov =
            tan_half_fov(std::clamp(*settings.look_reference_fov, min_fov, max_fov));
    }
}

void read_settings(Rules& rules, const LevelSettings& settings) {
    const bool has_min = settings.min_pitch && is_finite(*settings.min_pitch);
    const bool has_max = settings.max_pitch && is_finite(*settings.max_pitch);
    const auto clamped = [](Angle angle, double low) {
        return std::clamp(angle.in_radians(), low, quarter_turn);
    };
    const auto range_to = [&](double end) {
        return in_order(end, has_min ? clamped(*settings.min_pitch, -quarter_turn) : -end);
    };
    // The default limit of 89 degrees applies only to the user's input. A glide may end in a top view.
    rules.pitch_in_glides =
        range_to(has_max ? clamped(*settings.max_pitch, has_min ? -quarter_turn : 0) : quarter_turn);
    rules.pitch = has_max ? rules.pitch_in_glides : range_to(Angle::degrees(89).in_radians());
    rules.max_heading = clamped_or_default(settings.max_heading.in_radians(), 0, half_turn, half_turn);
    if (is_finite(settings.heading_center)) rules.heading_center = settings.heading_center.in_radians();
}

void read_settings(Rules& rules, const TravelSettings& settings) {
    rules.speed = clamped_or_default(settings.speed, 0, max_length, TravelSettings().speed);
    rules.scroll_distance = unless_automatic(settings.scroll_distance, max_length).value_or(rules.speed / 10);
    const bool sets_speed = rules.mode == Mode::editor && settings.scroll_action != ScrollAction::none;
    rules.scroll_action = sets_speed ? ScrollAction::speed : settings.scroll_action;
    if (settings.collide) rules.collide = &settings.collide;
}

void read_settings(Rules& rules, const ZoomSettings& settings) {
    rules.min_distance = unless_automatic(settings.min_distance, max_length);
    rules.max_distance =
        clamped_or_default(settings.max_distance, min_length, max_length, ZoomSettings().max_distance);
    rules.zoom_per_notch =
        clamped_or_default(settings.zoom_per_notch, 0.01, 100, ZoomSettings().zoom_per_notch);
    rules.coast_half_life = valid_half_life(settings.coast_half_life);
    if (settings.bounds && is_box(*settings.bounds)) rules.bounds = settings.bounds;
    if (settings.pick) rules.pick = &settings.pick;
    rules.zooms_to_cursor = settings.zoom_to_cursor;
    rules.can_turn = settings.can_turn;
    rules.can_pan = settings.can_pan;
    rules.can_zoom = settings.can_zoom;
}

void read_settings(Rules& rules, const GroundSettings& settings) {
    rules.pans_on_ground = settings.pan_on_ground;
    if (settings.min_height && is_finite(*settings.min_height)) {
        rules.floor = std::clamp(*settings.min_height, -max_far_plane, max_length);
    }
}

void read_settings(Rules& rules, const FollowSettings& settings) {
    if (settings.obstacles) rules.obstacles = &settings.obstacles;
    if (!settings.target || !is_within(*settings.target, max_length)) return;
    rules.target = settings.target;
    rules.shoulder = {clamped_or_zero(settings.shoulder.x, max_length),
                      clamped_or_zero(settings.shoulder.y, max_length)};
    rules.follow_half_life = valid_half_life(settings.follow_half_life);
    rules.can_pan = false;
}

}  // namespace

// docs/api.md has a table of the groups that each mode uses.
Rules::Rules(const SettingGroups& groups) : mode(groups.mode) {
    read_settings(*this, *groups.common);
    if (mode != Mode::trackball) read_settings(*this, *groups.look);
    if (stays_level()) read_settings(*this, *groups.level);
    if (travels()) read_settings(*this, *groups.travel);
    if (orbits()) read_settings(*this, *groups.zoom);
    if (orbits() && stays_level()) read_settings(*this, *groups.ground);
    if (mode == Mode::orbit) read_settings(*this, *groups.follow);
}

Range Rules::distances(double automatic_min_distance) const {
    const double automatic_low = std::min<double>(automatic_min_distance, max_distance * 0.001);
    return in_order(clamp_length(min_distance.value_or(automatic_low)), max_distance);
}

CAMKIT_DETAIL_END
