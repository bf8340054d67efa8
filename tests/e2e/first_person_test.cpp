// The game, under real input.
#include "../../samples/first_person/world.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

double above_ground(const Pose& pose) {
    return pose.position.y - first_person::ground_height(pose.position.x, pose.position.z);
}

double heading_of(const Pose& pose) {
    return glm::degrees(std::atan2(-pose.forward.x, -pose.forward.z));
}

void play_the_game(const std::string& flags) {
    OnScreen app("first_person --trace --size 160 120 " + flags);
    const auto turn_by = [&](int pixels) {
        const double before = heading_of(app.pose());
        app.user.move_by(pixels, 0);
        app.settle();
        return before - heading_of(app.pose());
    };
    turn_by(1);  // the first motion after a capture may be dropped
    CHECK(gap(turn_by(200), 20) < 1e-3);
    turn_by(static_cast<int>(std::lround(heading_of(app.pose()) * 10)) + 100);

    // At 10 degrees to the right it meets the red wall at x = 1.5, and slides along it.
    app.user.key("w", true);
    REQUIRE(eventually([&] { return app.pose().position.x > 1.7; }));
    app.user.key("w", false);
    app.wait_for_rest();
    CHECK(gap(app.pose().position.z, 0.4) < 1e-5);
    for (const Pose& pose : app.poses()) CHECK(gap(above_ground(pose), 1.7) < 0.01);

    const std::size_t before_the_jump = app.poses().size();
    app.tap("space");
    app.wait_for_rest();
    const std::vector<Pose> poses = app.poses();
    double highest = 0;
    for (std::size_t i = before_the_jump; i < poses.size(); ++i) {
        highest = std::max(highest, above_ground(poses[i]) - 1.7);
    }
    CHECK(highest > 1);
    CHECK(highest < 6.6 * 6.6 / (2 * 18));
    CHECK(gap(above_ground(app.pose()), 1.7) < 1e-5);

    app.button(Button::right, true);
    app.wait_for_rest();
    CHECK(gap(turn_by(100), 10.0 / 3) < 1e-3);
    app.button(Button::right, false);

    const Pose eyes = app.pose();
    app.tap("v");
    app.wait_for_rest();
    const auto over_shoulder = [&] {
        return eyes.position + glm::normalize(glm::cross(app.pose().forward, dvec3(0, 1, 0))) * 0.6 +
               dvec3(0, 0.25, 0);
    };
    CHECK(gap(app.pose().position + app.pose().forward * 4.0, over_shoulder()) < 1e-4);
    for (const bool aims : {true, false}) {
        app.button(Button::right, aims);
        app.wait_for_rest();
        CHECK(gap(app.pose().position + app.pose().forward * (aims ? 2.0 : 4.0), over_shoulder()) < 1e-4);
    }
    const Pose before_the_shot = app.pose();
    const std::size_t shot = app.poses().size();
    for (const bool down : {true, false}) app.button(Button::left, down);
    app.wait_for_rest();
    CHECK(app.poses().at(shot).forward.y > before_the_shot.forward.y + 1e-3);
    CHECK(gap(app.pose(), before_the_shot) == 0);

    // Half way round the hero the wall is behind the camera, and then the camera goes back out.
    for (const double distance : {0.4, 4.0}) {
        turn_by(static_cast<int>(std::lround(heading_of(app.pose()) * 10)) + (distance < 1 ? 1800 : 0));
        app.wait_for_rest();
        // The shoulder shrinks with the boom.
        CHECK(gap(app.pose().position + app.pose().forward * distance, over_shoulder()) <
              (distance < 1 ? 0.5 : 0.05));
        CHECK(app.pose().position.z > 0);
    }

    app.tap("Escape");
    CHECK(turn_by(10) == 0);
    const Pose paused = app.pose();
    for (const char* key : {"s", "space"}) app.tap(key);
    CHECK(gap(app.pose(), paused) == 0);
    app.click(80, 25);  // Resume
    app.settle();
    turn_by(1);
    CHECK(gap(turn_by(10), 1) < 1e-3);
    app.tap("Escape");
    app.user.move_to(80, 95);  // Quit
    app.settle();
    app.button(Button::left, true);
    app.user.button(Button::left, false);
    CHECK(app.status() == 0);
}

}  // namespace

TEST_CASE("first_person: the body climbs the stairs, passes the doorway, falls, and faces where it aims") {
    first_person::Player body;
    body.teleport({-11.5, first_person::ground_height(-11.5, 11) + 1.7, 11});
    body.aim = dvec3(1, 0, 0);
    double highest = 0;
    for (int step = 0; step < 200; ++step) {
        body.step({0, 0, -1}, 3.6);
        highest = std::max(highest, body.head.y);
    }
    CHECK(gap(highest, 3.15 + 1.7) < 1e-6);
    CHECK(gap(body.head.z, -1) < 1e-6);
    CHECK(body.head.y < highest - 1);
    CHECK(gap(Angle::radians(body.heading()), -90_deg) < 1e-6);
}

TEST_CASE_FIXTURE(Folder, "first_person: it looks, walks, slides, jumps and aims") {
    play_the_game("");
}

TEST_CASE_FIXTURE(Folder, "long: first_person does the same at a low frame rate") {
    play_the_game("--max-fps 15");
}

}  // namespace camkit::test
