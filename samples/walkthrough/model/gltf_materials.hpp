// What a glTF material says about color, alpha and glow.
#pragma once

#include "gltf_data.hpp"
#include "textures.hpp"

namespace walkthrough {

// One coat of paint on a mesh.
struct Coat {
    glm::dvec4 color{1, 1, 1, 1};
    int texture = -1;
    int uv_set = 0;
    glm::dmat3 uv_transform{1.0};  // for (u, v, 1)
    samples::Surface surface{};
};

// The base color, and then the glow if there is one. -1 is glTF's default material.
std::vector<Coat> coats_of(const tinygltf::Model& file, int material, Textures& textures);

}  // namespace walkthrough
