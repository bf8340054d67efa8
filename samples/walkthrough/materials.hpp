// What a model's materials say about colour, glass and textures.
#pragma once

#include "scene.hpp"

#include <assimp/scene.h>

#include <filesystem>
#include <map>

namespace walkthrough {

struct Material {
    glm::vec3 color{1, 1, 1};
    float opacity = 1;
    int texture = -1;
    unsigned uv_set = 0;
    glm::mat3 uv_transform{1.0F};  // for (u, v, 1), with v from the top
    bool is_gltf = false;
};

void warn(const std::string& message);
bool is_from_gltf(const aiMaterial& material);

// Adds each texture to the scene once. One that is missing gets a warning.
class MaterialReader {
public:
    MaterialReader(const aiScene& model, std::filesystem::path folder, Scene& scene)
        : model_(model), folder_(std::move(folder)), scene_(scene) {}

    Material read(const aiMaterial& source);

private:
    std::optional<samples::Image> load_image(const std::string& name);

    const aiScene& model_;
    std::filesystem::path folder_;
    Scene& scene_;
    std::map<std::tuple<std::string, int, int>, int> textures_;  // by name and wrap
};

}  // namespace walkthrough
