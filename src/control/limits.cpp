#include "limits.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

double distance_to_obstacle(const Ray& ray, const Rules& rules) {
    const auto hit = (*rules.obstacles)(ray);
    const double distance = hit && is_finite(*hit) ? glm::dot(*hit - ray.origin, ray.direction) : -1;
    return distance < 0 ? DBL_MAX : distance;
}

// Orbiting a picked point also swings the view center. If the view center entered a wall, the boom would pull
// the eye in after it. So a move that takes the view center through a wall, or close to one, is undone.
void stop_view_center_at_obstacles(Camera& camera, const Camera& start, const glm::dvec3& pivot,
                                   const Rules& rules) {
    const glm::dvec3 from = start.precise_view_center();
    const glm::dvec3 to = camera.precise_view_center();
    const double rounding = position_tolerance(camera);
    if (glm::distance(from, to) <= rounding) return;
    const double close = (glm::distance(pivot, from) + start.focus_distance()) / 20;
    bool is_blocked = !is_clear_between(from, to, 0, rules);
    for (int side = 0; side < 6 && !is_blocked; ++side) {
        const glm::dvec3 direction = glm::dmat3(side < 3 ? 1.0 : -1.0)[side % 3];
        const double room = distance_to_obstacle({to, direction}, rules);
        is_blocked = room < close && room < distance_to_obstacle({from, direction}, rules) - rounding;
    }
    if (is_blocked) camera.move(from - to);
}

// Returns the distance along the view to the level plane that is `drop` below the eye, if the view meets it.
std::optional<double> distance_to_drop(const Camera& camera, double drop) {
    const double descent = -height_of(camera.precise_forward(), camera);
    return drop > 0 && descent > min_ground_slope ? std::optional(drop / descent) : std::nullopt;
}

// With pan_on_ground, the view center keeps its height. A glide in a straight line would take the view center
// under the ground, and the user could end the glide there.
void keep_view_center_on_ground(Camera& view, const Camera& before, const Camera& goal) {
    const auto center_height = [&](const Camera& camera) {
        return height_of(camera.precise_view_center(), view);
    };
    const auto [low, high] = std::minmax({center_height(before), center_height(goal)});
    const double height = std::clamp(center_height(view), low, high);
    if (std::abs(height - center_height(view)) <= position_tolerance(view)) return;
    if (const auto distance = distance_to_drop(view, height_of(view.precise_position(), view) - height)) {
        view.set_focus_distance(clamp_length(*distance));
    } else {
        view.move(view.precise_world_up() * (height - center_height(view)));
    }
}

}  // namespace

bool is_clear_between(const glm::dvec3& from, const glm::dvec3& to, double margin, const Rules& rules) {
    const auto direction = to_unit(to - from);
    return !direction || distance_to_obstacle({from, *direction}, rules) > glm::distance(from, to) + margin;
}

Limits::Limits(const Rules& rules, const Camera& start, double automatic_min_distance)
    : rules_(rules),
      start_(start),
      distances_(rules.distances(automatic_min_distance)),
      floor_{rules, rules.floor} {
    const double eye_height = height_of(start.precise_position(), start);
    if (rules.floor) floor_.height = std::min<double>(*rules.floor, eye_height);
    if (!rules.bounds) return;
    low_ = rules.bounds->low;
    high_ = rules.bounds->high;
    const glm::dvec3 center = start.precise_view_center();
    if (glm::distance(center, nearest_in_bounds(center)) <= position_tolerance(start)) return;
    low_ = (glm::min)(low_, center);
    high_ = (glm::max)(high_, center);
}

// The distance limits apply both to a picked point and to the view center.
Range Limits::room_to_zoom(const Camera& camera, const glm::dvec3& way, double pivot_depth) const {
    if (is_orthographic(camera)) {
        const double per_distance = size_per_distance(camera);
        return {clamp_length(distances_.low * per_distance), clamp_length(distances_.high * per_distance)};
    }
    const double distance = camera.focus_distance();
    const double per_depth = distance / clamp_length(pivot_depth);
    const Range scale = floor_.zoom_room(camera, way);
    const double low =
        std::max<double>(distances_.low * std::max<double>(per_depth, 1), distance * scale.low);
    const double high =
        std::min<double>(distances_.high * std::min<double>(per_depth, 1), distance * scale.high);
    return {clamp_length(low), clamp_length(high)};
}

glm::dvec3 Limits::allowed_view_center(const Camera& camera, const glm::dvec3& wanted) const {
    const glm::dvec3 inside = nearest_in_bounds(wanted);
    const double too_low = floor_.lowest_view_center(camera, distances_.high) - height_of(inside, camera);
    return too_low > 0 ? inside + camera.precise_world_up() * too_low : inside;
}

void Limits::slide_view_center(Camera& camera, double distance) const {
    // The rays for obstacles start at the view center, so it must not slide to a depth inside a wall.
    if (distance <= 0 || rules_.obstacles) return;
    // For an orthographic lens, the distance limits apply to its height instead.
    const double now = camera.focus_distance();
    Range room = {std::min<double>(distances_.low, now), std::max<double>(distances_.high, now)};
    if (is_orthographic(camera)) room = {min_length, max_length};
    // The slab method intersects the view ray with the bounds.
    for (glm::length_t axis = 0; rules_.bounds && axis < 3; ++axis) {
        const double slope = camera.precise_forward()[axis];
        if (std::abs(slope) < 1e-12) continue;
        const double eye = camera.precise_position()[axis];
        const auto [enter, leave] = std::minmax({(low_[axis] - eye) / slope, (high_[axis] - eye) / slope});
        room = {std::max<double>(room.low, enter), std::min<double>(room.high, leave)};
    }
    if (room.low <= room.high) camera.set_focus_distance(std::clamp(distance, room.low, room.high));
}

void Limits::settle(Camera& camera, const std::optional<glm::dvec3>& pivot) const {
    if (camera.precise_position() == start_.precise_position() &&
        camera.precise_forward() == start_.precise_forward() &&
        camera.focus_distance() == start_.focus_distance()) {
        return;
    }
    if (pivot && rules_.obstacles) stop_view_center_at_obstacles(camera, start_, *pivot, rules_);
    if (rules_.pans_on_ground && rules_.can_pan) {
        const double height = height_of(start_.precise_view_center(), start_);
        if (pivot &&
            std::abs(height_of(camera.precise_view_center(), camera) - height) > position_tolerance(camera)) {
            // The view center slides back to its height. It rises at most halfway from the picked point to
            // the eye, so that the eye can descend into a valley.
            const double eye = height_of(camera.precise_position(), camera);
            const double drop = std::max<double>(eye - height, (eye - height_of(*pivot, camera)) / 2);
            if (const auto distance = distance_to_drop(camera, drop)) slide_view_center(camera, *distance);
        }
        move_into_bounds(camera, height);
    }
    settle(camera);
}

void Limits::settle(Camera& camera) const {
    move_into_bounds(camera);
    floor_.bring_eye_up(camera, distances_.high);
}

// A look with an orthographic lens turns about the view center, so it meets the floor as an orbit does.
void Limits::settle_flight(Camera& camera) const {
    const bool has_orbited = is_orthographic(camera) && camera.precise_forward() != start_.precise_forward();
    has_orbited ? floor_.bring_eye_up(camera, distances_.high) : floor_.raise(camera);
}

// Moves the camera by the smallest step that brings the view center into the bounds, at `height` if given.
void Limits::move_into_bounds(Camera& camera, std::optional<double> height) const {
    const glm::dvec3 center = camera.precise_view_center();
    glm::dvec3 inside = nearest_in_bounds(center);
    if (!rules_.bounds || glm::distance(inside, center) <= rounding_error(camera)) return;
    // World up may be oblique to the box. Each round restores the height along the axes that still have room.
    for (int round = 0; height && round < 3; ++round) {
        const double rise = *height - height_of(inside, camera);
        const glm::dvec3 way = camera.precise_world_up() * glm::sign(rise);
        const glm::dvec3 open = way * glm::dvec3(glm::notEqual(nearest_in_bounds(inside + way), inside));
        if (glm::dot(open, open) < 1e-12) break;
        inside = nearest_in_bounds(inside + open * (std::abs(rise) / glm::dot(open, open)));
    }
    camera.move(inside - center);
    // A pan that is blocked completely must leave no rounding error, or update() would report a change.
    const glm::dvec3 start = start_.precise_position();
    if (glm::distance(camera.precise_position(), start) <= rounding_error(camera)) camera.set_position(start);
}

void Limits::constrain_goal(Camera& goal, const Rules& rules) {
    if (!rules.orbits()) return turn_into_limits(goal, nullptr, rules);
    // Unlike the start of a frame, a goal may not stay past a limit. So the limits are not extended to it.
    Limits limits(rules, goal);
    limits.floor_.height = rules.floor;
    limits.low_ = rules.bounds.value_or(Box{}).low;
    limits.high_ = rules.bounds.value_or(Box{}).high;
    if (rules.target) goal.move(*rules.target - goal.precise_view_center());
    limits.constrain_angles_and_distance(goal, nullptr);
    limits.settle(goal);
}

void Limits::constrain_glide(Camera& view, const Camera& goal) const {
    if (!rules_.orbits()) return turn_into_limits(view, &start_, rules_);
    if (rules_.pans_on_ground && !rules_.target) keep_view_center_on_ground(view, start_, goal);
    constrain_angles_and_distance(view, &start_);
    if (!rules_.target) settle(view);
}

void Limits::constrain_angles_and_distance(Camera& view, const Camera* before) const {
    const ViewPivot center(view, view_vector(view));
    turn_into_limits(view, before, rules_);
    view.move(center.offset(view));

    const double earlier = before != nullptr ? apparent_distance(*before) : distances_.low;
    const double distance = std::clamp(apparent_distance(view), std::min<double>(distances_.low, earlier),
                                       std::max<double>(distances_.high, earlier));
    if (distance == apparent_distance(view)) return;
    if (is_orthographic(view)) {
        view.lens().set_orthographic_height(clamp_length(distance * size_per_distance(view)));
    } else {
        set_distance_from_view_center(view, distance);
    }
}

CAMKIT_DETAIL_END
