#include "../support/random.hpp"
#include "../support/saved_forms.hpp"

#include <locale>

namespace camkit::test {
namespace {

// The files in saved/ were written by the version in their names, and are never edited.
std::string saved(const std::string& kind, int version) {
    return file_text(CAMKIT_TESTS_DIR "/io/saved/" + kind + "_v" + std::to_string(version) + ".camkit");
}

std::string camera_error(const std::string& text) {
    return error_of(camera_from_text, text);
}

std::string path_error(const std::string& text) {
    return error_of(path_from_text, text);
}

}  // namespace

TEST_CASE("text: a version 1 camera opens whole") {
    std::string error = "stale";
    const Camera camera = camera_from_text(saved("camera", 1), &error).value();
    CHECK(error.empty());
    CHECK(camera.precise_position() == dvec3(500000.25, 4649776.5, 12));
    CHECK(camera.precise_world_up() == dvec3(0, 0, 1));
    CHECK(gap(camera.heading(), Angle::radians(-std::atan(0.75))) < 1e-12);
    CHECK(gap(camera.pitch_angle(), -30_deg) < 1e-12);
    CHECK(gap(camera.roll_angle(), 10_deg) < 1e-12);
    CHECK(camera.focus_distance() == 5);
    Lens lens = Lens::infinite_perspective(50_deg, 0.25);
    lens.set_horizontal_fov(90_deg);
    lens.set_viewport(1920, 1080);
    lens.set_clip_space(ClipSpace::vulkan);
    lens.set_reversed_z(true);
    CHECK(camera.lens() == lens);
}

TEST_CASE("text: a version 1 path opens whole") {
    const Path path = path_from_text(saved("path", 1)).value();
    REQUIRE(path.size() == 4);
    CHECK(path.sample(0) == Camera({0, 2, 5}, {0, 2, 0}));
    CHECK(gap(path.sample(0.5), Camera({1, 2, 5}, {0, 2, 5})) < 1e-15);
    CHECK(path.sample(2).focus_distance() == 2);
    CHECK(path.sample(2).lens().vertical_fov() == 1_rad);
    CHECK(path.sample(2).lens().clip_space() == ClipSpace::direct3d);
    CHECK(path.end_time() == 1305031098.6659);
    CHECK(path.key(3).precise_position() == dvec3(10, 3, -1));
    CHECK(path.key(3).lens() == Lens::orthographic(8, -5, 50));
}

TEST_CASE("text: a version 2 camera and path open whole") {
    const Camera camera = camera_from_text(saved("camera", 2)).value();
    CHECK(gap(camera, Camera({1, 2, 3}, {1, 2, -1})) == 0);
    const Intrinsics read = camera.lens().intrinsics();
    CHECK(gap(glm::dvec4(read.fx, read.fy, read.cx, read.cy), {500, 625, 350, 225}) < 1e-12);
    CHECK(read.width == 640);
    CHECK(read.height == 480);
    CHECK(camera.lens().far_plane() == 80);

    const Path path = path_from_text(saved("path", 2)).value();
    REQUIRE(path.size() == 3);
    CHECK(path.key(0) == Camera({0, 2, 5}, {0, 2, 0}));
    CHECK(path.sample(1.5) == camera);
    Lens shifted = Lens::orthographic(8, -5, 50);
    shifted.shift(-150, 75);
    CHECK(path.sample(4).lens() == shifted);
}

TEST_CASE(
    "text: version 3 opens whole, with planes that still follow, and older files keep the planes that they "
    "hold") {
    Camera camera = camera_from_text(saved("camera", 3)).value();
    CHECK(camera == Camera({0, 0, 2000}, {0, 0, 0}));
    camera.set_focus_distance(0.01);
    CHECK(camera.lens().near_plane() == 0.001);
    CHECK(camera.lens().far_plane() == 1000);
    camera.set_lens(Lens::calibrated({500, 500, 320, 240, 640, 480}, 1, 9));
    CHECK(camera.lens().viewport().x == 640);

    const Path path = path_from_text(saved("path", 3)).value();
    CHECK(path.size() == 2);
    CHECK(path.key(0).lens().far_plane() == 20000);
    CHECK(path.key(1).lens().far_plane() == 1000);

    Camera old = path_from_text(saved("path", 1)).value().key(0);
    old.set_focus_distance(2000);
    CHECK(old.lens().far_plane() == 1000);
    CHECK(camera_from_text(replaced(to_text(Camera()), "0.1 1000", "2 50")).value().lens().far_plane() == 50);
}

TEST_CASE("text: version 4 opens whole, with planes that still keep the scene in sight") {
    Camera camera = camera_from_text(saved("camera", 4)).value();
    Camera fitted({0, 0, 9000}, {0, 0, 0});
    Navigator navigator;
    navigator.fit_to({{-2500, 0, -2500}, {2500, 300, 2500}});
    navigator.update(fitted, Input(), 0);
    CHECK(camera == fitted);
    CHECK(contains(to_text(camera), "scene -2500 0 -2500 2500 300 2500\n"));
    camera.set_position({0, 2, 0});
    camera.set_focus_distance(1);
    CHECK(project(camera, dvec3(2500, 0, -2500)).value().z < camera.lens().far_plane());

    const Path path = path_from_text(saved("path", 4)).value();
    REQUIRE(path.size() == 2);
    CHECK(path.key(0) == fitted);
    CHECK(path.key(1) == Camera({0, 0, 5}, {0, 0, 0}));
}

TEST_CASE("text: version 5 opens whole") {
    CHECK(camera_from_text(saved("camera", 5)) == Camera({0, 0, 5}, {0, 0, 0}));
    const Path path = path_from_text(saved("path", 5)).value();
    REQUIRE(path.size() == 2);
    CHECK(path.key(0) == Camera({0, 0, 5}, {0, 0, 0}));
    CHECK(path.sample(2.5) == Camera({4, 0, 5}, {4, 0, 0}));
}

TEST_CASE("text: version 6 opens whole, and is what to_text writes") {
    Camera expected({0, 0, 5}, {0, 0, 0});
    expected.lens().set_clip_space(ClipSpace::vulkan);
    expected.set_scene(Box{{-1, -2, -3}, {1, 2, 3}});
    CHECK(camera_from_text(saved("camera", 6)) == expected);
    CHECK(to_text(camera_from_text(saved("camera", 6)).value()) == saved("camera", 6));

    const Path path = path_from_text(saved("path", 6)).value();
    CHECK(path.key(0) == expected);
    CHECK(path.sample(2.5) == expected.with_view({4, 0, 5}, {4, 0, 0}));
    CHECK(to_text(path) == saved("path", 6));
}

TEST_CASE("text: each version has its own rows") {
    CHECK(contains(camera_error(replaced(saved("camera", 5), "camera 5", "camera 6")),
                   "unknown row 'clip_space_is_set'"));
    CHECK(
        contains(camera_error(replaced(saved("camera", 2), "camera 2", "camera 1")), "unknown row 'shift'"));
    CHECK(contains(camera_error(replaced(saved("camera", 1), "camera 1", "camera 2")), "'shift' is missing"));
    CHECK(contains(camera_error(replaced(saved("camera", 2), "aspect 1.25", "aspect 0")),
                   "line 15: the pixel aspect must be"));
    CHECK(contains(camera_error(replaced(saved("camera", 2), "shift 0.0625", "shift 2000")),
                   "line 14: the shift must be"));
    CHECK(contains(camera_error("camkit camera 1.5\n"), "is not one of versions 1 to 6"));
}

TEST_CASE("text: numbers come back to the last bit, however small or long") {
    const auto x_read_from = [](const std::string& number) {
        const auto camera = camera_from_text(replaced(to_text(Camera()), "position 0", "position " + number));
        return camera ? camera->precise_position().x : -7;
    };
    CHECK(x_read_from("+.5") == 0.5);
    CHECK(x_read_from("5.") == 5);
    CHECK(x_read_from("-15E-1") == -1.5);
    CHECK(x_read_from("0.001e+3") == 1);
    CHECK(x_read_from("0." + std::string(400, '0') + "1e401") == 1);
    // Halfway between two doubles, and then a hair above.
    CHECK(x_read_from("9007199254740993") == 9007199254740992.0);
    CHECK(x_read_from("9007199254740993.00000000000000000000001") == 9007199254740994.0);
    for (const char* bad :
         {"0x10", "1e", "1e+", "e5", ".", "+-1", "1.5f", "1e99999999999999999999", "1..2"}) {
        CHECK_MESSAGE(x_read_from(bad) == -7, bad);
    }
#ifndef __FAST_MATH__  // which takes the smallest numbers for zero
    CHECK(x_read_from("1e-310") == 1e-310);
    CHECK(x_read_from("5e-324") == std::numeric_limits<double>::denorm_min());
#endif
}

TEST_CASE("text: cameras and paths come back equal, lens included") {
    Random random;
    Path path;
    for (const Lens& lens : every_lens()) {
        Camera camera = random.camera(1e7);
        use_whole_lens(camera, lens);
        for (int i = 0; i < 10; ++i) {
            camera.rotate(random.direction(), random.angle());
            if (i == 5) camera.lens().set_horizontal_fov(90_deg + random.angle(80));
            CHECK(camera_from_text(to_text(camera)) == camera);
            path.add(path.end_time() + random.between(0.01, 1), camera);
        }
    }
    const Path reopened = path_from_text(to_text(path)).value();
    REQUIRE(reopened.size() == path.size());
    for (std::size_t i = 0; i < path.size(); ++i) {
        CHECK(reopened.key_time(i) == path.key_time(i));
        CHECK(reopened.key(i) == path.key(i));
    }
    CHECK(path_from_text(to_text(Path())).value().size() == 0);
}

#ifdef __cpp_rtti  // which a facet needs
TEST_CASE("text: a C++ locale with decimal commas changes nothing") {
    struct Commas : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const Camera camera = Random().camera();
    const std::string text = to_text(camera);
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Commas));
    CHECK(to_text(camera) == text);
    CHECK(camera_from_text(text) == camera);
    std::locale::global(before);
}
#endif

TEST_CASE("text: files as people save them read like clean ones") {
    const auto camera = camera_from_text(saved("camera", 1)).value();
    for (const std::string& text : saved_forms(to_text(camera))) {
        CHECK_MESSAGE(camera_from_text(text) == camera, text);
    }
    const std::string path = to_text(path_from_text(saved("path", 1)).value());
    for (const std::string& text : saved_forms(path)) {
        CHECK_MESSAGE(to_text(path_from_text(text).value_or(Path())) == path, text);
    }
}

TEST_CASE("text: a newer version and the wrong kind of file are refused by name") {
    CHECK(camera_error("camkit camera 7\nhologram yes\n") ==
          "line 1: format version 7 is newer than versions 1 to 6, which this camkit reads");
    CHECK(contains(path_error("\ncamkit path 17\n"), "line 2: format version 17 is newer"));
    CHECK(camera_error(to_text(Path())) == "line 1: this file contains a path, not a camera");
    CHECK(contains(camera_error(""), "not a camkit camera file"));
    CHECK(contains(path_error("1 0 0 0 0 0 0 1\n"), "line 1: this is not a camkit path file"));
}

TEST_CASE("text: a damaged camera gets the line and the cause") {
    const char* const cases[][3] = {
        {"position 0 0 0", "position 0 0", "line 2: expected 4 fields"},
        {"position 0 0 0", "position 0 nan 0", "line 2: field 3, 'nan', is not a finite number"},
        {"position 0 0 0", "position 0,5 1,5 2", "line 10: field 2, '0.1', is ambiguous"},
        {"position 0 0 0", "position 0 0 1e19", "line 2: the position must be within 1e18"},
        {"position", "postion", "line 2: unknown row 'postion'"},
        {"right 1 0 0", "forward 1 0 0", "line 4: 'forward' is given twice"},
        {"right 1 0 0", "right 1 0 1", "forward and right must be perpendicular"},
        {"right 1 0 0\n", "", "line 18: 'right' is missing"},
        {"world_up 0 1 0", "world_up 0 0 0", "line 5: world up must be other than zero"},
        {"focus_distance 1", "focus_distance 0", "line 6: the focus distance must be from"},
        {"perspective", "fisheye",
         "line 7: 'fisheye' must be one of perspective, infinite_perspective, orthographic"},
        {"degrees 45", "radians 45", "line 8: the field of view must be between 0 and 180"},
        {"height 10", "height -1", "line 9: the height must be"},
        {"0.1 1000", "0 1000", "the near plane must be above 0"},
        {"0.1 1000", "9 8", "line 10: the far plane must be beyond"},
        {"800 600", "800 0", "line 11: each side must be"},
        {"scene none", "scene 0 0 0 1 1", "line 18: expected 7 fields"},
        {"scene none", "scene none 1", "line 18: expected 2 fields"},
        {"scene none", "scene 0 0 0 1 -1 1", "line 18: the scene must be"},
        {"scene none", "scene 1e30 0 0 1e30 1 1", "line 18: the scene must be"},
        {"end\n", "end\nmore\n", "line 20: 'more' comes after 'end'"},
    };
    Reports reports;
    for (const auto& [good, bad, message] : cases) {
        const std::string error = camera_error(replaced(to_text(Camera()), good, bad));
        CHECK_MESSAGE(contains(error, message), error);
    }
    CHECK(reports.take_count() == 0);
}

TEST_CASE("text: a path that is cut short or out of order gives no partial result") {
    const std::string text = to_text(path_from_text(saved("path", 1)).value());
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        CHECK(contains(path_error(text.substr(0, length)), "line "));
    }
    CHECK(path_error(replaced(text, "key 2 ", "key 0.5 ")) ==
          "line 22: the time 0.5 is not after the previous time, 0.5");
}

}  // namespace camkit::test
