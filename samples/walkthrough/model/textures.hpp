// Finding a model's textures.
#pragma once

#include "model.hpp"

#include <filesystem>
#include <map>
#include <tuple>

namespace walkthrough {

// Adds each texture to the model once. One that cannot be had gets a warning, and the index -1.
class Textures {
public:
    using Decode = std::function<std::optional<samples::Image>()>;

    Textures(Model& model, const std::string& model_file)
        : model_(model), folder_(std::filesystem::u8path(model_file).parent_path()) {}

    int from_file(const std::string& name, const glm::ivec2& wrap);
    // `decode` is called if the name is new.
    int add(const std::string& name, const glm::ivec2& wrap, const Decode& decode);

private:
    Model& model_;
    std::filesystem::path folder_;
    std::map<std::tuple<std::string, int, int>, int> known_;  // by name and wrap
};

}  // namespace walkthrough
