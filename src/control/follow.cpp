#include "follow.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// The probes are the points that must stay out of walls: the eye, and in perspective the near plane's
// corners.
std::size_t probe_count(const Camera& camera) {
    return is_orthographic(camera) ? 1 : 5;
}

glm::dvec3 eye_to_probe(const Camera& camera, std::size_t probe) {
    if (probe == 0) return glm::dvec3(0.0);
    const ViewWindow& window = Access::window(camera.lens());
    const glm::dvec2 corner(probe % 2 == 0 ? window.right : window.left,
                            probe > 2 ? window.bottom : window.top);
    return (camera.precise_forward() + sideways(camera, corner)) * camera.lens().near_plane();
}

// Returns the greatest reach in the range for which `is_clear(ray, reach)` is true for all the rays. If there
// is none, it returns the low end of the range.
template <typename IsClear>
double greatest_clear(Range reach, std::size_t rays, const IsClear& is_clear) {
    // Shortening the reach for one ray moves the other rays, so the loop runs until all rays in a row are
    // clear.
    std::size_t clear_in_a_row = 0;
    for (std::size_t tries = 0; clear_in_a_row < rays && reach.high > reach.low; ++tries, ++clear_in_a_row) {
        if (tries == 8 * rays) return reach.low;
        if (is_clear(tries % rays, reach.high)) continue;
        // A ray changes direction as the reach shortens, so the distance to its hit is not the result.
        // Bisection finds the result.
        double clear = reach.low;
        for (int step = 0; step < 24; ++step) {
            const double middle = (clear + reach.high) / 2;
            (is_clear(tries % rays, middle) ? clear : reach.high) = middle;
        }
        reach.high = clear;
        clear_in_a_row = 0;
    }
    return reach.high;
}

// Like greatest_clear(), but the reach grows gradually from `current`. It still shrinks at once.
template <typename IsClear>
double ease_out_to_clear(double current, const Range& reach, double dt, std::size_t rays,
                         const IsClear& is_clear) {
    constexpr double half_life = 0.15;
    const double goal = greatest_clear(reach, rays, is_clear);
    const double gap = (goal - std::max<double>(current, reach.low)) * std::exp2(-dt / half_life);
    return gap > goal * 1e-4 ? greatest_clear({reach.low, goal - gap}, rays, is_clear) : goal;
}

// The mount shrinks on a short boom, which moves the view center. Returns whether the view center moved.
bool set_boom_length(Camera& camera, double length, const Mount& mount, const Boom::Frame& frame) {
    const bool moves_center = mount.share_at(length) != mount.share_at(camera.focus_distance());
    set_distance_from_view_center(camera, length);
    if (!moves_center || !frame.rules.target) return false;
    return camera.move(
        frame.limits.allowed_view_center(camera, *frame.rules.target + mount.offset_at(length)) -
        camera.precise_view_center());
}

struct BoomLengths {
    double chosen, current;  // `current` is the length before the boom eases out in this frame.
};

BoomLengths lengths_after(double distance, double was_chosen, const Boom::Frame& frame) {
    const double was = frame.before.focus_distance();
    if (frame.motion == Boom::Motion::glide) return {distance, distance * (was / was_chosen)};
    if (frame.motion == Boom::Motion::dolly) {
        return {distance, was < was_chosen ? std::min<double>(was, distance) : distance};
    }

    // Zooming in starts from the visible eye. Any other change of distance scales the chosen length.
    if (was == was_chosen || (distance < was && frame.input.zooms_orbit())) return {distance, distance};
    const double longest = std::max<double>(was_chosen, frame.limits.distances().high);
    return {std::min<double>(was_chosen * (distance / was), longest), distance};
}

double clear_length(const Camera& camera, const BoomLengths& lengths, double shortest, const Mount& mount,
                    const Boom::Frame& frame) {
    const Rules& rules = frame.rules;
    // With a shoulder or a lag, the eye needs a clear line to the target as well as to the view center.
    const glm::dvec3 target = rules.target.value_or(camera.precise_view_center());
    const bool is_beside_target =
        glm::distance(target, camera.precise_view_center()) > position_tolerance(camera) &&
        (rules.shoulder != glm::dvec2(0.0) || rules.follow_half_life > 0);
    const std::size_t points = probe_count(camera);
    Camera trial = camera;
    const auto is_clear = [&](std::size_t ray, double length) {
        if (trial.focus_distance() != length) set_boom_length(trial = camera, length, mount, frame);
        // The margin keeps the corners of the near plane from touching a wall.
        const double margin = std::min<double>(std::abs(trial.lens().near_plane()), length) / 10;
        return is_clear_between(ray < points ? trial.precise_view_center() : target,
                                trial.precise_position() + eye_to_probe(trial, ray % points), margin, rules);
    };

    const Range room = frame.limits.floor().lengths_above(camera);
    const double longest = std::min<double>(lengths.chosen, std::max<double>(room.high, min_length));
    const double lowest = std::min<double>(std::max<double>(shortest, room.low), longest);
    const std::size_t rays = !rules.obstacles ? 0 : is_beside_target ? 2 * points : points;
    return ease_out_to_clear(lengths.current, {lowest, longest}, easing_time(frame.input), rays, is_clear);
}

}  // namespace

Mount::Mount(const Camera& camera, const glm::dvec3& offset) : offset_(offset) {
    // Returns the scale of the view window at which the target is 80% of the way to the window's edge.
    const auto scale_for = [](double aside, double low_edge, double high_edge) {
        const double edge = aside > 0 ? high_edge : -low_edge;
        return edge > 0 ? std::abs(aside) / (0.8 * edge) : 0;  // A shifted lens may have no room on one side.
    };
    const ViewWindow& window = Access::window(camera.lens());
    const double scale =
        std::max<double>(scale_for(-glm::dot(offset, camera.precise_right()), window.left, window.right),
                         scale_for(-glm::dot(offset, camera.precise_up()), window.bottom, window.top));
    // The target also stays at least half the boom's length in front of the eye.
    const double nearer = glm::dot(offset, camera.precise_forward());
    if (is_orthographic(camera)) {
        max_share_ = 1 / std::max<double>(scale, 1);
        full_length_ = 2 * nearer;
    } else {
        full_length_ = nearer + std::max<double>(scale, nearer);  // In perspective, the scale is a depth.
    }
}

void Follower::on_edit(const Edit& edit, const glm::dvec3& target) {
    if (!last_target_ || !edit.has_new_pose()) return;
    const glm::dquat turn =
        edit.after().precise_orientation() * glm::conjugate(edit.before().precise_orientation());
    const glm::dvec3 carried =
        edit.after().precise_position() + turn * (*last_target_ - edit.before().precise_position());
    if (glm::distance(carried, target) >= glm::distance(*last_target_, target) / 2) return;
    last_target_ = carried;
    lag_ = turn * lag_;
}

void Follower::continue_from(const Camera& camera) {
    if (last_target_) lag_ = camera.precise_view_center() - *last_target_ - shoulder_offset(camera);
}

// The shoulder offset turns with the camera immediately, so that aiming does not lag.
glm::dvec3 Follower::shoulder_offset(const Camera& camera) const {
    return ground_axes(camera).right * shoulder_.x + camera.precise_world_up() * shoulder_.y;
}

// Returns the offset from the target to where the view center would be without obstacles.
glm::dvec3 Follower::free_offset(const Camera& camera, const glm::dvec3& target, double chosen, double dt,
                                 const Rules& rules) {
    // This is the exact lag behind a target that moved at a constant speed during the frame, so uneven frame
    // times cause no jitter.
    const Damping damping(last_target_ ? rules.follow_half_life : 0, dt);
    const double trailed = damping.half_life == 0 ? 0
                           : dt > 1e-9            ? damping.time_constant() * (1 - damping.decay) / dt
                                                  : 1;
    lag_ = lag_ * damping.decay - (target - last_target_.value_or(target)) * trailed;
    shoulder_ = rules.shoulder + (shoulder_ - rules.shoulder) * damping.decay;
    last_target_ = target;

    const double too_small_to_see = camera.focus_distance() * 1e-5 + position_tolerance(camera);
    if (glm::length(lag_) <= too_small_to_see) lag_ = glm::dvec3(0.0);
    if (glm::distance(shoulder_, rules.shoulder) <= too_small_to_see) shoulder_ = rules.shoulder;

    const glm::dvec3 aside = shoulder_offset(camera);
    if (lag_ == glm::dvec3(0.0)) return aside;
    // However fast the target moves, it stays in the picture and at most twice as far away. The stored lag is
    // clamped too, or the camera would stand still until the excess had faded.
    lag_ *= std::min<double>(chosen / glm::length(lag_), 1);
    lag_ *= Mount(camera, lag_ + aside).share_at(camera.focus_distance());
    return lag_ + aside;
}

Mount Follower::follow(Camera& camera, const Range& boom, double dt, const Rules& rules,
                       const Limits& limits) {
    const glm::dvec3 target = rules.target.value_or(camera.precise_view_center());
    const glm::dvec3 offset = free_offset(camera, target, boom.high, dt, rules);

    // The target must have a clear line to the view center, and to the camera on its shortest boom.
    Camera closest = camera;
    set_distance_from_view_center(closest, clamp_length(boom.low));
    const auto is_clear = [&](std::size_t ray, double share) {
        const glm::dvec3 center = target + offset * share;
        if (ray == 0) return is_clear_between(target, center, glm::length(offset) / 4, rules);
        return is_clear_between(target, center - view_vector(closest) + eye_to_probe(closest, ray - 1),
                                std::abs(closest.lens().near_plane()) / 10, rules);
    };
    const std::size_t rays = rules.obstacles ? 1 + probe_count(closest) : 0;
    const double share =
        offset == glm::dvec3(0.0) ? 1 : ease_out_to_clear(share_, {0, 1}, dt, rays, is_clear);
    if (share == 1 || share < share_ || share > share_ + 1e-6) share_ = share;

    const Mount mount(camera, offset * share_);
    const glm::dvec3 move =
        limits.allowed_view_center(camera, target + mount.offset_at(camera.focus_distance())) -
        camera.precise_view_center();
    if (glm::length(move) > position_tolerance(camera)) {
        camera.move(move);
        limits.settle(camera);
    }
    return mount;
}

void Follower::place_at_rest(Camera& camera, Rules rules) {
    rules.obstacles = nullptr;
    const Camera before = camera;
    Follower().follow(camera, {0, camera.focus_distance()}, 0, rules, Limits(rules, before));
}

double Boom::chosen_length(const Camera& camera) const {
    const bool is_shortened =
        is_retracted() && std::abs(camera.focus_distance() - length_) <= length_ * 1e-12;
    return is_shortened ? chosen_length_ : camera.focus_distance();
}

void Boom::on_edit(const Edit& edit) {
    if (is_retracted() && !edit.has_new_focus_distance()) length_ = edit.after().focus_distance();
}

Range Boom::lengths(const Camera& camera) const {
    const double chosen = chosen_length(camera);
    return {std::max<double>(chosen / 1000, 100 * min_length), chosen};
}

void Boom::fit(Camera& camera, const Mount& mount, const Frame& frame) {
    const BoomLengths wanted = lengths_after(camera.focus_distance(), chosen_length(frame.before), frame);
    if (frame.rules.obstacles || wanted.current < wanted.chosen) {
        const double length = clear_length(camera, wanted, lengths(frame.before).low, mount, frame);

        // Bisection has limited precision. Smaller changes are ignored, so that the eye does not flutter.
        const bool is_shortened = length < wanted.chosen;
        const double rounding = is_shortened ? position_tolerance(camera) : 0;
        const double change = length - camera.focus_distance();
        const bool is_new =
            change < -rounding || change > rounding + (is_shortened ? 2e-7 * wanted.chosen : 0);
        if (is_new && set_boom_length(camera, length, mount, frame)) frame.limits.settle(camera);
    }
    chosen_length_ = wanted.chosen;
    length_ = camera.focus_distance();
}

CAMKIT_DETAIL_END
