// The small samples.
#include "../../samples/any_axis/derivation.hpp"
#include "../../samples/gimbal_lock/attitude.hpp"
#include "../support/random.hpp"
#include "walkthrough.hpp"

namespace camkit::test {
namespace {

int count_mostly(int channel, const samples::Image& image) {
    return static_cast<int>(std::count_if(image.pixels.begin(), image.pixels.end(), [&](const auto& pixel) {
        return is_mostly(channel, glm::ivec3(pixel));
    }));
}

bool is_white_text(const samples::Image::Pixel& pixel) {
    return std::min({pixel.r, pixel.g, pixel.b}) > 230;
}

// Counts the pixels from `low` up to, but not including, `high`.
template <typename Predicate>
int count_in(const samples::Image& image, const glm::ivec2& low, const glm::ivec2& high, Predicate matches) {
    int count = 0;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) count += matches(image.at(x, y)) ? 1 : 0;
    }
    return count;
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

TEST_CASE_FIXTURE(Folder, "lessons: gimbal_lock writes its angles above the sliders, and not on them") {
    REQUIRE(Process("gimbal_lock --size 800 500 --screenshot a.png").status() == 0);
    const samples::Image image = load_png("a.png");
    int top = 0;
    while (!is_mostly(1, glm::ivec3(image.at(20, top)))) REQUIRE(++top < 100);  // The yaw slider is green.
    CHECK(count_in(image, {0, top}, {800, top + 19}, is_white_text) == 0);
    CHECK(count_in(image, {0, 0}, {800, top}, is_white_text) > 100);
}

TEST_CASE_FIXTURE(Folder, "lessons: any_axis has no text on its slider, and none after its formula") {
    REQUIRE(Process("any_axis --size 800 500 --screenshot a.png").status() == 0);
    const samples::Image image = load_png("a.png");
    const auto is_text = [](const samples::Image::Pixel& pixel) { return pixel.r > 120; };
    CHECK(count_in(image, {8, 31}, {268, 50}, is_text) == 0);
    CHECK(count_in(image, {272, 31}, {370, 50}, is_text) > 50);
    CHECK(count_in(image, {8, 54}, {350, 67}, is_text) > 100);
    CHECK(count_in(image, {360, 54}, {800, 67}, is_text) == 0);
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

TEST_CASE("lessons: the tour's aeroplanes are alike until its last step, which parts their noses") {
    gimbal_lock::Attitude attitude;
    const dvec3 nose(0, 0, -1);
    for (int step = 1; step <= gimbal_lock::tour_length; ++step) {
        CHECK(gap(to_quaternion(attitude.euler()), attitude.quaternion()) < 1e-12);
        attitude.next_step();
        attitude.animate(5);
    }
    const dvec3 in_gimbal = to_quaternion(attitude.euler()) * nose;
    CHECK(gap(in_gimbal, {0, 1, 0}) < 1e-12);
    CHECK(glm::degrees(std::acos(glm::dot(in_gimbal, attitude.quaternion() * nose))) > 60);
}

TEST_CASE("lessons: the tour keeps the choice of extrinsic, and ends with a yaw that only rolls") {
    gimbal_lock::Attitude attitude(EulerFrame::extrinsic);
    for (int step = 1; step < gimbal_lock::tour_length; ++step) attitude.next_step();
    attitude.animate(5);
    const glm::dquat locked = to_quaternion(attitude.euler());
    attitude.next_step();
    attitude.animate(5);
    CHECK(attitude.frame() == EulerFrame::extrinsic);
    CHECK(gap(to_quaternion(attitude.euler()), glm::angleAxis(glm::radians(70.0), dvec3(0, 0, 1)) * locked) <
          1e-12);
    CHECK(gap(attitude.quaternion(), glm::angleAxis(glm::radians(70.0), dvec3(0, 1, 0)) * locked) < 1e-12);
}

TEST_CASE("lessons: any_axis's arrows lie head to tail, and end at the point as GLM turns it") {
    Random random;
    for (int i = 0; i < 100; ++i) {
        const glm::vec3 start(random.point(3));
        const glm::vec3 end(random.point(3));
        const glm::vec3 point(random.point(3));
        const Angle angle = random.angle();
        const any_axis::Derivation parts(start, end, point, angle);
        glm::vec3 reached = start;
        for (const any_axis::Arrow& arrow : parts.terms())
            CHECK(std::exchange(reached, arrow.to) == arrow.from);
        const glm::dquat turn = glm::angleAxis(angle.in_radians(), glm::normalize(dvec3(end - start)));
        CHECK(gap(reached, dvec3(start) + turn * dvec3(point - start)) < 1e-4);
    }
}

TEST_CASE_FIXTURE(Folder, "lessons: a point of any_axis's line follows a drag") {
    REQUIRE(Process("any_axis --size 900 500 --screenshot start.png").status() == 0);
    const samples::Image image = load_png("start.png");
    const auto is_blue_ball = [](const glm::ivec3& color) { return color.b > 200 && color.r < 90; };
    glm::ivec3 sum(0);
    for (int i = 450 * 130; i < 450 * 500; ++i) {  // below the panel
        if (is_blue_ball(glm::ivec3(image.at(i % 450, i / 450)))) sum += glm::ivec3(i % 450, i / 450, 1);
    }
    REQUIRE(sum.z > 50);
    const glm::ivec2 ball = glm::ivec2(sum) / sum.z;

    const OnScreen app("any_axis --size 900 500");
    app.move_to(ball.x, ball.y);
    app.drag(Button::left, -70, 10);
    CHECK_FALSE(is_blue_ball(app.pixel(ball.x - 3, ball.y + 4)));
    CHECK(is_blue_ball(app.pixel(ball.x - 73, ball.y + 14)));
    app.tap("r");
    CHECK(is_blue_ball(app.pixel(ball.x - 3, ball.y + 4)));
    CHECK(is_blue_ball(app.pixel(ball.x + 451 - 3, ball.y + 4)));  // the right half has the same scale
}

}  // namespace camkit::test
