#include "model.hpp"

#include <camera/rotation/guarded.hpp>

#include <cfloat>
#include <map>
#include <stdexcept>
#include <tuple>

namespace walkthrough {
namespace {

// Floats have about seven digits. From so many times a model's size, they lose detail that can be seen.
constexpr double too_far = 50;

struct Extent {
    glm::dvec3 low{DBL_MAX}, high{-DBL_MAX};
    double largest_float = 0;  // of the shapes' own coordinates, in the scene's units
};

bool is_finite(const glm::dvec3& point) {
    return std::isfinite(point.x + point.y + point.z);
}

// Scanners mark a miss with NaN.
void drop_missed_points(samples::Geometry& cloud) {
    const auto is_miss = [](const samples::Vertex& point) { return !is_finite(point.position); };
    cloud.vertices.erase(std::remove_if(cloud.vertices.begin(), cloud.vertices.end(), is_miss),
                         cloud.vertices.end());
}

Extent extent_of(const Model& model) {
    Extent extent;
    for (const auto& [shape, transform] : model.placed) {
        for (const samples::Vertex& vertex : model.shapes[shape].geometry.vertices) {
            const glm::dvec3 turned = glm::dmat3(transform) * glm::dvec3(vertex.position);
            const glm::dvec3 point = turned + glm::dvec3(transform[3]);
            if (!is_finite(point)) throw std::runtime_error("a vertex is not finite");
            extent = {glm::min(extent.low, point), glm::max(extent.high, point),
                      std::max(extent.largest_float, glm::length(turned))};
        }
    }
    return extent;
}

void append(samples::Geometry& all, const samples::Geometry& shape, const glm::dmat4& transform,
            const glm::dvec3& origin) {
    const glm::dmat3 linear(transform);
    const glm::dmat3 for_normals = glm::transpose(glm::inverse(linear));
    const auto first = static_cast<unsigned>(all.vertices.size());
    for (samples::Vertex vertex : shape.vertices) {
        vertex.position = linear * glm::dvec3(vertex.position) + (glm::dvec3(transform[3]) - origin);
        vertex.normal = camkit::safe_normalize(for_normals * glm::dvec3(vertex.normal));
        all.vertices.push_back(vertex);
    }
    const auto first_index = static_cast<std::ptrdiff_t>(all.indices.size());
    for (const unsigned index : shape.indices) all.indices.push_back(first + index);
    // A mirror would turn the floors upside down.
    if (glm::determinant(linear) < 0) std::reverse(all.indices.begin() + first_index, all.indices.end());
}

}  // namespace

Scene assemble(Model model) {
    for (Part& shape : model.shapes) {
        if (shape.geometry.indices.empty()) drop_missed_points(shape.geometry);
    }
    const Extent extent = extent_of(model);
    if (extent.low.x > extent.high.x) {
        throw std::runtime_error(model.has_lines ? "the model has only lines, which are not drawn"
                                                 : "the model has no triangles or points");
    }
    const double size = glm::distance(extent.low, extent.high);
    const std::string lost_digits =
        "the vertices are so far from the origin that they were read with too few digits; export the model "
        "as OBJ, or move the model near the origin";
    const bool has_lost_digits = extent.largest_float > too_far * std::max(size, 1e-6);
    if (size > 1e12) {
        throw std::runtime_error(
            "the model is over 1e12 units across; the file is damaged, or needs a larger unit");
    }
    if (size < 1e-6) {
        throw std::runtime_error(
            has_lost_digits ? lost_digits
                            : "the model is under 1e-6 units across; export the model in a smaller unit");
    }
    if (has_lost_digits) warn(lost_digits);
    if (model.has_lines) warn("the model's lines are not drawn");

    Scene scene;
    scene.kind = Scene::Kind::model;
    const glm::dvec3 center = (extent.low + extent.high) / 2.0;
    if (glm::length(center) > too_far * size) scene.origin = center;
    std::map<std::tuple<int, Light, float, bool, bool>, std::size_t> part_by_look;
    for (const auto& [index, transform] : model.placed) {
        const auto& [geometry, texture, surface] = model.shapes[index];
        if (geometry.vertices.empty()) continue;
        const auto [found, is_new] = part_by_look.try_emplace(
            {texture, surface.light, surface.cutoff, surface.blends, geometry.indices.empty()},
            scene.parts.size());
        if (is_new) scene.parts.push_back({{}, texture, surface});
        append(scene.parts[found->second].geometry, geometry, transform, scene.origin);
    }
    scene.textures = std::move(model.textures);
    scene.texture_files = std::move(model.texture_files);
    scene.cameras = std::move(model.cameras);
    scene.index_parts();
    return scene;
}

}  // namespace walkthrough
