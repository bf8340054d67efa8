#include "../support/random.hpp"

namespace camkit::test {
namespace {

Path path_along_x(std::initializer_list<dvec2> times_and_places, Camera camera = {}) {
    Path path;
    for (const dvec2& key : times_and_places) {
        camera.set_position({key.y, 0, 0});
        path.add(key.x, camera);
    }
    return path;
}

// Unevenly spaced keys, of which `level_in_four` out of every four are level.
Path random_path(Random& random, const RotationBackend& backend, int level_in_four) {
    Camera camera = random.level_camera();
    camera.set_backend(backend);
    Path path;
    for (int key = 0; key < 12; ++key) {
        camera.move(random.point(std::pow(10, random.between(-1, 1))));
        camera.set_angles(camera.heading() + random.angle(80), random.angle(60),
                          key % 4 < level_in_four ? 0_deg : random.angle(50));
        path.add(path.end_time() + std::pow(10, random.between(-1, 1)), camera);
    }
    return path;
}

}  // namespace

TEST_CASE("path: an empty one gives a default camera, and one key is held") {
    Path path;
    CHECK(path.sample(3) == Camera());
    CHECK(path.size() == 0);
    CHECK(path.start_time() == 0);
    CHECK(path.end_time() == 0);
    const Camera only = Random().camera();
    CHECK(path.add(5, only));
    for (const double time : {4.0, 5.0, 6.0, nan}) CHECK(path.at_constant_speed().sample(time) == only);
}

TEST_CASE("path: it passes through its keys exactly, and is clamped to its ends") {
    Random random;
    Path path;
    std::vector<Camera> keys;
    for (const Lens& lens : every_lens()) {
        keys.push_back(random.camera(1e7));
        use_whole_lens(keys.back(), lens);
        CHECK(path.add(1.3e9 + 0.01 * static_cast<double>(keys.size()), keys.back()));
    }
    for (std::size_t i = 0; i < keys.size(); ++i) CHECK(path.sample(path.key_time(i)) == keys[i]);
    for (const double time : {0.0, -infinity, nan}) CHECK(path.sample(time) == keys.front());
    for (const double time : {2e9, infinity}) CHECK(path.sample(time) == keys.back());
}

TEST_CASE("path: a time that does not increase is refused") {
    Reports reports;
    Path path = path_along_x({{2, 0}});
    for (const double time : {2.0, 1.0, nan, infinity}) {
        CHECK_FALSE(path.add(time, Camera()));
        CHECK(contains(reports.take(), "Path::add: the time is"));
    }
    CHECK(path.size() == 1);
}

TEST_CASE("path: steady motion stays steady between uneven keys") {
    const Path path = path_along_x({{0, 0}, {0.1, 0.3}, {5, 15}, {6, 18}});
    for (const double time : {0.05, 1.0, 4.9, 5.5}) {
        CHECK(gap(path.sample(time).precise_position().x, 3 * time) < 1e-12);
    }
}

TEST_CASE("path: velocity and turn rate are continuous at the keys") {
    Random random;
    const RotationBackend& backend = each_backend();
    for (const int level_in_four : {0, 2, 4}) {
        const Path path = random_path(random, backend, level_in_four);
        for (std::size_t i = 1; i + 1 < path.size(); ++i) {
            const double step = 1e-7;
            const Camera before = path.sample(path.key_time(i) - step);
            const Camera after = path.sample(path.key_time(i) + step);
            for (const auto part :
                 {&Camera::precise_position, &Camera::precise_forward, &Camera::precise_right}) {
                const dvec3 here = (path.key(i).*part)();
                CHECK(gap((here - (before.*part)()) / step, ((after.*part)() - here) / step) < 1e-3);
            }
        }
    }
}

TEST_CASE("path: nothing overshoots, and a level flight stays level") {
    Random random;
    const Path path = random_path(random, each_backend(), 4);
    const auto values = [](const Camera& camera) {
        return glm::dvec4(camera.precise_position(), camera.pitch_angle().in_degrees());
    };
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const glm::dvec4 from = values(path.key(i));
        const glm::dvec4 to = values(path.key(i + 1));
        for (int step = 1; step < 50; ++step) {
            const Camera camera = path.sample(glm::mix(path.key_time(i), path.key_time(i + 1), step / 50.0));
            CHECK(gap(values(camera), glm::clamp(values(camera), glm::min(from, to), glm::max(from, to))) <
                  1e-9);
            CHECK(tilt(camera) < 1e-9);
        }
    }
    CHECK(path_along_x({{0, 0}, {1, 5}, {9, 5}, {9.1, 50}}).sample(7).precise_position().x == 5);
}

TEST_CASE("path: keys at 0, 1 and 10 played at constant speed are at 5 halfway") {
    const Path even = path_along_x({{0, 0}, {1, 1}, {2, 10}}, on_each_backend()).at_constant_speed();
    CHECK(gap(even.sample(1).precise_position().x, 5) < 1e-9);
    CHECK(even.start_time() == 0);
    CHECK(even.end_time() == 2);
}

TEST_CASE("path: at constant speed a curve covers equal distances in equal times") {
    Path path;
    for (const double radians : {0.0, 0.3, 1.2, 1.5, 2.9}) {
        path.add(path.end_time() + 1,
                 Camera(dvec3(std::cos(radians), 0.1 * radians, std::sin(radians)) * 10.0, {0, 0, 0}));
    }
    const Path even = path.at_constant_speed();
    const auto stride = [&](int step) {
        return gap(even.sample(1 + step * 0.01).precise_position(),
                   even.sample(1.01 + step * 0.01).precise_position());
    };
    for (int step = 1; step < 400; ++step) CHECK(gap(stride(step) / stride(0), 1) < 0.001);
    CHECK(even.sample(5) == path.sample(5));
}

TEST_CASE("path: at constant speed a pause takes no time, and a path that never moves is unchanged") {
    CHECK(
        gap(path_along_x({{0, 0}, {1, 4}, {7, 4}, {8, 8}}).at_constant_speed().sample(6).precise_position().x,
            6) < 1e-9);
    CHECK(path_along_x({{0, 3}, {1, 3}, {4, 3}}).at_constant_speed().key_time(1) == 1);
}

TEST_CASE("path: each key keeps its own world up and backend") {
    const Camera z_up({0, 0, 0}, {1, 0, 0}, {0, 0, 1});
    Camera by_matrix = z_up;
    by_matrix.set_backend(matrix_backend());
    Path path;
    for (const Camera& key : {Camera(), z_up, by_matrix}) path.add(path.end_time() + 1, key);
    CHECK(path.key(1) == z_up);
    CHECK(&path.key(2).backend() == &matrix_backend());
}

}  // namespace camkit::test
