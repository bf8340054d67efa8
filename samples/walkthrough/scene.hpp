// What there is to walk through: the built-in shapes, or a model.
#pragma once

#include "../common/stage.hpp"
#include "triangle_tree.hpp"

#include <string>
#include <vector>

namespace walkthrough {

struct Texture {
    samples::Image image;
    glm::ivec2 wrap;  // as OpenGL names it, for u and v
};

// Triangles, or points, that share a material.
struct Part {
    samples::Geometry geometry;
    int texture = -1;  // an index into Scene::textures
    float opacity = 1;
};

struct Scene {
    std::vector<Part> parts;
    std::vector<Texture> textures;
    std::vector<std::string> texture_files;
    TriangleTree triangles;
    camkit::Box bounds{};
    samples::Floor floor;
    camkit::Camera start;
    double speed = 5;
    double eye_height = 2;  // of a walker, above the floor

    // Sets `triangles` and `bounds` from the parts.
    void index_parts();
    // The pick hook: where the ray meets a part, or the floor near the parts.
    std::optional<glm::dvec3> point_hit(const camkit::Ray& ray) const;
};

// `axes` are the floor's.
Scene built_in_scene(const glm::dmat3& axes);

// Throws if the file cannot be shown. What is merely missing from it gets a warning.
Scene load_model(const std::string& path, const glm::dmat3& axes);

}  // namespace walkthrough
