#include "gltf_materials.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace walkthrough {
namespace {

using Json = tinygltf::Value;

// Each of these takes a value of any kind, and gives nothing or the fallback if it is of another.
Json extension(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found != extensions.end() ? found->second : Json();
}

Json member(const Json& object, const char* name) {
    return object.Has(name) ? object.Get(name) : Json();
}

double number_or(const Json& value, double fallback) {
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

template <glm::length_t N>
glm::vec<N, double> numbers_or(const Json& list, glm::vec<N, double> values) {
    for (int i = 0; i < N && list.ArrayLen() == N; ++i) values[i] = number_or(list.Get(i), values[i]);
    return values;
}

int read_texture(const tinygltf::Model& file, int index, Textures& textures) {
    const tinygltf::Texture& texture = item(file.textures, index);
    const tinygltf::Sampler sampler =
        texture.sampler < 0 ? tinygltf::Sampler() : item(file.samplers, texture.sampler);
    const glm::ivec2 wrap(sampler.wrapS, sampler.wrapT);  // glTF's numbers are OpenGL's
    if (texture.source < 0) return -1;                    // it needs an extension, which has been named
    const tinygltf::Image& image = item(file.images, texture.source);
    if (image.image.empty()) return textures.from_file(image.uri, wrap);
    return textures.add("number " + std::to_string(texture.source) + " (" + image.mimeType + ")", wrap, [&] {
        return samples::decode_image({reinterpret_cast<const char*>(image.image.data()), image.image.size()});
    });
}

Coat coat_of(const tinygltf::Model& file, const glm::dvec4& color, const tinygltf::TextureInfo& info,
             Textures& textures) {
    Coat coat{color, info.index < 0 ? -1 : read_texture(file, info.index, textures)};
    // This extension scales, turns and then moves.
    const Json transform = extension(info.extensions, "KHR_texture_transform");
    const glm::dvec2 scale = numbers_or(member(transform, "scale"), glm::dvec2(1.0));
    const double c = std::cos(number_or(member(transform, "rotation"), 0));
    const double s = std::sin(number_or(member(transform, "rotation"), 0));
    coat.uv_transform = {glm::dvec3(c, -s, 0) * scale.x, glm::dvec3(s, c, 0) * scale.y,
                         glm::dvec3(numbers_or(member(transform, "offset"), glm::dvec2(0.0)), 1)};
    coat.uv_set = static_cast<int>(number_or(member(transform, "texCoord"), info.texCoord));
    return coat;
}

Coat base_coat(const tinygltf::Model& file, const tinygltf::Material& material, Textures& textures) {
    const Json older = extension(material.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (!older.IsObject()) {
        const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
        return coat_of(
            file,
            pbr.baseColorFactor.size() == 4 ? glm::make_vec4(pbr.baseColorFactor.data()) : glm::dvec4(1.0),
            pbr.baseColorTexture, textures);
    }
    tinygltf::TextureInfo info;
    info.index = static_cast<int>(number_or(member(member(older, "diffuseTexture"), "index"), -1));
    info.texCoord = static_cast<int>(number_or(member(member(older, "diffuseTexture"), "texCoord"), 0));
    info.extensions["KHR_texture_transform"] =
        member(member(member(older, "diffuseTexture"), "extensions"), "KHR_texture_transform");
    return coat_of(file, numbers_or(member(older, "diffuseFactor"), glm::dvec4(1.0)), info, textures);
}

}  // namespace

std::vector<Coat> coats_of(const tinygltf::Model& file, int material, Textures& textures) {
    if (material < 0) return {Coat()};
    const tinygltf::Material& given = item(file.materials, material);
    Coat base = base_coat(file, given, textures);
    base.surface.light = given.extensions.count("KHR_materials_unlit") > 0 ? Light::own : Light::sun;
    base.surface.cutoff = given.alphaMode == "MASK" ? static_cast<float>(given.alphaCutoff) : 0;
    base.surface.blends = given.alphaMode == "BLEND";
    const double transmission =
        number_or(member(extension(given.extensions, "KHR_materials_transmission"), "transmissionFactor"), 0);
    if (transmission > 0) {
        base.color.a = std::max<double>(faintest_glass, base.color.a * (1 - transmission));
        base.surface.blends = true;
    }

    const glm::dvec3 emitted =
        given.emissiveFactor.size() == 3 ? glm::make_vec3(given.emissiveFactor.data()) : glm::dvec3(0.0);
    if (emitted == glm::dvec3(0.0) || base.surface.light == Light::own) return {base};
    Coat glow = coat_of(file, {emitted, 1}, given.emissiveTexture, textures);
    if (given.emissiveTexture.index >= 0 && glow.texture < 0) return {base};  // or all of it would glow
    glow.surface = {Light::glow, 0, base.surface.blends};
    return {base, glow};
}

}  // namespace walkthrough
