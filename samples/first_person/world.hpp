// The game's level and physics: the ground, the walls, and a player who walks on them. It has no camera code.
#pragma once

#include "../common/geometry.hpp"
#include "../common/hits.hpp"

#include <camera/rotation/guarded.hpp>

#include <utility>
#include <vector>

namespace first_person {

constexpr double step_seconds = 1.0 / 60;
constexpr double half_width = 16;  // The yard reaches this far from the origin.

struct Block {
    camkit::Box box;
    glm::vec3 color;
};

inline const std::vector<Block> blocks = [] {
    std::vector<Block> all = {{{{-17, 0, -17}, {17, 3.4F, -16}}, samples::colors::white},
                              {{{-17, 0, 16}, {17, 3.4F, 17}}, samples::colors::white},
                              {{{-17, 0, -16}, {-16, 3.4F, 16}}, samples::colors::white},
                              {{{16, 0, -16}, {17, 3.4F, 16}}, samples::colors::white},
                              {{{-3, 0, -1}, {3, 4.2F, 0}}, samples::colors::red},
                              {{{4.5F, 0, 1}, {6, 1.9F, 2.5F}}, samples::colors::yellow},
                              {{{6, 0, -0.5F}, {7.5F, 2.7F, 1}}, samples::colors::orange},
                              {{{-8, 0, -6}, {-6.5F, 4.5F, -4.5F}}, samples::colors::blue},
                              {{{-5.5F, 0, 2}, {-4, 1.6F, 3.5F}}, samples::colors::violet},
                              {{{7, 0, -10}, {8.5F, 6, -8.5F}}, samples::colors::blue},
                              // A landing, with a doorway that leads to a drop.
                              {{{-13, 0, 1}, {-10, 3.15F, 5.2F}}, samples::colors::white * 0.65F},
                              {{{-13, 3.15F, 2}, {-12.2F, 6.2F, 2.3F}}, samples::colors::red},
                              {{{-10.8F, 3.15F, 2}, {-10, 6.2F, 2.3F}}, samples::colors::red},
                              {{{-12.2F, 5.5F, 2}, {-10.8F, 6.2F, 2.3F}}, samples::colors::red}};
    for (int stair = 0; stair < 12; ++stair) {
        const float front = 10 - 0.4F * static_cast<float>(stair);
        all.push_back({{{-13, 0, front - 0.4F}, {-10, 0.75F + 0.2F * static_cast<float>(stair), front}},
                       samples::colors::white * (stair % 2 == 0 ? 0.8F : 0.65F)});
    }
    return all;
}();

inline double ground_height(double x, double z) {
    return 0.9 + 0.55 * std::sin(x * 0.45) * std::cos(z * 0.35) + 0.25 * std::sin(z * 0.7);
}

inline double distance_to_blocks(const camkit::Ray& ray) {
    double nearest = samples::no_hit;
    for (const Block& block : blocks) nearest = std::min(nearest, samples::distance_to(ray, block.box));
    return nearest;
}

// This is ray marching. No slope is steep, so a ray can safely advance by half its height above the ground.
inline double distance_to_ground(const camkit::Ray& ray) {
    constexpr double grass = 0.05;  // The flat triangles of the drawn ground may lie this much higher.
    double distance = 0;
    while (distance < 3 * half_width) {
        const glm::dvec3 point = ray.origin + ray.direction * distance;
        const double height = point.y - ground_height(point.x, point.z) - grass;
        if (height < 1e-3) return distance;
        distance += height / 2;
    }
    return samples::no_hit;
}

inline std::optional<glm::dvec3> first_hit(const camkit::Ray& ray) {
    return samples::point_at(ray, std::min(distance_to_blocks(ray), distance_to_ground(ray)));
}

class Player {
public:
    static constexpr double eye_height = 1.7;
    static constexpr double radius = 0.4;

    glm::dvec3 head{0, ground_height(0, 9) + eye_height, 9};
    // While this is set, the player's model faces this way instead of the way that it walks.
    std::optional<glm::dvec3> aim;

    // The height of the surface that the player stands on, or would land on.
    double floor() const { return floor_; }
    // The direction that the model faces, in radians to the left.
    double heading() const { return heading_; }

    // The jump starts at the next step, so that a key press between two steps is not lost.
    void jump() { wants_to_jump_ = true; }

    void teleport(const glm::dvec3& place) {
        head = place;
        rising_ = 0;
        is_standing_ = wants_to_jump_ = false;
    }

    // Runs one fixed step. Returns the height of the stair that the player has stepped up or down, or 0.
    double step(const glm::dvec3& direction, double speed) {
        constexpr double gravity = 18;
        constexpr double jump_speed = 6.6;
        constexpr double highest_stair = 0.45;  // The player's radius overhangs two treads.
        constexpr double head_room = 0.25;

        glm::dvec3 wanted = head + direction * speed * step_seconds;
        const glm::dvec3 way = aim.value_or(direction);
        if (way.x != 0 || way.z != 0) {
            heading_ += std::remainder(std::atan2(-way.x, -way.z) - heading_, glm::two_pi<double>()) / 4;
        }

        double floor = 0;
        double ceiling = samples::no_hit;
        for (const Block& block : blocks) {
            const glm::dvec3 away = away_from(block.box, wanted);
            if (glm::length(away) >= radius - 1e-9) continue;
            if (head.y - eye_height + highest_stair >= block.box.high.y) {
                floor = std::max<double>(floor, block.box.high.y);
            } else if (head.y + head_room <= block.box.low.y + 1e-9) {
                ceiling = std::min<double>(ceiling, block.box.low.y);
            } else {
                wanted += camkit::safe_normalize(away) * radius - away;  // This slides along the wall.
            }
        }

        floor_ = floor = std::max(floor, ground_height(wanted.x, wanted.z));

        if (std::exchange(wants_to_jump_, false) && is_standing_) rising_ = jump_speed;
        rising_ -= gravity * step_seconds;
        wanted.y += rising_ * step_seconds;
        if (wanted.y + head_room > ceiling) {
            wanted.y = ceiling - head_room;
            rising_ = 0;
        }
        // A player who walks downhill stays on the ground.
        const double slack = is_standing_ && rising_ < 0 ? highest_stair : 0;
        is_standing_ = wanted.y - eye_height <= floor + slack;
        if (is_standing_) {
            wanted.y = floor + eye_height;
            rising_ = 0;
        }
        // No slope rises this much in one step, so the change must be a stair.
        const double rise = wanted.y - std::exchange(head, wanted).y;
        return slack > 0 && is_standing_ && std::abs(rise) > 0.12 ? rise : 0;
    }

private:
    // The horizontal vector from the nearest point of the box to `point`.
    static glm::dvec3 away_from(const camkit::Box& box, const glm::dvec3& point) {
        return (point - glm::clamp(point, glm::dvec3(box.low), glm::dvec3(box.high))) * glm::dvec3(1, 0, 1);
    }

    double floor_ = head.y - eye_height;
    double heading_ = 0;
    double rising_ = 0;  // The upward speed, in units a second.
    bool is_standing_ = true;
    bool wants_to_jump_ = false;
};

}  // namespace first_person
