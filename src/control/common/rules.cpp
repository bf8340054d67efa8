#include "rules.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

double valid_half_life(double seconds) {
    const double valid = clamped_or_default(seconds, 0, 1000, 0);
    return valid > 1e-9 ? valid : 0;
}

// Up to `high`; none if it is automatic or not finite.
std::optional<double> unless_automatic(double value, double high) {
    return is_finite(value) && value >= 0 ? std::optional(std::min<double>(value, high)) : std::nullopt;
}

Range in_order(double one_end, double other_end) {
    return {std::min<double>(one_end, other_end), std::max<double>(one_end, other_end)};
}

}  // namespace

void Rules::take(const CommonSettings& settings) {
    constexpr CommonSettings defaults;
    half_life = valid_half_life(settings.half_life);
    turn_half_life = settings.smooth_look ? half_life : 0;
    turn_speed = clamped_or_default(settings.turn_per_second.in_radians(), 0, 1e9,
                                    defaults.turn_per_second.in_radians());
    fast_factor = clamped_or_default(settings.fast_factor, 0, 1e9, defaults.fast_factor);
    slow_factor = clamped_or_default(settings.slow_factor, 0, 1e9, defaults.slow_factor);
    look_sign = {settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1};
    if (settings.scene) scene = &*settings.scene;
}

void Rules::take(const LookSettings& settings) {
    look_per_pixel = unless_automatic(settings.look_per_pixel.in_radians(), 1e9);
    if (settings.look_reference_fov && is_finite(*settings.look_reference_fov)) {
        reference_tan_half_fov = tan_half_fov(std::clamp(*settings.look_reference_fov, min_fov, max_fov));
    }
}

void Rules::take(const LevelSettings& settings) {
    const bool has_min = settings.min_pitch && is_finite(*settings.min_pitch);
    const bool has_max = settings.max_pitch && is_finite(*settings.max_pitch);
    const auto range_to = [&](double end) {
        return in_order(
            end, has_min ? std::clamp(settings.min_pitch->in_radians(), -quarter_turn, quarter_turn) : -end);
    };
    // The default only keeps the user's hand off the pole, and a top view is a fair goal for a glide.
    pitch_in_glides = range_to(
        has_max ? std::clamp(settings.max_pitch->in_radians(), has_min ? -quarter_turn : 0, quarter_turn)
                : quarter_turn);
    pitch = has_max ? pitch_in_glides : range_to(Angle::degrees(89).in_radians());

    most_heading = clamped_or_default(settings.max_heading.in_radians(), 0, half_turn, half_turn);
    if (is_finite(settings.heading_center)) heading_center = settings.heading_center.in_radians();
}

void Rules::take(const TravelSettings& settings) {
    speed = clamped_or_default(settings.speed, 0, max_length, TravelSettings().speed);
    scroll_distance = unless_automatic(settings.scroll_distance, max_length).value_or(speed / 10);
    const bool sets_speed = mode == Mode::editor && settings.scroll_action != ScrollAction::none;
    scroll_action = sets_speed ? ScrollAction::speed : settings.scroll_action;
    collide = CollideHook(settings.collide);
}

void Rules::take(const ZoomSettings& settings) {
    nearest = unless_automatic(settings.min_distance, max_length);
    farthest = clamped_or_default(settings.max_distance, min_length, max_length, ZoomSettings().max_distance);
    zoom_per_notch = clamped_or_default(settings.zoom_per_notch, 0.01, 100, ZoomSettings().zoom_per_notch);
    coast_half_life = valid_half_life(settings.coast_half_life);
    if (settings.bounds && is_box(*settings.bounds)) box = settings.bounds;
    pick = RayHook(settings.pick);
    zooms_to_cursor = settings.zoom_to_cursor;
    can_turn = settings.can_turn;
    can_pan = settings.can_pan;
    can_zoom = settings.can_zoom;
}

void Rules::take(const GroundSettings& settings) {
    pans_on_ground = settings.pan_on_ground;
    if (settings.min_height && is_finite(*settings.min_height)) {
        floor = std::clamp(*settings.min_height, -max_far_plane, max_length);
    }
}

void Rules::take(const FollowSettings& settings) {
    obstacles = RayHook(settings.obstacles);
    if (!settings.target || !is_within(*settings.target, max_length)) return;
    target = settings.target;
    shoulder = {clamped_or_zero(settings.shoulder.x, max_length),
                clamped_or_zero(settings.shoulder.y, max_length)};
    follow_half_life = valid_half_life(settings.follow_half_life);
    can_pan = false;
}

Range Rules::distances(double automatic_nearest) const {
    return in_order(clamp_length(nearest.value_or(std::min<double>(automatic_nearest, farthest * 0.001))),
                    farthest);
}

CAMKIT_DETAIL_END
