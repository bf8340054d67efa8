#include "gltf_data.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace walkthrough {
namespace {

template <typename T>
double number_at(const unsigned char* bytes, bool is_normalized) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    const bool is_fraction = is_normalized && std::is_integral_v<T>;
    return is_fraction ? std::max(value / static_cast<double>(std::numeric_limits<T>::max()), -1.0) : value;
}

double number_at(const unsigned char* bytes, int type, bool is_normalized) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return number_at<std::int8_t>(bytes, is_normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return number_at<std::uint8_t>(bytes, is_normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return number_at<std::int16_t>(bytes, is_normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return number_at<std::uint16_t>(bytes, is_normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return number_at<std::uint32_t>(bytes, is_normalized);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return number_at<float>(bytes, false);
        default:
            throw std::runtime_error("the file is damaged: an accessor has an unknown type");
    }
}

// With no regard to `sparse`.
std::vector<glm::dvec4> read_dense(const tinygltf::Model& file, const tinygltf::Accessor& accessor) {
    const bool is_matrix = accessor.type == TINYGLTF_TYPE_MAT4;
    const int components =
        is_matrix ? 4
                  : std::min(4, tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
    const std::size_t count = accessor.count * (is_matrix ? 4 : 1);
    if (accessor.bufferView < 0) return {count, glm::dvec4(0.0)};

    const tinygltf::BufferView& view = item(file.bufferViews, accessor.bufferView);
    const std::vector<unsigned char>& bytes = item(file.buffers, view.buffer).data;
    const int size =
        std::max(1, tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType)));
    const auto element = static_cast<std::size_t>(size) * static_cast<std::size_t>(components);
    const std::size_t stride = view.byteStride > 0 && !is_matrix ? view.byteStride : element;
    if (std::max({view.byteOffset, accessor.byteOffset, count}) > bytes.size() ||
        (count > 0 &&
         view.byteOffset + accessor.byteOffset + (count - 1) * stride + element > bytes.size())) {
        throw std::runtime_error("the file is damaged: an accessor reaches past the end of its buffer");
    }
    std::vector<glm::dvec4> values(count, {0, 0, 0, 1});
    for (std::size_t i = 0; i < count; ++i) {
        const unsigned char* at = &bytes[view.byteOffset + accessor.byteOffset + i * stride];
        for (int component = 0; component < components; ++component, at += size) {
            values[i][component] = number_at(at, accessor.componentType, accessor.normalized);
        }
    }
    return values;
}

glm::dmat4 transform_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    glm::dmat4 transform(1.0);
    if (node.translation.size() == 3) {
        transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    }
    if (node.rotation.size() == 4) {
        transform *= glm::mat4_cast(
            glm::normalize(glm::dquat(node.rotation[3], glm::make_vec3(node.rotation.data()))));
    }
    if (node.scale.size() == 3) transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
    return transform;
}

// In a file with no scene, the nodes that are nobody's children.
std::vector<int> roots_of(const tinygltf::Model& file) {
    if (!file.scenes.empty()) return item(file.scenes, std::max(0, file.defaultScene)).nodes;
    std::vector<int> roots(file.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    for (const tinygltf::Node& node : file.nodes) {
        for (const int child : node.children) roots.at(static_cast<std::size_t>(child)) = -1;
    }
    roots.erase(std::remove(roots.begin(), roots.end(), -1), roots.end());
    return roots;
}

}  // namespace

std::vector<glm::dvec4> read_accessor(const tinygltf::Model& file, int index) {
    tinygltf::Accessor accessor = item(file.accessors, index);
    std::vector<glm::dvec4> values = read_dense(file, accessor);
    if (!accessor.sparse.isSparse) return values;

    // A sparse one lists the elements that differ.
    const auto& sparse = accessor.sparse;
    accessor.count = static_cast<std::size_t>(sparse.count);
    accessor.bufferView = sparse.values.bufferView;
    accessor.byteOffset = static_cast<std::size_t>(sparse.values.byteOffset);
    const std::vector<glm::dvec4> changed = read_dense(file, accessor);
    accessor.bufferView = sparse.indices.bufferView;
    accessor.byteOffset = static_cast<std::size_t>(sparse.indices.byteOffset);
    accessor.componentType = sparse.indices.componentType;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.normalized = false;
    const std::vector<glm::dvec4> places = read_dense(file, accessor);
    for (std::size_t i = 0; i < places.size(); ++i) {
        values.at(static_cast<std::size_t>(places[i].x)) = changed[i];
    }
    return values;
}

std::vector<std::optional<glm::dmat4>> world_transforms(const tinygltf::Model& file) {
    std::vector<std::optional<glm::dmat4>> world(file.nodes.size());
    std::vector<std::pair<int, glm::dmat4>> waiting;
    for (const int root : roots_of(file)) waiting.emplace_back(root, glm::dmat4(1.0));
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = item(file.nodes, index);
        std::optional<glm::dmat4>& own = world[static_cast<std::size_t>(index)];
        if (own) {
            throw std::runtime_error("the file is damaged: node " + std::to_string(index) +
                                     " is in the scene twice");
        }
        own = parent * transform_of(node);
        for (const int child : node.children) waiting.emplace_back(child, *own);
    }
    return world;
}

std::vector<bool> hidden_nodes(const tinygltf::Model& file) {
    std::vector<int> waiting;
    for (std::size_t i = 0; i < file.nodes.size(); ++i) {
        const auto found = file.nodes[i].extensions.find("KHR_node_visibility");
        if (found == file.nodes[i].extensions.end() || !found->second.Has("visible")) continue;
        if (found->second.Get("visible") == tinygltf::Value(false)) waiting.push_back(static_cast<int>(i));
    }
    std::vector<bool> is_hidden(file.nodes.size());
    while (!waiting.empty()) {
        const std::vector<int>& children = item(file.nodes, waiting.back()).children;
        const auto index = static_cast<std::size_t>(waiting.back());
        waiting.pop_back();
        if (!is_hidden[index]) waiting.insert(waiting.end(), children.begin(), children.end());
        is_hidden[index] = true;
    }
    return is_hidden;
}

}  // namespace walkthrough
