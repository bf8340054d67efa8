// An orbit is idle, dragging or coasting. Each phase owns its state, which ends with it.
#include "../../camera/timing.hpp"
#include "orbiting.hpp"

#include "frame.hpp"

#include <utility>

CAMKIT_DETAIL_BEGIN

std::optional<glm::dvec3> pick_at(const glm::dvec2& position, const Camera& camera, const Rules& rules,
                                  const Limits& limits) {
    if (!rules.pick || !rules.can_pan) return std::nullopt;
    const glm::dvec2 inside = within_viewport(position, camera.lens());
    const auto point = rules.pick(ray_through(camera, inside.x, inside.y));
    const auto seen = point && is_within(*point, max_length) ? project(camera, *point) : std::nullopt;
    // Zooming out may have left the point at the limit, give or take the rounding of a hook in floats.
    return seen && (is_orthographic(camera) || seen->z <= limits.distances().high * (1 + 1e-6))
               ? point
               : std::nullopt;
}

// Another finger or another button can take over with no frame between. That is a new drag, with a new pivot
// and none of the old one's speed.
bool Orbiting::Dragging::starts_anew(const FrameInput& input) {
    const bool turns = is_any_nonzero(input.look.x, input.look.y);
    const bool pans = is_any_nonzero(input.pan.x, input.pan.y, input.pinch);
    if (!turns && cursor && input.dragging && input.cursor != *cursor &&
        glm::distance(input.cursor - input.pan, *cursor) > 1) {
        hand = Hand::jumped;
        flick = {};
    }
    if (turns == pans) return false;
    const Hand before = std::exchange(hand, turns ? Hand::turned : Hand::panned);
    return before != Hand::rested && before != hand;
}

// `pick` is asked when a drag starts, and when the wheel turns outside one. The point is held for as long as
// the drag or its momentum lasts.
void Orbiting::enter_phase(const Camera& camera, const FrameInput& input, const Rules& rules,
                           const Limits& limits) {
    const auto picked = [&] {
        return pick_at(
            input.has_cursor() ? input.cursor - input.look - input.pan : principal_point(camera.lens()),
            camera, rules, limits);
    };
    const auto let_go_if_lost = [&](Pivot& pivot) {
        if (pivot && !(rules.pick && rules.can_pan && project(camera, *pivot))) pivot.reset();
    };
    Dragging* const drag = std::get_if<Dragging>(&phase_);

    // An app that does not set Input::dragging still drags for as long as the mouse moves.
    if (input.in_drag()) {
        const bool goes_on = drag != nullptr && (drag->cursor || !input.dragging);
        if (goes_on && !drag->starts_anew(input)) return let_go_if_lost(drag->pivot);
        phase_ = Dragging{picked(), std::nullopt, {}, goes_on ? drag->hand : Dragging::Hand::rested};
        return;
    }
    if (drag != nullptr) {
        // An app that waits for events has no frames while the mouse rests, so a long last frame is a rest.
        if (drag->cursor && input.dt > longest_ordinary_frame) drag->flick = {};
        phase_ = Coasting{drag->pivot, Coast(drag->flick, rules.coast_half_life)};
    } else if (std::holds_alternative<Idle>(phase_) && !input.is_idle()) {
        phase_ = Coasting();
    }
    Coasting* const coasting = std::get_if<Coasting>(&phase_);
    if (coasting == nullptr) return;
    if (!still_needs_pivot()) coasting->pivot.reset();
    let_go_if_lost(coasting->pivot);
    if (input.scroll != 0 || input.pinch != 0) coasting->pivot = picked();
}

const Orbiting::Pivot& Orbiting::picked_pivot() const {
    static constexpr Pivot none;
    if (const Dragging* const drag = std::get_if<Dragging>(&phase_)) return drag->pivot;
    if (const Coasting* const coasting = std::get_if<Coasting>(&phase_)) return coasting->pivot;
    return none;
}

void Orbiting::leave_phase(const Frame& frame, const DragStep& dragged) {
    const FrameInput& input = frame.input;
    if (Dragging* const drag = std::get_if<Dragging>(&phase_)) {
        // A frame in which the button came up is only partly a drag, so it is measured only if it was long.
        const bool is_short_release = drag->cursor && !input.dragging && input.dt <= longest_ordinary_frame;
        if (frame.rules.coast_half_life > 0 && !is_short_release) {
            drag->flick.measure(dragged, glm::length(input.look + input.pan), input.dt);
        }
        drag->cursor.reset();
        if (input.dragging) drag->cursor = input.cursor;
    } else if (const Coasting* const coasting = std::get_if<Coasting>(&phase_)) {
        if (!still_needs_pivot() && coasting->coast.pan.is_at_rest()) phase_ = Idle();
    }
}

// A pan that coasts takes the pivot out of the picture, so that does not count.
bool Orbiting::still_needs_pivot() const {
    const Coasting* const coasting = std::get_if<Coasting>(&phase_);
    return !turn_.is_at_rest() || !zoom_.is_at_rest() ||
           (coasting != nullptr && !coasting->coast.turn.is_at_rest());
}

void Orbiting::catch_coast() {
    if (Coasting* const coasting = std::get_if<Coasting>(&phase_)) coasting->coast = {};
}

void Orbiting::drop_turn() {
    turn_ = {};
    if (Dragging* const drag = std::get_if<Dragging>(&phase_)) drag->flick.drop_turn();
    if (Coasting* const coasting = std::get_if<Coasting>(&phase_)) coasting->coast.turn = {};
}

void Orbiting::drop_momentum() {
    const Dragging* const drag = std::get_if<Dragging>(&phase_);
    Orbiting still;
    if (drag != nullptr && drag->cursor) still.phase_ = Dragging{drag->pivot, drag->cursor, {}};
    *this = still;
}

CAMKIT_DETAIL_END
