#include "frame_input.hpp"

#include "../../camera/timing.hpp"

CAMKIT_DETAIL_BEGIN

FrameInput::FrameInput(const Input& input, double seconds, const Rules& rules) {
    const auto key = [](double value) { return clamped_or_zero(value, 1); };
    const auto drag = [](double value) { return clamped_or_zero(value, 1e9); };

    dt = clamped_dt(seconds);
    damping = Damping(rules.half_life, dt);
    turn_damping = rules.smooths_look ? damping : Damping(0, dt);
    move = {key(input.right), key(input.up), key(input.forward)};
    speed_factor = (input.fast ? rules.fast_factor : 1) * (input.slow ? rules.slow_factor : 1);
    turn_rate = {key(input.pitch_rate) * rules.look_sign.y * rules.turn_speed,
                 key(input.yaw_rate) * rules.look_sign.x * rules.turn_speed,
                 key(input.roll_rate) * rules.turn_speed};
    look = {drag(input.look_x), drag(input.look_y)};
    if (rules.mode == Mode::editor) orbit = {drag(input.orbit_x), drag(input.orbit_y)};
    pan = {drag(input.pan_x), drag(input.pan_y)};
    cursor = {drag(input.cursor_x), drag(input.cursor_y)};
    scroll = drag(input.scroll);
    pinch = drag(input.pinch);
    dragging = input.dragging;
    grabbing = input.grabbing;
    clock = input.is_fixed_step ? fixed_steps : drawn_frames;

    if (rules.mode == Mode::walk) move.up = 0;
    if (!rules.can_turn) {
        look = orbit = glm::dvec2(0.0);
        turn_rate = {};
    }
    if (!rules.can_pan) pan = glm::dvec2(0.0);
    if (rules.travels()) return;
    if (rules.pans_on_ground) move = {move.right, move.forward, -move.up};
    if (!rules.can_pan) move.right = move.up = 0;
    if (!rules.can_zoom || rules.target) move.forward = 0;
    if (!rules.can_zoom) scroll = pinch = 0;
}

FrameInput FrameInput::without_motion() const {
    FrameInput still = *this;
    still.drop_drag();
    still.move = {};
    still.turn_rate = {};
    still.scroll = still.pinch = 0;
    return still;
}

// With an orthographic lens, moving forward is a zoom, so it belongs to orbiting.
FrameInput FrameInput::for_flying(const Camera& camera) const {
    FrameInput part = *this;
    part.look -= orbit;
    part.pan = glm::dvec2(0.0);
    part.pinch = 0;
    part.dragging = dragging && !grabbing && !pans();
    if (!part.dragging) part.scroll = 0;
    if (is_orthographic(camera)) part.move.forward = 0;
    return part;
}

FrameInput FrameInput::for_orbiting(const FrameInput& flying, const Rules& rules) const {
    FrameInput part = *this;
    part.look = orbit;
    part.turn_rate = {};
    part.dragging = dragging && !flying.dragging;
    part.scroll = rules.can_zoom ? scroll - flying.scroll : 0;
    part.pinch = rules.can_zoom ? pinch : 0;
    part.move = {0, 0, rules.can_zoom ? move.forward - flying.move.forward : 0};
    return part;
}

CAMKIT_DETAIL_END
