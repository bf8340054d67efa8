// The walkthrough on small models that the tests write.
#include "../../samples/common/files.hpp"
#include "building.hpp"
#include "shot.hpp"

#include <numeric>

namespace camkit::test {
namespace {

const std::string square_obj =
    "v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl paint\nf -4/1 -3/2 -2/3 "
    "-1/4\n";

}  // namespace

TEST_CASE_FIXTURE(Folder, "models: a texture is found beside the model, and is the right way up") {
    std::filesystem::create_directory("my model");
    samples::Image red_over_blue({1, 16});
    for (int y = 0; y < 16; ++y) red_over_blue.at(0, y) = {y < 8 ? 255 : 0, 0, y < 8 ? 0 : 255, 255};
    samples::save_png(red_over_blue, "my model/paint.png");
    samples::save_file("my model/square.mtl", "newmtl paint\r\nKd 1 1 1\r\nmap_Kd paint.png\r\n");
    samples::save_file("my model/square.obj", "mtllib square.mtl\n" + square_obj);
    const Shot shot = shoot("'my model/square.obj'");
    CHECK(is_mostly(0, shot.below_middle(-15)));
    CHECK(is_mostly(2, shot.below_middle(15)));
    CHECK(shot.warnings == "assumed that +Y is up; to change the up axis, press U or I, or use --up\n");
    CHECK(shoot("'my model/square.obj' --up y").warnings.empty());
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

TEST_CASE_FIXTURE(Folder, "models: --up takes any signed axis, and an STL file has +Z up") {
    samples::save_file("square.obj", square_obj);
    const dvec3 y_up = shoot("square.obj").pose.forward;
    CHECK(gap(shoot("square.obj --up z").pose.forward, {y_up.z, y_up.x, y_up.y}) < 1e-5);
    CHECK(gap(shoot("square.obj --up -Y").pose.forward.y, -y_up.y) < 1e-5);
    CHECK(gap(shoot("square.obj --up +x").pose.forward.x, y_up.y) < 1e-5);
    samples::save_file("part.stl",
                       "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
                       "1\nendloop\nendfacet\nendsolid a\n");
    const Shot part = shoot("part.stl");
    CHECK(gap(part.pose.forward.z, y_up.y) < 1e-5);
    CHECK(contains(part.warnings, "guessed that +Z is up"));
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

TEST_CASE_FIXTURE(Folder, "models: a point cloud is drawn in its own colours") {
    std::string ply =
        "ply\nformat ascii 1.0\nelement vertex 3600\nproperty float x\nproperty float y\nproperty float z\n"
        "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n";
    for (int i = 0; i < 3600; ++i) {
        ply += std::to_string(i % 60) + " " + std::to_string(i / 60) +
               (i < 1800 ? " 0 20 60 200\n" : " 0 200 120 20\n");
    }
    samples::save_file("scan.ply", ply);
    const Shot shot = shoot("scan.ply");
    CHECK(gap(shot.below_middle(15), {20, 60, 200}) < 4);
    CHECK(gap(shot.below_middle(-15), {200, 120, 20}) < 4);
}

TEST_CASE_FIXTURE(Folder, "models: glass shows what is behind it, whichever comes first in the file") {
    samples::save_file("pane.obj", "mtllib pane.mtl\n" + square_obj +
                                       "usemtl red\nv -1 0 -0.1\nv 1 0 -0.1\nv 0 2 -0.1\nf -3 -2 -1\n");
    for (const bool is_glass : {true, false}) {
        samples::save_file("pane.mtl", std::string("newmtl red\nKd 1 0 0\nnewmtl paint\nKd 0 0 1\nd ") +
                                           (is_glass ? "0.2\n" : "1\n"));
        CHECK(is_mostly(is_glass ? 0 : 2, shoot("pane.obj").below_middle(0)));
    }
}

TEST_CASE_FIXTURE(Folder,
                  "models: a glTF's texture is found under other spellings, and placed as the file says") {
    samples::Image checks({4, 4});
    for (int i = 0; i < 16; ++i) checks.at(i % 4, i / 4) = {i * 16, 255 - i % 4 * 80, i % 3 * 120, 255};
    samples::save_png(checks, "my wall.png");
    // Three corners; their coordinates; and those scaled by (2, 3), turned by 0.5 and moved by (0.25, 0.1).
    std::vector<float> data = {-1, -1, 0, 1, -1, 0, 0, 1, 0, 0, 1, 1, 1, 0.5F, 0};
    for (std::size_t i = 9; i < 15; i += 2) {
        const glm::vec2 scaled(2 * data[i], 3 * data[i + 1]);
        data.push_back(std::cos(0.5F) * scaled.x + std::sin(0.5F) * scaled.y + 0.25F);
        data.push_back(std::cos(0.5F) * scaled.y - std::sin(0.5F) * scaled.x + 0.1F);
    }
    samples::save_file("data.bin", {reinterpret_cast<const char*>(data.data()), 84});
    const auto picture = [](const std::string& uri, const std::string& placing,
                            const std::string& wrap = "10497") {
        samples::save_file(
            "wall.gltf",
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "extensionsUsed": ["KHR_texture_transform"], "images": [{"uri": ")" +
                uri + R"("}], "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{"wrapS": )" +
                wrap + R"(}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0)" +
                placing + R"(}}}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [-1, -1, 0], "max": [1, 1, 0]},
                {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"},
                {"bufferView": 0, "byteOffset": 60, "componentType": 5126, "count": 3, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 84}], "buffers": [{"uri": "data.bin", "byteLength": 84}]})");
        const Shot shot = shoot("wall.gltf");
        CHECK_MESSAGE(shot.warnings.empty(), shot.warnings);
        return shot.image.pixels;
    };
    const auto differences = [](const auto& a, const auto& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(),
                                  [](auto p, auto q) { return gap(p, q) > 8 ? 1 : 0; });
    };
    const auto plain = picture("my wall.png", "");
    for (const char* uri :
         {"my%20wall.png", "MY Wall.PNG", "my wall.png ", R"(C:\\Users\\me\\maps\\my wall.png)"}) {
        CHECK(differences(picture(uri, ""), plain) == 0);
    }
    const auto second_set = picture("my wall.png", R"(, "texCoord": 1)");
    CHECK(differences(second_set, plain) > 500);
    CHECK(differences(second_set, picture("my wall.png", R"(, "texCoord": 1)", "33071")) > 500);
    CHECK(
        differences(
            second_set,
            picture(
                "my wall.png",
                R"(, "extensions": {"KHR_texture_transform": {"offset": [0.25, 0.1], "rotation": 0.5, "scale": [2, 3]}})")) ==
        0);
}

TEST_CASE_FIXTURE(Folder, "models: a PLY file's colours are drawn under any of their names") {
    struct Row {
        std::string names[3], type, color, faces;
    };
    const Row rows[] = {
        {{"red", "green", "blue"}, "uchar", " 120 60 20\n", "3 0 1 2\n"},
        {{"diffuse_red", "diffuse_green", "diffuse_blue"}, "uchar", " 120 60 20\n", "3 0 1 2\n"},
        {{"f_dc_0", "f_dc_1", "f_dc_2"}, "float", " -0.1043 -0.9384 -1.4944\n", ""}};
    for (const auto& [names, type, color, faces] : rows) {
        std::ostringstream ply;
        ply << "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float "
               "z\n";
        for (const std::string& name : names) ply << "property " << type << ' ' << name << '\n';
        if (!faces.empty()) ply << "element face 1\nproperty list uchar int vertex_indices\n";
        ply << "end_header\n-1 -1 0" << color << "1 -1 0" << color << "0 1 0" << color << "0 0 0" << color
            << faces;
        samples::save_file("brown.ply", ply.str());
        const Shot shot = shoot("brown.ply");
        CHECK(gap(shot.below_middle(0), {120, 60, 20}) < 3);
        CHECK(contains(shot.warnings, "guessed that -Y is up") == (names[0] == "f_dc_0"));
    }
}

TEST_CASE_FIXTURE(
    Folder, "models: an OBJ at map coordinates looks as it does at the origin, and a PLY says what it lost") {
    const dvec3 origin(458000, 5429000, 160);
    const glm::mat3 z_up(1, 0, 0, 0, 0, 1, 0, -1, 0);
    samples::save_file("near.obj", as_obj(building(), z_up));
    std::string text = as_obj(building(), z_up, origin);
    for (const std::string mode : {"fly", "walk"}) {
        samples::save_file("far.obj", text);
        std::replace(text.begin(), text.end(), '\n', '\r');  // the second time, as an old Mac saves it
        const Shot near = shoot("near.obj --up z --mode " + mode);
        const Shot far = shoot("far.obj --mode " + mode);
        CHECK(gap(far.pose, {near.pose.position + origin, near.pose.forward}) < 1e-4);
        CHECK(far.pixels_unlike(near) < 10);
        CHECK(!contains(far.warnings, "warning"));
    }
    samples::save_file("far.ply",
                       "ply\nformat ascii 1.0\nelement vertex 2\nproperty double x\nproperty double "
                       "y\nproperty double z\nend_header\n458000 5429000.1 160\n458009 5429003.3 161\n");
    CHECK(contains(shoot("far.ply").warnings, "too few digits; export the model as OBJ"));
}

TEST_CASE_FIXTURE(Folder, "models: an IFC file with a window gets a warning of its glass") {
    for (const std::string kind : {"IFCWINDOW", "IFCDOOR"}) {
        samples::save_file("window.ifc", R"(ISO-10303-21;
HEADER;
FILE_SCHEMA(('IFC2X3'));
ENDSEC;
DATA;
#1=IFCCARTESIANPOINT((0.,0.,0.));
#2=IFCAXIS2PLACEMENT3D(#1,$,$);
#3=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-5,#2,$);
#4=IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.);
#5=IFCUNITASSIGNMENT((#4));
#6=IFCPROJECT('p',#99,'project',$,$,$,$,(#3),#5);
#7=IFCLOCALPLACEMENT($,#2);
#8=IFCSITE('s',#99,'site',$,$,#7,$,$,.ELEMENT.,$,$,$,$,$);
#9=IFCRELAGGREGATES('a',#99,$,$,#6,(#8));
#10=IFCCARTESIANPOINT((0.,0.));
#11=IFCAXIS2PLACEMENT2D(#10,$);
#12=IFCRECTANGLEPROFILEDEF(.AREA.,$,#11,1.,0.1);
#13=IFCDIRECTION((0.,0.,1.));
#14=IFCEXTRUDEDAREASOLID(#12,#2,#13,1.);
#15=IFCSHAPEREPRESENTATION(#3,'Body','SweptSolid',(#14));
#16=IFCPRODUCTDEFINITIONSHAPE($,$,(#15));
#17=)" + kind + R"(('w',#99,'window',$,$,#7,#16,$,1.,1.);
#18=IFCRELCONTAINEDINSPATIALSTRUCTURE('c',#99,$,$,(#17),#8);
#99=IFCOWNERHISTORY($,$,$,.ADDED.,$,$,$,0);
ENDSEC;
END-ISO-10303-21;
)");
        Process run("walkthrough window.ifc --size 32 32 --screenshot a.png");
        REQUIRE(run.status() == 0);
        CHECK(contains(run.errors(), "drawn opaque") == (kind == "IFCWINDOW"));
    }
}

TEST_CASE_FIXTURE(Folder, "models: IFC4, and a file too large for the memory, are refused with their cause") {
    samples::save_file(
        "new.ifc",
        "ISO-10303-21;\nHEADER;\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\nENDSEC;\nEND-ISO-10303-21;\n");
    CHECK(contains(failure_of("walkthrough new.ifc"), "the file is IFC4"));
    samples::save_file(
        "huge.gltf",
        R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 1000000000, "type": "VEC3"}]})");
    CHECK(contains(failure_of("walkthrough huge.gltf", "ulimit -v 2000000"), "not enough memory"));
}

TEST_CASE_FIXTURE(Folder, "models: U and I change the up while it runs") {
    samples::save_file("square.obj", square_obj);
    const OnScreen app("walkthrough square.obj --trace --no-panel --size 64 64");
    const double downward = app.pose().forward.y;
    app.tap("i");
    CHECK(gap(app.pose().forward.y, -downward) < 1e-5);
    app.tap("u");
    CHECK(gap(app.pose().forward.z, downward) < 1e-5);
}

TEST_CASE_FIXTURE(Folder, "models: a saved view's up counts without --up") {
    samples::save_file("square.obj", square_obj);
    samples::save_file("view.camkit", to_text(Camera({0, -5, 2}, {0, 0, 0}, {0, 0, 1})));
    const Shot saved = shoot("square.obj --view view.camkit");
    CHECK(saved.pixels_unlike(shoot("square.obj --view view.camkit --up z")) == 0);
    CHECK(saved.pixels_unlike(shoot("square.obj --view view.camkit --up y")) > 1000);
}

TEST_CASE_FIXTURE(Folder, "models: a number may start with a point, and a scan's data with a line feed") {
    samples::save_file("zero.obj", "v 0 0 0\nv 1 -0.5 0\nv 0.5 1.5 0\nf 1 2 3\n");
    samples::save_file("point.obj", "v 0 0 0\nv 1 -.5 0\nv .5 1.5 .0\nf 1 2 3\n");
    CHECK(gap(shoot("point.obj").pose, shoot("zero.obj").pose) == 0);

    const float points[] = {1, 0, 0, 0, 2, 0, 0, 0, 3};
    std::string data(reinterpret_cast<const char*>(points), sizeof points);
    const std::string header =
        "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nproperty float "
        "y\nproperty float z\nend_header\n";
    samples::save_file("plain.ply", header + data);
    data[0] = '\n';
    samples::save_file("feed.ply", header + data);
    CHECK(gap(shoot("feed.ply").pose, shoot("plain.ply").pose) < 1e-4);
}

TEST_CASE_FIXTURE(
    Folder, "models: a stray point does not change the first view, and textures on faces get a warning") {
    const auto ply = [](int vertices, const std::string& rest) {
        return "ply\nformat ascii 1.0\nelement vertex " + std::to_string(vertices) +
               "\nproperty float x\nproperty float y\nproperty float z\n" + rest;
    };
    std::string cloud = "end_header\n";
    for (int i = 0; i < 200; ++i) {
        cloud += std::to_string(i % 7) + " " + std::to_string(i % 5) + " " + std::to_string(i % 3) + "\n";
    }
    samples::save_file("clean.ply", ply(200, cloud));
    samples::save_file("stray.ply", ply(201, cloud + "9000 -4000 0\n"));
    CHECK(gap(shoot("stray.ply").pose, shoot("clean.ply").pose) == 0);

    samples::save_file(
        "faces.ply",
        ply(3,
            "element face 1\nproperty list uchar int vertex_indices\nproperty list uchar float texcoord\n"
            "end_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2 6 0 0 1 0 0 1\n"));
    CHECK(contains(shoot("faces.ply").warnings, "wrong at seams"));
}

TEST_CASE_FIXTURE(Folder,
                  "models: a file that is no model is played, or gets a step that its user can take") {
    Path flight;
    flight.add(0, Camera({1, 2, 3}, {0, 0, 0}));
    flight.add(1, Camera({4, 2, 3}, {0, 0, 0}));
    samples::save_file("a.tum", to_tum(flight));
    samples::save_file("a.camkit", to_text(flight));
    samples::save_file("view.camkit", to_text(Camera({9, 8, 7}, {0, 0, 0})));
    CHECK(gap(shoot("a.tum").pose.position, {1, 2, 3}) > 1);  // an overview
    CHECK(shoot("a.camkit").pose.position == dvec3(1, 2, 3));
    CHECK(shoot("view.camkit").pose.position == dvec3(9, 8, 7));
    CHECK(shoot("--play a.tum --view view.camkit").pose.position == dvec3(9, 8, 7));
    for (const auto& [file, step] : {std::pair("a.ifc.gz", "unpack the file"),
                                     {"a.step", "from your CAD program"},
                                     {"00.txt", "convert them"}}) {
        samples::save_file(file, "1 0 0 5 0 1 0 6 0 0 1 7\n");
        CHECK(contains(failure_of(std::string("walkthrough ") + file), step));
    }
}

}  // namespace camkit::test
