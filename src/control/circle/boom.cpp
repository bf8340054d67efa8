// A third-person camera. The rest of the orbit always sees the boom at the length that the user chose, so
// smoothing, limits and glides know nothing of obstacles.
#include "boom.hpp"

#include <camera/query/framing.hpp>

#include "floor.hpp"

CAMKIT_DETAIL_BEGIN
namespace {

// Tries lengths of the boom against the obstacles. Points 0 to 3 are the near plane's corners, and 4 the eye.
class Probe {
public:
    Probe(const Camera& camera, const FollowSettings& settings, const std::optional<Box>& scene)
        : camera_(camera), settings_(settings), scene_(scene) {}

    // The longest, up to `length`, at which nothing lies between the view center and any of the points.
    double longest_clear(double length) const {
        const double shortest = std::min<double>(clamp_length(camera_.focus_distance() / 1000), length);
        // Coming in for one point moves the others, so it goes on until all in a row are clear.
        const std::size_t first = is_orthographic(camera_) ? eye : 0;
        std::size_t clear_in_a_row = 0;
        for (std::size_t tries = 0; clear_in_a_row < 5 - first && tries < 20 && length > shortest; ++tries) {
            const std::size_t point = first + tries % (5 - first);
            if (!is_clear(point, length)) {
                length = last_clear(point, shortest, length);
                clear_in_a_row = 0;
            }
            ++clear_in_a_row;
        }
        return length;
    }

private:
    static constexpr std::size_t eye = 4;

    // By halving. A corner's ray swings as the boom shortens, so its first hit does not give the length.
    double last_clear(std::size_t point, double clear, double blocked) const {
        for (int step = 0; step < 24; ++step) {
            const double middle = (clear + blocked) / 2;
            (is_clear(point, middle) ? clear : blocked) = middle;
        }
        return clear;
    }

    bool is_clear(std::size_t point, double length) const {
        Camera trial = camera_;
        set_distance_from_view_center(trial, length);
        if (scene_) fit_clip_planes(trial, *scene_);
        const double near_plane = trial.lens().near_plane();
        const glm::dvec3 center = camera_.precise_view_center();
        const glm::dvec3 way = (point == eye ? trial.precise_position()
                                             : frustum_corners(trial, near_plane, near_plane)[point]) -
                               center;
        const auto direction = to_unit(way);
        const auto hit = direction ? settings_.obstacles({center, *direction}) : std::nullopt;
        if (!hit || !is_finite(*hit)) return true;
        const double distance = glm::dot(*hit - center, *direction);
        const double margin =
            std::min<double>(std::abs(near_plane), length) / 10;  // so that no corner touches
        return distance < 0 || distance > glm::length(way) + margin;
    }

    const Camera& camera_;
    const FollowSettings& settings_;
    const std::optional<Box>& scene_;
};

}  // namespace

std::optional<glm::dvec3> target_of(const Parts& parts) {
    const bool has_one =
        parts.follow != nullptr && parts.follow->target && is_within(*parts.follow->target, max_length);
    return has_one ? parts.follow->target : std::nullopt;
}

void move_onto_target(Camera& camera, const Parts& parts) {
    const auto target = target_of(parts);
    if (target && glm::distance(*target, camera.precise_view_center()) > rounding_of(camera)) {
        camera.move(*target - camera.precise_view_center());
    }
}

void Boom::let_out(Camera& camera, const Parts& parts) {
    if (camera.focus_distance() != length_) {
        chosen_length_ = length_;  // the app has set a distance of its own
    }
    if (length_ < chosen_length_) set_distance_from_view_center(camera, chosen_length_);
    if (!target_of(parts)) return;

    const Bounds bounds(&camera, *parts.zoom, min_length);
    const Floor floor(&camera, parts.ground);
    move_onto_target(camera, parts);
    bounds.move_back_in(camera);
    floor.bring_eye_up(camera, *parts.level, bounds);
}

void Boom::pull_in(Camera& camera, const Camera& before, const FrameInput& input, const Parts& parts,
                   const std::optional<Box>& scene) {
    const bool was_pulled_in = length_ < chosen_length_;
    const FollowSettings& settings = *parts.follow;
    if (!settings.obstacles && !was_pulled_in) return;
    const Probe probe(camera, settings, scene);
    chosen_length_ = camera.focus_distance();
    double length = settings.obstacles ? probe.longest_clear(chosen_length_) : chosen_length_;

    if (was_pulled_in && length > length_) {
        constexpr double half_life = 0.15;  // seconds
        const double gap = (length - length_) * std::exp2(input.is_fixed_step ? 0 : -input.dt / half_life);
        if (gap > length * 1e-4) {
            length = settings.obstacles ? probe.longest_clear(length - gap) : length - gap;
        }
    }
    if (length < chosen_length_) set_distance_from_view_center(camera, length);

    // Going out and in again leaves rounding, which must not pass for a move.
    const double rounding = 4 * rounding_of(camera) + 2e-15 * chosen_length_;
    if (was_pulled_in && length < chosen_length_ && camera.precise_forward() == before.precise_forward() &&
        glm::distance(camera.precise_view_center(), before.precise_view_center()) <= rounding &&
        std::abs(length - before.focus_distance()) <= rounding + 2e-7 * chosen_length_) {
        camera.set_position(before.precise_position());
        camera.set_focus_distance(before.focus_distance());
    }
    length_ = camera.focus_distance();
}

CAMKIT_DETAIL_END
