#include "materials.hpp"

#include "../common/files.hpp"

#include <assimp/GltfMaterial.h>

#include <algorithm>
#include <charconv>

namespace walkthrough {
namespace {

// What two spellings of one name share: %20 is a space, and letter case and spaces at the ends do not count.
std::string loosely(const std::string& name) {
    std::string plain;
    for (std::size_t i = 0; i < name.size(); ++i) {
        unsigned char byte = 0;
        const bool is_escape = name[i] == '%' && i + 2 < name.size() &&
                               std::from_chars(&name[i + 1], &name[i + 3], byte, 16).ptr == &name[i + 3];
        plain += is_escape ? static_cast<char>(byte) : name[i];
        i += is_escape ? 2 : 0;
    }
    plain.erase(plain.find_last_not_of(" \t") + 1);
    return samples::lower_case(plain.erase(0, plain.find_first_not_of(" \t")));
}

fs::path entry_like(const fs::path& folder, const fs::path& name) {
    std::error_code none;
    if (fs::exists(folder / name, none)) return folder / name;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / ".", none)) {
        if (loosely(entry.path().filename().string()) == loosely(name.string())) return entry.path();
    }
    return folder / name;
}

// A name may be a whole path on its maker's computer, so its first folders are dropped until the rest is
// found.
std::optional<fs::path> find_texture(const fs::path& folder, std::string name) try {
    std::replace(name.begin(), name.end(), '\\', '/');
    const fs::path path = fs::u8path(name);
    for (auto first = path.begin(); first != path.end(); ++first) {
        fs::path found = folder;
        for (auto part = first; part != path.end(); ++part) found = entry_like(found, *part);
        if (std::error_code none; fs::is_regular_file(found, none)) return found;
    }
    return std::nullopt;
} catch (const std::system_error&) {  // on Windows, for a name that is not UTF-8
    return std::nullopt;
}

// KHR_texture_transform scales, turns and then moves. assimp has rewritten the move for a turn about the
// middle.
glm::mat3 gltf_transform(const aiUVTransform& given) {
    const float c = std::cos(-given.mRotation);
    const float s = std::sin(-given.mRotation);
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const glm::vec2 move(given.mTranslation.x - scale.x * (1 + s - c) / 2,
                         1 - given.mTranslation.y + scale.y * (s + c - 3) / 2);
    return {glm::vec3(c, -s, 0) * scale.x, glm::vec3(s, c, 0) * scale.y, glm::vec3(move, 1)};
}

int wrap_of(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? GL_CLAMP_TO_EDGE
           : mode == aiTextureMapMode_Mirror ? GL_MIRRORED_REPEAT
                                             : GL_REPEAT;
}

float opacity_of(const aiMaterial& source) {
    float opacity = 1;
    float transmission = 0;
    aiString gltf_mode;
    source.Get(AI_MATKEY_OPACITY, opacity);
    source.Get(AI_MATKEY_TRANSMISSION_FACTOR, transmission);
    // glTF counts alpha only in this mode.
    if (source.Get(AI_MATKEY_GLTF_ALPHAMODE, gltf_mode) == AI_SUCCESS)
        opacity = gltf_mode == aiString("BLEND") ? opacity : 1;
    return std::max(0.15F, opacity * (1 - transmission));  // a walker must see the glass that stops it
}

}  // namespace

void warn(const std::string& message) {
    std::fprintf(stderr, "walkthrough: warning: %s\n", message.c_str());
}

bool is_from_gltf(const aiMaterial& material) {
    aiString mode;
    return material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode) == AI_SUCCESS;
}

Material MaterialReader::read(const aiMaterial& source) {
    aiColor4D base(1, 1, 1, 1);
    if (source.Get(AI_MATKEY_BASE_COLOR, base) != AI_SUCCESS) source.Get(AI_MATKEY_COLOR_DIFFUSE, base);
    Material material{{base.r, base.g, base.b}, opacity_of(source)};
    material.is_gltf = is_from_gltf(source);

    const aiTextureType type = source.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR
                                                                                    : aiTextureType_DIFFUSE;
    aiString name;
    aiTextureMapMode modes[3] = {};
    if (source.GetTexture(type, 0, &name, nullptr, &material.uv_set, nullptr, nullptr, modes) != AI_SUCCESS)
        return material;
    if (aiUVTransform given;
        material.is_gltf && source.Get(AI_MATKEY_UVTRANSFORM(type, 0), given) == AI_SUCCESS) {
        material.uv_transform = gltf_transform(given);
    }
    const glm::ivec2 wrap(wrap_of(modes[0]), wrap_of(modes[1]));
    const auto [entry, is_new] = textures_.try_emplace({name.C_Str(), wrap.x, wrap.y}, -1);
    if (auto image = is_new ? load_image(name.C_Str()) : std::nullopt) {
        entry->second = static_cast<int>(scene_.textures.size());
        scene_.textures.push_back({std::move(*image), wrap});
    } else if (is_new) {
        warn(std::string("the texture ") + name.C_Str() + " is missing or unreadable");
    }
    material.texture = entry->second;
    return material;
}

std::optional<samples::Image> MaterialReader::load_image(const std::string& name) {
    if (const aiTexture* embedded = model_.GetEmbeddedTexture(name.c_str())) {
        if (embedded->mHeight == 0)
            return samples::decode_image({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        samples::Image image(glm::ivec2(embedded->mWidth, embedded->mHeight));
        std::transform(
            embedded->pcData, embedded->pcData + image.pixels.size(), image.pixels.begin(),
            [](const aiTexel& texel) { return samples::Image::Pixel(texel.r, texel.g, texel.b, texel.a); });
        return image;
    }
    const auto file = find_texture(folder_, name);
    if (!file) return std::nullopt;
    return samples::decode_image(samples::read_file(scene_.texture_files.emplace_back(file->string())));
}

}  // namespace walkthrough
