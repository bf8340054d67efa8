#include "geometry.hpp"

#include <camera/rotation/axis_angle.hpp>
#include <camera/rotation/guarded.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace samples {
namespace {

// Points of a circle in a lathe's profile, counterclockwise from its bottom.
std::vector<glm::vec2> arc(float center, float radius, float turns, int steps) {
    std::vector<glm::vec2> points;
    for (int i = 0; i <= steps; ++i) {
        const float angle = glm::two_pi<float>() * turns * static_cast<float>(i) / static_cast<float>(steps);
        points.emplace_back(center + radius * std::sin(angle), -radius * std::cos(angle));
    }
    return points;
}

}  // namespace

Geometry& Geometry::add(const Geometry& shape, const glm::mat4& transform, const glm::vec3& color) {
    const auto first = static_cast<unsigned>(vertices.size());
    for (const unsigned index : shape.indices) indices.push_back(first + index);
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(transform)));
    for (const Vertex& vertex : shape.vertices) {
        vertices.push_back({glm::vec3(transform * glm::vec4(vertex.position, 1)),
                            camkit::safe_normalize(for_normals * vertex.normal), vertex.uv,
                            vertex.color * color});
    }
    return *this;
}

Geometry lathe(const std::vector<glm::vec2>& profile, unsigned sides) {
    Geometry shape;
    const auto rows = static_cast<unsigned>(profile.size());
    for (unsigned row = 0; row < rows; ++row) {
        const glm::vec2 point = profile[row];
        const glm::vec2 along = camkit::safe_normalize(profile[std::min(row + 1, rows - 1)] - point) +
                                camkit::safe_normalize(point - profile[row == 0 ? 0 : row - 1]);
        const float height =
            (point.y - profile.front().y) / std::max(profile.back().y - profile.front().y, 1e-3F);
        for (unsigned side = 0; side <= sides; ++side) {
            const float around = static_cast<float>(side) / static_cast<float>(sides);
            const glm::vec3 out(std::sin(around * glm::two_pi<float>()), 0,
                                std::cos(around * glm::two_pi<float>()));
            shape.vertices.push_back({out * point.x + glm::vec3(0, point.y, 0),
                                      camkit::safe_normalize(out * along.y - glm::vec3(0, along.x, 0)),
                                      {around, height}});
            if (row > 0 && side > 0) {
                const unsigned here = row * (sides + 1) + side;
                const unsigned below = here - (sides + 1);
                shape.indices.insert(shape.indices.end(),
                                     {below - 1, below, here, below - 1, here, here - 1});
            }
        }
    }
    return shape;
}

Geometry cube() {
    Geometry shape;
    for (int face = 0; face < 6; ++face) {
        const glm::mat3 axes(face < 3 ? 1.0F : -1.0F);
        const auto first = static_cast<unsigned>(shape.vertices.size());
        for (const glm::vec2 corner :
             {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
            shape.vertices.push_back(
                {axes[face % 3] + axes[(face + 1) % 3] * corner.x + axes[(face + 2) % 3] * corner.y,
                 axes[face % 3]});
        }
        for (const unsigned corner : {0U, 1U, 2U, 0U, 2U, 3U}) shape.indices.push_back(first + corner);
    }
    return shape;
}

Geometry sphere() {
    return lathe(arc(0, 1, 0.5F, 24));
}

Geometry cylinder() {
    return lathe({{0, -1}, {1, -1}, {1, -1}, {1, 1}, {1, 1}, {0, 1}});
}

Geometry cone() {
    return lathe({{0, -1}, {1, -1}, {1, -1}, {0.5F, 0}, {0.1F, 0.8F}, {0, 1}});
}

Geometry ring(float radius, float thickness) {
    return lathe(arc(radius, thickness, 1, 16), 96);
}

glm::mat4 placed(const glm::vec3& center, const glm::vec3& half_size) {
    return glm::scale(glm::translate(glm::mat4(1.0F), center), half_size);
}

glm::mat4 stretched(const glm::vec3& from, const glm::vec3& to, float radius) {
    const glm::mat3 turn(camkit::to_matrix(camkit::rotation_between({0, 1, 0}, to - from)));
    return glm::scale(glm::translate(glm::mat4(1.0F), (from + to) / 2.0F) * glm::mat4(turn),
                      {radius, glm::distance(from, to) / 2, radius});
}

}  // namespace samples
