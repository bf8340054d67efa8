// The numbers in a glTF file's buffers, and its nodes' transforms. What is out of range throws.
#pragma once

#include <tiny_gltf.h>
#include <glm/glm.hpp>

#include <optional>
#include <stdexcept>

namespace walkthrough {

template <typename T>
const T& item(const std::vector<T>& list, int index) {
    if (index < 0 || static_cast<std::size_t>(index) >= list.size()) {
        throw std::runtime_error("the file is damaged: an index refers to item " + std::to_string(index) +
                                 " of a list of " + std::to_string(list.size()));
    }
    return list[static_cast<std::size_t>(index)];
}

// An accessor's elements, of any type. Components that they lack are (0, 0, 0, 1); a matrix is four elements.
std::vector<glm::dvec4> read_accessor(const tinygltf::Model& file, int index);

// For each node, its transform to the world if it is in the file's scene.
std::vector<std::optional<glm::dmat4>> world_transforms(const tinygltf::Model& file);

// For each node, whether KHR_node_visibility hides it or one above it.
std::vector<bool> hidden_nodes(const tinygltf::Model& file);

}  // namespace walkthrough
