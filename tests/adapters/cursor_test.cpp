// Who has the cursor, with real events for GLFW, SDL and Qt. The window is 1000 x 600, and the cursor starts
// at (300, 200).
#include "../support/endurance.hpp"
#include "../support/random.hpp"
#include "app.hpp"

namespace camkit::test {
namespace {

class Game : public RealWindow {
public:
    Game() {
        move_by(1, 0);
        move_by(-1, 0);
    }

    // Qt needs a second frame to show what the first one did.
    void frames() {
        for (int frame = 0; frame < 2; ++frame) {
            deliver_to(input);
            last = input.poll();
            look += dvec2(last.look_x, last.look_y);
            if (const auto click = input.click()) clicks.emplace_back(click->x, click->y);
            sync();
        }
    }
    // Returns the look that the motion causes.
    dvec2 move_by(int x, int y) {
        const dvec2 before = look;
        user.move_by(x, y);
        frames();
        return look - before;
    }
    void click(Button button = Button::left) {
        for (const bool down : {true, false}) user.button(button, down), frames();
    }
    void start_mouse_look() {
        input.settings.always_captured = true;
        frames();
        REQUIRE(is_captured());
    }
    void lose_focus() {
        user.focus(0);
        REQUIRE(eventually([&] { return frames(), !last.dragging; }));
    }
    // SDL and Qt report the focus a moment late.
    void regain_focus() {
        user.focus(id());
        for (int step = 0; step < 6; ++step) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50)), frames();
        }
    }

    Adapter input{window};
    Input last;
    dvec2 look{0, 0};
    std::vector<dvec2> clicks;
};

}  // namespace

TEST_CASE_FIXTURE(Game,
                  "cursor: a freed cursor stays free and turns nothing, until a click resumes mouse-look") {
    start_mouse_look();
    for (int step = 0; step < 9; ++step) move_by(100, 0);
    SUBCASE("release_cursor") {
        input.release_cursor();
        CHECK_FALSE(is_captured());
    }
#ifndef TESTED_QT
    SUBCASE("the app's own call") {
        set_cursor_by_app(false);
    }
#endif
    move_by(-10, 0);
    move_by(-10, 0);
    CHECK_FALSE(is_captured());
    CHECK(look == dvec2(900, 0));

    click(Button::right);
    CHECK(is_captured());
    CHECK(clicks.empty());
    CHECK(look == dvec2(900, 0));
    CHECK(move_by(10, 0) == dvec2(10, 0));
}

TEST_CASE_FIXTURE(Game, "cursor: mouse-look resumes with enabled, whenever release_cursor was called") {
    start_mouse_look();
    for (const bool releases_first : {true, false}) {
        if (releases_first) input.release_cursor();
        input.settings.enabled = false;
        frames();
        CHECK_FALSE(is_captured());
        if (!releases_first) input.release_cursor();
        input.settings.enabled = true;
        frames();
        CHECK(is_captured());
    }
}

TEST_CASE_FIXTURE(Game, "cursor: a click during mouse-look is at the middle, however far the mouse moves") {
    user.move_to(80, 550);
    frames();
    start_mouse_look();
    for (const int slip : {0, 4, 150}) {
        user.button(Button::left, true);
        CHECK(move_by(slip, 0) == dvec2(slip, 0));
        user.button(Button::left, false);
        frames();
    }
    CHECK(clicks == std::vector<dvec2>(3, {500, 300}));
    CHECK(dvec2(last.cursor_x, last.cursor_y) == dvec2(500, 300));
}

TEST_CASE_FIXTURE(Game,
                  "cursor: when the focus returns, mouse-look waits until the cursor is over the view") {
    start_mouse_look();
    lose_focus();
    user.move_to(1300, 700);
    regain_focus();
    CHECK_FALSE(is_captured());
    user.move_to(900, 500);
    frames();
    CHECK(is_captured());
    CHECK(look == dvec2(0, 0));

    lose_focus();
    user.move_to(400, 400);
    frames();
    regain_focus();
    CHECK(is_captured());
    CHECK(look == dvec2(0, 0));
    click();
    CHECK(clicks.size() == 1);
}

TEST_CASE_FIXTURE(Game, "cursor: one that was captured outside the view is freed at the view's middle") {
    input.set_region(500, 100, 400, 400);
    SUBCASE("beside the view") {}
    SUBCASE("outside the window") {
        user.move_to(1300, 700);
    }
    frames();
    start_mouse_look();
    move_by(20, 0);
    input.release_cursor();
    frames();
    CHECK(user.pointer() == glm::ivec2(700, 300));
    click();
    CHECK(is_captured());
}

#ifndef TESTED_QT  // Qt has no cursor mode.

TEST_CASE_FIXTURE(Game, "cursor: one that the app has captured looks, and its mode stays the app's") {
    set_cursor_by_app(true);
    frames();
    CHECK(move_by(10, 5) == dvec2(10, 5));
    input.settings.enabled = false;
    CHECK(move_by(10, 5) == dvec2(0, 0));
    CHECK(is_captured());
    input.settings.enabled = true;
    frames();
    CHECK(move_by(10, 5) == dvec2(10, 5));

    lose_focus();
    CHECK(is_captured());
    user.move_to(1300, 700);
    frames();
    user.move_to(900, 100);
    regain_focus();
    CHECK(look == dvec2(20, 10));
    CHECK(move_by(10, 5) == dvec2(10, 5));

    input.release_cursor();
    CHECK_FALSE(is_captured());
    click();
    CHECK(move_by(10, 5) == dvec2(0, 0));
}

TEST_CASE_FIXTURE(Game, "cursor: mouse-look resumes with no click if the app captures the cursor again") {
    start_mouse_look();
    set_cursor_by_app(false);
    frames();
    CHECK(move_by(10, 0) == dvec2(0, 0));
    set_cursor_by_app(true);
    frames();
    CHECK(move_by(10, 0) == dvec2(10, 0));
}

TEST_CASE_FIXTURE(Game, "cursor: one that the app frees when the focus is lost stays free") {
    set_cursor_by_app(true);
    frames();
    lose_focus();
    set_cursor_by_app(false);
    regain_focus();
    CHECK(move_by(10, 0) == dvec2(0, 0));
    CHECK_FALSE(is_captured());
}

TEST_CASE_FIXTURE(Game,
                  "cursor: the view is still while the app captures the cursor for a purpose of its own") {
    SUBCASE("a slider") {
        user.button(Button::left, true);
    }
    SUBCASE("block_mouse") {
        input.block_mouse(true);
    }
    frames();
    set_cursor_by_app(true);
    for (int step = 0; step < 3; ++step) move_by(40, 0);
    CHECK(is_captured());
    user.button(Button::left, false);
    deliver_to(input);
    set_cursor_by_app(false);
    move_by(40, 0);
    CHECK(look == dvec2(0, 0));
}

TEST_CASE_FIXTURE(Game, "cursor: with always_captured, a menu gets a cursor that the app had also captured") {
    set_cursor_by_app(true);
    input.settings.always_captured = true;
    SUBCASE("during the game") {
        frames();
    }
    SUBCASE("at the start") {}
    input.settings.enabled = false;
    frames();
    CHECK_FALSE(is_captured());
    input.settings.enabled = true;
    frames();
    CHECK(is_captured());
    CHECK(move_by(10, 0) == dvec2(10, 0));
}

TEST_CASE_FIXTURE(Game, "requests: a steady frame sends nothing to the X server") {
    Camera camera;
    FlyController fly;
    const auto requests_in_frames = [&](auto act) {
        frames();
        unsigned long requests = 0;
        for (int frame = 0; frame < 5; ++frame) {
            act();
            deliver_to(input);
            const unsigned long before = request_count();
            input.drive(camera, fly);
            requests += request_count() - before;
        }
        return requests;
    };
    const auto rest = [] {};
    const auto move = [&] { user.move_by(3, 1); };
    CHECK(requests_in_frames(rest) == 0);
    CHECK(requests_in_frames(move) == 0);
    user.move_to(1300, 700);
    CHECK(requests_in_frames(move) == 0);
    user.move_to(300, 200);
    user.key("w", true);
    CHECK(requests_in_frames([&] { user.wheel(1); }) == 0);
    user.button(Button::right, true);
    CHECK(requests_in_frames(move) == 0);
    user.button(Button::right, false);
    CHECK(requests_in_frames(move) == 0);
    start_mouse_look();
    CHECK(requests_in_frames(move) == 0);
    CHECK(camera.heading() < -2.9_deg);
}

#endif

// The app acts between any two events. GLFW gives no sign if the app both frees and captures the cursor
// between two events, so the app changes the mode at most once in that time.
TEST_CASE_FIXTURE(Game,
                  "sessions: whatever the app does, the view never jumps and the user can free the cursor") {
    double turned = 0;
    for (unsigned seed = 0; seed < 40 + endurance_length(1000); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        input.bindings = seed % 2 == 0 ? Adapter::Bindings() : Adapter::Bindings::viewer();
        double travel = 0;       // The most motion that a poll may report.
        double undelivered = 0;  // The motion since the app last read its events.
        bool is_down[3] = {};
        [[maybe_unused]] bool has_changed_mode = false;
        std::string log;
        const auto poll = [&] {
            log += " poll";
            INFO(log);
            last = input.poll();
            sync();
            has_changed_mode = false;
            const double reported =
                glm::length(dvec2(last.look_x, last.look_y)) + glm::length(dvec2(last.pan_x, last.pan_y));
            turned += reported;
            travel -= reported;
            REQUIRE(travel > -1e-9);
            // A click may hold back 3 units, and GLFW on X11 may drop the event for one step of up to 8.
            travel = std::min(travel, undelivered + 3 + 8);
        };

        for (int step = 0; step < 60; ++step) {
            const std::size_t action = random.below(12);
            if (action < 4) {
                const glm::ivec2 motion(random.point(6));
                user.move_by(motion.x, motion.y);
                log += " move(" + std::to_string(motion.x) + "," + std::to_string(motion.y) + ")";
                for (double* sum : {&travel, &undelivered}) *sum += glm::length(dvec2(motion));
            } else if (action < 6) {
                const std::size_t button = random.below(3);
                user.button(static_cast<Button>(button + 1), is_down[button] = !is_down[button]);
                log += (is_down[button] ? " press" : " release") + std::to_string(button + 1);
            } else if (action == 6) {
                input.settings.enabled = random.below(3) != 0;
                log += input.settings.enabled ? " enabled" : " disabled";
            } else if (action == 7) {
                input.settings.always_captured = random.below(2) == 0;
                log += input.settings.always_captured ? " always" : " not_always";
            } else if (action == 8) {
                input.release_cursor();
                log += " release_cursor";
            } else if (action < 11) {
#ifndef TESTED_QT
                if (!std::exchange(has_changed_mode, true)) set_cursor_by_app(random.below(2) == 0);
                log += is_captured() ? " app_captures" : " app_frees";
#endif
            }
            if (random.below(2) == 0) deliver_to(input), undelivered = 0, log += " read";
            if (random.below(2) == 0) poll();
        }

        for (const Button button : {Button::left, Button::middle, Button::right}) user.button(button, false);
        deliver_to(input);
        poll();
        input.release_cursor();
        for (int frame = 0; frame < 3; ++frame) {
            CHECK_FALSE(is_captured());
            user.move_to(300 + frame, 200);
            deliver_to(input);
            poll();
            CHECK_FALSE(last.dragging);
        }
    }
    CHECK(turned > 300);
}

}  // namespace camkit::test
