#include "scene.hpp"

#include "../common/hits.hpp"

#include <camera/query/framing.hpp>

#include <algorithm>
#include <cfloat>
#include <cstdio>

namespace walkthrough {
namespace {

// A scan often has a few points far from the rest. This box holds all but those: it takes in the middle 98%
// along each axis, and twice that much room on every side.
camkit::Box room_for_points(const std::vector<samples::Vertex>& cloud) {
    camkit::Box middle{};
    std::vector<float> values(cloud.size());
    const auto hundredth = static_cast<std::ptrdiff_t>(cloud.size() / 100);
    for (int axis = 0; axis < 3 && !cloud.empty(); ++axis) {
        for (std::size_t i = 0; i < cloud.size(); ++i) values[i] = cloud[i].position[axis];
        const auto value_at = [&](auto place) {
            std::nth_element(values.begin(), place, values.end());
            return *place;
        };
        middle.low[axis] = value_at(values.begin() + hundredth);
        middle.high[axis] = value_at(values.end() - 1 - hundredth);
    }
    const float room = middle.low == middle.high ? FLT_MAX / 2 : 2 * glm::distance(middle.low, middle.high);
    return {middle.low - room, middle.high + room};
}

}  // namespace

void Scene::index_parts() {
    bounds = {glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    std::vector<Triangle> all;
    for (const Part& part : parts) {
        if (part.surface.light == Light::glow) continue;  // it repeats another
        const auto& [vertices, indices] = part.geometry;
        const auto room = indices.empty() ? std::optional(room_for_points(vertices)) : std::nullopt;
        for (const samples::Vertex& vertex : vertices) {
            if (room && glm::clamp(vertex.position, room->low, room->high) != vertex.position) continue;
            bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
        }
        for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
            all.push_back({vertices[indices[i]].position, vertices[indices[i + 1]].position,
                           vertices[indices[i + 2]].position});
        }
    }
    triangles = TriangleTree(std::move(all), origin);
}

std::string Scene::guess_of_up() const {
    if (!up_is_a_guess) return "";
    return (up == Up() ? "assumed that " : "guessed that ") + std::string(up.name()) +
           " is up; to change the up axis, press U or I, or use --up";
}

void Scene::tell_if_up_is_a_guess() const {
    if (up_is_a_guess) std::fprintf(stderr, "%s\n", guess_of_up().c_str());
}

void Scene::set_up(Up new_up) {
    up = new_up;
    floor.axes = up.axes();
    const glm::dvec3 foot = center() - floor.axes[1] * (extent().y / 2);
    floor.origin = kind == Kind::built_in ? floor.axes[1] * glm::dot(foot, floor.axes[1]) : foot;
    floor.cell = kind == Kind::built_in
                     ? 1
                     : std::exp2(std::round(std::log2(size() / (kind == Kind::model ? 8 : 24))));
}

camkit::Box Scene::outer_bounds() const {
    const glm::dvec3 rounding = glm::abs(origin) * static_cast<double>(FLT_EPSILON);
    return {origin + glm::dvec3(bounds.low) - rounding, origin + glm::dvec3(bounds.high) + rounding};
}

// A person's, in the meters, centimeters or millimeters in which the model would be as high as a building.
// One that is too low for a person gets half its height.
double Scene::guess_eye_height() const {
    const double height = extent().y;
    if (kind == Kind::built_in) return 2;
    if (height < 1.9) return std::clamp(size() / 20, height / 2, 1.7);
    return height < 190 ? 1.7 : height < 1900 ? 170 : std::max(1700.0, height / 200);
}

camkit::Camera Scene::first_view() const {
    if (kind != Kind::built_in) {
        return {center() + floor.axes * glm::dvec3(0.45, 0.4, 1) * size(), center(), floor.axes[1]};
    }
    camkit::Camera camera(floor.to_world({-4, 2, -1}), floor.to_world({0, 0, -1}), floor.axes[1]);
    camera.lens().set_vertical_fov(camkit::Angle::degrees(72));
    return camera;
}

camkit::Camera Scene::framed_by(camkit::Camera camera) const {
    camera.set_scene(bounds);
    camkit::frame(camera, bounds, 0.1);
    camera.move(origin);
    camera.set_scene(outer_bounds());
    return camera;
}

std::optional<glm::dvec3> Scene::point_hit(const camkit::Ray& ray) const {
    const double nearest = triangles.distance_to(ray, samples::no_hit);
    if (nearest < samples::no_hit) return samples::point_at(ray, nearest);

    // A point of the floor near the horizon would make a useless pivot.
    const glm::dvec3 sky = floor.axes[1];
    const double to_floor = glm::dot(floor.origin - ray.origin, sky) / glm::dot(ray.direction, sky);
    const glm::dvec3 point = ray.origin + ray.direction * to_floor;
    return to_floor > 0 && glm::distance(point, floor.origin) < size() ? std::optional(point) : std::nullopt;
}

Scene scene_around(const camkit::Path& trajectory) {
    glm::dvec3 low(DBL_MAX);
    glm::dvec3 high(-DBL_MAX);
    for (std::size_t i = 0; i < trajectory.size(); ++i) {
        const glm::dvec3 eye = trajectory.key(i).precise_position();
        low = glm::min(low, eye);
        high = glm::max(high, eye);
    }
    const double size = glm::distance(low, high);
    const glm::vec3 reach = (high - low) / 2.0 + (size > 1e-6 ? size / 20 : 1);
    Scene scene;
    scene.kind = Scene::Kind::trajectory;
    scene.origin = (low + high) / 2.0;
    scene.bounds = {-reach, reach};
    return scene;
}

}  // namespace walkthrough
