// Models through assimp.
#include "../common/files.hpp"
#include "scene.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include <algorithm>
#include <filesystem>
#include <map>

namespace walkthrough {
namespace {

void warn(const std::string& message) {
    std::fprintf(stderr, "walkthrough: warning: %s\n", message.c_str());
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find_first_of("\r\n"));
}

// While it lives, it collects the problems that assimp reads past, such as a missing material file.
class Complaints : public Assimp::LogStream {
public:
    Complaints() {
        Assimp::DefaultLogger::create("", Assimp::Logger::NORMAL, 0)->attachStream(this, Assimp::Logger::Err);
    }
    ~Complaints() override {
        Assimp::DefaultLogger::get()->detachStream(this, Assimp::Logger::Err);
        Assimp::DefaultLogger::kill();
    }
    Complaints(const Complaints&) = delete;
    Complaints& operator=(const Complaints&) = delete;

    void write(const char* message) override {
        const std::string line = first_line(message);
        if (count_++ == 0) first_ = line.substr(std::min(line.find(": ") + 2, line.size()));
    }

    // The first is the cause; a missing material file is followed by one for each of its materials.
    void warn_once() const {
        if (count_ > 0) warn(first_ + (count_ > 1 ? " (and " + std::to_string(count_ - 1) + " more)" : ""));
    }

private:
    std::string first_;
    int count_ = 0;
};

std::optional<samples::Image> load_texture(const aiScene& model, const std::filesystem::path& folder,
                                           std::string name) {
    if (const aiTexture* embedded = model.GetEmbeddedTexture(name.c_str())) {
        if (embedded->mHeight == 0) {
            return samples::decode_image({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        }
        samples::Image image(glm::ivec2(embedded->mWidth, embedded->mHeight));
        std::transform(
            embedded->pcData, embedded->pcData + image.pixels.size(), image.pixels.begin(),
            [](const aiTexel& texel) { return samples::Image::Pixel(texel.r, texel.g, texel.b, texel.a); });
        return image;
    }
    std::replace(name.begin(), name.end(), '\\', '/');
    if (!std::filesystem::is_regular_file(folder / name)) return std::nullopt;
    return samples::decode_image(samples::read_file((folder / name).string()));
}

samples::Geometry read_triangles(const aiMesh& mesh, const aiMaterial& material) {
    aiColor4D base(1, 1, 1, 1);
    if (material.Get(AI_MATKEY_BASE_COLOR, base) != AI_SUCCESS) material.Get(AI_MATKEY_COLOR_DIFFUSE, base);

    samples::Geometry geometry;
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        samples::Vertex& vertex = geometry.vertices.emplace_back();
        vertex.position = {mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z};
        if (!std::isfinite(glm::dot(glm::dvec3(vertex.position), glm::dvec3(1.0)))) {
            throw std::runtime_error("a vertex is not finite");
        }
        // With no normal, the shader uses the triangle's.
        vertex.normal = mesh.HasNormals()
                            ? glm::vec3(mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z)
                            : glm::vec3(0.0F);
        if (mesh.HasTextureCoords(0)) {
            vertex.uv = {mesh.mTextureCoords[0][i].x, 1 - mesh.mTextureCoords[0][i].y};
        }
        const aiColor4D color = mesh.HasVertexColors(0) ? mesh.mColors[0][i] * base : base;
        vertex.color = {color.r, color.g, color.b};
    }
    for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
        const aiFace& face = mesh.mFaces[i];
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    return geometry;
}

Scene read_parts(const aiScene& model, const std::filesystem::path& folder) {
    Scene scene;
    std::map<std::string, int> textures;
    for (unsigned i = 0; i < model.mNumMeshes; ++i) {
        const aiMaterial& material = *model.mMaterials[model.mMeshes[i]->mMaterialIndex];
        Part part{read_triangles(*model.mMeshes[i], material)};
        if (part.geometry.indices.empty()) continue;

        aiString name;
        if (material.GetTexture(aiTextureType_BASE_COLOR, 0, &name) == AI_SUCCESS ||
            material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
            const auto [entry, is_new] = textures.try_emplace(name.C_Str(), -1);
            if (auto image = is_new ? load_texture(model, folder, name.C_Str()) : std::nullopt) {
                entry->second = static_cast<int>(scene.textures.size());
                scene.textures.push_back(std::move(*image));
            } else if (is_new) {
                warn("the texture " + entry->first + " is missing or unreadable");
            }
            part.texture = entry->second;
        }
        scene.parts.push_back(std::move(part));
    }
    if (scene.parts.empty()) throw std::runtime_error("it has no triangles");
    return scene;
}

// Puts the floor under the model, and suits speed, eye height, zoom range and the first view to its size.
void fit_to_model(Scene& scene, const glm::dmat3& axes) {
    scene.bounds = bounds_of(scene.parts);
    const camkit::Box& box = scene.bounds;
    const double size = glm::distance(glm::dvec3(box.low), glm::dvec3(box.high));
    if (size < 1e-6 || size > 1e12) throw std::runtime_error("its size must be from 1e-6 to 1e12 units");

    const glm::dvec3 center = (glm::dvec3(box.low) + glm::dvec3(box.high)) / 2.0;
    const glm::dvec3 foot = center + axes[1] * glm::dot(glm::dvec3(box.low) - center, axes[1]);
    scene.floor = {foot, axes, std::exp2(std::round(std::log2(size / 8)))};
    scene.speed = size / 3;
    // A model of up to 1000 units is taken to be in metres, unless it is too low for a person.
    const double half_height = std::max(glm::distance(center, foot), size / 20);
    scene.eye_height = size <= 1000 ? std::min(1.7, half_height) : half_height;
    scene.start = camkit::Camera(center + axes * glm::dvec3(0.45, 0.4, 1) * size, center, axes[1]);
    scene.start.lens().set_clip_planes(size / 500, size * 100);
}

// assimp turns a COLLADA, 3DS or Blender file that has Z up to Y up by itself, at the root. With --up z the
// file's own axes are wanted.
void undo_turn_to_y_up(aiNode& root) {
    const aiVector3D z = (aiMatrix3x3(root.mTransformation) * aiVector3D(0, 0, 1)).NormalizeSafe();
    if (z.y < 0.9999F) return;
    root.mTransformation =
        aiMatrix4x4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * root.mTransformation;
}

const aiScene& import_model(Assimp::Importer& importer, const std::string& path, bool z_is_up) {
    // assimp's validation refuses some valid lights and cameras, so they go first, in a pass of their own.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                aiComponent_LIGHTS | aiComponent_CAMERAS | aiComponent_ANIMATIONS);
    const aiScene* model = importer.ReadFile(path, aiProcess_RemoveComponent);
    if (model != nullptr) {
        if (z_is_up && model->mRootNode != nullptr) undo_turn_to_y_up(*model->mRootNode);
        model = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                             aiProcess_PreTransformVertices | aiProcess_TransformUVCoords);
    }
    if (model == nullptr) throw std::runtime_error(first_line(importer.GetErrorString()));
    return *model;
}

}  // namespace

Scene load_model(const std::string& path, const glm::dmat3& axes) {
    try {
        Complaints complaints;
        Assimp::Importer importer;
        Scene scene = read_parts(import_model(importer, path, axes[1].z == 1),
                                 std::filesystem::path(path).parent_path());
        fit_to_model(scene, axes);
        complaints.warn_once();
        return scene;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot open " + path + ": " + error.what());
    }
}

}  // namespace walkthrough
