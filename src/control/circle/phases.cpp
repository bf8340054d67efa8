// An orbit is idle, dragging or coasting. Each phase owns its state, which ends with it.
#include <camera/detail/circle.hpp>

#include "frame.hpp"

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

// `pick` is asked when a drag starts, and when the wheel turns outside one. The point is held for as long as
// the drag or its momentum lasts.
void Circle::enter_phase(const Camera& camera, const FrameInput& input, const Rules& rules,
                         const Limits& limits) {
    const auto picked = [&] { return pick_at(input.cursor - input.look - input.pan, camera, rules, limits); };
    const auto let_go_if_lost = [&](Anchor& anchor) {
        if (anchor && !(rules.pick && rules.can_pan && project(camera, *anchor))) anchor.reset();
    };
    Dragging* const drag = std::get_if<Dragging>(&phase_);

    // An app that does not set Input::dragging still drags for as long as the mouse moves.
    if (input.in_drag()) {
        const bool goes_on = drag != nullptr && (drag->cursor || !input.dragging);
        if (goes_on) return let_go_if_lost(drag->anchor);
        phase_ = Dragging{picked(), std::nullopt, {}};
        return;
    }
    if (drag != nullptr) {
        // An app that waits for events has no frames while the mouse rests, so a long last frame is a rest.
        if (drag->cursor && input.dt > longest_ordinary_frame) drag->flick = {};
        phase_ = Coasting{drag->anchor, Coast(drag->flick, rules.coast_half_life)};
    } else if (std::holds_alternative<Idle>(phase_) && !input.is_idle()) {
        phase_ = Coasting();
    }
    Coasting* const coasting = std::get_if<Coasting>(&phase_);
    if (coasting == nullptr) return;
    if (!still_needs_anchor()) coasting->anchor.reset();
    let_go_if_lost(coasting->anchor);
    if (input.scroll != 0) coasting->anchor = picked();
}

const Circle::Anchor& Circle::anchor() const {
    static constexpr Anchor none;
    if (const Dragging* const drag = std::get_if<Dragging>(&phase_)) return drag->anchor;
    if (const Coasting* const coasting = std::get_if<Coasting>(&phase_)) return coasting->anchor;
    return none;
}

void Circle::leave_phase(const Frame& frame, const Stroke& dragged) {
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
        if (!still_needs_anchor() && coasting->coast.pan.is_at_rest()) phase_ = Idle();
    }
}

// A pan that coasts takes the anchor out of the picture, so that does not count.
bool Circle::still_needs_anchor() const {
    const Coasting* const coasting = std::get_if<Coasting>(&phase_);
    return !turn_.is_at_rest() || !zoom_.is_at_rest() ||
           (coasting != nullptr && !coasting->coast.turn.is_at_rest());
}

void Circle::catch_coast() {
    if (Coasting* const coasting = std::get_if<Coasting>(&phase_)) coasting->coast = {};
}

void Circle::drop_turn() {
    turn_ = {};
    if (Dragging* const drag = std::get_if<Dragging>(&phase_)) drag->flick.drop_turn();
    if (Coasting* const coasting = std::get_if<Coasting>(&phase_)) coasting->coast.turn = {};
}

void Circle::drop_momentum() {
    const Dragging* const drag = std::get_if<Dragging>(&phase_);
    Circle still;
    if (drag != nullptr && drag->cursor) still.phase_ = Dragging{drag->anchor, drag->cursor, {}};
    *this = still;
}

CAMKIT_DETAIL_END
