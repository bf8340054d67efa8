// Every format but glTF 2, through assimp.
#include "../../common/files.hpp"
#include "../flight_files.hpp"
#include "assimp_input.hpp"
#include "textures.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <glm/gtc/matrix_transform.hpp>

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

// Serves one file from memory, and those that it refers to from the disk.
class Files : public Assimp::DefaultIOSystem {
public:
    Files(std::string path, std::string bytes) : path_(std::move(path)), bytes_(std::move(bytes)) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (path != path_) return DefaultIOSystem::Open(path, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes_.data()),
                                          bytes_.size());
    }

private:
    std::string path_, bytes_;
};

glm::vec3 to_glm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

int wrap_of(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? GL_CLAMP_TO_EDGE
           : mode == aiTextureMapMode_Mirror ? GL_MIRRORED_REPEAT
                                             : GL_REPEAT;
}

samples::Image image_of(const aiTexture& texels) {
    samples::Image image(glm::ivec2(texels.mWidth, texels.mHeight));
    std::transform(
        texels.pcData, texels.pcData + image.pixels.size(), image.pixels.begin(),
        [](const aiTexel& texel) { return samples::Image::Pixel(texel.r, texel.g, texel.b, texel.a); });
    return image;
}

// Sets `uv_set` to the coordinates that it uses.
int read_texture(const aiScene& file, const aiMaterial& material, Textures& textures, unsigned& uv_set) {
    const aiTextureType type = material.GetTextureCount(aiTextureType_BASE_COLOR) > 0
                                   ? aiTextureType_BASE_COLOR
                                   : aiTextureType_DIFFUSE;
    aiString name;
    aiTextureMapMode modes[3] = {};
    if (material.GetTexture(type, 0, &name, nullptr, &uv_set, nullptr, nullptr, modes) != AI_SUCCESS) {
        return -1;
    }
    const glm::ivec2 wrap(wrap_of(modes[0]), wrap_of(modes[1]));
    const aiTexture* const embedded = file.GetEmbeddedTexture(name.C_Str());
    if (embedded == nullptr) return textures.from_file(name.C_Str(), wrap);
    return textures.add(name.C_Str(), wrap, [&] {
        return embedded->mHeight > 0 ? image_of(*embedded)
                                     : samples::decode_image({reinterpret_cast<const char*>(embedded->pcData),
                                                              embedded->mWidth});
    });
}

// The triangles, and then the points. A vertex's own color is sRGB, and stands for the material's.
std::array<Part, 2> read_mesh(const aiScene& file, const aiMesh& mesh, Textures& textures, bool is_splat) {
    const aiMaterial& material = *file.mMaterials[mesh.mMaterialIndex];
    aiColor4D base(1, 1, 1, 1);
    float opacity = 1;
    unsigned uv_set = 0;
    if (material.Get(AI_MATKEY_BASE_COLOR, base) != AI_SUCCESS) material.Get(AI_MATKEY_COLOR_DIFFUSE, base);
    material.Get(AI_MATKEY_OPACITY, opacity);
    if (opacity == 0) opacity = 1;  // some exporters write the transparency in its place
    Part triangles{{}, read_texture(file, material, textures, uv_set)};
    if (!mesh.HasTextureCoords(uv_set)) uv_set = 0;
    triangles.surface.blends = opacity < 1;
    if (mesh.HasVertexColors(0)) triangles.surface.light = Light::own;
    Part points = triangles;

    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        // With no normal, the shader uses the triangle's.
        samples::Vertex vertex{to_glm(mesh.mVertices[i]),
                               mesh.HasNormals() ? to_glm(mesh.mNormals[i]) : glm::vec3(0.0F)};
        if (mesh.HasTextureCoords(uv_set)) {
            vertex.uv = {mesh.mTextureCoords[uv_set][i].x, 1 - mesh.mTextureCoords[uv_set][i].y};
        }
        vertex.color = {base.r, base.g, base.b};
        vertex.alpha = std::max(faintest_glass, opacity);
        if (mesh.HasVertexColors(0)) {
            const glm::vec3 own(mesh.mColors[0][i].r, mesh.mColors[0][i].g, mesh.mColors[0][i].b);
            constexpr float first_harmonic = 0.2820948F;  // a splat's color is a sum of spherical harmonics
            vertex.color = glm::pow(glm::clamp(is_splat ? 0.5F + first_harmonic * own : own, 0.0F, 1.0F),
                                    glm::vec3(2.2F));
        }
        triangles.geometry.vertices.push_back(vertex);
    }

    auto& [vertices, indices] = triangles.geometry;
    for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
        const aiFace& face = mesh.mFaces[i];
        if (face.mNumIndices == 3) indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
        if (face.mNumIndices == 1) points.geometry.vertices.push_back(vertices.at(face.mIndices[0]));
    }
    if (mesh.mPrimitiveTypes == aiPrimitiveType_POINT) points.geometry.vertices = vertices;
    if (indices.empty()) vertices.clear();
    return {std::move(triangles), std::move(points)};
}

void place(const aiNode& node, glm::dmat4 transform, Model& model) {
    glm::dmat4 own(1.0);
    for (unsigned i = 0; i < 12; ++i) {
        own[static_cast<int>(i % 4)][static_cast<int>(i / 4)] = node.mTransformation[i / 4][i % 4];
    }
    transform *= own;
    for (unsigned i = 0; i < node.mNumMeshes; ++i) {
        for (const std::size_t half : {0U, 1U}) {
            model.placed.push_back({std::size_t{2} * node.mMeshes[i] + half, transform});
        }
    }
    for (unsigned i = 0; i < node.mNumChildren; ++i) place(*node.mChildren[i], transform, model);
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

const aiScene& import(Assimp::Importer& importer, const std::string& path, std::string bytes) {
    importer.SetIOHandler(new Files(path, std::move(bytes)));
    // assimp's validation refuses some valid lights and cameras, so they go first, in a pass of their own.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                aiComponent_LIGHTS | aiComponent_CAMERAS | aiComponent_ANIMATIONS);
    const aiScene* file = importer.ReadFile(path, aiProcess_RemoveComponent);
    if (file != nullptr) {
        for (unsigned i = 0; i < file->mNumMeshes; ++i) give_a_face(*file->mMeshes[i]);
        file = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                            aiProcess_TransformUVCoords);
    }
    if (file != nullptr) return *file;
    const std::string cause = first_line(importer.GetErrorString());
    if (cause.find("bad_alloc") != std::string::npos) throw std::bad_alloc();
    throw std::runtime_error(cause.substr(0, 300) +
                             " (from assimp; if the file is valid, export the model as glTF)");
}

// A vertex of a model that is much further from the origin than it is large, or else zero.
glm::dvec3 far_vertex_of(const aiScene& file) {
    if (file.mNumMeshes == 0) return {0, 0, 0};
    const glm::dvec3 first = to_glm(file.mMeshes[0]->mVertices[0]);
    for (unsigned i = 0; i < file.mNumMeshes; ++i) {
        const aiMesh& mesh = *file.mMeshes[i];
        const auto is_apart = [&](const aiVector3D& other) {
            return glm::distance(glm::dvec3(to_glm(other)), first) * 10 > glm::length(first);
        };
        if (std::any_of(mesh.mVertices, mesh.mVertices + mesh.mNumVertices, is_apart)) return {0, 0, 0};
    }
    return first;
}

}  // namespace

Model read_with_assimp(const std::string& path, const std::optional<Up>& asked_up) {
    const std::string extension = extension_of(path);
    std::string bytes = samples::read_file(path);
    if (extension == ".ifc") check_ifc_schema(bytes);
    const bool has_windows = extension == ".ifc" && bytes.find("IFCWINDOW(") != std::string::npos;
    const bool is_splat = extension == ".ply" && rename_ply_colors(bytes);
    if (extension == ".ply") protect_first_ply_byte(bytes);
    if (extension == ".ply" && has_ply_texture_coordinates_on_faces(bytes)) {
        warn(
            "the texture coordinates are stored per face, but only one pair is read per vertex, so the "
            "texture is wrong at seams; export the model as OBJ or glTF");
    }
    if (extension == ".obj") bytes = obj_with_leading_zeros(bytes);

    Complaints complaints;
    Assimp::Importer importer;
    const aiScene* file = &import(importer, path, std::move(bytes));
    const glm::dvec3 origin = extension == ".obj" ? far_vertex_of(*file) : glm::dvec3(0.0);
    if (origin != glm::dvec3(0.0)) {
        file = &import(importer, path, moved_obj(obj_with_leading_zeros(samples::read_file(path)), origin));
    }
    if (asked_up == Up::z()) undo_turn_to_y_up(*file->mRootNode);

    Model model;
    Textures textures(model, path);
    for (unsigned i = 0; i < file->mNumMeshes; ++i) {
        for (Part& part : read_mesh(*file, *file->mMeshes[i], textures, is_splat)) {
            model.shapes.push_back(std::move(part));
        }
        model.has_lines = model.has_lines || (file->mMeshes[i]->mPrimitiveTypes & aiPrimitiveType_LINE) != 0;
    }
    // assimp often fills a frame's opening, or gives the glass the frame's material, and says nothing of it.
    if (has_windows) {
        warn("IFC windows are often drawn opaque; for transparent windows, export the model as glTF");
    }
    place(*file->mRootNode, glm::translate(glm::dmat4(1.0), origin), model);
    if (extension == ".stl" || extension == ".3mf" || extension == ".amf") model.up = Up::z();
    if (extension == ".dae" || extension == ".ifc" || extension == ".3ds") {
        model.up = Up();  // assimp has turned it
    }
    if (is_splat) model.up = Up().flipped();  // they are trained on COLMAP's poses
    if (!model.placed.empty()) complaints.warn_once();
    return model;
}

}  // namespace walkthrough
