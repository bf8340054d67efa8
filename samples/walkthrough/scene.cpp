#include "scene.hpp"

#include "../common/hits.hpp"

#include <cfloat>

namespace walkthrough {
namespace {

constexpr double walker_radius = 0.35;

// The nearest place to `point` where a walker fits beside the obstacle.
glm::dvec2 push_out(const Obstacle& obstacle, const glm::dvec2& point) {
    const glm::dvec2 nearest =
        glm::clamp(point, obstacle.center - obstacle.half_size, obstacle.center + obstacle.half_size);
    const double clearance = obstacle.radius + walker_radius;
    const double distance = glm::distance(point, nearest);
    return distance > 0 && distance < clearance ? nearest + (point - nearest) * (clearance / distance)
                                                : point;
}

}  // namespace

camkit::Box bounds_of(const std::vector<Part>& parts) {
    camkit::Box box{glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    for (const Part& part : parts) {
        for (const samples::Vertex& vertex : part.geometry.vertices) {
            box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
        }
    }
    return box;
}

std::optional<glm::dvec3> Scene::point_hit(const camkit::Ray& ray) const {
    double nearest = samples::no_hit;
    for (const Part& part : parts) nearest = std::min(nearest, samples::distance_to(ray, part.geometry));
    if (nearest < samples::no_hit) return samples::point_at(ray, nearest);

    // A point of the floor near the horizon would make a useless pivot.
    const glm::dvec3 up = floor.axes[1];
    const double to_floor = glm::dot(floor.origin - ray.origin, up) / glm::dot(ray.direction, up);
    const glm::dvec3 point = ray.origin + ray.direction * to_floor;
    const bool is_near =
        glm::distance(point, floor.origin) < glm::distance(glm::dvec3(bounds.low), glm::dvec3(bounds.high));
    return to_floor > 0 && is_near ? std::optional(point) : std::nullopt;
}

glm::dvec3 Scene::slide(const glm::dvec3& from, const glm::dvec3& wanted) const {
    if (obstacles.empty()) return wanted;
    const glm::dvec3 origin = floor.to_stage(from);
    const glm::dvec3 goal = floor.to_stage(wanted);
    const glm::dvec2 stride(goal.x - origin.x, goal.z - origin.z);

    // One who flew into a shape and then chose to walk may walk out of it.
    glm::dvec2 point(origin.x, origin.z);
    std::vector<Obstacle> in_the_way;
    for (const Obstacle& obstacle : obstacles) {
        const double inside =
            glm::length(glm::max(glm::abs(point - obstacle.center) - obstacle.half_size, 0.0)) -
            obstacle.radius;
        if (inside > 0 && goal.y - eye_height < obstacle.height) in_the_way.push_back(obstacle);
    }

    // Steps shorter than the walker cannot pass through anything.
    const int steps = 1 + static_cast<int>(std::min(glm::length(stride) / 0.1, 1e4));
    for (int step = 0; step < steps; ++step) {
        point += stride / static_cast<double>(steps);
        for (const Obstacle& obstacle : in_the_way) point = push_out(obstacle, point);
    }
    return floor.to_world({point.x, goal.y, point.y});
}

Scene built_in_scene(const glm::dmat3& axes) {
    using namespace samples;
    Scene scene;
    scene.floor.axes = axes;
    scene.start =
        camkit::Camera(scene.floor.to_world({-4, 2, -1}), scene.floor.to_world({0, 0, -1}), axes[1]);
    scene.start.lens().set_vertical_fov(camkit::Angle::degrees(72));

    Geometry& all = scene.parts.emplace_back().geometry;
    const auto put = [&](const Geometry& shape, const glm::vec3& center, const glm::vec3& half_size,
                         const glm::vec3& color) {
        all.add(shape, glm::mat4(glm::mat3(axes)) * placed(center, half_size), color);
    };
    const auto stand_block = [&](float x, float z, const glm::vec3& half_size, const glm::vec3& color) {
        put(cube(), {x, half_size.y, z}, half_size, color);
        scene.obstacles.push_back({{x, z}, {half_size.x, half_size.z}, 0, 2 * half_size.y});
    };
    const auto stand_round = [&](const Geometry& shape, float x, float z, float radius, float height,
                                 const glm::vec3& color) {
        put(shape, {x, height / 2, z}, {radius, height / 2, radius}, color);
        scene.obstacles.push_back({{x, z}, {0, 0}, radius, height});
    };

    stand_block(6, -1, {1, 1.1F, 1}, colors::red);
    stand_round(sphere(), 2.5F, 2.2F, 0.9F, 1.8F, colors::blue);
    stand_round(cone(), 2.8F, -4, 0.9F, 2.2F, colors::yellow);
    stand_round(cylinder(), 7, 5.5F, 0.9F, 1.6F, colors::green);
    stand_round(sphere(), 8, -5, 0.8F, 1.6F, colors::violet);
    stand_block(-0.5F, 4.5F, glm::vec3(0.5F), colors::orange);
    for (int step = 0; step < 4; ++step) {
        const auto rise = static_cast<float>(step);
        stand_block(-9 - rise, 3, {0.5F, 0.25F * (rise + 1), 1.5F}, colors::green);
    }
    stand_round(sphere(), -9, -6, 1.2F, 2.4F, colors::orange);

    // A ring of pillars, so that there is something to judge motion by in every direction.
    const glm::vec3 caps[] = {colors::red, colors::yellow, colors::green, colors::blue};
    for (int pillar = 0; pillar < 20; ++pillar) {
        const float angle = glm::two_pi<float>() * (static_cast<float>(pillar) + 0.5F) / 20;
        const glm::vec2 at = glm::vec2(std::cos(angle), std::sin(angle)) * 18.0F - glm::vec2(0, 1);
        stand_round(cylinder(), at.x, at.y, 0.4F, 3.4F, colors::white);
        put(sphere(), {at.x, 3.85F, at.y}, glm::vec3(0.5F), caps[pillar % 4]);
    }
    scene.bounds = bounds_of(scene.parts);
    return scene;
}

}  // namespace walkthrough
