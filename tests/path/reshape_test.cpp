// Path::rounded, and turns in Path::at_constant_speed.
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// Keys of (time, x, z), turned about the origin with their world up.
Path route(const std::vector<dvec3>& keys, const glm::dquat& turn = glm::angleAxis(0.0, dvec3(0, 1, 0))) {
    Path path;
    Camera camera;
    camera.set_world_up(turn * dvec3(0, 1, 0));
    for (const dvec3& key : keys) {
        camera.set_position(turn * dvec3(key.y, 0, key.z));
        path.add(key.x, camera);
    }
    return path;
}

dvec3 velocity(const Path& path, double from, double to) {
    return (path.sample(to).precise_position() - path.sample(from).precise_position()) / (to - from);
}

double fastest_turn_in_a_frame(const Path& path) {
    double fastest = 0;
    for (int frame = 0; frame < path.end_time() * 60; ++frame) {
        fastest = std::max(
            fastest, gap(path.sample(frame / 60.0).heading(), path.sample((frame + 1) / 60.0).heading()));
    }
    return fastest;
}

}  // namespace

TEST_CASE("rounded: it flies through corners at 3.54 a second, however the route is turned") {
    const std::vector<dvec3> stairs = {{0, 0, 0}, {2, 10, 0}, {4, 10, -10}, {6, 20, -10}, {8, 20, -20}};
    const Path plain = route(stairs).rounded();
    Random random;
    for (const glm::dquat& turn : {glm::angleAxis(0.0, dvec3(0, 1, 0)),
                                   glm::angleAxis(glm::radians(45.0), dvec3(0, 1, 0)), random.rotation()}) {
        const Path path = route(stairs, turn).rounded();
        for (const double time : {2.0, 4.0, 6.0}) {
            CHECK(gap(glm::length(velocity(path, time - 1e-3, time + 1e-3)), std::sqrt(12.5)) < 0.01);
        }
        for (int i = 0; i < 100; ++i) {
            const double time = random.between(0, 8);
            CHECK(gap(path.sample(time).precise_position(), turn * plain.sample(time).precise_position()) <
                  1e-3);
        }
    }
}

TEST_CASE("rounded: a loop's seam is as smooth as its other corners, also after saving") {
    Path room;
    for (int key = 0; key <= 4; ++key) {
        const double around = glm::radians(45 + 90.0 * key);
        room.add(2 * key, Camera(dvec3(std::cos(around), 0.2, std::sin(around)) * 7.0, {0, 0, 0}));
    }
    const Path path = path_from_text(to_text(room.rounded())).value();
    CHECK(gap(velocity(path, 0, 1e-3), velocity(path, 8 - 1e-3, 8)) < 0.02);
    CHECK(gap(glm::length(velocity(path, 0, 1e-3)), glm::length(velocity(path, 4, 4.001))) < 0.01);
    CHECK(glm::length(velocity(path, 0, 1e-3)) > 3);
}

TEST_CASE(
    "rounded: uneven keys are met exactly, with no loop or wide swing, and a level flight stays level") {
    Random random;
    for (int flight = 0; flight < 5; ++flight) {
        Path keys;
        Camera camera = random.level_camera();
        for (int key = 0; key < 8; ++key) {
            const dvec3 step = random.point(std::pow(10, random.between(-3, 2)));
            camera.move(step - camera.precise_world_up() * glm::dot(step, camera.precise_world_up()));
            const Angle heading = random.angle();
            camera.set_angles(heading, random.angle(80));
            keys.add(keys.end_time() + std::pow(10, random.between(-2, 1)), camera);
        }
        const Path path = keys.rounded();
        for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
            CHECK(path.sample(keys.key_time(i)) == keys.key(i));
            const dvec3 chord = keys.key(i + 1).precise_position() - keys.key(i).precise_position();
            // Between keys that look at about one place, the eye gives way a little to keep it in the middle.
            const double apart =
                gap(keys.key(i).precise_view_center(), keys.key(i + 1).precise_view_center());
            const double most_rise = (apart < glm::length(chord) ? 1e-2 : 1e-3) * glm::length(chord);
            double before = 0;
            for (int step = 1; step <= 20; ++step) {
                const Camera at = path.sample(glm::mix(keys.key_time(i), keys.key_time(i + 1), step / 20.0));
                const dvec3 offset = at.precise_position() - keys.key(i).precise_position();
                const double along = glm::dot(offset, chord) / glm::dot(chord, chord);
                CHECK(along >= std::exchange(before, along) - 1e-4);
                CHECK(gap(offset, chord * along) <= 0.251 * glm::length(chord));
                CHECK(tilt(at) < 1e-9);
                CHECK(std::abs(glm::dot(offset, at.precise_world_up())) < most_rise);
            }
        }
    }
}

TEST_CASE("rounded: a pause stays a pause, and a short path is unchanged") {
    const Path path =
        route({{1.3e9, 0, 0}, {1.3e9 + 1, 4, 0}, {1.3e9 + 3, 4, 0}, {1.3e9 + 4, 4, 4}}).rounded();
    CHECK(path.sample(1.3e9 + 2).precise_position() == dvec3(4, 0, 0));
    CHECK(Path().rounded().size() == 0);
    CHECK(route({{0, 0, 0}, {1, 4, 0}}).rounded().size() == 2);
}

TEST_CASE("constant speed: a turn on the spot, or nearly so, takes time, and the rest is at one speed") {
    for (const double creep : {0.0, 1e-9, 0.01}) {
        Path keys;
        keys.add(0, Camera({0, 0, 0}, {0, 0, -1}));
        keys.add(1, Camera({0, 0, -10}, {0, 0, -11}));
        keys.add(3, Camera({creep, 0, -10}, {11, 0, -10}));
        keys.add(6, Camera({10, 0, -10}, {11, 0, -10}));
        const Path path = keys.at_constant_speed();
        CHECK(fastest_turn_in_a_frame(path) < 2.3);  // three times the keyed 0.75 degrees
        CHECK(gap(glm::length(velocity(path, 0.5, 0.6)), glm::length(velocity(path, 5, 5.1))) < 1e-6);
        CHECK(gap(glm::length(velocity(path, 0.5, 0.6)), 20 / (6 - 2.0 / 3)) < 0.01);
        CHECK(path.sample(6) == keys.key(3));
    }
}

TEST_CASE("constant speed: a zoom on the spot takes time too, and a path that only turns is unchanged") {
    Path keys = route({{0, 0, 0}, {2, 10, 0}});
    Camera zoomed = keys.key(1);
    zoomed.lens().set_vertical_fov(10_deg);
    keys.add(5, zoomed);
    CHECK(keys.at_constant_speed().sample(4.5).lens().vertical_fov() > 15_deg);
    CHECK(keys.at_constant_speed().sample(4.5).lens().vertical_fov() < 40_deg);

    Path turning = route({{0, 0, 0}});
    turning.add(1, Camera({0, 0, 0}, {1, 0, 0}));
    CHECK(to_text(turning.at_constant_speed()) == to_text(turning));
}

TEST_CASE("constant speed: any change of lens in a pause takes time") {
    void (*const changes[])(Camera&) = {[](Camera& camera) { camera.lens().shift(300, 0); },
                                        [](Camera& camera) { camera.set_focus_distance(30); },
                                        [](Camera& camera) { camera.lens().set_clip_planes(5, 1000); }};
    const auto progress = [](const Camera& camera) {
        return camera.lens().intrinsics().cx + camera.focus_distance() + camera.lens().near_plane();
    };
    for (const auto change : changes) {
        Path keys = route({{0, 0, 0}, {2, 10, 0}});
        Camera changed = keys.key(1);
        change(changed);
        keys.add(4, changed);
        changed.move({10, 0, 0});
        keys.add(6, changed);
        const Path path = keys.at_constant_speed();
        const double whole = progress(changed) - progress(keys.key(0));
        for (int frame = 0; frame < 360; ++frame) {
            CHECK(progress(path.sample((frame + 1) / 60.0)) - progress(path.sample(frame / 60.0)) <
                  whole / 8);
        }
    }
}

TEST_CASE("constant speed: it gains only the keys that hold the curves") {
    Path keys;
    keys.add(0, Camera({0, 0, 5}, {0, 0, 0}));
    keys.add(4, Camera({8, 3, 0}, {0, 0, 0}));
    keys.add(6, Camera({0, 3, -8}, {0, 0, 0}));
    const Path path = keys.rounded().at_constant_speed();
    CHECK(path.size() < 400);
    const double speed = glm::length(velocity(path, 1, 1.01));
    for (int step = 0; step < 599; ++step) {
        CHECK(gap(glm::length(velocity(path, step * 0.01, step * 0.01 + 0.01)) / speed, 1) < 0.01);
    }
}

TEST_CASE("rounded: a slow leg next to a fast one is not flown faster than twice its mean speed") {
    const Path path = route({{0, 0, 0}, {9, 9, 0}, {9.5, 59, 0}}).rounded();
    CHECK(gap(glm::length(velocity(path, 9 - 1e-3, 9)), 2) < 0.05);
}

TEST_CASE("rounded: a close-up between two far views keeps its distance above 0, and changes it smoothly") {
    Path keys;
    keys.add(0, Camera({0, 0, 900}, {0, 0, 0}));
    keys.add(1, Camera({0, 0, 1}, {0, 0, 0}));
    keys.add(2, Camera({300, 0, -300}, {0, 0, -1}));
    keys.add(3, Camera({0, 0, -900}, {0, 0, -2}));
    const Path path = keys.rounded();
    for (int step = 0; step <= 600; ++step) CHECK(path.sample(step / 200.0).focus_distance() > 0.3);
}

TEST_CASE("rounded: a flight that grazes its subject neither spins nor passes through it") {
    Random random;
    for (int trial = 0; trial < 20; ++trial) {
        Path keys;
        for (const double time : {0.0, 1.0, 2.0}) {
            const dvec3 direction = glm::normalize(random.direction() * dvec3(1, 0.2, 1));
            keys.add(time, Camera(direction * (time == 1 ? 1.0 : 100.0), {0, 0, 0}));
        }
        const Path flight = keys.rounded();
        const auto turn_rate_at = [&](double time) {
            return gap(flight.sample(time).precise_forward(), flight.sample(time + 1e-3).precise_forward()) /
                   1e-3;
        };
        double nearest = 1;
        double fastest = 0;
        for (int step = 0; step < 400; ++step) {
            const Camera camera = flight.sample(step / 200.0);
            nearest = std::min(nearest, -glm::dot(camera.precise_position(), camera.precise_forward()));
            fastest = std::max(fastest, turn_rate_at(step / 200.0));
        }
        CHECK(nearest > 0.6);
        CHECK(fastest < 7);  // radians a second; half a turn in a second, eased, reaches 4.7
    }
}

TEST_CASE("rounded: after a landing the last leg is level, wherever the keys look") {
    for (const double focus : {1.0, 25.0, 0.0}) {  // 0 is for a shared view center
        Path path;
        for (const dvec3& eye : {dvec3(0, 30, 50), {0, 1.7, 30}, {0, 1.7, 0}}) {
            path.add(2.0 * static_cast<double>(path.size()),
                     Camera(eye, focus > 0 ? eye - dvec3(0, 0, focus) : dvec3(0, 1.7, -10)));
        }
        const Path flight = path.rounded();
        for (int step = 200; step < 400; ++step) {
            CHECK(gap(flight.sample(step / 100.0).precise_position().y, 1.7) < 1e-9);
        }
        CHECK(gap(flight.sample(2.001).precise_position(), flight.sample(1.999).precise_position()) >
              0.002 * 10);
    }
}

TEST_CASE("rounded: under any sky the height stays between the keys', with no halt and no seam") {
    Random random;
    for (int trial = 0; trial < 40; ++trial) {
        const dvec3 up = trial % 2 == 0 ? dvec3(0, 0, 1) : random.direction();
        Path path;
        for (int key = 0; key < 6; ++key) {
            const dvec3 eye = random.point(30);
            const dvec3 center =
                trial % 4 < 2 ? eye + random.direction() : dvec3(8 * (key % 3), 8 * (key % 2), 0);
            path.add(path.end_time() + random.between(1, 3),
                     key == 5 ? path.key(0) : Camera(eye, center, up));
        }
        const Path flight = path.rounded();
        const auto at = [&](double time) { return flight.sample(time).precise_position(); };
        for (std::size_t leg = 0; leg < 5; ++leg) {
            const double start = path.key_time(leg);
            const double end = path.key_time(leg + 1);
            const double first = glm::dot(at(start), up);
            const double last = glm::dot(at(end), up);
            for (int step = 0; step < 20; ++step) {
                const double t = step / 20.0;
                CHECK(gap(glm::dot(at(glm::mix(start, end, t)), up), (first + last) / 2) <
                      gap(first, last) / 2 + 1e-3);
            }
            CHECK(gap(at(start), at(start + 1e-4)) > 1e-6);
        }
        const dvec3 leaving = (at(path.start_time() + 1e-5) - at(path.start_time())) * 1e5;
        if (trial % 4 < 2) {
            CHECK(gap((at(path.end_time()) - at(path.end_time() - 1e-5)) * 1e5, leaving) < 0.1);
        }
    }
}

}  // namespace camkit::test
