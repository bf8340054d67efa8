#include <camera/path/glide.hpp>

#include "../camera/report.hpp"
#include "blend.hpp"

CAMKIT_NAMESPACE_BEGIN
namespace {

Camera on_target_of(Camera camera, const Camera& view) {
    camera.take_view(view);
    return camera;
}

}  // namespace

bool Glide::start(const Camera& from, const Camera& to, double seconds) {
    if (!detail::require_seconds("Glide::start", seconds)) return false;
    carry_ = carry_into(from, to, seconds);
    from_ = last_ = from;
    to_ = to;
    seconds_ = seconds;
    elapsed_ = 0;
    active_ = true;
    return true;
}

bool Glide::update(Camera& camera, double dt) {
    active_ = still_steers(camera);
    if (!active_) return false;

    elapsed_ += detail::clamped_dt(dt);
    active_ = elapsed_ < seconds_ * (1 - 1e-9);  // sixty sixtieths may add up to just under 1
    last_ = active_ ? view_at(camera, elapsed_) : on_target_of(camera, to_);
    const bool changed = camera != last_;
    camera = last_;
    return changed;
}

// Whether it is under way, and nothing else has moved, turned or zoomed the camera.
bool Glide::still_steers(const Camera& camera) const {
    if (!active_ || camera.pose() != last_.pose()) return false;
    const Lens last = on_target_of(camera, last_).lens();
    return camera.lens().projection() == last.projection() &&
           camera.lens().vertical_fov() == last.vertical_fov() &&
           camera.lens().orthographic_height() == last.orthographic_height();
}

// The speed is measured over the next instant of the glide under way. It fades before it has covered what
// that glide had left, so a second click on one goal cannot overshoot it.
Glide::Carry Glide::carry_into(const Camera& from, const Camera& to, double seconds) const {
    using namespace detail;
    const double time_left = seconds_ - elapsed_;
    Carry carry;
    if (!still_steers(from) || time_left < 1e-9) return carry;

    const double instant = time_left * 1e-4;
    const Camera now = view_at(from, elapsed_);
    const Camera next = view_at(from, elapsed_ + instant);
    carry.fade_time = std::min<double>(time_left / 2, seconds / 5);
    const double scale = carry.fade_time / instant;
    carry.travel =
        glm::mix(eye_travel(now, next), view_center_travel(now, next), shared_subject(from, to)) * scale;
    if (share_horizon(now, next)) {
        carry.pitch_and_yaw = pitch_and_yaw_between(now, next) * scale;
    } else {
        carry.rotation = shortest_rotation(now, next) * scale;
    }
    carry.receding = std::log(next.focus_distance() / now.focus_distance()) * scale;
    carry.widening = widening(now, next) * scale;
    return carry;
}

Camera Glide::view_at(const Camera& target, double elapsed) const {
    using namespace detail;
    const Camera from = on_target_of(target, from_);
    const double t = glm::smoothstep(0.0, seconds_, elapsed);
    if (t == 0) return from;
    const double subject = shared_subject(from, to_);
    const double moves = std::min<double>(glm::length(eye_travel(from, to_)) / to_.focus_distance(), 1);
    const Swing swing(from, on_target_of(target, to_), subject * moves);

    // Moving and aiming keep step with the zoom, so that what a close-up will show stays in the picture.
    const double share = share_of_growth(std::log(seen_height(swing.goal) / seen_height(from)), t);
    Camera camera = blend_optics(from, swing.goal, swing.distance_share(t));
    zoom_by_ratio(camera, from, swing.goal, t);
    turn_part_way(camera, from, swing.goal,
                  glm::mix(share_of_growth(widening(from, swing.goal), t), t, subject));
    swing.move(camera, share, subject);
    if (carry_.fade_time == 0) return camera;

    // The carried motion starts at full speed, and is taken back as the goal comes near.
    const double covered = -std::expm1(-elapsed / carry_.fade_time);
    const double amount = covered * (1 - t);
    const glm::dvec3 sight = line_of_sight(camera);
    const double pitch = camera.pitch_angle().in_radians();
    glm::dvec2 turn = carry_.pitch_and_yaw * amount;
    turn.x = std::clamp(turn.x, -quarter_turn - pitch, quarter_turn - pitch);
    apply_pitch_and_yaw(camera, turn);
    apply_rotation(camera, carry_.rotation * amount);
    camera.set_focus_distance(clamp_length(camera.focus_distance() * std::exp(carry_.receding * amount)));
    widen(camera, std::exp(carry_.widening * amount));
    camera.move(carry_.travel * (covered * (1 - share)) + (sight - line_of_sight(camera)) * subject);
    return camera;
}

CAMKIT_NAMESPACE_END
