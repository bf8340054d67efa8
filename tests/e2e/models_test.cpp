// The walkthrough on small models that the tests write.
#include "../../samples/common/files.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

const std::string square_obj =
    "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl paint\nf -4/1 -3/2 -2/3 "
    "-1/4\n";

struct Shot {
    Pose pose;
    samples::Image image;
    std::string warnings;

    glm::ivec3 below_middle(int pixels) const { return glm::ivec3(image.at(80, 45 + pixels)); }
};

Shot shoot(const std::string& arguments) {
    Process run("walkthrough --trace --no-panel --size 160 90 --screenshot shot.png " + arguments);
    REQUIRE_MESSAGE(run.status() == 0, run.errors());
    return {run.pose(), load_png("shot.png"), run.errors()};
}

}  // namespace

TEST_CASE_FIXTURE(Folder, "models: a texture is found beside the model, and is the right way up") {
    std::filesystem::create_directory("my model");
    samples::Image red_over_blue({1, 16});
    for (int y = 0; y < 16; ++y) red_over_blue.at(0, y) = {y < 8 ? 255 : 0, 0, y < 8 ? 0 : 255, 255};
    samples::save_png(red_over_blue, "my model/paint.png");
    samples::save_file("my model/square.mtl", "newmtl paint\r\nKd 1 1 1\r\nmap_Kd paint.png\r\n");
    samples::save_file("my model/square.obj", "mtllib square.mtl\n" + square_obj);
    const Shot shot = shoot("'my model/square.obj'");
    CHECK((is_mostly(0, shot.below_middle(-15)) && is_mostly(2, shot.below_middle(15))));
    CHECK(shot.warnings.empty());
}

TEST_CASE_FIXTURE(Folder,
                  "models: a glTF's node transforms and colours count, and it is framed at any size") {
    const float triangle[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    samples::save_file("triangle.bin", {reinterpret_cast<const char*>(triangle), sizeof triangle});
    for (const std::string scale : {"0.01", "5000"}) {
        samples::save_file("triangle.gltf",
                           R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
            "nodes": [{"children": [1], "scale": [)" +
                               scale + "," + scale + R"(, 1]}, {"mesh": 0, "translation": [7, 3, 0]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "triangle.bin", "byteLength": 36}]})");
        const Shot shot = shoot("triangle.gltf");
        const dvec3 to_center = dvec3(7, 3, 0) - shot.pose.position / std::stod(scale);
        CHECK(gap(glm::normalize(to_center), shot.pose.forward) < 1e-3);
        CHECK(glm::length(to_center) < 4);
        CHECK(is_mostly(1, shot.below_middle(0)));
    }
}

TEST_CASE_FIXTURE(Folder, "models: --up z looks down on the model from +Z") {
    samples::save_file("square.obj", square_obj);
    const dvec3 y_up = shoot("square.obj").pose.forward;
    CHECK(gap(shoot("square.obj --up z").pose.forward, {y_up.z, y_up.x, y_up.y}) < 1e-5);
}

TEST_CASE_FIXTURE(Folder,
                  "models: a missing material or texture is a warning, and an unreadable model an error") {
    samples::save_file("square.obj", "mtllib paints.mtl\n" + square_obj);
    CHECK(contains(shoot("square.obj").warnings, "paints.mtl"));
    samples::save_file("paints.mtl", "newmtl paint\nmap_Kd absent.png\n");
    CHECK(contains(shoot("square.obj").warnings, "warning: the texture absent.png"));

    samples::save_file("noise.glb", "this is not a model at all");
    samples::save_file("line.obj", "v 0 0 0\nv 1 1 1\nl 1 2\n");
    for (const std::string file : {"absent.obj", "noise.glb", "line.obj"}) {
        CHECK(contains(failure_of("walkthrough " + file), "cannot open " + file));
    }
}

TEST_CASE_FIXTURE(Folder,
                  "models: a glTF with two lights of one name, and a camera with no far plane, opens") {
    const float triangle[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    samples::save_file("triangle.bin", {reinterpret_cast<const char*>(triangle), sizeof triangle});
    samples::save_file("lamps.gltf",
                       R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2, 3]}],
        "extensionsUsed": ["KHR_lights_punctual"], "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point"}, {"type": "point"}]}},
        "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}],
        "nodes": [{"mesh": 0}, {"camera": 0}, {"name": "lamp", "extensions": {"KHR_lights_punctual": {"light": 0}}},
                  {"name": "lamp", "extensions": {"KHR_lights_punctual": {"light": 1}}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "triangle.bin", "byteLength": 36}]})");
    CHECK(is_mostly(1, shoot("lamps.gltf").below_middle(0)));
}

TEST_CASE_FIXTURE(Folder, "models: a COLLADA file with Z up is upright, with or without --up z") {
    samples::save_file("spire.dae", R"(<?xml version="1.0"?>
        <COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1"><asset><up_axis>Z_UP</up_axis></asset>
        <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">-1 0 0 1 0 0 0 0 20</float_array>
        <technique_common><accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
        <param name="Z" type="float"/></accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    for (const auto& [flag, center] : {std::pair("", dvec3(0, 10, 0)), {" --up z", dvec3(0, 0, 10)}}) {
        const Pose pose = shoot(std::string("spire.dae") + flag).pose;
        CHECK(gap(glm::normalize(center - pose.position), pose.forward) < 1e-4);
    }
}

}  // namespace camkit::test
