// The small samples.
#include "../../samples/gimbal_lock/attitude.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

int count_mostly(int channel, const samples::Image& image) {
    return static_cast<int>(std::count_if(image.pixels.begin(), image.pixels.end(), [&](const auto& pixel) {
        return is_mostly(channel, glm::ivec3(pixel));
    }));
}

}  // namespace

TEST_CASE_FIXTURE(Folder, "lessons: minimal flies") {
    OnScreen app("minimal");
    CHECK(is_mostly(2, app.pixel(640, 380) + glm::ivec3(0, 0, 10)));  // the sky
    app.look(0, 200);
    CHECK(app.pixel(640, 380).b == app.pixel(640, 380).r);  // the grey floor
    app.user.key("Escape", true);
    CHECK(app.status() == 0);
}

TEST_CASE_FIXTURE(Folder, "lessons: each saves a picture of its subject") {
    for (const std::string command : {"gimbal_lock --angles 25 90 0 --size 900 500",
                                      "any_axis --size 900 500", "path_tracer --width 320 --samples 2"}) {
        INFO(command);
        REQUIRE(Process(command + " --screenshot lesson.png", command[0] == 'p' ? "unset DISPLAY" : "")
                    .status() == 0);
        const samples::Image image = load_png("lesson.png");
        CHECK(image.size.x == (command[0] == 'p' ? 320 : 900));
        CHECK(count_mostly(0, image) > 200);
        CHECK(count_mostly(2, image) > 200);
    }
}

TEST_CASE_FIXTURE(Folder, "lessons: the path tracer's aperture blurs the near floor") {
    const auto sharpest_edge = [](const std::string& flags) {
        REQUIRE(Process("path_tracer --width 160 --samples 64 lens.png" + flags).status() == 0);
        const samples::Image image = load_png("lens.png");
        int sharpest = 0;
        for (int x = 1; x < 160; ++x) {
            sharpest = std::max(sharpest, std::abs(image.at(x, 88).g - image.at(x - 1, 88).g));
        }
        return sharpest;
    };
    CHECK(sharpest_edge(" --aperture 1") < 0.7 * sharpest_edge(""));
}

TEST_CASE("lessons: at 90 degrees of pitch, yaw undoes roll for the Euler aeroplane alone") {
    gimbal_lock::Attitude attitude;
    attitude.set_backend(each_backend());
    attitude.turn(1, 90);
    const glm::dquat locked = attitude.quaternion();
    attitude.turn(0, 30);
    attitude.turn(2, 30);
    CHECK(gap(to_quaternion(attitude.euler()), locked) < 1e-12);
    CHECK(gap(attitude.quaternion(), locked) > 0.3);
}

TEST_CASE("lessons: three steps take both aeroplanes to (90, 90, 90), in either frame") {
    for (const EulerFrame frame : {EulerFrame::intrinsic, EulerFrame::extrinsic}) {
        gimbal_lock::Attitude attitude(frame);
        for (int step = 0; step < 3; ++step) attitude.next_step();
        attitude.animate(2);
        const glm::dquat expected = to_quaternion(Euler{90_deg, 90_deg, 90_deg, EulerOrder::yxz, frame});
        CHECK(gap(attitude.quaternion(), expected) + gap(to_quaternion(attitude.euler()), expected) < 1e-12);
    }
}

}  // namespace camkit::test
