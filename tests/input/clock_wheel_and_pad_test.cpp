// The parts of WindowInput that go by time or by the device, given the time by hand.
#include "../support/frames.hpp"
#include "../support/random.hpp"

namespace camkit::test {
namespace {

// The same state for a while.
Input after_holding(detail::Pad& pad, const Gamepad& state, double seconds) {
    Input input;
    for (long frame = std::lround(seconds / frame_time); frame > 0; --frame) {
        input = pad.held(state, 0.15, frame_time);
    }
    return input;
}

}  // namespace

TEST_CASE("clock: a wait that ends in new input is one frame, and a stall is a quarter second") {
    const Input key = input_of(&Input::forward);
    const Input wheel = input_of(&Input::scroll);
    detail::FrameClock clock;
    const auto tick = [&](double now, const Input& input) {
        clock.tick(now, input, false);
        return clock.frame_time();
    };
    CHECK(tick(100, {}) == 0);
    CHECK(tick(130, {}) == 0.25);
    CHECK(tick(160, wheel) == frame_time);
    CHECK(tick(161, wheel) == 0.25);
    CHECK(tick(190, key) == frame_time);
    CHECK(tick(220, key) == 0.25);
    CHECK(tick(250.0625, {}) == 0.25);
    CHECK(tick(250.125, key) == 0.0625);  // a slow app's ordinary frame
}

TEST_CASE("wheel: with a limit, a trackpad's swipe is a few notches, and a wheel loses nothing") {
    const auto total = [](const std::vector<double>& events, double seconds_apart, double rate = 8) {
        detail::WheelLimit limit;
        double sum = 0;
        for (const double notches : events) sum += limit.allowed(notches, rate, seconds_apart);
        return sum;
    };
    // 85 notches in 28 events: the fingers speed up, and then the momentum fades.
    const std::vector<double> swipe = {0.4, 1.5, 3.6, 6.2, 8.5, 9.1, 8.2, 7.1, 6.1, 5.2, 4.5, 3.9, 3.3, 2.9,
                                       2.5, 2.1, 1.8, 1.5, 1.3, 1.1, 1.0, 0.8, 0.7, 0.5, 0.4, 0.4, 0.3, 0.1};
    CHECK(gap(total(swipe, frame_time), 5 + 8 * 27 * frame_time) < 0.05);
    CHECK(gap(total(swipe, frame_time, 0), 85) < 1e-9);
    CHECK(total({5}, frame_time) == 5);
    CHECK(gap(total(std::vector<double>(7, -1), 0.05), -7) < 1e-9);
    CHECK(gap(total(std::vector<double>(30, -1), 0.125), -30) < 1e-9);
}

TEST_CASE("pad: one that nobody touches moves nothing, wherever it rests") {
    Random random;
    for (int trial = 0; trial < 50; ++trial) {
        detail::Pad pad;
        const dvec3 rest = trial == 0 ? dvec3(0.2, 0, 1) : random.point(1);
        Camera camera;
        FreeLookController free_look;
        for (int frame = 0; frame < 600; ++frame) {
            const dvec3 noise = random.point(0.03);
            const Gamepad state{0, rest.y + noise.x, rest.x, rest.x + noise.y, rest.y, 0, std::abs(rest.z)};
            free_look.update(camera, pad.held(state, 0.15, frame_time), frame_time);
        }
        CHECK(camera == Camera());
    }
}

TEST_CASE("pad: a worn stick works once it is used, and is still again where it rests") {
    detail::Pad pad;
    CHECK(after_holding(pad, {0, 0.2}, 1).right == 0);
    CHECK(after_holding(pad, {0, -1}, 1).right == -1);
    CHECK(after_holding(pad, {0, 0.2}, 1).right == 0);
    CHECK(after_holding(pad, {7, 0.6}, 1).right == 0);  // another pad
}

TEST_CASE("pad: a trigger counts at once, or if it was found pressed once it has been released") {
    const auto with_trigger = [](double trigger) { return Gamepad{0, 0, 0, 0, 0, 0, trigger}; };
    detail::Pad usual;
    after_holding(usual, with_trigger(0), frame_time);
    CHECK(after_holding(usual, with_trigger(1), frame_time).up == 1);

    detail::Pad found_pressed;
    CHECK(after_holding(found_pressed, with_trigger(1), 0.5).up == 0);
    after_holding(found_pressed, with_trigger(0), 2);
    CHECK(after_holding(found_pressed, with_trigger(1), frame_time).up == 1);
}

TEST_CASE("pad: a stick at its rim gives full speed in every direction") {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const dvec2 direction(std::cos(glm::radians(1.0 * degrees)), std::sin(glm::radians(1.0 * degrees)));
        const dvec2 rim = direction * glm::length(dvec2(0.65, 0.65));
        const Input input = detail::held_on({0, rim.x, -rim.y}, 0.15);
        CHECK(gap(dvec2(input.right, input.forward), direction) < 1e-12);
    }
}

TEST_CASE("places: a pointer that reports places moves by their differences") {
    for (const dvec2& step : {dvec2(10, 0), {-3, 4}, {0, 150}, {40, 40}}) {
        dvec2 place(640, 360);
        detail::AbsolutePointer pointer(place);
        for (int event = 0; event < 10; ++event) CHECK(pointer.true_motion(place += step) == step);
    }
}

TEST_CASE("places: a flick of a real mouse loses nothing, even if it begins like a place") {
    Random random;
    for (int flick = 0; flick < 2000; ++flick) {
        const dvec2 cursor = glm::abs(glm::round(dvec2(random.point(900))));
        detail::AbsolutePointer pointer(cursor);
        dvec2 motion = flick % 2 == 0 ? cursor + 5.0 : glm::round(dvec2(random.point(600)));
        dvec2 lost(0.0);
        for (; glm::length(motion) > 2; motion = glm::trunc(motion * random.between(0.3, 0.7))) {
            lost += motion - pointer.true_motion(motion);
        }
        CHECK(lost - pointer.true_motion({1, 0}) + dvec2(1, 0) == dvec2(0.0));
    }
}

TEST_CASE("places: a pointer with places from 0 to 65535 turns nothing, and is left free") {
    detail::AbsolutePointer pointer(dvec2(640, 360));
    CHECK(pointer.true_motion({32768, 32768}) == dvec2(0.0));
    CHECK(pointer.forbids_capture());
}

}  // namespace camkit::test
