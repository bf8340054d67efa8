// One frame of orbit and trackball: find the pivot, then turn, pan and zoom about it. Each of the three is
// requested, smoothed, limited and applied. Orbiting::steer() follows the helpers.
#include "orbiting.hpp"

#include <camera/rotation/trackball.hpp>

CAMKIT_DETAIL_BEGIN
namespace {

// Returns the outward part of a drag beyond the ball's rim. That part keeps turning the scene, while motion
// along the rim rolls it.
glm::dvec2 outward_past_rim(const glm::dvec2& from, const glm::dvec2& to, double radius) {
    const auto beyond_rim = [&](const glm::dvec2& at) {
        return std::max<double>(glm::length(at) - radius, 0);
    };
    const glm::dvec2 farther = glm::length(to) > glm::length(from) ? to : from;
    return farther * ((beyond_rim(to) - beyond_rim(from)) / glm::length(farther));
}

// Returns the camera turn that makes the scene appear to rotate with the dragged ball.
Turn trackball_turn(const Camera& camera, const FrameInput& input, const Rules& rules,
                    const std::optional<glm::dvec2>& last_cursor, const std::optional<glm::dvec3>& picked) {
    if (!input.looks()) return {};
    // The cursor's own motion is preferred, because it is in viewport units. `look` is in window units.
    const glm::dvec2 motion = input.cursor - last_cursor.value_or(input.cursor);
    const glm::dvec2 start =
        input.cursor - (motion != glm::dvec2(0.0) ? motion : input.look) * rules.look_sign;

    // The ball is centered on the pivot, and is round even if the pixels are not square.
    const Intrinsics lens = camera.lens().intrinsics();
    const auto seen = picked ? project(camera, *picked) : std::nullopt;
    const glm::dvec2 center =
        within_viewport(seen ? glm::dvec2(*seen) : glm::dvec2(lens.cx, lens.cy), camera.lens());
    const glm::dvec2 square(lens.fy / lens.fx, 1);
    const double radius = std::min<double>(lens.width * square.x, lens.height) / 2;
    const glm::dvec2 from = (start - center) * square;
    const glm::dvec2 to = (input.cursor - center) * square;

    // A captured cursor can leave the picture. There is no rim there, so the whole drag turns the scene.
    const bool passes_rim =
        input.dragging && std::max<double>(glm::dot(from, from), glm::dot(to, to)) > radius * radius;
    const bool is_outside = passes_rim && within_viewport(start, camera.lens()) != start;
    const AxisAngle ball = is_outside ? AxisAngle() : trackball_rotation(from, to, {0, 0}, radius);
    glm::dvec3 rotation = ball.axis * ball.angle.in_radians();
    if (passes_rim) {
        const glm::dvec2 drag = is_outside ? to - from : outward_past_rim(from, to, radius);
        rotation += glm::dvec3(drag.y, drag.x, 0) / radius;  // This is the rate at the ball's center.
    }
    // The camera turns the opposite way to the ball. Roll is about forward, which is -z, so its sign flips
    // twice.
    return {-rotation.x, -rotation.y, rotation.z};
}

// Does the work of along_surface() for a level plane.
glm::dvec3 along_ground(const Camera& camera, const glm::dvec3& to_pivot, const glm::dvec2& from,
                        const glm::dvec2& to) {
    const glm::dvec3 up = camera.precise_world_up();
    const glm::dvec3 forward = camera.precise_forward();
    const auto aside = [&](const glm::dvec2& at) {
        return sideways(camera, window_point(camera.lens(), at.x, at.y));
    };
    if (is_orthographic(camera)) {
        // The rays are parallel, so a ray that starts higher meets the ground farther along the view.
        const glm::dvec3 shift = aside(to) - aside(from);
        const double slope = height_of(forward, camera);
        const double farther = -height_of(shift, camera) /
                               std::copysign(std::max<double>(std::abs(slope), min_ground_slope), slope);
        return perpendicular_part(shift + forward * farther, up);
    }
    const double rise = height_of(to_pivot, camera);
    const glm::dvec3 toward_plane = rise > rounding_error(camera) ? up : -up;
    const double distance = glm::length(to_pivot);
    const double height = std::max<double>(std::abs(rise), distance * min_ground_slope / 2);
    const auto ground_under = [&](const glm::dvec2& at) {
        const glm::dvec3 ray = forward + aside(at);
        const glm::dvec3 level = perpendicular_part(ray, up);
        const double descent = glm::dot(ray, toward_plane);
        const double too_flat = min_ground_slope * glm::length(level) - descent;
        // Near the horizon and above it, the point moves at the speed of an ordinary pan.
        return too_flat > 0 ? safe_normalize(level) * (height / min_ground_slope + too_flat * distance)
                            : level * (height / descent);
    };
    return ground_under(to) - ground_under(from);
}

// A pan or a zoom holds on to a plane through the pivot. The plane faces the camera, or is level with
// pan_on_ground. Returns the vector between the points of that plane under two screen positions.
glm::dvec3 along_surface(const Camera& camera, const Rules& rules, const glm::dvec3& to_pivot,
                         const glm::dvec2& from, const glm::dvec2& to) {
    if (rules.pans_on_ground) return along_ground(camera, to_pivot, from, to);
    return pan_offset(camera.lens(), glm::dot(to_pivot, camera.precise_forward()), from - to,
                      camera_axes(camera));
}

// Returns the vector along that plane from the view axis to the picked point, or else to the cursor.
glm::dvec3 aside_to_zoom(const Camera& camera, const std::optional<glm::dvec2>& cursor, const Rules& rules,
                         const std::optional<glm::dvec3>& picked) {
    const auto seen = picked ? project(camera, *picked) : std::nullopt;
    if (!seen && !(cursor && rules.can_pan)) return glm::dvec3(0.0);
    return along_surface(camera, rules, picked ? *picked - camera.precise_position() : view_vector(camera),
                         principal_point(camera.lens()),
                         seen ? glm::dvec2(*seen) : within_viewport(*cursor, camera.lens()));
}

// Returns this frame's part of a flick. Pressing a key stops the flick.
glm::dvec3 coast(Smoother<glm::dvec3>& remaining, bool is_allowed, const FrameInput& input,
                 const Rules& rules) {
    if (input.holds_a_key() || !is_allowed) remaining = {};
    return remaining.smooth({glm::dvec3(0.0), glm::dvec3(0.0)}, Damping(rules.coast_half_life, input.dt));
}

}  // namespace

CAMKIT_DETAIL_FLATTEN void Orbiting::steer(Camera& camera, const FrameInput& input, const Rules& rules,
                                           const Limits& limits) {
    const Frame frame{camera, input, rules, limits};
    enter_phase(frame);
    if (picked_ && (!input.is_idle() || needs_pivot()) && !rules.pans_on_ground) {
        limits.slide_view_center(camera, pivot_depth(camera));
    }

    const glm::dvec3 dragged_turn = turn(frame);
    const glm::dvec3 dragged_pan = pan(frame);
    const std::optional<glm::dvec3> zoomed_about = zoom(frame);
    limits.settle(camera, picked_);

    pivot_ = picked_ ? *picked_ : zoomed_about.value_or(camera.precise_view_center());
    leave_phase(frame, {dragged_turn, dragged_pan});
    if (!zoomed_about && phase_ == Phase::idle) pivot_.reset();
}

glm::dvec3 Orbiting::to_pivot(const Camera& camera) const {
    return picked_ ? *picked_ - camera.precise_position() : view_vector(camera);
}

double Orbiting::pivot_depth(const Camera& camera) const {
    return picked_ ? glm::dot(to_pivot(camera), camera.precise_forward()) : camera.focus_distance();
}

// Returns the part of the turn that came from the drag.
glm::dvec3 Orbiting::turn(const Frame& frame) {
    const auto& [camera, input, rules, limits] = frame;
    const glm::dvec3 coasted = coast(coast_turn_, rules.can_turn, input, rules);
    if (!rules.can_turn) {
        turn_ = {};
        return glm::dvec3(0.0);
    }
    Requested<Turn> requested =
        rules.stays_level()
            ? requested_turn(camera.lens(), input, rules, Angle::degrees(0.3))
            : Requested<Turn>{trackball_turn(camera, input, rules, drag_.cursor, picked_), input.turn_rate};
    const glm::dvec3 dragged(requested.at_once.pitch, requested.at_once.yaw, requested.at_once.roll);

    // With coasting, a drag follows the cursor exactly, and only the keys are smoothed.
    const glm::dvec3 direct = rules.coast_half_life > 0 ? dragged + coasted : glm::dvec3(0.0);
    if (rules.coast_half_life > 0) requested.at_once = {};
    const Turn smoothed = turn_.smooth(requested, input.turn_damping);
    const Turn turn{smoothed.pitch + direct.x, smoothed.yaw + direct.y, smoothed.roll + direct.z};

    // The camera turns in place, and then moves so that the pivot returns to its place in the picture.
    const ViewPivot in_picture(camera, to_pivot(camera));
    if (rules.stays_level()) {
        TurnLimits room(camera, rules);
        room.pitch.narrow_to(limits.floor().pitch_room(camera, to_pivot(camera)));
        turn_.turn_level(camera, turn, room, input);
    } else {
        Turning::turn_freely(camera, turn);
    }
    camera.move(in_picture.offset(camera));
    return dragged;
}

// Returns the part of the pan that came from the drag.
glm::dvec3 Orbiting::pan(const Frame& frame) {
    const auto& [camera, input, rules, limits] = frame;
    const glm::dvec3 coasted = coast(coast_pan_, rules.can_pan, input, rules);
    const bool has_input = input.pans() || input.move.right != 0 || input.move.up != 0;
    if (!has_input && key_pan_.is_at_rest() && coasted == glm::dvec3(0.0)) return glm::dvec3(0.0);

    constexpr double viewport_heights_per_second = 0.6;  // This is the rate of a held key.
    const double speed = viewport_heights_per_second * camera.lens().viewport().y * input.speed_factor;
    const glm::dvec2 keys_as_drag = glm::dvec2(-input.move.right, input.move.up) * speed;
    if (!rules.can_pan) key_pan_ = {};
    const glm::dvec2 keys = key_pan_.smooth({glm::dvec2(0.0), keys_as_drag}, input.damping);

    const glm::dvec3 dragged =
        input.pans() ? along_surface(camera, rules, to_pivot(camera), input.cursor, input.cursor - input.pan)
                     : glm::dvec3(0.0);
    const glm::dvec3 by_keys = pan_offset(camera.lens(), pivot_depth(camera), keys,
                                          rules.pans_on_ground ? ground_axes(camera) : camera_axes(camera));
    camera.move(limits.floor().slide(camera, dragged + coasted + by_keys));
    return dragged;
}

// Returns the point that stayed fixed in the picture, if there was a zoom.
std::optional<glm::dvec3> Orbiting::zoom(const Frame& frame) {
    const auto& [camera, input, rules, limits] = frame;
    if (!rules.can_zoom) zoom_ = {};
    if (!input.zooms_orbit() && zoom_.is_at_rest()) return std::nullopt;
    const auto cursor = input.has_cursor() ? std::optional(input.cursor) : std::nullopt;
    // A smoothed zoom continues toward the place where the cursor was when the wheel turned.
    const bool is_new_zoom = input.scroll != 0 || input.move.forward != 0;
    if (is_new_zoom) zoom_cursor_ = rules.zooms_to_cursor ? cursor : std::nullopt;
    const double amount = zoom_.smooth(
        requested_zoom(input.scroll, input.move.forward, rules.zoom_per_notch, input), input.damping);

    std::optional<glm::dvec3> fixed;
    if (amount != 0 || !zoom_.is_at_rest()) fixed = zoom_by(amount, zoom_cursor_, zoom_, frame);
    if (Smoother<double> none; input.pinch != 0) fixed = zoom_by(-input.pinch, cursor, none, frame);
    return fixed;
}

// A zoom scales the camera about a point that stays fixed in the picture. Returns that point.
glm::dvec3 Orbiting::zoom_by(double amount, const std::optional<glm::dvec2>& cursor,
                             Smoother<double>& smoother, const Frame& frame) {
    const auto& [camera, input, rules, limits] = frame;
    // In perspective, the eye moves toward the point. An orthographic lens gets a new height instead, and its
    // eye only moves sideways.
    const bool is_parallel = is_orthographic(camera);
    const glm::dvec3 way = is_parallel ? aside_to_zoom(camera, cursor, rules, picked_)
                           : picked_   ? to_pivot(camera)
                                       : to_pivot(camera) + aside_to_zoom(camera, cursor, rules, picked_);
    const glm::dvec3 fixed = (is_parallel ? camera.precise_view_center() : camera.precise_position()) + way;

    const double size = view_size_of(camera);
    const double zoomed =
        zoomed_size(size, amount, limits.room_to_zoom(camera, way, pivot_depth(camera)), smoother);
    const glm::dvec3 offset = way * (1 - zoomed / size);
    const Floor& floor = limits.floor();
    if (!camera.move(floor.zoom_slides(camera) ? floor.slide(camera, offset) : offset)) return fixed;
    is_parallel ? camera.lens().set_orthographic_height(zoomed) : camera.set_focus_distance(zoomed);
    if (zoomed > size && !rules.obstacles) back_away_for_height(camera, floor.lengths_above(camera).high);
    coast_pan_.scale(zoomed / size);  // A coasting pan keeps its speed in the picture.
    return fixed;
}

CAMKIT_DETAIL_END
