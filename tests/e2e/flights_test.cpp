// The walkthrough's viewpoints, recordings and rendered flights.
#include "../../samples/common/files.hpp"
#include "../../samples/walkthrough/up.hpp"
#include "../../samples/walkthrough/video_command.hpp"
#include "../support/saved_forms.hpp"
#include "../support/waiting.hpp"
#include "shot.hpp"

#include <csignal>

namespace camkit::test {

TEST_CASE_FIXTURE(Folder, "flights: V saves a viewpoint, G glides back to it, and --view starts there") {
    OnScreen app(small_walkthrough);
    app.look(150, -60);
    const Pose saved = app.pose();
    app.click(70, 227);  // the button for V
    app.move_to(500, 300);
    app.user.wheel(-6);
    app.look(-200, 0);
    CHECK(gap(app.pose(), saved) > 1);
    const std::size_t before_the_glide = app.poses().size();
    app.tap("g");
    CHECK(eventually([&] { return gap(app.pose(), saved) == 0; }));
    CHECK(app.poses().size() > before_the_glide + 1);
    app.tap("v");
    CHECK(app.errors() == "saved viewpoint-1.camkit\nsaved viewpoint-2.camkit\n");

    Process again(small_walkthrough + "--view viewpoint-1.camkit --screenshot view.png");
    CHECK(again.status() == 0);
    CHECK(gap(again.pose(), saved) == 0);
}

TEST_CASE_FIXTURE(Folder, "long: a recorded flight replays to the same poses") {
    std::string file = "flight.camkit";
    SUBCASE("in our format") {}
    SUBCASE("as TUM") {
        file = "flight.tum";
    }
    OnScreen app(small_walkthrough + "--no-panel --record " + file);
    app.tap("w");
    app.look(120, -40);
    app.tap("Left");
    app.send(SIGINT);
    REQUIRE(app.status() == 0);

    // The file holds every pose that the window showed, and nothing else.
    const Path flight =
        (file == "flight.tum" ? path_from_tum(file_text(file)) : path_from_text(file_text(file))).value();
    const std::vector<Pose> flown = app.poses();
    std::size_t reached = 0;
    for (std::size_t key = 0; key < flight.size(); ++key) {
        if (gap(pose_of(flight.key(key)), flown[reached]) > 3e-6 && reached + 1 < flown.size()) ++reached;
        CHECK(gap(pose_of(flight.key(key)), flown[reached]) < 3e-6);
    }
    CHECK(reached + 1 == flown.size());
    CHECK(reached > 4);

    const OnScreen replay(small_walkthrough + "--no-panel --play " + file);
    REQUIRE(eventually([&] { return contains(replay.errors(), "played"); }));
    replay.settle();
    CHECK(gap(replay.poses().front(), flown.front()) < 3e-6);
    CHECK(gap(replay.pose(), flown.back()) < 3e-6);
    for (const Pose& shown : replay.poses()) {
        double nearest = 1;
        for (int millisecond = 0; millisecond < flight.end_time() * 1000; ++millisecond) {
            nearest = std::min(nearest, gap(pose_of(flight.sample(millisecond / 1000.0)), shown));
        }
        CHECK(nearest < 0.05);
    }
}

TEST_CASE_FIXTURE(Folder, "flights: R records and P plays") {
    const OnScreen app(small_walkthrough + "--no-panel");
    app.tap("r");
    app.user.wheel(2);
    app.settle();
    app.tap("r");
    const Pose end = app.pose();
    CHECK(gap(pose_of(path_from_text(file_text("flight-1.camkit")).value().sample(infinity)), end) < 3e-6);
    app.look(200, 0);
    app.tap("p");
    REQUIRE(eventually([&] { return contains(app.errors(), "played"); }));
    app.settle();
    CHECK(gap(app.pose(), end) == 0);
}

TEST_CASE_FIXTURE(Folder, "flights: P pauses and goes on, and the scrubber goes to a time") {
    Path flight;
    for (const double time : {0.0, 1000.0}) flight.add(time, Camera({time, 2, 0}, {time, 2, -1}));
    samples::save_file("slow.camkit", to_text(flight));
    const OnScreen app(small_walkthrough + "--play slow.camkit");
    app.tap("p");
    app.wait_for_rest();
    CHECK(app.pose().position.x > 0);
    CHECK(app.pose().position.x < 300);
    app.click(440, 333);
    const double scrubbed = app.pose().position.x;
    CHECK(gap(scrubbed, 500) < 100);
    app.tap("p");
    CHECK(app.pose().position.x > scrubbed);
    CHECK(app.pose().position.x < scrubbed + 300);
}

TEST_CASE_FIXTURE(Folder, "flights: a trajectory is shown alone and upright, and F frames it") {
    for (const auto& [up, origin] :
         {std::pair(dvec3(0, -1, 0), dvec3(0.0)), {{0, 0, 1}, {458000, 5429000, 160}}}) {
        Path flight;
        for (const double time : {0.0, 1.0}) {
            flight.add(time * 1000,
                       Camera(origin + dvec3(time * 10, 0, 0),
                              origin + dvec3(20, 0, 0) + glm::cross(up, {20, 0, 0}) - up * 5.0, up));
        }
        samples::save_file("flight.txt", to_tum(flight));
        const OnScreen app("walkthrough --trace --no-panel --size 160 90 --play flight.txt");
        CHECK(contains(app.errors(), up.z == 0 ? "guessed that -Y is up" : "guessed that +Z is up"));
        app.tap("f");
        app.wait_for_rest();
        CHECK(gap(glm::normalize(origin + dvec3(5, 0, 0) - app.pose().position), app.pose().forward) < 1e-5);
        CHECK(is_mostly(2, app.pixel(80, 2) + glm::ivec3(0, 0, 30)));  // the sky
        CHECK(app.pixel(80, 45).r > app.pixel(80, 45).b + 20);         // the path
    }
}

TEST_CASE("flights: a body's poses are upright by their path's plane, or by the axis that they turn about") {
    const auto up_of = [](const glm::dquat& mounting, double climb, const glm::dmat3& world) {
        Path path;
        for (int step = 0; step < 30; ++step) {
            const double heading = step * 0.2;
            glm::dmat4 pose(world * glm::mat3_cast(glm::angleAxis(heading, dvec3(0, 0, 1)) * mounting));
            pose[3] =
                glm::dvec4(world * dvec3(10 * std::sin(heading), -10 * std::cos(heading), climb * step), 1);
            Camera camera;
            camera.set_pose(pose, CameraAxes::opencv);
            path.add(step, camera);
        }
        return std::string(walkthrough::Up::of(path).name());
    };
    const glm::dquat z_up = glm::angleAxis(0.0, dvec3(0, 0, 1));
    const glm::dquat x_up = glm::angleAxis(-glm::half_pi<double>(), dvec3(0, 1, 0));
    const glm::dquat camera = glm::angleAxis(-glm::half_pi<double>(), dvec3(1, 0, 0));
    for (const double climb : {0.0, 1.0}) {
        for (const glm::dquat& mounting : {z_up, x_up, camera})
            CHECK(up_of(mounting, climb, glm::dmat3(1.0)) == "+Z");
        CHECK(up_of(camera, climb, glm::mat3_cast(glm::conjugate(camera))) == "-Y");
    }
}

TEST_CASE_FIXTURE(Folder,
                  "models: guesses and warnings are in the window, and not in a picture with no panel") {
    samples::save_file("a.mtl", "newmtl a\nmap_Kd %s%n##gone.png\n");
    const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    samples::save_file("plain.obj", triangle);
    samples::save_file("textured.obj", "mtllib a.mtl\nusemtl a\n" + triangle);
    const auto has_notice = [](const std::string& arguments) {
        REQUIRE(Process("walkthrough --size 640 400 --screenshot a.png " + arguments).status() == 0);
        const samples::Image image = load_png("a.png");
        return std::count(image.pixels.begin(), image.pixels.end(),
                          samples::Image::Pixel(255, 214, 110, 255)) > 100;
    };
    CHECK_FALSE(has_notice("plain.obj --up y"));
    CHECK(has_notice("plain.obj"));
    CHECK(has_notice("plain.obj --up y --mode walk"));
    CHECK(has_notice("textured.obj --up y"));
    CHECK_FALSE(has_notice("textured.obj --mode walk --no-panel"));
}

TEST_CASE_FIXTURE(Folder, "models: a file that is not read gets its true cause, and a step") {
    const char* const cases[][3] = {
        {"a.pcd", "VERSION .7", "point cloud"},
        {"a.LAS", "LASF", "convert the file to PLY"},
        {"a.pts", "1\n0 0 0\n", "convert the file to PLY"},
        {"points3D.txt", "1 0 0 0 9 9 9 0.5\n", "from COLMAP as PLY"},
        {"copy.txt", "# POINT3D_ID, X, Y, Z, TRACK[]\n", "export the model as PLY"},
        {"a.ifc", "ISO-10303-21;FILE_SCHEMA(('IFC20_LONGFORM'));", "IFC 2.0 or older"}};
    for (const auto& [name, text, cause] : cases) {
        samples::save_file(name, text);
        CHECK(contains(failure_of("walkthrough " + std::string(name)), cause));
    }
}

TEST_CASE("flights: a folder's name stays a name in the ffmpeg line") {
    using walkthrough::as_argument, walkthrough::Shell;
    CHECK(as_argument("take:1", Shell::posix) + as_argument("-x", Shell::posix) == "'./take:1''./-x'");
    CHECK(as_argument("it's $a", Shell::posix) == R"('it'\''s $a')");
    CHECK(as_argument("it's $a", Shell::power_shell) == "'it''s $a'");
}

TEST_CASE_FIXTURE(Folder, "flights: two --frames runs give identical pictures, at a fixed step") {
    Path flight;
    flight.add(1305031098, Camera({-4, 2, -1}, {0, 0, -1}));
    flight.add(1305031099, Camera({-4, 6, 7}, {0, 0, -1}));
    samples::save_file("flight.txt", to_tum(flight));
    for (const std::string folder : {"first", "second/nested"}) {
        Process run("walkthrough --trace --size 160 90 --play flight.txt --fps 4 --frames " + folder);
        REQUIRE(run.status() == 0);
        CHECK(contains(run.errors(), "frame 5 of 5"));
        CHECK(gap(run.poses().at(1).position, {-4, 3, 1}) < 1e-6);
    }
    std::string previous;
    for (const std::string number : {"0", "1", "2", "3", "4"}) {
        const std::string picture = file_text("first/frame-00000" + number + ".png");
        CHECK(picture == file_text("second/nested/frame-00000" + number + ".png"));
        CHECK(picture != previous);
        previous = picture;
    }
    CHECK(load_png("first/frame-000004.png").size == glm::ivec2(160, 90));
}

TEST_CASE_FIXTURE(Folder, "flights: a save that fails or is killed half way leaves no broken file") {
    std::string limit = "ulimit -f 1; ulimit -c 0; export MESA_SHADER_CACHE_DISABLE=true";
    SUBCASE("killed by the size limit") {}
    SUBCASE("told that the disk is full") {
        limit += "; trap '' XFSZ";
    }
    samples::save_file("flight.camkit", "");
    // With numbers this long, the first and the last frame alone pass the limit of 512 bytes.
    Path flight;
    for (const double time : {0.0, 1.0}) {
        Camera key(dvec3(1 + time, 2, 3) / 7.0, {0, 0, -1});
        key.roll(10_deg);
        flight.add(time, key);
    }
    samples::save_file("short.tum", to_tum(flight));
    Process app("walkthrough --size 64 64 --play short.tum --record flight.camkit", limit);
    REQUIRE(eventually([&] { return contains(app.errors(), "played"); }));
    app.send(SIGINT);
    CHECK(app.status() != 0);
    CHECK(file_text("flight.camkit").empty());
}

TEST_CASE_FIXTURE(Folder, "flights: a bad file gets its name, the line and the cause") {
    samples::save_file("short.tum", "1 0 0 0 0 0 0 1\n2 0 0\n");
    samples::save_file("newer.camkit", "camkit path 99\n");
    CHECK(contains(failure_of("walkthrough --play short.tum"), "short.tum: line 2: expected 8 fields"));
    CHECK(contains(failure_of("walkthrough --play newer.camkit"), "format version 99 is newer"));
    CHECK(contains(failure_of("walkthrough --view absent.camkit"), "cannot read absent.camkit"));
    CHECK(contains(failure_of("walkthrough --record absent/flight.camkit"), "cannot save"));
    CHECK(contains(failure_of("walkthrough --frames out"), "--play"));
}

}  // namespace camkit::test
