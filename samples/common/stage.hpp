#pragma once

#include "mesh.hpp"
#include "program.hpp"

#include <camera/camera.hpp>

#include <vector>

namespace samples {

// Where the floor is. In "stage space" it is the plane y = 0, with cells 1 unit wide.
struct Floor {
    glm::dvec3 origin{0, 0, 0};
    glm::dmat3 axes{1.0};  // the second is up
    double cell = 1;

    glm::dvec3 to_stage(const glm::dvec3& world) const {
        return glm::transpose(axes) * (world - origin) / cell;
    }
    glm::dvec3 to_world(const glm::dvec3& stage) const { return origin + axes * stage * cell; }
};

// How a mesh takes the light, and what its alpha means.
struct Surface {
    enum class Light {
        sun,
        own,  // its colors hold their light already, as a scan's do
        glow  // it is added to the same triangles, which must have been drawn before it
    };
    Light light = Light::sun;
    float cutoff = 0.1F;  // where alpha is lower, there is a hole
    bool blends = false;  // it shows what was drawn before it, so list such props last
};

// A mesh in the world.
struct Prop {
    const Mesh* mesh;
    glm::mat4 transform{1.0F};
    const Program* program = nullptr;  // from Stage::make_program; null for the plain one
    glm::vec3 tint{1, 1, 1};
    bool casts_shadow = true;
    Surface surface{};
    glm::dvec3 offset{0, 0, 0};  // added after the transform, in doubles
    float opacity = 1;           // below 1 it shows what was drawn before it, but none of its own far side
};

// Draws a sky, a checkerboard floor, and lit props with their shadows.
class Stage {
public:
    explicit Stage(const Floor& floor = {});

    void set_floor(const Floor& floor) { floor_ = floor; }

    // A program for props whose vertices first go through `void deform(inout vec3 p, inout vec3 normal)`.
    // The deformed position can be captured with transform feedback.
    static Program make_program(const char* deform_source);

    // The clip planes cut the props only if `cuts` is set.
    void draw(camkit::Camera camera, const std::vector<Prop>& props = {}, bool cuts = false) const;

private:
    void draw_backdrop(const camkit::Camera& camera) const;
    void draw_props(const camkit::Camera& camera, const std::vector<Prop>& props, bool as_shadows) const;

    Floor floor_;
    Program backdrop_;
    Program plain_;
};

}  // namespace samples
