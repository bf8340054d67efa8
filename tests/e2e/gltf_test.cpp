// The walkthrough on glTF files that the tests write.
#include "../../samples/common/files.hpp"
#include "../support/saved_forms.hpp"
#include "shot.hpp"

namespace camkit::test {
namespace {

// Writes a.gltf with the JSON members in `rest`. Its accessors are: 0, the corners of a square from -1 to 1,
// as a strip; 1, the same as normalized shorts; 2, 16-bit coordinates that all lie on a texture's right half;
// 3, one point at (0, 2, 0), which is sparse.
void write_gltf(const std::string& rest) {
    const float corners[] = {-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 0, 2, 0, 0};
    const std::int16_t n = 32767;
    const std::int16_t shorts[] = {-n, -n, 0, 0, n, -n, 0, 0, -n, n, 0, 0, n, n, 0, 0};
    const std::vector<std::uint16_t> uvs(8, 49151);
    samples::save_file("a.bin", std::string(reinterpret_cast<const char*>(corners), 64)
                                    .append(reinterpret_cast<const char*>(shorts), 32)
                                    .append(reinterpret_cast<const char*>(uvs.data()), 16));
    samples::save_file("a.gltf",
                       R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "a.bin", "byteLength": 112}],
        "bufferViews": [{"buffer": 0, "byteLength": 112}, {"buffer": 0, "byteOffset": 64, "byteLength": 32, "byteStride": 8}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5122, "normalized": true, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 96, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC2"},
            {"componentType": 5126, "count": 1, "type": "VEC3", "sparse": {"count": 1,
                "indices": {"bufferView": 0, "byteOffset": 60, "componentType": 5125}, "values": {"bufferView": 0, "byteOffset": 48}}}],
        )" + rest + "}");
}

const std::string square_mesh =
    R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}], )";

}  // namespace

TEST_CASE_FIXTURE(Folder, "gltf: alpha, 16-bit coordinates and glow are as the format defines them") {
    samples::Image image({2, 1});
    image.pixels = {{0, 255, 0, 255}, {255, 0, 0, 100}};
    samples::save_png(image, "a.png");
    // A square that is red with an alpha of 0.39, in front of a blue one.
    const auto middle = [](const std::string& material) {
        write_gltf(
            R"("nodes": [{"mesh": 0}, {"mesh": 1, "translation": [0, 0, -0.01]}], "images": [{"uri": "a.png"}], "textures": [{"source": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "mode": 5, "material": 0}]},
                       {"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 1}]}],
            "materials": [{)" +
            material + R"(}, {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 1]}}])");
        return shoot("a.gltf").below_middle(0);
    };
    const std::string textured = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})";
    const glm::ivec3 solid = middle(textured);
    const glm::ivec3 behind = middle(textured + R"(, "alphaMode": "MASK")");
    CHECK(is_mostly(0, solid));
    CHECK(is_mostly(2, behind));
    CHECK(middle(textured + R"(, "alphaMode": "MASK", "alphaCutoff": 0.3)") == solid);
    CHECK(gap(middle(textured + R"(, "alphaMode": "BLEND")"),
              glm::mix(dvec3(behind), dvec3(solid), 100 / 255.0)) < 3);
    CHECK(is_mostly(
        1,
        middle(R"("pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 0]}, "emissiveFactor": [0, 1, 0])")));
}

TEST_CASE_FIXTURE(Folder, "gltf: quantised triangles and points that share their material are both drawn") {
    write_gltf(
        R"("extensionsRequired": ["KHR_mesh_quantization"], "nodes": [{"mesh": 0}], "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 1}, "mode": 5, "material": 0}, {"attributes": {"POSITION": 3}, "mode": 0, "material": 0}]}])");
    const Shot shot = shoot("a.gltf");
    CHECK(is_mostly(0, shot.at({0.9, 0.9, 0})));
    CHECK(is_mostly(0, shot.at({0, 2, 0})));
    CHECK(!is_mostly(0, shot.at({0, 1.5, 0})));
    CHECK(shot.warnings.empty());
}

TEST_CASE_FIXTURE(Folder, "gltf: an offset in a node keeps all its digits") {
    write_gltf(square_mesh + R"("nodes": [{"mesh": 0, "scale": [0.1, 0.1, 0.1]}])");
    const Shot near = shoot("a.gltf");
    write_gltf(
        square_mesh +
        R"("nodes": [{"mesh": 0, "scale": [0.1, 0.1, 0.1], "translation": [458000.123, 160, -5429000.321]}])");
    const Shot far = shoot("a.gltf");
    CHECK(gap(far.pose.position - near.pose.position, {458000.123, 160, -5429000.321}) < 1e-5);
    CHECK(far.warnings.empty());
    CHECK(gap(far.below_middle(0), near.below_middle(0)) < 3);
}

TEST_CASE_FIXTURE(Folder, "gltf: an extension that is not read is named, and a damaged file is refused") {
    const auto needing = [](const std::string& name) {
        write_gltf(square_mesh + R"("nodes": [{"mesh": 0}], "extensionsRequired": [")" + name + "\"]");
        return name;
    };
    const std::string compression = needing("EXT_meshopt_compression");
    CHECK(contains(failure_of("walkthrough a.gltf"), compression));
    for (const char* name : {"KHR_texture_basisu", "EXT_texture_webp"}) {
        needing(name);
        CHECK(contains(shoot("a.gltf").warnings, name));
    }
    for (const char* nodes : {R"("nodes": [{"mesh": 7}])",
                              R"("nodes": [{"mesh": 0, "children": [0]}], "scenes": [{"nodes": [0]}])"}) {
        write_gltf(square_mesh + nodes);
        CHECK(contains(failure_of("walkthrough a.gltf"), "the file is damaged"));
    }
    write_gltf(
        R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5},
                                                                    {"attributes": {"POSITION": 0}, "indices": 0}]}])");
    CHECK(contains(shoot("a.gltf").warnings, "vertices that do not exist"));
}

TEST_CASE_FIXTURE(Folder, "gltf: a click on one of the file's cameras glides to its pose and lens") {
    write_gltf(
        square_mesh +
        R"("cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 0.25, "zfar": 80}}],
        "nodes": [{"mesh": 0}, {"children": [2], "translation": [1, 2, 3], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 2, 2]},
                  {"camera": 0, "translation": [0, 0, 5]}])");
    const OnScreen app(small_walkthrough + "a.gltf");
    app.click(400, 44);
    REQUIRE(eventually([&] { return gap(app.pose(), {{11, 2, 3}, {-1, 0, 0}}) < 1e-5; }));
    app.wait_for_rest();
    app.tap("v");
    const Lens lens = camera_from_text(file_text("viewpoint-1.camkit")).value().lens();
    CHECK(gap(lens.vertical_fov(), 0.5_rad) < 1e-9);
    CHECK(gap(lens.near_plane(), 0.25) < 1e-9);
    CHECK(gap(lens.far_plane(), 80) < 1e-9);
}

TEST_CASE_FIXTURE(Folder, "gltf: a plus in a name is a plus, and a hidden node hides its children too") {
    write_gltf(square_mesh + R"("nodes": [{"mesh": 0}])");
    const Shot plain = shoot("a.gltf");
    write_gltf(
        square_mesh +
        R"("nodes": [{"mesh": 0}, {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}},
        {"mesh": 0, "translation": [3, 0, 0]}])");
    std::filesystem::rename("a.bin", "a+b c.bin");
    samples::save_file("a.gltf", replaced(file_text("a.gltf"), "a.bin", "a+b%20c.bin"));
    CHECK(shoot("a.gltf").pixels_unlike(plain) == 0);
}

TEST_CASE_FIXTURE(Folder, "gltf: a second set of joints counts") {
    const float halves[] = {0.5F, 0, 0, 0, 0.5F, 0, 0, 0, 0.5F, 0, 0, 0, 0.5F, 0, 0, 0};
    samples::save_file("w.bin", {reinterpret_cast<const char*>(halves), sizeof halves});
    write_gltf(square_mesh + R"("nodes": [{"mesh": 0}])");
    const Pose plain = shoot("a.gltf").pose;
    write_gltf(
        R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 4, "WEIGHTS_0": 5, "JOINTS_1": 4, "WEIGHTS_1": 5}, "mode": 5}]}],
        "skins": [{"joints": [1]}], "nodes": [{"mesh": 0, "skin": 0}, {}])");
    std::string text = replaced(file_text("a.gltf"), R"("byteLength": 112}],)",
                                R"("byteLength": 112}, {"uri": "w.bin", "byteLength": 64}],)");
    text = replaced(text, R"("byteStride": 8}])", R"("byteStride": 8}, {"buffer": 1, "byteLength": 64}])");
    samples::save_file(
        "a.gltf", replaced(text, R"(48}}}])", R"(48}}}, {"componentType": 5121, "count": 4, "type": "VEC4"},
        {"bufferView": 2, "componentType": 5126, "count": 4, "type": "VEC4"}])"));
    CHECK(gap(shoot("a.gltf").pose, plain) == 0);
}

TEST_CASE_FIXTURE(Folder, "gltf: the older kind of material has its texture's transform too") {
    samples::Image image({2, 1});
    image.pixels = {{0, 255, 0, 255}, {255, 0, 0, 255}};
    samples::save_png(image, "a.png");
    write_gltf(
        R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "mode": 5, "material": 0}]}],
        "images": [{"uri": "a.png"}], "textures": [{"source": 0}], "nodes": [{"mesh": 0}],
        "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture":
            {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [-0.5, 0]}}}}}}])");
    CHECK(is_mostly(1, shoot("a.gltf").below_middle(0)));
}

}  // namespace camkit::test
