// A model file as a reader gives it, and the scene that is made of it. Nothing in this folder is about
// cameras, so you can skip it. It is closed: it gains no format or feature.
#pragma once

#include "../scene.hpp"
#include "../warnings.hpp"

namespace walkthrough {

constexpr float faintest_glass = 0.15F;  // a walker must see the glass that stops it

struct Model {
    // A shape may be drawn in many places. The transform is in doubles, since it may hold map coordinates.
    struct Placed {
        std::size_t shape;
        glm::dmat4 transform;
    };

    std::vector<Part> shapes;  // each in its own coordinates
    std::vector<Placed> placed;
    std::vector<Texture> textures;
    std::vector<std::string> texture_files;
    std::vector<Viewpoint> cameras;
    std::optional<Up> up;  // if the format says which way that is
    bool has_lines = false;
};

// The readers throw with the cause. read_gltf gives nothing for glTF 1, which assimp reads.
std::optional<Model> read_gltf(const std::string& path);
Model read_with_assimp(const std::string& path, const std::optional<Up>& asked_up);

// Moves the shapes to their places, measured from an origin near them, and joins those that look alike.
Scene assemble(Model model);

// By its name. It is no trajectory, although it may end in .txt.
bool is_colmap_points(const std::string& path);

// Throws if the file cannot be shown. What is merely missing from it gets a warning. `up` is set if the file
// says which way that is, and it was not set before.
Scene load_model(const std::string& path, std::optional<Up>& up);

}  // namespace walkthrough
