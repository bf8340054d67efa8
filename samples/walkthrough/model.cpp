// Models through assimp.
#include "../common/files.hpp"
#include "materials.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>

#include <algorithm>

namespace walkthrough {
namespace {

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

samples::Geometry read_geometry(const aiMesh& mesh, const Material& material) {
    samples::Geometry geometry;
    for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
        const aiFace& face = mesh.mFaces[i];
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    const bool is_cloud = geometry.indices.empty();
    if (is_cloud && (mesh.mPrimitiveTypes & aiPrimitiveType_LINE) != 0) return geometry;

    const auto to_glm = [](const aiVector3D& v) { return glm::vec3(v.x, v.y, v.z); };
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        samples::Vertex vertex{to_glm(mesh.mVertices[i])};
        if (!std::isfinite(glm::dot(glm::dvec3(vertex.position), glm::dvec3(1.0)))) {
            if (is_cloud) continue;  // which is how scanners mark a miss
            throw std::runtime_error("a vertex is not finite");
        }
        // With no normal, the shader uses the triangle's.
        vertex.normal = mesh.HasNormals() ? to_glm(mesh.mNormals[i]) : glm::vec3(0.0F);
        const unsigned uv_set = mesh.HasTextureCoords(material.uv_set) ? material.uv_set : 0;
        if (mesh.HasTextureCoords(uv_set)) {
            const aiVector3D& uv = mesh.mTextureCoords[uv_set][i];
            vertex.uv = material.uv_transform * glm::vec3(uv.x, 1 - uv.y, 1);
        }
        vertex.color = material.color;
        if (mesh.HasVertexColors(0)) {
            const glm::vec3 own(mesh.mColors[0][i].r, mesh.mColors[0][i].g, mesh.mColors[0][i].b);
            // A scan's colours are sRGB, but glTF's are always linear.
            vertex.color =
                is_cloud && !material.is_gltf ? glm::pow(own, glm::vec3(2.2F)) : own * material.color;
        }
        geometry.vertices.push_back(vertex);
    }
    return geometry;
}

Scene read_parts(const aiScene& model, const fs::path& folder) {
    Scene scene;
    MaterialReader materials(model, folder, scene);
    for (unsigned i = 0; i < model.mNumMeshes; ++i) {
        const Material material = materials.read(*model.mMaterials[model.mMeshes[i]->mMaterialIndex]);
        Part part{read_geometry(*model.mMeshes[i], material), material.texture, material.opacity};
        if (!part.geometry.vertices.empty()) scene.parts.push_back(std::move(part));
    }
    if (scene.parts.empty()) throw std::runtime_error("it has no triangles or points");
    scene.index_parts();
    return scene;
}

// A person's, in the metres, centimetres or millimetres in which the model would be as high as a building.
// One that is too low for a person gets half its height.
double guess_eye_height(double height, double size) {
    if (height < 1.9) return std::clamp(size / 20, height / 2, 1.7);
    return height < 190 ? 1.7 : height < 1900 ? 170 : std::max(1700.0, height / 200);
}

// Puts the floor under the model, and suits speed, eye height, zoom range and the first view to its size.
void fit_to_model(Scene& scene, const glm::dmat3& axes) {
    const camkit::Box& box = scene.bounds;
    const double size = glm::distance(glm::dvec3(box.low), glm::dvec3(box.high));
    if (size < 1e-6 || size > 1e12) throw std::runtime_error("its size must be from 1e-6 to 1e12 units");

    const glm::dvec3 center = (glm::dvec3(box.low) + glm::dvec3(box.high)) / 2.0;
    const glm::dvec3 foot = center + axes[1] * glm::dot(glm::dvec3(box.low) - center, axes[1]);
    scene.floor = {foot, axes, std::exp2(std::round(std::log2(size / 8)))};
    scene.speed = size / 3;
    scene.eye_height = guess_eye_height(2 * glm::distance(center, foot), size);
    scene.start = camkit::Camera(center + axes * glm::dvec3(0.45, 0.4, 1) * size, center, axes[1]);
    scene.start.lens().set_clip_planes(size / 500, size * 100);
}

// assimp turns a COLLADA, 3DS or Blender file with Z up to Y up, but --up z asks for the file's own axes.
void undo_turn_to_y_up(aiNode& root) {
    const aiVector3D z = (aiMatrix3x3(root.mTransformation) * aiVector3D(0, 0, 1)).NormalizeSafe();
    if (z.y < 0.9999F) return;
    root.mTransformation =
        aiMatrix4x4(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1) * root.mTransformation;
}

// assimp's validation refuses a mesh with no faces, which is how a PLY file holds a point cloud.
void give_a_face(aiMesh& mesh) {
    if (mesh.mNumFaces > 0 || mesh.mNumVertices == 0) return;
    mesh.mFaces = new aiFace[mesh.mNumFaces = 1];
    mesh.mFaces->mIndices = new unsigned[mesh.mFaces->mNumIndices = 1]{0};
    mesh.mPrimitiveTypes = aiPrimitiveType_POINT;
}

const aiScene& import_model(Assimp::Importer& importer, const std::string& path, bool z_is_up) {
    // assimp's validation refuses some valid lights and cameras, so they go first, in a pass of their own.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                aiComponent_LIGHTS | aiComponent_CAMERAS | aiComponent_ANIMATIONS);
    const aiScene* model = importer.ReadFile(path, aiProcess_RemoveComponent);
    if (model != nullptr) {
        if (z_is_up && model->mRootNode != nullptr) undo_turn_to_y_up(*model->mRootNode);
        for (unsigned i = 0; i < model->mNumMeshes; ++i) give_a_face(*model->mMeshes[i]);
        // assimp would apply glTF's texture transforms in another order than glTF does.
        const unsigned uv_step =
            model->HasMaterials() && is_from_gltf(*model->mMaterials[0]) ? 0U : aiProcess_TransformUVCoords;
        model = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                             aiProcess_PreTransformVertices | uv_step);
    }
    if (model == nullptr) throw std::runtime_error(first_line(importer.GetErrorString()));
    return *model;
}

}  // namespace

Scene load_model(const std::string& path, const glm::dmat3& axes) {
    try {
        Complaints complaints;
        Assimp::Importer importer;
        Scene scene =
            read_parts(import_model(importer, path, axes[1].z == 1), fs::u8path(path).parent_path());
        fit_to_model(scene, axes);
        complaints.warn_once();
        return scene;
    } catch (const std::exception& error) {
        throw std::runtime_error("cannot open " + path + ": " + error.what());
    }
}

}  // namespace walkthrough
