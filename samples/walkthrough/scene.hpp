// What there is to walk through: the built-in shapes, a model, or the room around a trajectory.
#pragma once

#include "../common/stage.hpp"
#include "triangle_tree.hpp"
#include "up.hpp"

#include <string>
#include <vector>

namespace walkthrough {

using Light = samples::Surface::Light;

struct Texture {
    samples::Image image;
    glm::ivec2 wrap;  // as OpenGL names it, for u and v
};

// Triangles, or points, that share a material.
struct Part {
    samples::Geometry geometry;
    int texture = -1;  // an index into Scene::textures
    samples::Surface surface{};
};

// One of a model's own cameras.
struct Viewpoint {
    std::string name;
    camkit::Camera camera;
};

// Everything is in the file's own coordinates, except that the floats, which are the parts and their bounds,
// are measured from `origin`. That keeps their digits at map coordinates.
struct Scene {
    enum class Kind { built_in, model, trajectory };

    Kind kind = Kind::built_in;
    glm::dvec3 origin{0, 0, 0};
    std::vector<Part> parts;
    camkit::Box bounds{};
    std::vector<Texture> textures;
    std::vector<std::string> texture_files;
    std::vector<Viewpoint> cameras;
    TriangleTree triangles;
    Up up;
    bool up_is_a_guess = false;
    samples::Floor floor;

    // Sets `triangles` and `bounds` from the parts. Stray points of a cloud lie outside the bounds.
    void index_parts();
    // Empty if it is no guess.
    std::string guess_of_up() const;
    void tell_if_up_is_a_guess() const;
    // Puts the floor under the scene.
    void set_up(Up new_up);

    double size() const { return glm::distance(glm::dvec3(bounds.low), glm::dvec3(bounds.high)); }
    glm::dvec3 center() const { return origin + (glm::dvec3(bounds.low) + glm::dvec3(bounds.high)) / 2.0; }
    // Along the floor's axes.
    glm::dvec3 extent() const { return glm::abs(glm::dvec3(bounds.high - bounds.low) * floor.axes); }
    // In the file's coordinates, and so perhaps a little too large.
    camkit::Box outer_bounds() const;
    double guess_eye_height() const;
    // Eastings and northings are huge, and heights are not. Then +Z is up.
    bool is_on_a_map() const {
        return std::min(std::abs(origin.x), std::abs(origin.y)) > 1e4 && std::abs(origin.z) < 1e4;
    }

    camkit::Camera first_view() const;
    // The same direction of view, from where all of the scene is seen.
    camkit::Camera framed_by(camkit::Camera camera) const;
    // The pick hook: where the ray meets a part, or the floor near the parts.
    std::optional<glm::dvec3> point_hit(const camkit::Ray& ray) const;
};

Scene built_in_scene(Up up);
// Nothing but the room that a trajectory takes.
Scene scene_around(const camkit::Path& trajectory);

}  // namespace walkthrough
