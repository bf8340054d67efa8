// What there is to walk through: the built-in shapes, or a model.
#pragma once

#include "../common/stage.hpp"

#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>

#include <string>
#include <vector>

namespace walkthrough {

// Something that a walker slides along: a rectangle with rounded corners, in stage space.
struct Obstacle {
    glm::dvec2 center;
    glm::dvec2 half_size;
    double radius;
    double height;
};

// Triangles that share a texture.
struct Part {
    samples::Geometry geometry;
    int texture = -1;  // an index into Scene::textures
};

struct Scene {
    std::vector<Part> parts;
    std::vector<samples::Image> textures;
    std::vector<Obstacle> obstacles;
    camkit::Box bounds{};  // of the parts
    samples::Floor floor;
    camkit::Camera start;
    double speed = 5;
    double eye_height = 2;  // of a walker, above the floor

    // The pick hook: where the ray meets a part, or the floor near the parts.
    std::optional<glm::dvec3> point_hit(const camkit::Ray& ray) const;
    // The collision hook for walking.
    glm::dvec3 slide(const glm::dvec3& from, const glm::dvec3& wanted) const;
};

camkit::Box bounds_of(const std::vector<Part>& parts);

// `axes` are the floor's.
Scene built_in_scene(const glm::dmat3& axes);

// Throws if the file cannot be shown. What is merely missing from it gets a warning.
Scene load_model(const std::string& path, const glm::dmat3& axes);

}  // namespace walkthrough
