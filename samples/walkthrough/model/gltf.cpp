// glTF 2, through tinygltf: the file, its meshes in their rest pose, and its cameras.
#include "../../common/files.hpp"
#include "gltf_materials.hpp"

#include <numeric>
#include <utility>

namespace walkthrough {
namespace {

using Transforms = std::vector<std::optional<glm::dmat4>>;

constexpr unsigned no_vertex = ~0U;

// Images are decoded only if they are drawn.
bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    image->image.assign(bytes, bytes + size);
    return true;
}

bool is_listed(const std::vector<std::string>& list, const std::string& name) {
    return std::find(list.begin(), list.end(), name) != list.end();
}

void refuse_compression(const tinygltf::Model& file) {
    std::vector<std::string> unread = {"EXT_meshopt_compression", "KHR_meshopt_compression"};
#ifndef TINYGLTF_ENABLE_DRACO
    unread.emplace_back("KHR_draco_mesh_compression");
#endif
    for (const std::string& name : file.extensionsRequired) {
        if (is_listed(unread, name)) {
            throw std::runtime_error("the file needs " + name +
                                     ", which is not supported; export the model without compression");
        }
    }
}

void name_what_is_left_out(const tinygltf::Model& file) {
    const std::vector<std::string> known = {"KHR_draco_mesh_compression", "KHR_mesh_quantization",
                                            "KHR_texture_transform", "KHR_lights_punctual",
                                            "KHR_node_visibility"};
    for (const std::string& name : file.extensionsRequired) {
        if (name == "KHR_texture_basisu" || name == "EXT_texture_webp") {
            warn("the textures need " + name +
                 ", which is not supported; export the textures as PNG or JPEG");
        } else if (!is_listed(known, name) && name.rfind("KHR_materials_", 0) != 0) {
            warn("the file needs " + name + ", which is not supported, so the model may look wrong");
        }
    }
    const std::string copies = "EXT_mesh_gpu_instancing";
    if (is_listed(file.extensionsUsed, copies) && !is_listed(file.extensionsRequired, copies)) {
        warn("mesh instances that use " + copies + " are not drawn");
    }
}

// tinygltf takes a plus in a file's name for a space.
std::string with_escaped_pluses(const std::string& json) {
    std::string escaped;
    std::size_t copied = 0;
    for (std::size_t key = json.find("\"uri\""); key != std::string::npos;
         key = json.find("\"uri\"", key + 5)) {
        const std::size_t start = json.find('"', key + 5);
        if (start == std::string::npos || start < copied || json.compare(start, 6, "\"data:") == 0) continue;
        const std::size_t end = std::min(json.find('"', start + 1), json.size());
        for (; copied < end; ++copied) {
            const bool is_plus_in_name = copied > start && json[copied] == '+';
            escaped += is_plus_in_name ? std::string_view("%2B") : std::string_view(&json[copied], 1);
        }
    }
    return escaped.append(json, copied);
}

// A primitive's attribute, one for each vertex; none if it is absent.
std::vector<glm::dvec4> attribute(const tinygltf::Model& file, const std::map<std::string, int>& attributes,
                                  const std::string& name, std::size_t count) {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return {};
    std::vector<glm::dvec4> values = read_accessor(file, found->second);
    if (values.size() < count) {
        throw std::runtime_error("the file is damaged: a mesh has too few values for " + name);
    }
    return values;
}

// Three for each triangle.
std::vector<unsigned> triangles_of(const std::vector<unsigned>& order, int mode) {
    std::vector<unsigned> indices;
    for (std::size_t i = 0; i + 2 < order.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        const std::size_t flip = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? i % 2 : 0;
        const std::array corners = {order[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i], order[i + 1 + flip],
                                    order[i + 2 - flip]};
        if (std::count(corners.begin(), corners.end(), no_vertex) == 0) {
            indices.insert(indices.end(), corners.begin(), corners.end());
        }
    }
    return indices;
}

class MeshReader {
public:
    MeshReader(const tinygltf::Model& file, const Transforms& world, Model& model, const std::string& path)
        : file_(file), world_(world), model_(model), textures_(model, path) {}

    void add(const tinygltf::Node& node, const glm::dmat4& transform) {
        const auto [shapes, is_new] = shapes_.try_emplace({node.mesh, node.skin, node.weights});
        if (is_new) {
            shapes->second.first = model_.shapes.size();
            for (const tinygltf::Primitive& primitive : item(file_.meshes, node.mesh).primitives) {
                read(node, primitive);
            }
            shapes->second.second = model_.shapes.size();
        }
        // A skinned mesh is placed by its joints alone.
        for (std::size_t shape = shapes->second.first; shape < shapes->second.second; ++shape) {
            model_.placed.push_back({shape, node.skin < 0 ? transform : glm::dmat4(1.0)});
        }
    }

private:
    void read(const tinygltf::Node& node, const tinygltf::Primitive& primitive) {
        const bool is_points = primitive.mode == TINYGLTF_MODE_POINTS;
        if (!is_points && primitive.mode < TINYGLTF_MODE_TRIANGLES) {
            model_.has_lines = true;
            return;
        }
        const std::vector<samples::Vertex> vertices = posed_vertices(node, primitive);
        const std::vector<unsigned> order = order_of(primitive, vertices.size());
        const std::vector<unsigned> triangles =
            is_points ? std::vector<unsigned>() : triangles_of(order, primitive.mode);
        const auto colors = attribute(file_, primitive.attributes, "COLOR_0", vertices.size());
        for (const Coat& coat : coats_of(file_, primitive.material, textures_)) {
            const auto uvs = attribute(file_, primitive.attributes, "TEXCOORD_" + std::to_string(coat.uv_set),
                                       vertices.size());
            const bool is_glow = coat.surface.light == Light::glow;
            std::vector<samples::Vertex> painted = vertices;
            for (std::size_t i = 0; i < painted.size(); ++i) {
                const glm::vec4 color = colors.empty() || is_glow ? coat.color : coat.color * colors[i];
                painted[i].color = color;
                painted[i].alpha = color.a;
                if (!uvs.empty()) painted[i].uv = coat.uv_transform * glm::dvec3(uvs[i].x, uvs[i].y, 1);
            }
            Part part{{}, coat.texture, coat.surface};
            if (is_points) {
                for (const unsigned index : order) {
                    if (index != no_vertex) part.geometry.vertices.push_back(painted[index]);
                }
            } else if (!triangles.empty()) {
                part.geometry = {std::move(painted), triangles};
            }
            model_.shapes.push_back(std::move(part));
        }
    }

    std::vector<unsigned> order_of(const tinygltf::Primitive& primitive, std::size_t vertices) {
        std::vector<unsigned> order(primitive.indices < 0 ? vertices : 0);
        std::iota(order.begin(), order.end(), 0);
        if (primitive.indices < 0 || vertices == 0) return order;
        for (const glm::dvec4& index : read_accessor(file_, primitive.indices)) {
            const bool exists = index.x >= 0 && index.x < static_cast<double>(vertices);
            if (!exists && !std::exchange(has_warned_, true)) {
                warn("some triangles refer to vertices that do not exist, and are left out");
            }
            order.push_back(exists ? static_cast<unsigned>(index.x) : no_vertex);
        }
        return order;
    }

    std::vector<samples::Vertex> posed_vertices(const tinygltf::Node& node,
                                                const tinygltf::Primitive& primitive) const {
        auto positions = attribute(file_, primitive.attributes, "POSITION", 0);
        const std::vector<double>& morphs =
            node.weights.empty() ? item(file_.meshes, node.mesh).weights : node.weights;
        for (std::size_t morph = 0; morph < std::min(morphs.size(), primitive.targets.size()); ++morph) {
            if (morphs[morph] == 0) continue;
            const auto offsets = attribute(file_, primitive.targets[morph], "POSITION", positions.size());
            for (std::size_t i = 0; i < positions.size() && !offsets.empty(); ++i) {
                positions[i] += offsets[i] * morphs[morph];
            }
        }

        const auto normals = attribute(file_, primitive.attributes, "NORMAL", positions.size());
        const std::vector<glm::dmat4> poses = skin_poses(node, primitive, positions.size());
        std::vector<samples::Vertex> vertices;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const glm::dmat4 pose = poses.empty() ? glm::dmat4(1.0) : poses[i];
            const glm::dvec3 normal = normals.empty() ? glm::dvec3(0.0) : glm::dvec3(normals[i]);
            vertices.push_back({pose * glm::dvec4(glm::dvec3(positions[i]), 1), glm::dmat3(pose) * normal});
        }
        return vertices;
    }

    // One for each vertex, or none without a skin. Joints come in sets of four.
    std::vector<glm::dmat4> skin_poses(const tinygltf::Node& node, const tinygltf::Primitive& primitive,
                                       std::size_t count) const {
        const std::vector<glm::dmat4> bones = bones_of(node);
        std::vector<glm::dmat4> poses;
        for (int set = 0; !bones.empty(); ++set) {
            const auto joints =
                attribute(file_, primitive.attributes, "JOINTS_" + std::to_string(set), count);
            const auto weights =
                attribute(file_, primitive.attributes, "WEIGHTS_" + std::to_string(set), count);
            if (joints.empty() || weights.empty()) break;
            poses.resize(count, glm::dmat4(0.0));
            for (std::size_t i = 0; i < count; ++i) {
                for (int j = 0; j < 4; ++j) {
                    if (weights[i][j] > 0) {
                        poses[i] += item(bones, static_cast<int>(joints[i][j])) * weights[i][j];
                    }
                }
            }
        }
        return poses;
    }

    std::vector<glm::dmat4> bones_of(const tinygltf::Node& node) const {
        if (node.skin < 0) return {};
        const tinygltf::Skin& skin = item(file_.skins, node.skin);
        const auto columns = skin.inverseBindMatrices < 0 ? std::vector<glm::dvec4>()
                                                          : read_accessor(file_, skin.inverseBindMatrices);
        std::vector<glm::dmat4> bones;
        for (const int joint : skin.joints) {
            const std::size_t at = 4 * bones.size();
            const glm::dmat4 unbind = at + 3 < columns.size() ? glm::dmat4(columns[at], columns[at + 1],
                                                                           columns[at + 2], columns[at + 3])
                                                              : glm::dmat4(1.0);
            bones.push_back(item(world_, joint).value_or(glm::dmat4(1.0)) * unbind);
        }
        return bones;
    }

    const tinygltf::Model& file_;
    const Transforms& world_;
    Model& model_;
    Textures textures_;
    bool has_warned_ = false;
    // By mesh, skin and morph weights: its first shape, and the one after its last.
    std::map<std::tuple<int, int, std::vector<double>>, std::pair<std::size_t, std::size_t>> shapes_;
};

// A parent's uneven scale may shear the node's matrix, so only the eye, -Z and +Y are taken from it.
Viewpoint viewpoint_of(const tinygltf::Camera& given, const std::string& name, const glm::dmat4& world) {
    const glm::dvec3 eye(world[3]);
    camkit::Camera camera;
    camera.set_pose(
        camkit::Camera(eye, eye - glm::normalize(glm::dvec3(world[2])), glm::dvec3(world[1])).pose());
    const auto& [perspective, flat] = std::tie(given.perspective, given.orthographic);
    const camkit::Angle fov = camkit::Angle::radians(perspective.yfov);
    camera.set_lens(given.type == "orthographic"
                        ? camkit::Lens::orthographic(2 * std::abs(flat.ymag), flat.znear, flat.zfar)
                    : perspective.zfar > 0
                        ? camkit::Lens::perspective(fov, perspective.znear, perspective.zfar)
                        : camkit::Lens::infinite_perspective(fov, perspective.znear));
    return {name.empty() ? given.name : name, camera};
}

}  // namespace

std::optional<Model> read_gltf(const std::string& path) {
    std::string bytes = samples::read_file(path);
    const bool is_binary = bytes.size() > 4 && bytes.rfind("glTF", 0) == 0;
    if (!is_binary) bytes = with_escaped_pluses(bytes);
    if (is_binary && bytes[4] == 1) return std::nullopt;
    if (bytes.size() > UINT32_MAX) {
        throw std::runtime_error("the file is over 4 GB; export the model in parts");
    }
    const auto size = static_cast<unsigned>(bytes.size());
    const std::string folder = fs::u8path(path).parent_path().string();

    tinygltf::TinyGLTF reader;
    tinygltf::Model file;
    std::string error;
    std::string warning;
    reader.SetImageLoader(keep_encoded, nullptr);
    const bool is_read =
        is_binary
            ? reader.LoadBinaryFromMemory(&file, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
            : reader.LoadASCIIFromString(&file, &error, &warning, bytes.data(), size, folder);
    const bool is_older =
        file.asset.version.rfind('1', 0) == 0 || error.rfind("\"asset\" object not found", 0) == 0;
    if (is_older) return std::nullopt;
    refuse_compression(file);
    if (!is_read) throw std::runtime_error(error.substr(0, std::min<std::size_t>(error.find('\n'), 300)));
    name_what_is_left_out(file);

    Model model;
    model.up = Up();
    const Transforms world = world_transforms(file);
    const std::vector<bool> is_hidden = hidden_nodes(file);
    MeshReader meshes(file, world, model, path);
    for (std::size_t i = 0; i < world.size(); ++i) {
        const tinygltf::Node& node = file.nodes[i];
        if (world[i] && node.mesh >= 0 && !is_hidden[i]) meshes.add(node, *world[i]);
        if (world[i] && node.camera >= 0) {
            model.cameras.push_back(viewpoint_of(item(file.cameras, node.camera), node.name, *world[i]));
        }
    }
    return model;
}

}  // namespace walkthrough
