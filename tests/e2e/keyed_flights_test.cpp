// Keyed flights: their timing, their files, the panel that edits them, and how they are drawn.
#include "../../samples/common/files.hpp"
#include "../../samples/walkthrough/flights.hpp"
#include "../../samples/walkthrough/keys_file.hpp"
#include "../support/saved_forms.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

using walkthrough::Keys;

Keys keys_along_x(std::initializer_list<double> places) {
    Keys keys;
    for (const double x : places) keys.list.push_back({Camera({x, 3, 4}, {x, 2.5, 3})});
    return keys;
}

void save_keys(const Keys& keys, const std::string& file) {
    samples::save_file(file, text_of(keys));
}

void add_key(Keys& keys) {
    keys.list.push_back({Camera({keys.list.size(), 9, 9}, {0, 0, 0})});
}

Path saved_keys(const std::string& file) {
    return path_from_text(file_text(file)).value();
}

// Where the system's temporary files go while it lives.
struct TemporaryFolder {
    explicit TemporaryFolder(const std::string& name) {
        std::filesystem::create_directory(name);
        setenv("TMPDIR", std::filesystem::absolute(name).c_str(), 1);
    }
    ~TemporaryFolder() { unsetenv("TMPDIR"); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
};

std::string only_file_under(const std::string& folder) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(std::filesystem::absolute(entry.path()).string());
    }
    REQUIRE(files.size() == 1);
    return files[0];
}

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

int orange_pixels(const samples::Image& image) {
    return static_cast<int>(std::count_if(image.pixels.begin(), image.pixels.end(),
                                          [](const auto& pixel) { return pixel.r > pixel.b + 70; }));
}

}  // namespace

TEST_CASE("keys: times follow the distances, and the flight eases in and out and does not halt between") {
    const Keys keys = keys_along_x({0, 2, 8, 12});
    const Path flight = keys.flight();
    const auto speed_at = [&](double time) {
        return gap(flight.sample(time + 1e-3).precise_position(), flight.sample(time).precise_position()) *
               1e3;
    };
    for (const auto& [key, time] : {std::pair(1U, 1.0), {2U, 4.0}, {3U, 6.0}}) {
        CHECK(gap(keys.timed().key_time(key), time) < 1e-9);
        CHECK(gap(flight.sample(time), keys.list[key].camera) < 1e-9);
    }
    CHECK(speed_at(0) < 0.1);
    CHECK(speed_at(6 - 1e-3) < 0.1);
    CHECK(gap(speed_at(1), 2) < 0.1);
    CHECK(gap(speed_at(2.5), 2) < 0.1);
    CHECK(gap(speed_at(4), 2) < 0.1);

    Keys turn = keys_along_x({0, 0});
    turn.list[1].camera.yaw(135_deg);
    CHECK(gap(turn.timed().end_time(), 3) < 1e-9);
}

TEST_CASE_FIXTURE(Folder,
                  "keys: a file holds the keys alone, keeps a time that was set, and plays as the flight") {
    Keys keys = keys_along_x({0, 2, 8, 12});
    keys.list[2].seconds = 7;
    save_keys(keys, "tour.camkit");
    CHECK(saved_keys("tour.camkit").size() == 4);
    const Keys opened(saved_keys("tour.camkit"));
    CHECK(!opened.list[1].seconds);
    CHECK(opened.list[2].seconds == 7.0);
    CHECK(!opened.list[3].seconds);
    CHECK(to_text(walkthrough::load_flight("tour.camkit").path) == to_text(keys.flight()));
}

TEST_CASE_FIXTURE(
    Folder, "keys: adding one keeps the loaded flight, and a recording that cannot be saved loses none") {
    walkthrough::Flights flights;
    flights.open_flight(keys_along_x({5, 6, 7}).timed());
    std::filesystem::create_directory("gone");
    flights.start_recording("gone/flight.camkit");
    flights.observe(Camera(), 0);
    flights.change_keys([](Keys& keys) { keys = keys_along_x({0}); });
    CHECK(flights.flight().size() == 3);
    flights.change_keys([](Keys& keys) { keys = keys_along_x({0, 1}); });
    CHECK(flights.flight().key(0).position().x == 0);
    flights.prefers_keys = false;
    CHECK(flights.flight().size() == 3);

    std::filesystem::remove("gone");
    const TemporaryFolder temporary("rescued");
    CHECK_THROWS(flights.finish());
    CHECK(saved_keys(only_file_under("rescued")).size() == 1);
    CHECK(saved_keys("keyed-flight-1.camkit").size() == 2);
}

TEST_CASE_FIXTURE(
    Folder,
    "keys: --keys opens them, and the panel goes to, replaces, inserts, retimes, deletes and undoes") {
    save_keys(keys_along_x({0, 2, 8}), "tour.camkit");
    const OnScreen app("walkthrough --trace --size 780 280 --keys tour.camkit");
    enum { go = 435, replace = 480, insert = 545, remove = 605, seconds = 670 };
    const auto click = [&](int x, int row) { app.click(x, 46 + 23 * row); };
    const auto x_of = [](std::size_t key) { return saved_keys("tour.camkit").key(key).position().x; };
    click(go, 2);
    CHECK(eventually([&] { return app.pose().position == dvec3(8, 3, 4); }));
    click(replace, 0);
    CHECK(x_of(0) == 8);
    CHECK(x_of(1) == 2);
    click(insert, 1);
    CHECK(x_of(1) == 8);
    CHECK(x_of(2) == 2);
    CHECK(saved_keys("tour.camkit").size() == 4);
    const std::string before_escape = file_text("tour.camkit");
    click(seconds, 1);
    for (const char* key : {"7", "Escape"}) app.type(key);
    CHECK(file_text("tour.camkit") == before_escape);
    std::this_thread::sleep_for(std::chrono::milliseconds(400));  // or the next click would be a double one
    click(seconds, 1);
    for (const char* key : {"2", "comma", "5", "Return"}) app.type(key);  // each between two frames
    CHECK(saved_keys("tour.camkit").key_time(1) == 2.5);
    click(remove, 3);
    CHECK(saved_keys("tour.camkit").size() == 3);
    CHECK(!std::filesystem::exists("keyed-flight-1.camkit"));
    app.user.key("Control_L", true);
    app.type("z");
    app.user.key("Control_L", false);
    CHECK(saved_keys("tour.camkit").size() == 4);
    CHECK(x_of(3) == 8);
    for (int edit = 0; edit < 3; ++edit) click(390, static_cast<int>(saved_keys("tour.camkit").size()));
    CHECK(file_text("tour.camkit") == text_of(keys_along_x({0, 2, 8})));
}

TEST_CASE_FIXTURE(Folder, "keys: they and a trajectory are drawn, but not in frames or while playing") {
    samples::save_file("tile.obj", "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nf 1 2 3\n");
    Keys keys;
    for (const dvec3& eye : {dvec3(0, 2, 9), dvec3(2, 1, 3), dvec3(-2, 2, -3)}) {
        keys.list.push_back({Camera(eye, eye + dvec3(0, 0, -1))});
    }
    keys.list[1].seconds = 1000;
    save_keys(keys, "tour.camkit");
    samples::save_file("tour.tum", to_tum(keys.timed()));
    const std::string command = "walkthrough tile.obj --no-panel --size 200 150 ";
    for (const std::string flag : {"--keys tour.camkit", "--play tour.tum"}) {
        REQUIRE(Process(command + flag + " --screenshot drawn.png").status() == 0);
        CHECK(orange_pixels(load_png("drawn.png")) > 100);
    }
    const OnScreen app(command + "--keys tour.camkit");
    const glm::ivec2 at(project(keys.list[0].camera, {2, 1, 3}).value() / 4.0);
    const auto is_drawn = [&] {
        samples::Image around({8, 8});
        for (int i = 0; i < 64; ++i) {
            around.at(i % 8, i / 8) = {app.pixel(at.x - 4 + i % 8, at.y - 4 + i / 8), 255};
        }
        return orange_pixels(around) > 0;
    };
    CHECK(is_drawn());
    app.tap("p");
    CHECK_FALSE(is_drawn());

    keys.list[1].seconds = 1;
    save_keys(keys, "short.camkit");
    Process frames(command + "--keys short.camkit --fps 1 --frames out");
    REQUIRE(frames.status() == 0);
    CHECK(orange_pixels(load_png("out/frame-000000.png")) == 0);
    CHECK(contains(frames.errors(), "ffmpeg -framerate 1 -i 'out/frame-%06d.png' -vf"));
}

TEST_CASE_FIXTURE(Folder, "keys: a new file is started, and of two writers the second goes to another") {
    walkthrough::Flights first;
    walkthrough::Flights second;
    first.open_keys("t.camkit");
    second.open_keys("t.camkit");
    for (int key = 0; key < 3; ++key) first.change_keys(add_key);
    second.change_keys(add_key);
    CHECK(saved_keys("t.camkit").size() == 3);
    CHECK(saved_keys("keyed-flight-1.camkit").size() == 1);
    CHECK(second.message == "another program has changed t.camkit; saved keyed-flight-1.camkit");
    CHECK(Process("walkthrough --keys new.camkit --size 32 32 --screenshot new.png").status() == 0);
}

TEST_CASE_FIXTURE(Folder, "keys: the user's comments stay in their places, also when their key goes") {
    std::string text = "My tour\n" + text_of(keys_along_x({0, 2, 8}));
    text = replaced(replaced(text, "flight\n", "flight\n# by day\n"), "\nkey 1 ",
                    " # the door\n% the hall\nkey 1 ");
    text = replaced(text, "end\n", "# to do\nend\n");
    samples::save_file("tour.camkit", replaced(text, "\n", "\r\n"));
    walkthrough::Flights flights;
    flights.open_keys("tour.camkit");
    flights.change_keys([](Keys& keys) { keys.erase(0); });
    for (const char* comment : {"My tour\n", "# by day\n", "# the door\n% the hall\nkey", "# to do\nend"}) {
        CHECK_MESSAGE(contains(file_text("tour.camkit"), comment), comment);
    }
    flights.undo();
    CHECK(file_text("tour.camkit") == text);
    flights.undo(true);
    CHECK(saved_keys("tour.camkit").size() == 2);
}

TEST_CASE_FIXTURE(Folder, "keys: new keys can be undone, and each set goes on in its own file") {
    walkthrough::Flights flights;
    for (int key = 0; key < 3; ++key) flights.change_keys(add_key);
    flights.start_new_keys();
    flights.change_keys(add_key);
    flights.undo();
    flights.undo();
    CHECK(flights.keys().list.size() == 3);
    flights.undo(true);
    flights.undo(true);
    CHECK(saved_keys("keyed-flight-2.camkit").size() == 1);
    flights.undo();
    flights.undo();
    flights.change_keys(add_key);
    CHECK(saved_keys("keyed-flight-1.camkit").size() == 4);
    CHECK_FALSE(std::filesystem::exists("keyed-flight-3.camkit"));
}

// No file can be made in a working folder that has been removed, not even by an administrator.
TEST_CASE_FIXTURE(Folder,
                  "keys: if they cannot be saved the window says so, and at the end they are rescued") {
    const TemporaryFolder temporary("rescued");
    for (const std::string also : {"", "export TMPDIR=/dev/null;"}) {
        OnScreen app("walkthrough --no-panel --size 400 200", "mkdir gone; cd gone; rmdir ../gone;" + also);
        CHECK_FALSE(is_mostly(0, app.pixel(3, 197)));
        for (int key = 0; key < 3; ++key) app.tap("k");
        CHECK(is_mostly(0, app.pixel(3, 197)));
        for (const bool down : {true, false}) app.user.key("Escape", down);
        CHECK(app.status() == 1);
        const std::string file = only_file_under("rescued");
        CHECK(path_from_text(also.empty() ? file_text(file) : app.output()).value().size() == 3);
        CHECK(contains(app.errors(), also.empty() ? file : "standard output"));
    }
}

TEST_CASE_FIXTURE(Folder,
                  "keys: the banner about unsaved work covers neither the timeline nor the main panel") {
    for (const int height : {500, 300}) {
        const OnScreen app("walkthrough --trace --size 800 " + std::to_string(height),
                           "mkdir gone; cd gone; rmdir ../gone;");
        for (const char* key : {"k", "s", "k"}) app.tap(key);
        int banner_top = height;
        while (is_mostly(0, app.pixel(3, banner_top - 1))) --banner_top;
        REQUIRE(banner_top < height);
        CHECK(app.pixel(14, banner_top - 3).g > 80);  // The floor shows here, and not the dark panel.

        const std::size_t before = app.poses().size();
        app.click(345, banner_top - 27);  // This is the Play button.
        CHECK(eventually([&] { return app.poses().size() > before; }));
    }
}

TEST_CASE_FIXTURE(Folder, "keys: Insert and Delete can be clicked in a small window") {
    save_keys(keys_along_x({0, 2, 8}), "tour.camkit");
    const OnScreen app("walkthrough --size 480 360 --keys tour.camkit");
    app.click(245, 75);
    CHECK(saved_keys("tour.camkit").size() == 4);
    app.click(305, 75);
    CHECK(saved_keys("tour.camkit").size() == 3);

    // Beside the expanded main panel, each row wraps.
    app.click(20, 19);
    app.click(410, 69);
    CHECK(saved_keys("tour.camkit").size() == 4);
    app.click(345, 92);
    CHECK(saved_keys("tour.camkit").size() == 3);
}

TEST_CASE_FIXTURE(Folder, "keys: each viewpoint and each recording is rescued too") {
    const TemporaryFolder temporary("rescued");
    OnScreen app("walkthrough --no-panel --size 400 200", "mkdir gone; cd gone; rmdir ../gone;");
    for (const char* key : {"v", "r", "w", "r", "v", "s", "v", "r", "a"}) app.tap(key);
    CHECK(is_mostly(0, app.pixel(3, 197)));
    for (const bool down : {true, false}) app.user.key("Escape", down);
    CHECK(app.status() == 1);
    const std::string last_message = app.errors().substr(app.errors().rfind("walkthrough: "));
    CHECK(occurrences(last_message, "instead") == 1);
    int viewpoints = 0;
    int recordings = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("rescued")) {
        if (!entry.is_regular_file()) continue;
        CHECK(occurrences(last_message, entry.path().string()) == 1);
        viewpoints += camera_from_text(file_text(entry.path())) ? 1 : 0;
        recordings += path_from_text(file_text(entry.path())).value_or(Path()).size() > 2 ? 1 : 0;
    }
    CHECK(viewpoints == 3);
    CHECK(recordings == 2);
}

}  // namespace camkit::test
