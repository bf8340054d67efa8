// The walkthrough never destroys a file of the user's, nor loses a recording.
#include "../../samples/common/files.hpp"
#include "../../samples/walkthrough/flight_files.hpp"
#include "../../samples/walkthrough/recording.hpp"
#include "../support/saved_forms.hpp"
#include "walkthrough.hpp"

#include <unistd.h>

#include <csignal>

namespace camkit::test {
namespace {

const std::string no_display = "unset DISPLAY";  // so a run that got as far as its window would say so

}  // namespace

TEST_CASE_FIXTURE(
    Folder, "files: one with work in it, or a read-only one, is refused by name before a window opens") {
    const std::string model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    const std::string trajectory = "0 0 1 0 0 0 0 1\n1 5 1 0 0 0 0 1\n";
    const std::pair<std::string, std::string> files[] = {{"room.obj", model},
                                                         {"notes.tum", model},
                                                         {"truth.txt", trajectory},
                                                         {"truth.tum", trajectory},
                                                         {"keys.camkit", to_text(Path())},
                                                         {"view.camkit", to_text(Camera())}};
    for (const auto& [name, content] : files) {
        samples::save_file(name, content);
        for (const std::string flag : {"--record ", "--screenshot "}) {
            CHECK(contains(failure_of("walkthrough " + flag + name, no_display), "will not replace " + name));
        }
        CHECK(file_text(name) == content);
    }
    CHECK(contains(failure_of("path_tracer room.obj"), "will not replace room.obj"));

    samples::save_file("kept.tum", trajectory);
    fs::permissions("kept.tum", fs::perms::owner_read);
    CHECK(
        contains(failure_of("walkthrough --record kept.tum", no_display), "kept.tum: the file is read-only"));
    for (const std::string flag : {"--play", "--view", "--record", "--screenshot"}) {
        CHECK(contains(failure_of("walkthrough " + flag + " ''", no_display),
                       flag + ": the file name is empty"));
    }
}

TEST_CASE_FIXTURE(Folder, "files: a picture is replaced, and keeps its permissions") {
    samples::save_png(samples::Image({1, 1}), "shot.png");
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions("shot.png", permissions);
    CHECK(Process("walkthrough --size 64 48 --screenshot shot.png").status() == 0);
    CHECK(load_png("shot.png").size.x == 64);
    CHECK(fs::status("shot.png").permissions() == permissions);
}

TEST_CASE_FIXTURE(Folder, "files: frames are not mixed with those of a longer flight") {
    samples::save_file("flight.tum", "0 0 1 0 0 0 0 1\n1 5 1 0 0 0 0 1\n");
    const std::string render = "walkthrough --size 32 32 --play flight.tum --frames out --fps ";
    CHECK(Process(render + "10").status() == 0);
    CHECK(Process(render + "10").status() == 0);
    const std::string first = file_text("out/frame-000001.png");
    CHECK(contains(failure_of(render + "2", no_display), "the folder out holds frame-"));
    CHECK(file_text("out/frame-000001.png") == first);
}

TEST_CASE_FIXTURE(Folder, "files: a recording survives a closed terminal, a closed pipe and a kill") {
    for (const int signal : {SIGHUP, SIGPIPE, SIGKILL}) {
        const std::string file = std::to_string(signal) + ".TUM";
        OnScreen app("walkthrough --trace --no-panel --size 100 100 --record " + file);
        app.look(100, 0);
        const auto has_the_look = [&] {
            const auto flight = fs::exists(file) ? path_from_tum(file_text(file)) : std::nullopt;
            return flight && gap(pose_of(flight->sample(infinity)), app.pose()) < 3e-6;
        };
        if (signal == SIGKILL) REQUIRE(eventually(has_the_look));
        app.send(signal);
        CHECK(app.status() == (signal == SIGKILL ? 128 + SIGKILL : 0));
        CHECK(has_the_look());
    }
}

TEST_CASE_FIXTURE(Folder,
                  "files: a growing recording is always whole on disk, and each save only adds to it") {
    for (const std::string file : {"long.camkit", "long.tum"}) {
        walkthrough::Recording recording(file);
        Path flown;
        const auto on_disk = [&] { return walkthrough::load_flight(file).path; };
        for (int second = 0; second < 60; ++second) {
            Camera camera({second, 1, 0}, {0, 0, -9});
            if (second / 10 == 2) camera.lens().shift(5, 0);
            flown.add(second, camera);
            if (recording.add(camera, 100 + second)) recording.save();
            if (second > 4) CHECK(on_disk().end_time() > second - 5);
            if (second == 30) fs::create_hard_link(file, file + ".link");
        }
        recording.save();
        CHECK(fs::equivalent(file, file + ".link"));  // a file that is written anew is another file
        CHECK(on_disk().size() == 60);
        if (file == "long.camkit") CHECK(to_text(on_disk()) == to_text(flown));

        fs::remove(file);
        if (recording.add(Camera(), 200)) recording.save();
        CHECK(on_disk().size() == 61);
    }
}

TEST_CASE_FIXTURE(Folder, "files: one that the run reads is never written, under any name") {
    const std::string trajectory = "0 0 1 0 0 0 0 1\n1 5 1 0 0 0 0 1\n";
    samples::save_file("truth.tum", trajectory);
    fs::create_symlink("truth.tum", "link.tum");
    fs::create_hard_link("truth.tum", "hard.tum");
    for (const std::string name : {"truth.tum", "./truth.tum", "link.tum", "hard.tum"}) {
        CHECK(contains(failure_of("walkthrough --play truth.tum --record " + name, no_display),
                       "this run reads truth.tum"));
    }
    CHECK(file_text("truth.tum") == trajectory);
    samples::save_file("keys.camkit", to_text(Path()));
    CHECK(contains(failure_of("walkthrough --keys keys.camkit --record keys.camkit", no_display),
                   "this run reads"));

    samples::save_png(samples::Image({1, 1}), "frame-000000.png");
    samples::save_file("a.mtl", "newmtl a\nmap_Kd frame-000000.png\n");
    samples::save_file("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    for (const std::string flags : {"--screenshot frame-000000.png", "--play truth.tum --frames ."}) {
        CHECK(contains(failure_of("walkthrough a.obj " + flags, no_display), "this run reads"));
    }
}

TEST_CASE_FIXTURE(Folder, "files: a video's name, or a file's, is no folder for frames") {
    samples::save_file("flight.tum", "0 0 1 0 0 0 0 1\n");
    CHECK(contains(failure_of("walkthrough --play flight.tum --frames tour.MP4", no_display),
                   "ffmpeg -framerate 30 -i 'tour/frame-%06d.png' -vf"));
    CHECK_FALSE(fs::exists("tour.MP4"));
    CHECK(contains(failure_of("walkthrough --play flight.tum --frames flight.tum", no_display),
                   "the folder flight.tum"));
    for (const std::string file : {"absent/keys.camkit", "flight.tum"}) {
        CHECK(contains(failure_of("walkthrough --keys " + file, no_display), file));
    }
}

TEST_CASE_FIXTURE(Folder,
                  "files: a save goes through a link to nothing, and names a folder's lack of permission") {
    fs::create_directory("views");
    fs::create_symlink("../target", "views/link");
    samples::save_file("views/link", "kept");
    CHECK(fs::is_symlink("views/link"));
    CHECK(file_text("target") == "kept");

    fs::permissions(".", fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
    fs::permissions("views", fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec);
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65534 : user) == 0);  // root may write anywhere
    CHECK_THROWS_WITH(samples::save_file("views/new", "lost"), "cannot save views/new: Permission denied");
    REQUIRE(seteuid(user) == 0);
    fs::permissions("views", fs::perms::owner_all);
}

TEST_CASE_FIXTURE(Folder, "files: a recording goes on in a new file if another program writes to its own") {
    for (const int changed_at : {0, 6}) {
        const std::string stem = "at" + std::to_string(changed_at);
        walkthrough::Recording recording(stem + ".tum");
        for (int second = 0; second < 10; ++second) {
            if (second == changed_at) samples::save_file(stem + ".tum", "theirs");
            if (recording.add(Camera(), second)) recording.save();
        }
        recording.save();
        CHECK(file_text(stem + ".tum") == "theirs");
        CHECK(path_from_tum(file_text(stem + "-1.tum")).value().size() == 10);
    }
}

}  // namespace camkit::test
