// A frame of orbit and trackball: find the pivot, then turn, pan and zoom about it. Each of the three is
// wanted, smoothed, limited and applied. phases.cpp says when a drag and a coast begin and end.
#include "orbiting.hpp"

#include "../../camera/view_pivot.hpp"
#include "ball.hpp"
#include "frame.hpp"
#include "surface.hpp"

CAMKIT_DETAIL_BEGIN

void Orbiting::steer(Camera& camera, const FrameInput& input, const Rules& rules, const Limits& limits) {
    enter_phase(camera, input, rules, limits);
    const Frame frame{camera, input, rules, limits, picked_pivot()};
    if (frame.pivot && (!input.is_idle() || still_needs_pivot()) && !rules.pans_on_ground) {
        limits.slide_view_center(camera, frame.pivot_depth());
    }

    // With a scene, each of the three moves would work out the clip planes anew.
    const bool holds_planes = Access::scene(camera) && Access::hold_planes(camera);
    const DragStep coasted = coast(frame);
    const glm::dvec3 dragged_turn = turn(frame, coasted.turn);
    const glm::dvec3 dragged_pan = pan(frame, coasted.pan);
    const Pivot zoomed_about = zoom(frame);
    if (holds_planes) camera.reset_clip_planes();
    limits.settle(camera, frame.pivot);

    pivot_ = frame.pivot ? *frame.pivot : zoomed_about ? *zoomed_about : camera.precise_view_center();
    leave_phase(frame, {dragged_turn, dragged_pan});
    if (!zoomed_about && std::holds_alternative<Idle>(phase_)) pivot_.reset();
}

// This frame's share of a flick. A key catches it.
DragStep Orbiting::coast(const Frame& frame) {
    Coasting* const coasting = std::get_if<Coasting>(&phase_);
    if (coasting == nullptr) return {};
    Coast& left = coasting->coast;
    if (frame.input.holds_a_key() || !frame.rules.can_turn) left.turn = {};
    if (frame.input.holds_a_key() || !frame.rules.can_pan) left.pan = {};
    const Easing easing(frame.rules.coast_half_life, frame.input.dt);
    const Wanted<glm::dvec3> nothing_new{glm::dvec3(0.0), glm::dvec3(0.0)};
    return {left.turn.smooth(nothing_new, easing), left.pan.smooth(nothing_new, easing)};
}

// Returns the drag's part of the turn.
glm::dvec3 Orbiting::turn(const Frame& frame, const glm::dvec3& coasted) {
    const auto& [camera, input, rules, limits, pivot] = frame;
    if (!rules.can_turn) {
        turn_ = {};
        return glm::dvec3(0.0);
    }
    const Dragging* const drag = std::get_if<Dragging>(&phase_);
    Wanted<Turn> wanted =
        rules.stays_level()
            ? wanted_turn(camera.lens(), input, rules, Angle::degrees(0.3))
            : Wanted<Turn>{
                  trackball_turn(camera, input, rules, drag != nullptr ? drag->cursor : std::nullopt, pivot),
                  input.turn_rate};
    const glm::dvec3 dragged(wanted.at_once.pitch, wanted.at_once.yaw, wanted.at_once.roll);

    // A drag that will coast sticks to the cursor, so then only the keys are smoothed.
    const glm::dvec3 direct = rules.coast_half_life > 0 ? dragged + coasted : glm::dvec3(0.0);
    if (rules.coast_half_life > 0) wanted.at_once = {};
    const Turn smoothed = turn_.smooth(wanted, input.turn_easing);
    const Turn turn{smoothed.pitch + direct.x, smoothed.yaw + direct.y, smoothed.roll + direct.z};

    // The camera turns in place, and then moves so that the pivot is where it was in the picture.
    const ViewPivot in_picture(camera, frame.to_pivot());
    if (rules.stays_level()) {
        turn_.turn_level(camera, turn, limits.room_to_turn(camera, frame.to_pivot(), turn_.pitch_reach(turn)),
                         input);
    } else {
        Turning::turn_freely(camera, turn);
    }
    camera.move(in_picture.offset(camera));
    return dragged;
}

// Returns the drag's part of the pan.
glm::dvec3 Orbiting::pan(const Frame& frame, const glm::dvec3& coasted) {
    const auto& [camera, input, rules, limits, pivot] = frame;
    const bool is_asked_for = is_any_nonzero(input.pan.x, input.pan.y, input.held.right, input.held.up);
    if (!is_asked_for && held_pan_.is_at_rest() && coasted == glm::dvec3(0.0)) return glm::dvec3(0.0);

    constexpr double viewport_heights_per_second = 0.6;  // for a held key or a full stick
    const double speed = viewport_heights_per_second * camera.lens().viewport().y * input.speed_factor;
    const glm::dvec2 keys_as_drag = glm::dvec2(-input.held.right, input.held.up) * speed;
    if (!rules.can_pan) held_pan_ = {};
    const glm::dvec2 held = held_pan_.smooth({glm::dvec2(0.0), keys_as_drag}, input.easing);

    const glm::dvec3 dragged =
        !is_any_nonzero(input.pan.x, input.pan.y)
            ? glm::dvec3(0.0)
            : along_surface(camera, rules, frame.to_pivot(), input.cursor, input.cursor - input.pan);
    const glm::dvec3 by_keys = pan_offset(camera.lens(), frame.pivot_depth(), held,
                                          rules.pans_on_ground ? ground_axes(camera) : camera_axes(camera));
    camera.move(limits.allowed_pan(camera, dragged + coasted + by_keys));
    return dragged;
}

// Returns the point that it held, if it zoomed.
Orbiting::Pivot Orbiting::zoom(const Frame& frame) {
    const auto& [camera, input, rules, limits, pivot] = frame;
    if (!rules.can_zoom) zoom_ = {};
    if (!input.zooms() && zoom_.is_at_rest()) return std::nullopt;
    const auto cursor = [&frame] {
        return frame.input.has_cursor() ? std::optional(frame.input.cursor) : std::nullopt;
    };
    // A smoothed zoom goes on toward where the cursor was when it was asked for.
    if (is_any_nonzero(input.scroll, input.held.forward)) {
        zoom_cursor_ = rules.zooms_to_cursor ? cursor() : std::nullopt;
    }
    const double amount = zoom_.smooth(
        wanted_zoom(input.scroll, input.held.forward, rules.log_of_zoom_per_notch(), input), input.easing);

    Pivot held;
    if (amount != 0 || !zoom_.is_at_rest()) held = zoom_by(amount, zoom_cursor_, zoom_, frame);
    if (Smoother<double> none; input.pinch != 0) held = zoom_by(-input.pinch, cursor(), none, frame);
    return held;
}

// A zoom scales the camera about a point that stays put in the picture. Returns that point.
glm::dvec3 Orbiting::zoom_by(double amount, const std::optional<glm::dvec2>& cursor,
                             Smoother<double>& still_to_come, const Frame& frame) {
    const auto& [camera, input, rules, limits, pivot] = frame;
    // In perspective the eye dollies toward the point. An orthographic lens gets a new height, and the eye
    // only moves sideways.
    const bool is_parallel = is_orthographic(camera);
    const glm::dvec3 way = is_parallel ? aside_to_zoom(camera, cursor, rules, pivot)
                           : pivot     ? frame.to_pivot()
                                       : frame.to_pivot() + aside_to_zoom(camera, cursor, rules, pivot);
    const glm::dvec3 held = (is_parallel ? camera.precise_view_center() : camera.precise_position()) + way;

    const double size = view_size_of(camera);
    const Range sizes = limits.room_to_zoom(camera, way, frame.pivot_depth());
    const double zoomed = zoomed_size(size, amount, sizes.low, sizes.high, still_to_come);
    if (!camera.move(limits.allowed_zoom(camera, way * (1 - zoomed / size)))) return held;
    is_parallel ? camera.lens().set_orthographic_height(zoomed) : camera.set_focus_distance(zoomed);
    if (is_parallel && zoomed > size && !rules.obstacles) {
        back_away_for_height(camera, limits.room_for_boom(camera).high);
    }

    // So that a flick keeps its speed in the picture.
    if (Coasting* const coasting = std::get_if<Coasting>(&phase_)) coasting->coast.pan.scale(zoomed / size);
    return held;
}

CAMKIT_DETAIL_END
