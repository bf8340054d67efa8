// The parts of WindowInput that go by time or by the device, given the time by hand.
#include "../support/random.hpp"
#include "../support/timed_input.hpp"

namespace camkit::test {
namespace {

// The same state for a while.
Input after_holding(TimedInput& pad, const Gamepad& state, double seconds) {
    Input input;
    for (long frame = std::lround(seconds / frame_time); frame > 0; --frame) {
        pad.on_gamepad(state);
        input = pad.after(frame_time);
    }
    return input;
}

}  // namespace

TEST_CASE("clock: a wait that ends in new input is one frame, and a stall is a quarter second") {
    TimedInput input;
    const auto tick = [&](double now, bool holds_key, double notches) {
        input.time = now;
        input.on_key('W', holds_key);
        if (notches != 0) input.on_scroll(notches);
        input.poll();
        return input.frame_time();
    };
    CHECK(tick(100, false, 0) == 0);
    CHECK(tick(130, false, 0) == 0.25);
    CHECK(tick(160, false, 1) == frame_time);
    CHECK(tick(161, false, 1) == 0.25);
    CHECK(tick(190, true, 0) == frame_time);
    CHECK(tick(220, true, 0) == 0.25);
    CHECK(tick(250.0625, false, 0) == 0.25);
    CHECK(tick(250.125, true, 0) == 0.0625);  // This is a slow app's ordinary frame.
}

TEST_CASE("clock: a loop that fell asleep against a wall wakes with one ordinary step") {
    for (const bool drives : {true, false}) {
        for (const bool wakes_by_release : {false, true}) {
            TimedInput input;
            Camera camera({0, 0, 0}, {0, 0, -1});
            WalkController walk;
            walk.settings.collide = [](const dvec3& from, const dvec3& to) { return to.z < 0 ? from : to; };
            const auto frame = [&](double seconds) {
                input.time += seconds;
                if (drives) return input.drive(camera, walk);
                const Input polled = input.poll(camera);
                return walk.update(camera, polled, input.frame_time());
            };
            input.on_key('W', true);
            input.on_key('D', wakes_by_release);
            for (int i = 0; i < 3; ++i) frame(frame_time);
            REQUIRE_FALSE(frame(frame_time));

            input.time += 0.4;
            input.on_key('W', false);
            if (!wakes_by_release) input.on_key('D', true);
            frame(0);
            CHECK(gap(camera.precise_position(), {5.0 / 60, 0, 0}) < 1e-9);
        }
    }
}

TEST_CASE("clock: an app that paints only on request paints until every kind of smoothed motion has ended") {
    for (const int kind : {0, 1, 2}) {
        TimedInput input;
        Camera camera({0, 0, 5}, {0, 0, 0});
        FlyController fly;
        fly.settings.half_life = 0.2;
        fly.settings.scroll_action = kind == 1 ? ScrollAction::field_of_view : ScrollAction::move;
        input.poll(camera);
        input.on_cursor(100, 100);
        input.on_button(1, kind == 0);
        input.on_cursor(400, 100);
        input.on_button(1, false);
        if (kind > 0) input.on_scroll(2);
        int frames = 0;
        do {
            input.is_frame_requested = false;
            input.time += frame_time;
            const Input polled = input.poll(camera);
            fly.update(camera, polled, input.frame_time());
        } while (input.is_frame_requested && ++frames < 1000);
        CHECK(frames < 1000);
        CHECK_FALSE(fly.update(camera, {}, frame_time));
        CHECK(gap(camera.heading(), kind == 0 ? -30_deg : 0_deg) < 1e-9);
    }
}

TEST_CASE("wheel: with a limit, a trackpad's swipe is a few notches, and a wheel loses nothing") {
    const auto total = [](const std::vector<double>& events, double seconds_apart, double rate = 8) {
        TimedInput input;
        input.settings.max_notches_per_second = rate;
        double sum = 0;
        for (const double notches : events) {
            input.time += seconds_apart;
            input.on_scroll(notches);
            sum += input.poll().scroll;
        }
        return sum;
    };
    // 85 notches in 28 events: the fingers speed up, and then the momentum fades.
    const std::vector<double> swipe = {0.4, 1.5, 3.6, 6.2, 8.5, 9.1, 8.2, 7.1, 6.1, 5.2, 4.5, 3.9, 3.3, 2.9,
                                       2.5, 2.1, 1.8, 1.5, 1.3, 1.1, 1.0, 0.8, 0.7, 0.5, 0.4, 0.4, 0.3, 0.1};
    CHECK(gap(total(swipe, frame_time), 10 + 8 * 27 * frame_time) < 0.05);
    CHECK(gap(total(swipe, frame_time, 0), 85) < 1e-9);
    CHECK(total({10}, frame_time) == 10);
    CHECK(gap(total(std::vector<double>(10, 1), frame_time), 10) < 1e-9);
    CHECK(gap(total(std::vector<double>(7, -1), 0.05), -7) < 1e-9);
    CHECK(gap(total(std::vector<double>(30, -1), 0.125), -30) < 1e-9);
}

TEST_CASE("pad: one that nobody touches moves nothing, wherever it rests") {
    Random random;
    for (int trial = 0; trial < 50; ++trial) {
        TimedInput pad;
        const dvec3 rest = trial == 0 ? dvec3(0.2, 0, 1) : random.point(1);
        Camera camera;
        FreeLookController free_look;
        for (int frame = 0; frame < 600; ++frame) {
            const dvec3 noise = random.point(0.03);
            const Gamepad state{0, rest.y + noise.x, rest.x, rest.x + noise.y, rest.y, 0, std::abs(rest.z)};
            free_look.update(camera, after_holding(pad, state, frame_time), frame_time);
        }
        CHECK(camera == Camera());
    }
}

TEST_CASE("pad: a worn stick works once it is used, and is still again where it rests") {
    TimedInput pad;
    CHECK(after_holding(pad, {0, 0.2}, 1).right == 0);
    CHECK(after_holding(pad, {0, -1}, 1).right == -1);
    CHECK(after_holding(pad, {0, 0.2}, 1).right == 0);
    CHECK(after_holding(pad, {7, 0.6}, 1).right == 0);  // another pad
}

TEST_CASE("pad: a trigger counts at once, or if it was found pressed once it has been released") {
    const auto with_trigger = [](double trigger) { return Gamepad{0, 0, 0, 0, 0, 0, trigger}; };
    TimedInput usual;
    after_holding(usual, with_trigger(0), frame_time);
    CHECK(after_holding(usual, with_trigger(1), frame_time).up == 1);

    TimedInput found_pressed;
    CHECK(after_holding(found_pressed, with_trigger(1), 0.5).up == 0);
    after_holding(found_pressed, with_trigger(0), 2);
    CHECK(after_holding(found_pressed, with_trigger(1), frame_time).up == 1);
}

TEST_CASE("pad: a stick at its rim gives full speed in every direction") {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const dvec2 direction(std::cos(glm::radians(1.0 * degrees)), std::sin(glm::radians(1.0 * degrees)));
        const dvec2 rim = direction * glm::length(dvec2(0.65, 0.65));
        TimedInput pad;
        after_holding(pad, {}, frame_time);
        const Input input = after_holding(pad, {0, rim.x, -rim.y}, frame_time);
        CHECK(gap(dvec2(input.right, input.forward), direction) < 1e-12);
    }
}

}  // namespace camkit::test
