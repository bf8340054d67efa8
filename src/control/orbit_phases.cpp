// An orbit is idle, dragging or coasting. This file changes between those phases, and picks the pivot.
#include "../camera/timing.hpp"
#include "orbiting.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN

// This is an exponential moving average of the speed, with a half-life of 25 ms.
void Flick::measure(const DragStep& step, double pixels, double dt) {
    constexpr double longest_rest = 0.1;  // After a pause of this many seconds, the flick starts anew.
    seconds_at_rest_ = pixels > 0 ? 0 : seconds_at_rest_ + dt;
    seconds_ += dt;
    if (seconds_at_rest_ >= longest_rest) {
        weighted_speed_ = {};
        weight_ = pixels_since_rest_ = 0;
    }
    if (dt < 1e-9 || (weight_ == 0 && pixels == 0)) return;
    const double decay = std::exp2(-dt / 0.025);
    weighted_speed_ = {glm::mix(step.turn / dt, weighted_speed_.turn, decay),
                       glm::mix(step.pan / dt, weighted_speed_.pan, decay)};
    weight_ = glm::mix(1.0, weight_, decay);
    pixels_since_rest_ += pixels;
}

DragStep Flick::reach(double half_life) const {
    // A resting mouse often slips by a pixel or two as the button comes up. That is not a flick.
    constexpr double longest_slip_pixels = 3;
    // The last finger of a pinch leaves a moment after the other finger. That is not a flick either.
    constexpr double shortest_flick_seconds = 0.045;
    if (pixels_since_rest_ <= longest_slip_pixels || seconds_ < shortest_flick_seconds) return {};
    // A drag counts as lasting at least 25 ms. Otherwise a twitch in one short frame would have a huge speed.
    const double seconds = Damping(half_life, 0).time_constant() / std::max<double>(weight_, 0.5);
    return {weighted_speed_.turn * seconds, weighted_speed_.pan * seconds};
}

std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera, const Rules& rules,
                                  const Limits& limits) {
    if (!rules.pick || !rules.can_pan) return std::nullopt;
    const glm::dvec2 inside = within_viewport(position, camera.lens());
    const auto point = (*rules.pick)(ray_through(camera, inside.x, inside.y));
    const auto seen = point && is_within(*point, max_length) ? project(camera, *point) : std::nullopt;
    // After zooming out, the point may be exactly at max_distance. The margin allows for a hook's float
    // rounding.
    const bool is_usable =
        seen && (is_orthographic(camera) || seen->z <= limits.distances().high * (1 + 1e-6));
    return is_usable ? point : std::nullopt;
}

// Another finger or button can take over a drag between two frames. That counts as a new drag, which picks a
// new pivot and has none of the old drag's speed.
bool Orbiting::Drag::restarts(const FrameInput& input) {
    const bool turns = input.looks();
    if (!turns && cursor && input.dragging && input.cursor != *cursor &&
        glm::distance(input.cursor - input.pan, *cursor) > 1) {
        gesture = Gesture::jumped;
        flick = {};
    }
    if (turns == (input.pans() || input.pinch != 0)) return false;
    const Gesture before = std::exchange(gesture, turns ? Gesture::turned : Gesture::panned);
    return before != Gesture::none && before != gesture;
}

// The `pick` hook is called when a drag starts, and when the wheel turns outside a drag. Its point is kept
// for as long as the drag or the momentum lasts.
void Orbiting::enter_phase(const Frame& frame) {
    const auto& [camera, input, rules, limits] = frame;
    bool picks = false;
    if (input.in_drag()) {
        const bool continues = phase_ == Phase::dragging && (drag_.cursor || !input.dragging);
        picks = !continues || drag_.restarts(input);
        if (picks) drag_ = {std::nullopt, {}, continues ? drag_.gesture : Gesture::none};
        phase_ = Phase::dragging;
        drop_coast();
    } else {
        if (phase_ == Phase::dragging) {
            // An app that waits for events draws nothing while the mouse rests, so a long frame is a rest.
            if (drag_.cursor && input.dt > longest_ordinary_frame) drag_.flick = {};
            // The whole distance of the flick is requested at once, and smoothing spreads it over time.
            const DragStep reach = std::exchange(drag_, {}).flick.reach(rules.coast_half_life);
            coast_turn_.smooth({reach.turn, glm::dvec3(0.0)}, Damping(rules.coast_half_life, 0));
            coast_pan_.smooth({reach.pan, glm::dvec3(0.0)}, Damping(rules.coast_half_life, 0));
        }
        if (phase_ == Phase::dragging || !input.is_idle()) phase_ = Phase::coasting;
        if (!needs_pivot()) picked_.reset();
        picks = input.scroll != 0 || input.pinch != 0;
    }
    if (picks) {
        const glm::dvec2 start = input.cursor - input.look - input.pan;
        picked_ = pick_at(input.has_cursor() ? start : principal_point(camera.lens()), camera, rules, limits);
    } else if (picked_ && !(rules.pick && rules.can_pan && project(camera, *picked_))) {
        picked_.reset();
    }
}

void Orbiting::leave_phase(const Frame& frame, const DragStep& dragged) {
    const FrameInput& input = frame.input;
    if (phase_ == Phase::dragging) {
        // The drag filled only part of the frame in which the button came up, so that frame would give too
        // low a speed. It is measured only if it was long.
        const bool is_short_release = drag_.cursor && !input.dragging && input.dt <= longest_ordinary_frame;
        if (frame.rules.coast_half_life > 0 && !is_short_release) {
            drag_.flick.measure(dragged, glm::length(input.look + input.pan), input.dt);
        }
        drag_.cursor = input.dragging ? std::optional(input.cursor) : std::nullopt;
    } else if (!needs_pivot() && coast_pan_.is_at_rest()) {
        phase_ = Phase::idle;
    }
}

void Orbiting::drop_turn() {
    turn_ = {};
    drag_.flick.drop_turn();
    coast_turn_ = {};
}

void Orbiting::drop_momentum() {
    const Orbiting before = std::exchange(*this, {});
    if (!before.drag_.cursor) return;
    phase_ = Phase::dragging;
    drag_.cursor = before.drag_.cursor;
    picked_ = before.picked_;
}

CAMKIT_DETAIL_END
