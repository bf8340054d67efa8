// The walkthrough as a viewer: picking, glides, walking height, clip planes and keyed flights.
#include "../../samples/common/clicks.hpp"
#include "../../samples/common/files.hpp"
#include "../support/saved_forms.hpp"
#include "walkthrough.hpp"

#include <csignal>

namespace camkit::test {
namespace {

Camera camera_at(const Pose& pose) {
    Camera camera(pose.position, pose.position + pose.forward);
    camera.lens().set_vertical_fov(72_deg);
    camera.lens().set_viewport(560, 360);
    return camera;
}

// Where a pixel of the first view meets the near face of the red block.
dvec3 on_the_block(int x, int y) {
    const Ray ray = ray_through(camera_at(start_pose), x, y);
    return ray.origin + ray.direction * ((5 - ray.origin.x) / ray.direction.x);
}

// A click at a time in seconds, as a program with frames of that length learns of it.
bool ends_double_click(samples::DoubleClick& finder, double time, double frame, double x = 0,
                       double slip = 0) {
    const double frame_start = std::floor(time / frame) * frame;
    CHECK_FALSE(finder.ends_with({0, true, {x, 0}, frame_start, frame_start + frame}));
    return finder.ends_with({0, false, {x + slip, 0}, frame_start, frame_start + frame});
}

}  // namespace

TEST_CASE_FIXTURE(Folder,
                  "viewer: left-drag turns about the point under the cursor, and Shift+left pans it") {
    std::string mode = "orbit";
    SUBCASE("orbit") {}
    SUBCASE("trackball") {
        mode = "trackball";
    }
    const OnScreen app(small_walkthrough + "--no-panel --mode " + mode);
    const dvec3 point = on_the_block(285, 85);
    app.move_to(285, 85);
    app.user.key("Shift_L", true);
    app.drag_and_rest(Button::left, 40, 60);
    app.user.key("Shift_L", false);
    CHECK(gap(dvec2(project(camera_at(app.pose()), point).value()), {325, 145}) < 0.01);

    const Pose before = app.pose();
    app.drag_and_rest(Button::left, 100, 0);
    CHECK(gap(gap(app.pose().position, point), gap(before.position, point)) < 1e-4);
    CHECK(gap(app.pose().forward, before.forward) > 0.4);
    if (mode == "orbit") CHECK(gap(camera_at(app.pose()).heading(), -120_deg) < 1e-3);
}

TEST_CASE_FIXTURE(Folder, "viewer: a double click glides to the point") {
    const OnScreen app("walkthrough --trace --size 280 180 --no-panel --mode orbit");
    const dvec3 point = on_the_block(290, 86);
    app.move_to(145, 43);
    SUBCASE("while frames are drawn") {
        app.user.double_click();
    }
    SUBCASE("all within one slow frame") {
        app.send(SIGSTOP);
        app.user.double_click();
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        app.send(SIGCONT);
    }
    const double depth = glm::dot(point - start_pose.position, start_pose.forward);
    CHECK(eventually([&] {
        return gap(app.pose(), {point - start_pose.forward * (depth / 2), start_pose.forward}) < 1e-4;
    }));
    CHECK(app.poses().size() > 3);
}

TEST_CASE("viewer: two clicks 0.35 s apart are a double click at any frame rate") {
    for (const double frame : {1.0 / 240, 1.0 / 60, 0.1, 0.3, 0.5, 2.0}) {
        for (int start = 0; start < 20; ++start) {
            samples::DoubleClick finder;
            CHECK_FALSE(ends_double_click(finder, start * 0.11, frame));
            CHECK(ends_double_click(finder, start * 0.11 + 0.35, frame, 2, 3));
            CHECK_FALSE(ends_double_click(finder, start * 0.11 + 0.5, frame));  // a third begins anew
        }
    }
}

TEST_CASE("viewer: a late click, a click elsewhere and a drag make no double click") {
    constexpr double frame = 1.0 / 60;
    samples::DoubleClick finder;
    CHECK_FALSE(ends_double_click(finder, 0, frame));
    CHECK_FALSE(ends_double_click(finder, 0.5, frame));
    CHECK_FALSE(ends_double_click(finder, 0.6, frame, 20));
    CHECK_FALSE(ends_double_click(finder, 0.7, frame, 20, 30));
    CHECK_FALSE(ends_double_click(finder, 0.8, frame, 20));
    CHECK(ends_double_click(finder, 0.9, frame, 20));
}

TEST_CASE_FIXTURE(Folder, "viewer: a right click within one frame leaves the wheel its point") {
    const OnScreen app("walkthrough --trace --size 280 180 --no-panel --mode orbit");
    const dvec3 point = on_the_block(290, 86);
    app.move_to(145, 43);
    app.send(SIGSTOP);
    for (const bool down : {true, false}) app.user.button(Button::right, down);
    app.send(SIGCONT);
    app.settle();
    app.user.wheel(1);
    app.settle();
    const double share_left = gap(app.pose().position, point) / gap(start_pose.position, point);
    CHECK(gap(share_left, 1 / ZoomSettings().zoom_per_notch) < 1e-4);
}

TEST_CASE_FIXTURE(Folder, "viewer: F glides out, and walking then comes down to eye height") {
    const OnScreen app(small_walkthrough + "--no-panel");
    app.tap("f");
    app.wait_for_rest();
    CHECK(app.pose().position.y > 15);
    CHECK(app.poses().size() > 3);
    const dvec3 above = app.pose().position;
    app.tap("2");
    CHECK(eventually([&] { return gap(app.pose().position, {above.x, 2, above.z}) < 1e-5; }));
}

TEST_CASE_FIXTURE(Folder,
                  "viewer: a saved view's own clip planes cut, and the default ones are fitted, at any scale "
                  "and projection") {
    for (const double size : {1e-4, 1e6}) {
        std::ostringstream floor_tile;
        for (const dvec2& corner : {dvec2(-1, -1), dvec2(1, -1), dvec2(1, 1), dvec2(-1, 1)}) {
            floor_tile << "v " << corner.x * size << " 0 " << corner.y * size << " 1 0 0\n";
        }
        samples::save_file("tile.obj", floor_tile.str() + "f 1 2 3 4\n");
        for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
            Camera view(dvec3(0, 2, 2) * size, {0, 0, 0});
            view.lens().set_viewport(160, 120);
            view.set_projection(projection);
            for (const bool has_own : {false, true}) {
                if (has_own) view.lens().set_clip_planes(2.6 * size, 3.1 * size);
                samples::save_file("view.camkit", to_text(view));
                REQUIRE(Process("walkthrough tile.obj --no-panel --size 160 120 --view view.camkit "
                                "--screenshot tile.png")
                            .status() == 0);
                for (const double z : {-0.85, 0.0, 0.85}) {
                    const glm::ivec2 at(project(view, {0, 0, z * size}).value());
                    CHECK(is_mostly(0, glm::ivec3(load_png("tile.png").at(at.x, at.y))) ==
                          (!has_own || z == 0));
                }
            }
        }
    }
}

TEST_CASE_FIXTURE(Folder, "long: K adds and saves keys, and P plays the flight through them") {
    const OnScreen app("walkthrough --trace --size 200 120 --no-panel");
    app.move_to(100, 60);
    std::vector<Pose> keys;
    for (int key = 0; key < 3; ++key) {
        if (key > 0) app.user.wheel(-4);
        app.look(200, -200);
        app.look(200, -66 * (1 - key) + 200 * std::min(key, 1));
        app.tap("k");
        keys.push_back(app.pose());
    }
    app.tap("p");
    REQUIRE(eventually([&] { return contains(app.errors(), "played"); }));
    const Path saved = path_from_text(file_text("keyed-flight-1.camkit")).value();
    CHECK(saved.size() == 3);
    for (std::size_t key = 0; key < 3; ++key) CHECK(gap(pose_of(saved.key(key)), keys[key]) < 3e-6);
    app.settle();
    CHECK(gap(app.pose(), keys[2]) < 3e-6);
    CHECK(Process("walkthrough --size 64 64 --play keyed-flight-1.camkit --fps 1 --frames out").status() ==
          0);
    CHECK(std::filesystem::exists("out/frame-000004.png"));
}

TEST_CASE_FIXTURE(Folder, "viewer: after flying up to a wall, an orbit circles the wall") {
    const OnScreen app("walkthrough --trace --size 200 120 --no-panel");
    app.look(0, -200);
    app.user.wheel(14);
    app.settle();
    app.tap("4");
    const Pose near = app.pose();
    const dvec3 on_wall = near.position + near.forward * ((5 - near.position.x) / near.forward.x);
    app.drag_and_rest(Button::right, 240, 0);
    CHECK(gap(app.pose().forward, near.forward) > 0.4);
    CHECK(gap(app.pose().position + app.pose().forward * gap(near.position, on_wall), on_wall) < 1e-4);
}

TEST_CASE_FIXTURE(Folder, "long: a flick coasts, and the panel switches on the ground pan and the floor") {
    const OnScreen app(small_walkthrough + "--mode orbit");
    for (const int x : {26, 150}) app.click(x, 200);
    app.move_to(400, 300);
    app.drag_and_rest(Button::middle, 0, -60);
    CHECK(gap(app.pose().position.y, 2) < 1e-5);
    CHECK(app.pose().position.x < -4.3);
    app.drag_and_rest(Button::right, 0, -250);
    app.drag_and_rest(Button::right, 0, -250);
    CHECK(gap(app.pose().position.y, 0.2) < 1e-5);

    // The release comes with the last motion, so that no slow frame makes a rest of the time between them.
    app.button(Button::right, true);
    const std::size_t before = app.poses().size();
    app.user.move_by(50, 0);
    REQUIRE(eventually([&] { return app.poses().size() > before; }));
    app.send(SIGSTOP);
    app.user.move_by(50, 0);
    app.user.button(Button::right, false);
    std::this_thread::sleep_for(std::chrono::milliseconds(150));
    app.send(SIGCONT);
    app.wait_for_rest();
    CHECK(camera_at(app.pose()).heading() < -102_deg);
}

}  // namespace camkit::test
