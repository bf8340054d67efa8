// A frame of orbit and trackball: find the anchor, then turn, pan and zoom about it, then keep to the limits.
// Frame::run has that order, and the steps follow it.
#include <camera/detail/circle.hpp>

#include "../../camera/view_anchor.hpp"
#include "../turning.hpp"
#include "ball.hpp"
#include "boom.hpp"
#include "floor.hpp"
#include "surface.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN
namespace {

bool may_move_view_center(const Parts& parts) {
    return parts.zoom->can_pan && !target_of(parts);
}

// Where the line of view meets the picture.
glm::dvec2 principal_point(const Lens& lens) {
    const Intrinsics intrinsics = lens.intrinsics();
    return {intrinsics.cx, intrinsics.cy};
}

// What `pick` says is at a screen position, if that is a point that the camera can hold.
std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera,
                                  const ZoomSettings& settings, const Bounds& bounds) {
    const auto point = settings.pick(ray_through(camera, position.x, position.y));
    const auto seen = point && is_within(*point, max_length) ? project(camera, *point) : std::nullopt;
    // Zooming out may have left the point at the limit, give or take the rounding of a hook in floats.
    return seen && (is_orthographic(camera) || seen->z <= bounds.farthest * (1 + 1e-6)) ? point
                                                                                        : std::nullopt;
}

}  // namespace

class Circle::Frame {
public:
    Frame(Camera& camera, const FrameInput& input, const Parts& parts, Gesture& gesture, const Bounds& bounds)
        : camera_(camera),
          input_(input),
          parts_(parts),
          settings_(*parts.zoom),
          gesture_(gesture),
          bounds_(bounds),
          floor_(&camera, parts.ground),
          surface_(surface_for(parts.ground)),
          coasting_(settings_.coast_half_life, input.dt),
          in_drag_(input.dragging || input.mouse_moved()) {}

    // Returns the point that it held, if any.
    std::optional<glm::dvec3> run() {
        const Camera start = camera_;
        const double center_height = height_of(camera_.precise_view_center(), camera_);
        const bool is_in_motion = !input_.is_idle() || gesture_.still_needs_anchor();
        find_anchor();
        moved_ = gesture_.anchor && is_in_motion;
        if (moved_) surface_.place_view_center(camera_, *gesture_.anchor, bounds_);

        const Stroke coasted = coast();
        const glm::dvec3 dragged_turn = turn(coasted.turn);
        const glm::dvec3 dragged_pan = pan(coasted.pan);
        measure_flick({dragged_turn, dragged_pan});
        const std::optional<glm::dvec3> zoomed_about = zoom();

        if (moved_) {
            surface_.settle_view_center(camera_, center_height, gesture_.anchor, bounds_);
            if (floor_.exists() && !floor_.bring_eye_up(camera_, *parts_.level, bounds_)) camera_ = start;
        }
        next_phase();

        if (gesture_.anchor && (gesture_.phase != Phase::idle || zoomed_about)) return gesture_.anchor;
        if (zoomed_about || gesture_.phase == Phase::idle) return zoomed_about;
        return camera_.precise_view_center();
    }

private:
    // From the eye to the picked point, or to the view center if there is none.
    glm::dvec3 to_anchor() const {
        return gesture_.anchor ? *gesture_.anchor - camera_.precise_position() : line_of_sight(camera_);
    }
    double anchor_depth() const { return glm::dot(to_anchor(), camera_.precise_forward()); }

    // `pick` is asked when a drag starts, and when the wheel turns outside one. The point is held for as long
    // as the drag or its momentum lasts.
    void find_anchor() {
        // An app that does not set Input::dragging still drags for as long as the mouse moves.
        const Phase phase = gesture_.phase;
        const bool drag_starts =
            phase != Phase::dragging && (input_.dragging || (in_drag_ && phase != Phase::letting_go));
        std::optional<glm::dvec3>& anchor = gesture_.anchor;
        const bool may_pick = settings_.pick && may_move_view_center(parts_);
        const bool is_held = in_drag_ || gesture_.still_needs_anchor();
        if (may_pick && (drag_starts || (!in_drag_ && input_.scroll != 0))) {
            const glm::dvec2 pressed_at =
                within_viewport(input_.cursor - input_.look - input_.pan, camera_.lens());
            anchor = pick_at(pressed_at, camera_, settings_, bounds_);
        } else if (anchor && !(may_pick && is_held && project(camera_, *anchor))) {
            anchor.reset();
        }
    }

    // This frame's share of a flick. A press or a key catches it.
    Stroke coast() {
        if (coasting_.half_life == 0 || (input_.holds_a_key() && !in_drag_)) gesture_.coast = {};
        if (!settings_.can_turn) gesture_.coast.drop_turn();
        if (!may_move_view_center(parts_)) gesture_.coast.drop_pan();
        // An app that waits for events has no frames while the mouse rests, so a long last frame counts too.
        if (is_release() && input_.dt > 0.1 && !in_drag_) gesture_.coast.measure({}, 0, input_.dt);
        if (in_drag_) gesture_.coast.halt();
        return in_drag_ || gesture_.coast.is_at_rest() ? Stroke() : gesture_.coast.go_on(coasting_);
    }
    bool is_release() const { return gesture_.phase == Phase::dragging && !input_.dragging; }

    // Returns the drag's part of the turn.
    glm::dvec3 turn(const glm::dvec3& coasted) {
        if (!settings_.can_turn) {
            gesture_.turn = {};
            return glm::dvec3(0.0);
        }
        const glm::dvec2 cursor_motion =
            gesture_.phase == Phase::dragging ? input_.cursor - gesture_.cursor : glm::dvec2(0.0);
        Wanted<Turn> wanted =
            parts_.way == Way::orbit
                ? wanted_turn(camera_.lens(), input_, *parts_.look, Angle::degrees(0.3))
                : Wanted<Turn>{turn_of_ball(camera_, input_, cursor_motion, gesture_.anchor),
                               input_.turn_rate};
        const glm::dvec3 dragged(wanted.at_once.pitch, wanted.at_once.yaw, wanted.at_once.roll);

        // A drag that will coast sticks to the cursor, so then only the keys are smoothed.
        const glm::dvec3 direct = coasting_.half_life > 0 ? dragged + coasted : glm::dvec3(0.0);
        if (coasting_.half_life > 0) wanted.at_once = {};
        const Turn smoothed = gesture_.turn.smooth(wanted, input_.turn_easing);
        const Turn turn{smoothed.pitch + direct.x, smoothed.yaw + direct.y, smoothed.roll + direct.z};

        // The camera turns in place, and then moves so that the anchor is where it was in the picture.
        const ViewAnchor anchor(camera_, to_anchor());
        if (parts_.way == Way::orbit) {
            TurnLimits limits(camera_, *parts_.level);
            limits.pitch.narrow_to(floor_.pitch_room(camera_, to_anchor(), *parts_.level));
            gesture_.turn.turn_level(camera_, turn, limits, input_);
        } else {
            Turning::turn_freely(camera_, turn);
        }
        move(anchor.offset(camera_));
        floor_.back_orthographic_eye_out(camera_);
        return dragged;
    }

    // Returns the drag's part of the pan.
    glm::dvec3 pan(const glm::dvec3& coasted) {
        constexpr double viewport_heights_per_second = 0.6;  // for a held key or a full stick
        const double speed = viewport_heights_per_second * camera_.lens().viewport().y * input_.pace;
        const glm::dvec2 keys_as_drag = glm::dvec2(-input_.held.right, input_.held.up) * speed;
        if (!may_move_view_center(parts_)) gesture_.held_pan = {};
        const glm::dvec2 held = gesture_.held_pan.smooth({glm::dvec2(0.0), keys_as_drag}, input_.easing);

        const glm::dvec3 dragged =
            input_.pan == glm::dvec2(0.0)
                ? glm::dvec3(0.0)
                : surface_.between(camera_, to_anchor(), input_.cursor, input_.cursor - input_.pan);
        const glm::dvec3 by_keys = pan_offset(camera_.lens(), anchor_depth(), held, surface_.axes(camera_));
        move(floor_.limit(camera_, dragged + coasted + by_keys));
        return dragged;
    }

    // A frame in which the button came up is only partly a drag, so it is measured only if it was long.
    void measure_flick(const Stroke& dragged) {
        if (coasting_.half_life == 0 || !in_drag_ || (is_release() && input_.dt <= 0.1)) return;
        gesture_.coast.measure(dragged, glm::length(input_.look + input_.pan), input_.dt);
    }

    // A zoom scales the camera about a point that stays put in the picture. Returns that point, if it zoomed.
    std::optional<glm::dvec3> zoom() {
        if (!settings_.can_zoom) gesture_.zoom = {};
        const double per_notch =
            clamped_or_default(settings_.zoom_per_notch, 0.01, 100, ZoomSettings().zoom_per_notch);
        const double amount = gesture_.zoom.smooth(
            wanted_zoom(input_.scroll, input_.held.forward, per_notch, input_), input_.easing);
        if (amount == 0 && gesture_.zoom.is_at_rest()) return std::nullopt;

        const double size = view_size_of(camera_);
        const glm::dvec3 held = is_orthographic(camera_) ? zoom_the_lens(amount) : zoom_by_moving(amount);
        // So that a flick keeps its speed in the picture.
        gesture_.coast.scale_pan(view_size_of(camera_) / size);
        moved_ = moved_ || view_size_of(camera_) != size;
        return held;
    }

    // In perspective the eye goes toward the point. The limits hold for a picked point and the view center
    // alike.
    glm::dvec3 zoom_by_moving(double amount) {
        const glm::dvec3 way = gesture_.anchor ? to_anchor() : to_anchor() + aside_to_cursor();
        const glm::dvec3 held = camera_.precise_position() + way;
        const double distance = camera_.focus_distance();
        const double per_depth = distance / clamp_length(anchor_depth());
        const double least = floor_.least_zoom(camera_, way, surface_.lets_a_zoom_tilt());
        const double low =
            std::max<double>(bounds_.nearest * std::max<double>(per_depth, 1), distance * least);
        const double high = bounds_.farthest * std::min<double>(per_depth, 1);
        const double zoomed =
            zoomed_size(distance, amount, clamp_length(low), clamp_length(high), gesture_.zoom);
        if (camera_.move(floor_.limit_zoom(camera_, way * (1 - zoomed / distance)))) {
            camera_.set_focus_distance(zoomed);
        }
        return held;
    }

    // An orthographic lens gets a new height, and the eye only moves sideways.
    glm::dvec3 zoom_the_lens(double amount) {
        const glm::dvec3 way = aside_to_cursor();
        const glm::dvec3 held = camera_.precise_view_center() + way;
        const double height = camera_.lens().orthographic_height();
        const double per_distance = size_per_distance(camera_);
        const double zoomed = zoomed_size(height, amount, clamp_length(bounds_.nearest * per_distance),
                                          clamp_length(bounds_.farthest * per_distance), gesture_.zoom);
        if (camera_.move(floor_.limit_zoom(camera_, way * (1 - zoomed / height)))) {
            camera_.lens().set_orthographic_height(zoomed);
        }
        return held;
    }

    // Along the surface, from the line of view to the picked point, or to the cursor if the zoom goes there.
    glm::dvec3 aside_to_cursor() const {
        const auto seen = gesture_.anchor ? project(camera_, *gesture_.anchor) : std::nullopt;
        if (!seen && !(settings_.zoom_to_cursor && may_move_view_center(parts_))) return glm::dvec3(0.0);
        const glm::dvec2 place = seen ? glm::dvec2(*seen) : within_viewport(input_.cursor, camera_.lens());
        return surface_.between(camera_, to_anchor(), principal_point(camera_.lens()), place);
    }

    void move(const glm::dvec3& offset) {
        moved_ = moved_ || offset != glm::dvec3(0.0);
        camera_.move(offset);
    }

    void next_phase() {
        gesture_.cursor = input_.cursor;
        gesture_.phase = input_.dragging                                                 ? Phase::dragging
                         : in_drag_                                                      ? Phase::letting_go
                         : gesture_.still_needs_anchor() || !gesture_.coast.is_at_rest() ? Phase::coasting
                                                                                         : Phase::idle;
    }

    Camera& camera_;
    const FrameInput& input_;
    const Parts& parts_;
    const ZoomSettings& settings_;
    Gesture& gesture_;
    const Bounds& bounds_;
    const Floor floor_;
    const Surface& surface_;
    const Easing coasting_;
    const bool in_drag_;
    bool moved_ = false;
};

void Circle::take_out_unused(FrameInput& input, const Parts& parts) const {
    surface_for(parts.ground).assign_keys(input.held);
    if (!parts.zoom->can_turn) {
        input.look = glm::dvec2(0.0);
        input.turn_rate = {};
    }
    if (!may_move_view_center(parts)) {
        input.pan = glm::dvec2(0.0);
        input.held.right = input.held.up = 0;
    }
    if (!parts.zoom->can_zoom) input.scroll = 0;
    if (!parts.zoom->can_zoom || target_of(parts)) input.held.forward = 0;
}

void Circle::steer(Camera& camera, const FrameInput& input, const Parts& parts) {
    // The automatic nearest distance goes by the view that the app set, so that a small part can be
    // magnified.
    if (view_size_of(camera) != size_as_left_) size_as_placed_ = view_size_of(camera);
    const Bounds bounds(&camera, *parts.zoom,
                        std::clamp(size_as_placed_ / (1000 * size_per_distance(camera)), 1e-7, 0.01));

    if (std::exchange(wants_new_view_center_, false) && parts.zoom->pick && !target_of(parts)) {
        const auto middle = pick_at(principal_point(camera.lens()), camera, *parts.zoom, bounds);
        if (middle) surface_for(nullptr).place_view_center(camera, *middle, bounds);
    }
    const auto held =
        Frame(camera, input, parts, input.is_fixed_step ? in_fixed_steps_ : in_frames_, bounds).run();
    if (!input.is_fixed_step) pivot_ = held;
    size_as_left_ = view_size_of(camera);
}

void Circle::limit_glide(Camera& view, const Camera* before, const Camera& goal, const Parts& parts) const {
    const Bounds bounds(before, *parts.zoom, min_length);
    move_onto_target(view, parts);
    if (parts.level != nullptr) {
        const ViewAnchor center(view, line_of_sight(view));
        apply_pitch_and_yaw_level(view, turn_into_limits(view, before, *parts.level));
        view.move(center.offset(view));
    }
    if (before != nullptr && !target_of(parts)) {
        surface_for(parts.ground).keep_view_center_on_it(view, *before, goal);
    }

    // A camera that is too near or too far already can only come back.
    const auto distance_of = [](const Camera& camera) {
        return view_size_of(camera) / size_per_distance(camera);
    };
    const double earlier = before != nullptr ? distance_of(*before) : bounds.nearest;
    const double distance = std::clamp(distance_of(view), std::min<double>(bounds.nearest, earlier),
                                       std::max<double>(bounds.farthest, earlier));
    if (distance != distance_of(view) && is_orthographic(view)) {
        view.lens().set_orthographic_height(clamp_length(distance * size_per_distance(view)));
    } else if (distance != distance_of(view)) {
        set_distance_from_view_center(view, distance);
    }
    bounds.move_back_in(view);
    if (parts.level != nullptr) Floor(before, parts.ground).bring_eye_up(view, *parts.level, bounds);
}

void Circle::drop_turn() {
    in_frames_.turn = {};
    in_frames_.coast.drop_turn();
}

// A drag that is under way keeps its anchor.
void Circle::drop_momentum() {
    in_fixed_steps_ = {};
    in_frames_ = in_frames_.phase == Phase::dragging
                     ? Gesture{Phase::dragging, in_frames_.anchor, in_frames_.cursor, {}, {}, {}, {}}
                     : Gesture();
    pivot_.reset();
}

CAMKIT_DETAIL_END
