#include "limits.hpp"

#include "../../camera/view_pivot.hpp"
#include "ground.hpp"
#include "obstacles.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// An orthographic lens goes by its perspective twin.
double distance_of(const Camera& camera) {
    return view_size_of(camera) / size_per_distance(camera);
}

}  // namespace

Limits::Limits(const Rules& rules, const Camera& start, double automatic_nearest)
    : rules_(rules),
      start_(start),
      distances_(rules.distances(automatic_nearest)),
      bounds_(rules),
      floor_(rules) {
    bounds_.reach_out_to(start);
    floor_.sink_to(start);
}

TurnLimits Limits::room_to_turn(const Camera& camera, const glm::dvec3& to_pivot, double pitch_reach) const {
    TurnLimits room(camera, rules_, pitch_reach);
    room.pitch.narrow_to(floor_.pitch_room(camera, to_pivot));
    return room;
}

glm::dvec3 Limits::allowed_pan(const Camera& camera, const glm::dvec3& offset) const {
    return floor_.slide(camera, offset);
}

// The distances hold for a picked point and the view center alike.
Range Limits::room_to_zoom(const Camera& camera, const glm::dvec3& way, double pivot_depth) const {
    if (is_orthographic(camera)) {
        const double per_distance = size_per_distance(camera);
        return {clamp_length(distances_.low * per_distance), clamp_length(distances_.high * per_distance)};
    }
    const double distance = camera.focus_distance();
    const double per_depth = distance / clamp_length(pivot_depth);
    const Range scale = floor_.zoom_room(camera, way);
    return {
        clamp_length(std::max<double>(distances_.low * std::max<double>(per_depth, 1), distance * scale.low)),
        clamp_length(
            std::min<double>(distances_.high * std::min<double>(per_depth, 1), distance * scale.high))};
}

glm::dvec3 Limits::allowed_zoom(const Camera& camera, const glm::dvec3& offset) const {
    return floor_.zoom_slides(camera) ? floor_.slide(camera, offset) : offset;
}

Range Limits::room_for_boom(const Camera& camera) const {
    return floor_.lengths_above(camera);
}

glm::dvec3 Limits::allowed_view_center(const Camera& camera, const glm::dvec3& wanted) const {
    const glm::dvec3 inside = bounds_.nearest_to(wanted);
    const double lacking = floor_.lowest_view_center(camera, distances_.high) - height_of(inside, camera);
    return lacking > 0 ? inside + camera.precise_world_up() * lacking : inside;
}

// With obstacles it stays where it is. They are sought from there, and a picked depth may lie in a wall.
void Limits::slide_view_center(Camera& camera, double distance) const {
    if (distance <= 0 || rules_.obstacles) return;
    // For an orthographic lens the distances apply to its height instead.
    const double now = camera.focus_distance();
    const Range room = bounds_.narrowed_along_view(
        camera, is_orthographic(camera)
                    ? Range{min_length, max_length}
                    : Range{std::min<double>(distances_.low, now), std::max<double>(distances_.high, now)});
    if (room.low <= room.high) camera.set_focus_distance(std::clamp(distance, room.low, room.high));
}

void Limits::settle(Camera& camera, const std::optional<glm::dvec3>& pivot) const {
    if (!has_moved(camera)) return;
    if (pivot && rules_.obstacles) stop_view_center_at_obstacles(camera, *pivot);
    if (rules_.pans_on_ground && rules_.can_pan) {
        const double height = height_of(start_.precise_view_center(), start_);
        const auto distance = pivot ? distance_back_to_ground(camera, height, *pivot) : std::nullopt;
        if (distance) slide_view_center(camera, *distance);
        bounds_.move_back_in(camera, height);
    }
    settle(camera);
}

void Limits::settle(Camera& camera) const {
    bounds_.move_back_in(camera);
    floor_.bring_eye_up(camera, distances_.high);
}

// An orthographic look turns about the view center, and so meets the floor as an orbit does.
void Limits::settle_flight(Camera& camera) const {
    const bool has_orbited = is_orthographic(camera) && camera.precise_forward() != start_.precise_forward();
    has_orbited ? floor_.bring_eye_up(camera, distances_.high) : floor_.raise(camera);
}

bool Limits::has_moved(const Camera& camera) const {
    return camera.precise_position() != start_.precise_position() ||
           camera.precise_forward() != start_.precise_forward() ||
           camera.focus_distance() != start_.focus_distance();
}

// A turn about a picked point swings the view center too. At a wall or beyond it, it would pull the eye after
// it. So it stays where it is, rather than come close to one.
void Limits::stop_view_center_at_obstacles(Camera& camera, const glm::dvec3& pivot) const {
    const glm::dvec3 from = start_.precise_view_center();
    const glm::dvec3 to = camera.precise_view_center();
    const double rounding = position_tolerance(camera);
    if (glm::distance(from, to) <= rounding) return;
    const double close = (glm::distance(pivot, from) + start_.focus_distance()) / 20;
    bool is_blocked = !is_clear_between(from, to, 0, rules_);
    for (int side = 0; side < 6 && !is_blocked; ++side) {
        const glm::dvec3 direction = glm::dmat3(side < 3 ? 1.0 : -1.0)[side % 3];
        const double room = distance_to_obstacle({to, direction}, rules_);
        is_blocked = room < close && room < distance_to_obstacle({from, direction}, rules_) - rounding;
    }
    if (is_blocked) camera.move(from - to);
}

void Limits::bring_goal_in(Camera& goal, const Rules& rules) {
    if (!rules.circles()) return apply_pitch_and_yaw_level(goal, turn_into_limits(goal, nullptr, rules));
    // A goal may not stay past a limit, as a camera that is there already may.
    Limits limits(rules, goal);
    limits.bounds_ = Bounds(rules);
    limits.floor_ = Floor(rules);
    if (rules.target) goal.move(*rules.target - goal.precise_view_center());
    limits.bring_angles_and_distance_in(goal, nullptr);
    limits.settle(goal);
}

void Limits::bring_glide_in(Camera& view, const Camera& goal) const {
    if (!rules_.circles()) return apply_pitch_and_yaw_level(view, turn_into_limits(view, &start_, rules_));
    if (rules_.pans_on_ground && !rules_.target) keep_view_center_on_ground(view, start_, goal);
    bring_angles_and_distance_in(view, &start_);
    if (!rules_.target) settle(view);
}

void Limits::bring_angles_and_distance_in(Camera& view, const Camera* before) const {
    const ViewPivot center(view, view_vector(view));
    apply_pitch_and_yaw_level(view, turn_into_limits(view, before, rules_));
    view.move(center.offset(view));

    const double earlier = before != nullptr ? distance_of(*before) : distances_.low;
    const double distance = std::clamp(distance_of(view), std::min<double>(distances_.low, earlier),
                                       std::max<double>(distances_.high, earlier));
    if (distance == distance_of(view)) return;
    if (is_orthographic(view)) {
        view.lens().set_orthographic_height(clamp_length(distance * size_per_distance(view)));
    } else {
        set_distance_from_view_center(view, distance);
    }
}

CAMKIT_DETAIL_END
