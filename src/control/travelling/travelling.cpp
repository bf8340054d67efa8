// A frame of fly, walk and free-look: turn, then the wheel, then move. The three differ in their axes.
// The steps come in that order, and Travelling::steer at the end calls them.
#include "travelling.hpp"

#include <camera/control/walk.hpp>

#include "../common/pan_and_zoom.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

// So that diagonals are no faster.
double share_of_full_speed(const Held& held) {
    const double effort = held.right * held.right + held.up * held.up + held.forward * held.forward;
    return effort > 1 ? 1 / std::sqrt(effort) : 1;
}

// Which way the keys lead. In flight, up is not at right angles to the others, which must not change the
// speed.
inline glm::dvec3 move_direction(const Camera& camera, Mode mode, const Held& held) {
    if (mode == Mode::walk) {
        const Axes ground = ground_axes(camera);
        return ground.right * held.right + ground.forward * held.forward;
    }
    const glm::dvec3 level = camera.precise_right() * held.right + camera.precise_forward() * held.forward;
    if (!is_any_nonzero(held.up)) return level;
    const glm::dvec3 up = mode == Mode::free_look ? camera.precise_up() : camera.precise_world_up();
    const glm::dvec3 sum = level + up * held.up;
    const double effort = glm::dot(level, level) + held.up * held.up;
    return glm::dot(sum, sum) > 1e-12 * effort ? sum * std::sqrt(effort / glm::dot(sum, sum))
                                               : glm::dvec3(0.0);
}

// The mean direction over a frame in which the camera turns, so that it follows the same arc at any frame
// rate. The mean of the first and the last is a little too short, since it lies on the chord between them and
// not on the arc. The cross product adds what is missing; it holds for a turn of up to 180 degrees.
glm::dvec3 mean_direction(const glm::dvec3& first, const glm::dvec3& last, const glm::dvec3& rotation) {
    if (glm::dot(rotation, rotation) > half_turn * half_turn) return last;
    return (first + last) * 0.5 + glm::cross(rotation, first - last) * (1.0 / 12);
}

void magnify(Lens& lens, double zoom, Smoother<double>& smoother) {
    if (lens.projection() == Projection::orthographic) {
        lens.set_orthographic_height(
            zoomed_size(lens.orthographic_height(), zoom, min_length, max_length, smoother));
        return;
    }
    // It changes the field of view that holds as the viewport changes.
    const bool is_horizontal = Access::state(lens).fov_is_horizontal;
    const double before = tan_half_fov(is_horizontal ? lens.horizontal_fov() : lens.vertical_fov());
    const double after = zoomed_size(before, zoom, tan_half_fov(Angle::degrees(1)),
                                     tan_half_fov(Angle::degrees(120)), smoother);
    if (after == before) return;
    const Angle fov = std::clamp(Angle::radians(2 * std::atan(after)), min_fov, max_fov);
    is_horizontal ? lens.set_horizontal_fov(fov) : lens.set_vertical_fov(fov);
}

// The point under the cursor stays there.
void pinch_orthographic(Camera& camera, const FrameInput& input) {
    const glm::dvec2 at =
        input.has_cursor() ? within_viewport(input.cursor, camera.lens()) : principal_point(camera.lens());
    const glm::dvec2 before = window_point(camera.lens(), at.x, at.y);
    Smoother<double> none;
    magnify(camera.lens(), -input.pinch, none);
    camera.move(sideways(camera, before - window_point(camera.lens(), at.x, at.y)));
    if (input.pinch < 0) back_away_for_height(camera, max_length);
}

// Changes the lens, and returns the move. `held_zoom` is from a key.
glm::dvec3 apply_wheel(Camera& camera, const FrameInput& input, double held_zoom, const Rules& rules,
                       Smoother<double>& smoother) {
    // Moving along an orthographic view would change nothing in the picture, so there the wheel magnifies.
    const auto as_seen = [&](ScrollAction action) {
        return action == ScrollAction::move && is_orthographic(camera) ? ScrollAction::field_of_view : action;
    };
    const ScrollAction of_wheel = as_seen(rules.scroll_action);
    const ScrollAction of_pinch = of_wheel == ScrollAction::speed ? as_seen(ScrollAction::move) : of_wheel;
    const bool holds_pinch =
        of_pinch == ScrollAction::field_of_view && is_orthographic(camera) && rules.mode != Mode::walk;
    if (holds_pinch && input.pinch != 0) pinch_orthographic(camera, input);
    const double pinched = holds_pinch ? 0 : input.pinch / std::log(1.2);
    const auto notches_for = [&](ScrollAction use) {
        return (of_wheel == use ? input.scroll : 0) + (of_pinch == use ? pinched : 0);
    };

    const double zoom = smoother.smooth(
        wanted_zoom(notches_for(ScrollAction::field_of_view), held_zoom, std::log(1.1), input), input.easing);
    if (zoom != 0 || !smoother.is_at_rest()) magnify(camera.lens(), zoom, smoother);
    if (zoom > 0 && rules.mode != Mode::walk) back_away_for_height(camera, max_length);
    return move_direction(camera, rules.mode,
                          {0, 0, notches_for(ScrollAction::move) * rules.scroll_distance});
}

}  // namespace

void Travelling::steer(Camera& camera, const FrameInput& input, const Rules& rules) {
    const bool is_on_foot = rules.mode == Mode::walk;
    const bool is_flat = is_orthographic(camera) && !is_on_foot;
    Held held = input.held;
    const double held_zoom = is_flat ? std::exchange(held.forward, 0.0) : 0;
    const double speed = rules.speed * input.speed_factor * share_of_full_speed(held);
    const glm::dvec3 first_direction = move_direction(camera, rules.mode, held);

    // Turn.
    glm::dvec3 rotation(0.0);
    if (rules.can_turn) {
        const Turn turn =
            turn_.smooth(wanted_turn(camera.lens(), input, rules, Angle::degrees(0.1)), input.turn_easing);
        const glm::dvec3 forward = camera.precise_forward();
        rotation =
            rules.stays_level()
                ? turn_.turn_level(camera, turn, TurnLimits(camera, rules, turn_.pitch_reach(turn)), input)
                : Turning::turn_freely(camera, turn);
        // With no perspective, a turn about a distant eye would throw the picture. So the view center stays.
        if (is_flat) camera.move((forward - camera.precise_forward()) * camera.focus_distance());
    } else {
        turn_ = {};
    }

    // The wheel.
    const bool uses_wheel = is_any_nonzero(input.scroll, input.pinch, held_zoom) || !zoom_.is_at_rest();
    const glm::dvec3 by_wheel =
        uses_wheel ? apply_wheel(camera, input, held_zoom, rules, zoom_) : glm::dvec3(0.0);

    // Move.
    if (is_on_foot) {
        // Pitch does not bend a walker's path, and a slope must not leave it momentum off the ground.
        const glm::dvec3 sky = camera.precise_world_up();
        rotation = sky * glm::dot(rotation, sky);
        move_.stop_toward(sky);
        move_.stop_toward(-sky);
    }
    const glm::dvec3 velocity =
        mean_direction(first_direction, move_direction(camera, rules.mode, held), rotation) * speed;
    glm::dvec3 move = move_.smooth({by_wheel, velocity}, input.easing);
    if (is_any_nonzero(input.pan.x, input.pan.y)) {
        move += pan_offset(camera.lens(), camera.focus_distance(), input.pan,
                           is_on_foot ? ground_axes(camera) : camera_axes(camera));
    }
    camera.move(move);
}

bool Travelling::stop_at_walls(Camera& camera, const glm::dvec3& from, const Rules& rules) {
    const glm::dvec3 wanted = camera.precise_position();
    if (wanted == from) return false;
    camera.set_position(from);  // the hook may look at the camera
    const glm::dvec3 answer = rules.collide(from, wanted);
    const glm::dvec3 reached = is_within(answer, max_length) ? answer : from;
    camera.set_position(reached);

    // A hook that works in floats changes every answer a little. That is no obstacle.
    const glm::dvec3 blocked(difference_beyond_float(wanted.x, reached.x),
                             difference_beyond_float(wanted.y, reached.y),
                             difference_beyond_float(wanted.z, reached.z));
    if (glm::length(blocked) <= 0.01 * glm::distance(from, wanted)) return false;
    move_.stop_toward(safe_normalize(blocked));
    return true;
}

CAMKIT_DETAIL_END

CAMKIT_NAMESPACE_BEGIN

glm::dvec3 walk_direction(const Camera& camera, const Input& input) {
    using namespace detail;
    const Held held{clamped_or_zero(input.right, 1), 0, clamped_or_zero(input.forward, 1)};
    return move_direction(camera, Mode::walk, held) * share_of_full_speed(held);
}

CAMKIT_NAMESPACE_END
