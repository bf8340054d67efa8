// The walkthrough's walker, in a building that the tests make.
#include "../../samples/common/files.hpp"
#include "../../samples/walkthrough/walker.hpp"
#include "../support/frames.hpp"
#include "../support/random.hpp"
#include "building.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

const glm::dmat3 z_up_axes(0, 1, 0, 0, 0, 1, 1, 0, 0);

// The walker behind a WalkController, in metres with +Y up and in millimetres with +Z up. Its calls are in
// the former.
class Visit {
public:
    explicit Visit(bool is_door_closed = false) {
        SUBCASE("metres") {}
        SUBCASE("millimetres") {
            scene_.floor.axes = z_up_axes;
            unit_ = 1000;
        }
        scene_.parts.emplace_back().geometry.add(
            building(is_door_closed), glm::mat4(glm::mat3(scene_.floor.axes * unit_)), glm::vec3(1.0F));
        scene_.index_parts();
        scene_.floor.origin = to_world({0, -1, -4.5});
        walker.eye_height = 1.7 * unit_;
        walk_.settings.speed = 1.4 * unit_;
        walk_.settings.collide = [this](const dvec3& from, const dvec3& wanted) {
            return walker.slide(from, wanted);
        };
        start = in_metres(walker.find_start(to_world({0, 9, 30})));
    }

    void stand(const dvec3& at, const dvec3& facing = {0, 0, -1}) {
        camera_ = Camera(to_world(at), to_world(at + facing), scene_.floor.axes[1]);
        walker.take_over(camera_.precise_position());
    }
    // The eye after each frame.
    std::vector<dvec3> walk(double seconds, double dt = frame_time, double pace = 1) {
        std::vector<dvec3> eyes;
        walk_.settings.speed = 1.4 * unit_ * pace;
        for (long frame = std::lround(seconds / dt); frame > 0; --frame) {
            walk_.update(camera_, input_of(&Input::forward), dt);
            camera_.set_position(walker.settle(camera_.precise_position(), dt));
            eyes.push_back(in_metres(camera_.precise_position()));
        }
        return eyes;
    }

private:
    dvec3 to_world(const dvec3& metres) const { return scene_.floor.axes * metres * unit_; }
    dvec3 in_metres(const dvec3& world) const { return glm::transpose(scene_.floor.axes) * world / unit_; }

    walkthrough::Scene scene_;
    double unit_ = 1;
    Camera camera_;
    WalkController walk_;

public:
    walkthrough::Walker walker{scene_};
    dvec3 start{0, 0, 0};
};

}  // namespace

TEST_CASE(
    "walking: from its start it passes the door, climbs smoothly, ducks, drops, and never falls for ever") {
    Visit visit;
    CHECK((gap(visit.start.y, 1.7) < 1e-6 && visit.start.z > 4 && visit.start.z < 5));
    visit.stand(visit.start + dvec3(0.2, 0, 0));  // the door's frame must steer it in
    const std::vector<dvec3> eyes = visit.walk(17);
    double highest = 0;
    for (std::size_t i = 1; i + 1 < eyes.size(); ++i) {
        highest = std::max(highest, eyes[i].y);
        if (eyes[i].z > -10)
            CHECK(std::abs(eyes[i + 1].y - 2 * eyes[i].y + eyes[i - 1].y) < 0.01);  // a stair at once is 0.18
        if (eyes[i].z < -4 && eyes[i].z > -4.4) CHECK(eyes[i].y < 2.7);
        if (gap(eyes[i].z, -13) < 0.1) CHECK(gap(eyes[i].y, 1.7) < 1e-3);
    }
    CHECK(gap(highest, 4.4) < 1e-3);
    CHECK((eyes.back().z < -18 && gap(eyes.back().y, 1.7) < 1e-6));
    visit.stand(eyes.back(), {0, 0, 1});
    CHECK(visit.walk(5).back().z > -13);  // back onto the plot
    visit.stand({20, 1e5, 0});
    CHECK(gap(visit.walk(3).back().y, 1.7) < 1e-6);
}

TEST_CASE("walking: a wall with no thickness stops it at any speed and frame rate, and it slides along") {
    Visit visit(true);
    for (const auto& [dt, pace] : {std::pair(frame_time, 1.0), {0.25, 1.0}, {0.25, 80.0}, {1e-3, 4.0}}) {
        visit.stand({0, 1.7, 2});
        CHECK(gap(visit.walk(2, dt, pace).back(), {0, 1.7, 0.2975}) < 1e-5);
    }
    for (const double dt : {frame_time, 0.25}) {
        visit.stand({-3, 1.7, 1}, {0.6, 0, -0.8});
        CHECK(gap(visit.walk(6, dt).back(), {-3 + 0.6 * 1.4 * 6, 1.7, 0.2975}) < 1e-5);
    }
    visit.stand({0, 1.7, 1});
    visit.walker.passes_walls = true;
    CHECK(visit.walk(0.8).back().z < 0);
    visit.walker.passes_walls = false;  // still within the door's reach
    CHECK(gap(visit.walk(1).back().z, 1 - 1.4 * 1.8) < 1e-5);
}

TEST_CASE("walking: the tree finds what testing every triangle finds") {
    Random random;
    std::vector<walkthrough::Triangle> triangles(500);
    for (auto& triangle : triangles) {
        const dvec3 middle = random.point(10);
        for (glm::vec3& corner : triangle) corner = middle + random.point(2);
    }
    const walkthrough::TriangleTree tree(triangles);
    int hits = 0;
    for (int i = 0; i < 100; ++i) {
        const Ray ray{random.point(12), i % 4 == 0 ? dvec3(0, -1, 0) : random.direction()};
        double nearest = 100;
        for (const auto& [a, b, c] : triangles) {
            const dvec3 solved =
                glm::inverse(glm::dmat3(dvec3(b) - dvec3(a), dvec3(c) - dvec3(a), -ray.direction)) *
                (ray.origin - dvec3(a));
            if (std::min({solved.x, solved.y, solved.z}) > 0 && solved.x + solved.y < 1) {
                nearest = std::min(nearest, solved.z);
            }
        }
        CHECK(gap(tree.distance_to(ray, 100), nearest) < 1e-9);
        hits += nearest < 100 ? 1 : 0;
    }
    CHECK((hits > 30 && walkthrough::TriangleTree().distance_to({{0, 0, 0}, {1, 0, 0}}, 7) == 7));
}

TEST_CASE_FIXTURE(Folder,
                  "walking: the program guesses the eye height in any unit, and starts level on the plot") {
    for (const double unit : {1.0, 100.0, 1000.0}) {
        const glm::dmat3 axes = unit == 1000 ? z_up_axes : glm::dmat3(1.0);
        samples::save_file("house.obj", as_obj(building(), axes * unit));
        Process run("walkthrough house.obj --mode walk --trace --size 32 32 --screenshot a.png --up " +
                    std::string(unit == 1000 ? "z" : "y"));
        REQUIRE(run.status() == 0);
        CHECK(contains(run.errors(), "guessed an eye height of " +
                                         (unit == 1 ? "1.7" : std::to_string(std::lround(1.7 * unit))) +
                                         " "));
        CHECK(gap(glm::dot(run.pose().position, axes[1]), 1.7 * unit) +
                  std::abs(glm::dot(run.pose().forward, axes[1])) <
              1e-3);
    }
    for (const std::string height : {"0", "-1", "nan", "inf", "tall"}) {
        CHECK(contains(failure_of("walkthrough --eye-height " + height, "unset DISPLAY"), "--eye-height"));
    }
}

TEST_CASE_FIXTURE(Folder,
                  "walking: with real keys, a closed door stops it, Space passes it, and it goes upstairs") {
    samples::save_file("house.obj", as_obj(building(true), glm::mat3(1000.0F)));
    samples::save_file("door.camkit", to_text(Camera({0, 1600, 700}, {0, 1600, 0})));
    const OnScreen app(
        "walkthrough house.obj --mode walk --eye-height 1600 --view door.camkit --trace --no-panel --size 64 "
        "64");
    CHECK((app.pose().position == dvec3(0, 1600, 700) && app.errors().empty()));
    for (const char* key : {"w", "Shift_L"}) app.user.key(key, true);
    REQUIRE(eventually([&] { return app.pose().position.z < 281; }));
    app.wait_for_rest();
    CHECK(gap(app.pose().position, {0, 1600, 280}) < 1e-2);
    app.user.key("space", true);
    REQUIRE(eventually([&] { return app.pose().position.z < -300; }));
    app.user.key("space", false);
    CHECK(eventually([&] {
        const std::vector<Pose> poses = app.poses();
        return std::any_of(poses.begin(), poses.end(),
                           [](const Pose& pose) { return pose.position.y > 4000; });
    }));
}

}  // namespace camkit::test
