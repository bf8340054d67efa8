// The walkthrough's walker, in a building that the tests make.
#include "../../samples/common/files.hpp"
#include "../../samples/walkthrough/walker.hpp"
#include "../support/frames.hpp"
#include "../support/random.hpp"
#include "building.hpp"
#include "shot.hpp"

namespace camkit::test {
namespace {

const glm::dmat3 z_up_axes(0, 1, 0, 0, 0, 1, 1, 0, 0);

// The walker behind a WalkController, in metres with +Y up and in millimetres with +Z up. Its calls are in
// the former.
class Visit {
public:
    explicit Visit(const samples::Geometry& model = building()) {
        SUBCASE("metres") {}
        SUBCASE("millimetres") {
            scene_.up = walkthrough::Up::z();
            unit_ = 1000;
        }
        SUBCASE("upside down") {
            scene_.up = walkthrough::Up().flipped();
        }
        scene_.kind = walkthrough::Scene::Kind::model;
        scene_.parts.emplace_back().geometry.add(model, glm::mat4(glm::mat3(scene_.up.axes() * unit_)),
                                                 glm::vec3(1.0F));
        scene_.index_parts();
        scene_.set_up(scene_.up);
        walker.start_over();
        walker.eye_height = 1.7 * unit_;
        walk_.settings.speed = 1.4 * unit_;
        walk_.settings.collide = [this](const dvec3& from, const dvec3& wanted) {
            return walker.slide(from, wanted);
        };
        const Camera first = walker.find_start();
        start = in_metres(first.precise_position());
        starts_facing_the_model =
            scene_.triangles.distance_to({first.precise_position(), first.precise_forward()}, 1e9) < 1e9;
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
    bool starts_facing_the_model = false;
};

}  // namespace

TEST_CASE("walking: it passes the door, climbs smoothly, ducks, drops, and never falls for ever") {
    Visit visit;
    CHECK(gap(visit.start.y, 1.7) < 1e-6);
    CHECK(visit.starts_facing_the_model);
    visit.stand({0.2, 1.7, 4.7});  // the door's frame must steer it in
    const std::vector<dvec3> eyes = visit.walk(17);
    double highest = 0;
    for (std::size_t i = 1; i + 1 < eyes.size(); ++i) {
        highest = std::max(highest, eyes[i].y);
        if (eyes[i].z > -10) {
            CHECK(std::abs(eyes[i + 1].y - 2 * eyes[i].y + eyes[i - 1].y) < 0.01);  // a stair at once is 0.18
        }
        if (eyes[i].z < -4 && eyes[i].z > -4.4) CHECK(eyes[i].y < 2.7);
        if (gap(eyes[i].z, -13) < 0.1) CHECK(gap(eyes[i].y, 1.7) < 1e-3);
    }
    CHECK(gap(highest, 4.4) < 1e-3);
    CHECK(eyes.back().z < -18);
    CHECK(gap(eyes.back().y, 1.7) < 1e-6);
    visit.stand(eyes.back(), {0, 0, 1});
    CHECK(visit.walk(5).back().z > -13);  // back onto the plot
    visit.stand({20, 1e5, 0});
    CHECK(gap(visit.walk(3).back().y, 1.7) < 1e-6);
}

TEST_CASE("walking: a wall with no thickness stops it at any speed and frame rate, and it slides along") {
    Visit visit(building(true));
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

TEST_CASE("walking: it starts on the floor that a visitor would stand on") {
    struct Row {
        std::vector<Box> blocks;
        float floor;
    };
    const std::vector<Box> walls = {{{-5, -3, -5}, {5, 3, -4.8}},
                                    {{-5, -3, 4.8}, {5, 3, 5}},
                                    {{-5, -3, -5}, {-4.8, 3, 5}},
                                    {{4.8, -3, -5}, {5, 3, 5}}};
    Row rows[] = {{{{{-10, 5, -10}, {10, 7, 10}}, {{-3, 7, -3}, {3, 10, 3}}}, 7},  // a house on a thick plot
                  {{{{-9, 3, -9}, {9, 3.3, 9}},
                    {{-8, 0, -8}, {-7, 3, -7}},
                    {{7, 0, 7}, {8, 3, 8}},
                    {{-1, 3.3, -1}, {1, 6, 1}}},
                   3.3F},                                      // a slab on piles
                  {walls, 0},                                  // a room over a cellar
                  {{{{-100, 0, -100}, {100, 20, 100}}}, 20}};  // a town
    for (const float level : {-3.0F, 0.0F, 3.0F}) {
        rows[2].blocks.push_back({{-5, level - 0.2F, -5}, {5, level, 5}});
    }
    for (int house = 0; house < 64; ++house) {
        const glm::vec3 corner =
            glm::vec3(glm::ivec3(house % 8, 0, house / 8)) * 25.0F + glm::vec3(-98, 20, -98);
        rows[3].blocks.push_back({corner, corner + glm::vec3(20, 9, 20)});
    }
    for (const auto& [blocks, floor] : rows) {
        samples::Geometry model;
        for (const Box& block : blocks) add_block(model, block.low, block.high);
        const Visit visit(model);
        CHECK(gap(visit.start.y, floor + 1.7) < 1e-5);
        CHECK(visit.starts_facing_the_model);
        const glm::vec3 eye = visit.start;
        for (const Box& block : blocks) CHECK(glm::clamp(eye, block.low, block.high) != eye);
    }
}

TEST_CASE(
    "walking: at a closed building with a low wing, it starts outside on the ground, and not on the wing") {
    samples::Geometry model;
    for (const Box& part : {Box{{-20, 0, -5}, {0, 3, 5}}, Box{{0, 0, -5}, {6, 12, 5}}}) {
        add_block(model, part.low - glm::vec3(0, 0.2F, 0), {part.high.x, 0, part.high.z});
        add_block(model, {part.low.x, part.high.y, part.low.z}, part.high + glm::vec3(0, 0.2F, 0));
        add_block(model, part.low, {part.high.x, part.high.y, -4.8});
        add_block(model, {part.low.x, 0, 4.8}, part.high);
    }
    const Visit visit(model);
    CHECK(gap(visit.start.y, 1.7) < 1e-5);
    CHECK(std::abs(visit.start.z) > 8);
    CHECK(visit.starts_facing_the_model);
}

TEST_CASE("walking: the eye never crosses a lintel, at any speed and frame rate") {
    samples::Geometry model;
    add_block(model, {-5, -1, -30}, {5, 0, 5});
    const Box lintels[] = {{{-5, 1.3, -4.2}, {5, 3, -4}}, {{-5, 1.6, -14}, {5, 3, -14}}};
    for (const Box& lintel : lintels) add_block(model, lintel.low, lintel.high);
    Visit visit(model);
    for (const auto& [dt, pace] :
         {std::pair(frame_time, 1.0), {frame_time, 4.0}, {0.25, 4.0}, {frame_time, 30.0}}) {
        visit.stand({0, 1.7, 0});
        const std::vector<dvec3> eyes = visit.walk(13 / pace + 1.5, dt, pace);
        for (std::size_t i = 1; i < eyes.size(); ++i) {
            for (const Box& lintel : lintels) {
                if (eyes[i].z > lintel.high.z || eyes[i - 1].z < lintel.low.z) continue;
                CHECK(std::max(eyes[i].y, eyes[i - 1].y) < lintel.low.y);
            }
        }
        CHECK(eyes.back().z < -16);
    }
}

TEST_CASE_FIXTURE(Folder, "walking: 2 starts as --mode walk does, and a double click goes and stands there") {
    samples::save_file("house.obj", as_obj(building(), glm::mat3(1.0F)));
    const Pose start = shoot("house.obj --mode walk").pose;
    const OnScreen app("walkthrough house.obj --trace --no-panel --size 160 90");
    app.tap("2");
    CHECK(gap(app.pose(), start) < 1e-5);
    app.move_to(80, 85);
    app.user.double_click();
    const dvec3 ahead = start.position + start.forward * (1.7 / (std::tan(glm::radians(30.0)) * 40 / 45));
    CHECK(eventually([&] { return gap(app.pose(), {ahead, start.forward}) < 1e-4; }));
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
    CHECK(hits > 30);
    CHECK(walkthrough::TriangleTree().distance_to({{0, 0, 0}, {1, 0, 0}}, 7) == 7);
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
        CHECK(gap(glm::dot(run.pose().position, axes[1]), 1.7 * unit) < 1e-3);
        CHECK(std::abs(glm::dot(run.pose().forward, axes[1])) < 1e-3);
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
    CHECK(app.pose().position == dvec3(0, 1600, 700));
    CHECK(app.errors().empty());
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
