// Triangles in memory, and the shapes that the samples are built from.
#pragma once

#include <camera/query/shapes.hpp>

#include <vector>

namespace samples {

struct Vertex {
    glm::vec3 position{0, 0, 0};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{0, 0};
    glm::vec3 color{1, 1, 1};  // linear
    float alpha = 1;
};

struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<unsigned> indices;  // with none, the vertices are a cloud of points

    // Appends a shape, moved and painted.
    Geometry& add(const Geometry& shape, const glm::mat4& transform, const glm::vec3& color);
};

// A profile of (radius, y) points, bottom first, swept about Y. A repeated point makes a sharp edge.
Geometry lathe(const std::vector<glm::vec2>& profile, unsigned sides = 48);

// Each of these fills -1..1 on every axis, and a round one is about Y.
Geometry cube();
Geometry sphere();
Geometry cylinder();
Geometry cone();

// A hoop about Y.
Geometry ring(float radius, float thickness);

// Scales, then moves.
glm::mat4 placed(const glm::vec3& center, const glm::vec3& half_size);
inline glm::mat4 placed(const camkit::Box& box) {
    return placed((box.low + box.high) / 2.0F, (box.high - box.low) / 2.0F);
}

// Lays a shape's Y axis, from -1 to 1, between two points.
glm::mat4 stretched(const glm::vec3& from, const glm::vec3& to, float radius);

namespace colors {
constexpr glm::vec3 red{0.80F, 0.10F, 0.07F};
constexpr glm::vec3 orange{0.95F, 0.36F, 0.05F};
constexpr glm::vec3 yellow{0.95F, 0.68F, 0.10F};
constexpr glm::vec3 green{0.10F, 0.55F, 0.18F};
constexpr glm::vec3 blue{0.07F, 0.26F, 0.85F};
constexpr glm::vec3 violet{0.38F, 0.16F, 0.70F};
constexpr glm::vec3 white{0.90F, 0.88F, 0.84F};
constexpr glm::vec3 slate{0.06F, 0.08F, 0.11F};
}  // namespace colors

}  // namespace samples
