// One frame of fly, walk and free-look: turn, apply the wheel, then move. The three modes differ only in
// their axes. Travelling::steer(), near the end, calls the helpers above it.
#include "travelling.hpp"

#include <camera/control/walk.hpp>

#include "../path/blend.hpp"
#include "common/pan_and_zoom.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace detail {
namespace {

// Scales diagonal movement down, so that it is no faster than straight movement.
double share_of_full_speed(const MoveAxes& keys) {
    const double squared_length = keys.right * keys.right + keys.up * keys.up + keys.forward * keys.forward;
    return squared_length > 1 ? 1 / std::sqrt(squared_length) : 1;
}

// Returns the world direction of the move keys. In fly mode, world up is not perpendicular to forward, so the
// sum is rescaled to keep the speed.
glm::dvec3 move_direction(const Camera& camera, Mode mode, const MoveAxes& keys) {
    if (mode == Mode::walk) {
        const Axes ground = ground_axes(camera);
        return ground.right * keys.right + ground.forward * keys.forward;
    }
    const glm::dvec3 level = camera.precise_right() * keys.right + camera.precise_forward() * keys.forward;
    if (keys.up == 0) return level;
    const glm::dvec3 up = mode == Mode::free_look ? camera.precise_up() : camera.precise_world_up();
    const glm::dvec3 sum = level + up * keys.up;
    const double squared_length = glm::dot(level, level) + keys.up * keys.up;
    return glm::dot(sum, sum) > 1e-12 * squared_length ? sum * std::sqrt(squared_length / glm::dot(sum, sum))
                                                       : glm::dvec3(0.0);
}

// Returns the mean direction during a frame in which the camera turns, so that the camera follows the same
// arc at any frame rate. The mean of the first and last directions lies on the chord of that arc, and is
// slightly too short. The cross product corrects it, for turns of up to 180 degrees.
glm::dvec3 mean_direction(const glm::dvec3& first, const glm::dvec3& last, const glm::dvec3& rotation) {
    if (glm::dot(rotation, rotation) > half_turn * half_turn) return last;
    return (first + last) * 0.5 + glm::cross(rotation, first - last) * (1.0 / 12);
}

// The zoom changes whichever field of view the app has set, horizontal or vertical, or else the height.
void magnify(Camera& camera, double zoom, Smoother<double>& smoother) {
    const LensState& lens = Access::state(camera.lens());
    const double size = is_orthographic(camera) ? lens.height : tan_half_fov(lens.fov);
    const Range room = is_orthographic(camera) ? Range{min_length, max_length}
                                               : Range{tan_half_fov(1_deg), tan_half_fov(120_deg)};
    widen(camera, zoomed_size(size, zoom, room, smoother) / size);
}

// The point under the cursor stays under the cursor.
void pinch_orthographic(Camera& camera, const FrameInput& input) {
    const glm::dvec2 at =
        input.has_cursor() ? within_viewport(input.cursor, camera.lens()) : principal_point(camera.lens());
    const glm::dvec2 before = window_point(camera.lens(), at.x, at.y);
    Smoother<double> none;
    magnify(camera, -input.pinch, none);
    camera.move(sideways(camera, before - window_point(camera.lens(), at.x, at.y)));
    if (input.pinch < 0) back_away_for_height(camera, max_length);
}

// Applies the wheel and a pinch to the lens, and returns the movement that they cause. `held_zoom` is a key.
glm::dvec3 apply_wheel(Camera& camera, const FrameInput& input, double held_zoom, const Rules& rules,
                       Smoother<double>& smoother) {
    // Moving along an orthographic view does not change the picture, so there the wheel magnifies instead.
    const auto effective = [&](ScrollAction action) {
        return action == ScrollAction::move && is_orthographic(camera) ? ScrollAction::field_of_view : action;
    };
    const ScrollAction of_wheel = effective(rules.scroll_action);
    const ScrollAction of_pinch = of_wheel == ScrollAction::speed ? effective(ScrollAction::move) : of_wheel;
    const bool pinches_about_cursor =
        of_pinch == ScrollAction::field_of_view && is_orthographic(camera) && rules.mode != Mode::walk;
    if (pinches_about_cursor && input.pinch != 0) pinch_orthographic(camera, input);
    const double pinched = pinches_about_cursor ? 0 : input.pinch / std::log(1.2);
    const auto notches_for = [&](ScrollAction use) {
        return (of_wheel == use ? input.scroll : 0) + (of_pinch == use ? pinched : 0);
    };

    const double zoom = smoother.smooth(
        requested_zoom(notches_for(ScrollAction::field_of_view), held_zoom, 1.1, input), input.damping);
    if (zoom != 0 || !smoother.is_at_rest()) magnify(camera, zoom, smoother);
    if (zoom > 0 && rules.mode != Mode::walk) back_away_for_height(camera, max_length);
    return move_direction(camera, rules.mode,
                          {0, 0, notches_for(ScrollAction::move) * rules.scroll_distance});
}

}  // namespace

CAMKIT_DETAIL_FLATTEN void Travelling::steer(Camera& camera, const FrameInput& input, const Rules& rules) {
    const bool is_on_foot = rules.mode == Mode::walk;
    const bool is_parallel = is_orthographic(camera) && !is_on_foot;
    const MoveAxes keys{input.move.right, input.move.up, is_parallel ? 0 : input.move.forward};
    const double held_zoom = is_parallel ? input.move.forward : 0;
    const double speed = rules.speed * input.speed_factor * share_of_full_speed(keys);
    const glm::dvec3 first_direction = move_direction(camera, rules.mode, keys);

    // 1. Turn.
    glm::dvec3 rotation(0.0);
    if (rules.can_turn) {
        const Turn turn = turn_.smooth(requested_turn(camera.lens(), input, rules, Angle::degrees(0.1)),
                                       input.turn_damping);
        const glm::dvec3 forward = camera.precise_forward();
        rotation = rules.stays_level() ? turn_.turn_level(camera, turn, TurnLimits(camera, rules), input)
                                       : Turning::turn_freely(camera, turn);
        // An orthographic view turns about its view center. Turning about the distant eye would throw the
        // subject out of the picture.
        if (is_parallel) camera.move((forward - camera.precise_forward()) * camera.focus_distance());
    } else {
        turn_ = {};
    }

    // 2. Apply the wheel.
    const bool uses_wheel = input.scroll != 0 || input.pinch != 0 || held_zoom != 0 || !zoom_.is_at_rest();
    const glm::dvec3 by_wheel =
        uses_wheel ? apply_wheel(camera, input, held_zoom, rules, zoom_) : glm::dvec3(0.0);

    // 3. Move.
    if (is_on_foot) {
        // Only yaw bends a walker's path. Vertical momentum, which a slope can cause, is removed.
        const glm::dvec3 up = camera.precise_world_up();
        rotation = up * glm::dot(rotation, up);
        move_.stop_toward(up);
        move_.stop_toward(-up);
    }
    const glm::dvec3 velocity =
        mean_direction(first_direction, move_direction(camera, rules.mode, keys), rotation) * speed;
    glm::dvec3 move = move_.smooth({by_wheel, velocity}, input.damping);
    if (input.pans()) {
        move += pan_offset(camera.lens(), camera.focus_distance(), input.pan,
                           is_on_foot ? ground_axes(camera) : camera_axes(camera));
    }
    camera.move(move);
}

bool Travelling::stop_at_walls(Camera& camera, const glm::dvec3& from, const Rules& rules) {
    const glm::dvec3 wanted = camera.precise_position();
    if (wanted == from) return false;
    camera.set_position(from);  // The hook may read the camera's position.
    const glm::dvec3 allowed = (*rules.collide)(from, wanted);
    const glm::dvec3 reached = is_within(allowed, max_length) ? allowed : from;
    camera.set_position(reached);

    // A hook that computes in floats changes every position slightly. That rounding is not a wall.
    const glm::dvec3 blocked(difference_beyond_float(wanted.x, reached.x),
                             difference_beyond_float(wanted.y, reached.y),
                             difference_beyond_float(wanted.z, reached.z));
    if (glm::length(blocked) <= 0.01 * glm::distance(from, wanted)) return false;
    move_.stop_toward(safe_normalize(blocked));
    return true;
}

}  // namespace detail

glm::dvec3 walk_direction(const Camera& camera, const Input& input) {
    using namespace detail;
    const MoveAxes keys{clamped_or_zero(input.right, 1), 0, clamped_or_zero(input.forward, 1)};
    return move_direction(camera, Mode::walk, keys) * share_of_full_speed(keys);
}

CAMKIT_NAMESPACE_END
