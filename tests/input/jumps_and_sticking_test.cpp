// Nothing jumps and nothing sticks, in whatever order and at whatever pace the events come.
#include "../support/random.hpp"
#include "../support/timed_input.hpp"

#include <map>
#include <set>

namespace camkit::test {

TEST_CASE_FIXTURE(
    TimedInput,
    "position: the first is no motion, nor is the first after the focus returns or the cursor has gone") {
    for (const bool always : {true, false}) {
        TimedInput input;
        input.settings.always_captured = always;
        for (int visit = 1; visit <= 3; ++visit) {
            if (visit == 2) input.on_focus(false), input.on_focus(true);
            if (visit == 3) input.on_cursor_gone();
            input.on_button(1, !always);
            input.poll();
            input.on_cursor(200 * visit, 100 * visit);
            input.on_cursor(200 * visit + 30, 100 * visit);
            const Input polled = input.poll();
            CHECK(dvec2(polled.look_x, polled.look_y) == dvec2(30, 0));
            CHECK(polled.cursor_x == (always ? 400 : 200 * visit + 30));
        }
    }
}

TEST_CASE_FIXTURE(TimedInput, "position: a cursor that is not in use lies outside the view") {
    CHECK(poll().cursor_x == -1);
    on_cursor(799, 300);
    CHECK(poll().cursor_x == 799);
    SUBCASE("no focus") {
        on_focus(false);
    }
    SUBCASE("a menu") {
        settings.enabled = false;
    }
    SUBCASE("it has left") {
        on_cursor_gone();
    }
    CHECK(poll().cursor_x == -1);
}

TEST_CASE_FIXTURE(TimedInput, "focus: a dialog between two polls lets go of keys, modifiers and presses") {
    on_cursor(10, 10);
    on_key('W', true);
    on_key(keys::control, true);
    on_button(0, true);
    poll();
    on_focus(false);
    on_focus(true);
    on_button(0, false);
    CHECK(poll().forward == 0);
    CHECK_FALSE(click());
    on_key('W', true);
    const Input held = poll();
    CHECK(held.forward == 1);
    CHECK_FALSE(held.slow);
}

TEST_CASE_FIXTURE(TimedInput, "keys: W that repeats as a release and a press goes on under Ctrl") {
    on_key('W', true);
    on_key(keys::control, true);
    for (int repeat = 0; repeat < 3; ++repeat) {
        for (const bool is_down : {false, true}) on_key('W', is_down, Chord::control);
        CHECK(poll().forward == 1);
    }
    on_key('W', false);
    poll();
    on_key('W', true);
    CHECK(poll().forward == 0);
}

TEST_CASE_FIXTURE(TimedInput, "age: a press that a slow frame has made old still starts its drag") {
    on_cursor(100, 100);
    for (int frame = 0; frame < 2; ++frame) after(0.01);
    on_button(1, true);
    time += 0.6;
    on_cursor(200, 100);
    CHECK(poll().look_x == 100);
}

TEST_CASE_FIXTURE(
    TimedInput,
    "age: what waited while the view was not in use is dropped, unless all frames are that slow") {
    for (int frame = 0; frame < 2; ++frame) after(0.01);
    on_scroll(1);
    CHECK(after(0.4).scroll == 1);
    after(0.01);
    for (const double kept : {0.0, 1.0}) {
        on_scroll(1);
        CHECK(after(2).scroll == kept);
    }

    // Also if a flood of events has been taken in early.
    after(0.01);
    for (int notch = 0; notch < 1500; ++notch) on_scroll(1);
    time += 2;
    on_scroll(3);
    CHECK(poll().scroll == 3);
}

TEST_CASE_FIXTURE(
    TimedInput,
    "muted: what comes in a menu or after release_cursor starts nothing, and later input counts") {
    on_cursor(100, 100);
    SUBCASE("a menu") {
        settings.enabled = false;
    }
    SUBCASE("release_cursor") {
        release_cursor();
    }
    on_scroll(1);
    on_button(1, true);
    settings.enabled = true;
    const Input muted = poll();
    CHECK(muted.scroll == 0);
    CHECK_FALSE(muted.dragging);
    on_scroll(1);
    CHECK(poll().scroll == 1);
}

TEST_CASE_FIXTURE(TimedInput, "left out: a view that misses two polls of another loses its drag") {
    TimedInput other = *this;
    on_cursor(100, 100);
    on_button(1, true);
    poll();
    for (const bool is_still_looking : {true, true, false}) {
        other.poll();
        CHECK(wants_capture() == is_still_looking);
    }
}

TEST_CASE_FIXTURE(TimedInput, "waking: a drag that rested while the app slept does not coast") {
    Camera camera({0, 0, 5}, {0, 0, 0});
    OrbitController orbit;
    orbit.settings.coast_half_life = 0.25;
    on_cursor(100, 100);
    on_button(1, true);
    for (int frame = 1; frame <= 11; ++frame) {
        time += 0.01;
        on_cursor(100 + 10 * std::min(frame, 10), 100);
        drive(camera, orbit);
    }
    time += 3;
    on_button(1, false);
    CHECK_FALSE(drive(camera, orbit));
}

TEST_CASE_FIXTURE(
    TimedInput,
    "settings: a copy has them, a pan is scaled along each axis, and a look may leave the cursor free") {
    settings.keep_viewport = true;
    settings.capture_cursor = false;
    bindings.forward = 'I';
    TimedInput copy;
    copy = *this;
    CHECK(copy.settings.keep_viewport);
    CHECK(copy.bindings.forward == 'I');

    Camera camera;
    camera.lens().set_viewport(400, 1200);
    on_cursor(100, 100);
    on_button(2, true);
    on_cursor(140, 140);
    on_button(2, false);
    on_button(1, true);
    on_cursor(150, 140);
    const Input input = poll(camera);
    CHECK(dvec3(input.pan_x, input.pan_y, input.look_x) == dvec3(20, 80, 10));
    CHECK_FALSE(wants_capture());
}

#ifdef __linux__
TEST_CASE("settings: under WSL the cursor is not captured") {
    setenv("WSL_DISTRO_NAME", "Debian", 1);
    CHECK_FALSE(WindowInput().settings.capture_cursor);
    unsetenv("WSL_DISTRO_NAME");
    CHECK(WindowInput().settings.capture_cursor);
}
#endif

TEST_CASE("order: no order of events gives motion that the mouse did not make, or leaves anything held") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        Random random(seed);
        TimedInput input;
        TimedInput second_player = input;
        second_player.settings.gamepad = 1;
        input.settings.always_captured = seed % 3 == 0;
        dvec2 cursor(400, 300);
        double travel = 0;  // that no poll has given yet
        std::set<int> keys_down;
        std::map<int, dvec2> fingers;
        if (seed % 4 == 1) input.bindings = WindowInput::Bindings::viewer();
        std::vector<Gamepad> pads;
        std::optional<int> second_pad;
        int next_id = 0;
        bool has_focus = true;
        const auto frame = [&] {
            for (TimedInput* view : {&input, &second_player}) view->connect(pads);
            const Input polled = input.after(random.below(10) == 0 ? 0.7 : 0.01);
            travel -= glm::length(dvec2(polled.look_x, polled.look_y)) +
                      glm::length(dvec2(polled.pan_x, polled.pan_y));
            REQUIRE_MESSAGE(travel > -1e-9, "seed ", seed);
            const auto is_pushed = [&](const Gamepad& pad) {
                return pad.id == second_pad && pad.right_bumper;
            };
            REQUIRE_MESSAGE(
                (second_player.poll().roll_rate == 1) == std::any_of(pads.begin(), pads.end(), is_pushed),
                "seed ", seed);
            return polled;
        };

        for (int step = 0; step < 80; ++step) {
            const int key = std::array{int{'W'}, int{'S'}, keys::control, keys::super}[random.below(4)];
            switch (random.below(seed % 2 == 0 ? 9 : 12)) {
                case 0:  // out of the window's sight, the mouse moves far and keys come up
                    input.on_focus(has_focus = !has_focus);
                    cursor = dvec2(random.point(2000));
                    keys_down.clear();
                    break;
                case 1:  // the window moves
                    input.on_cursor_gone();
                    cursor += dvec2(random.point(500));
                    break;
                case 2:  // a press, or a repeat of either kind
                    if (!has_focus) break;
                    if (keys_down.count(key) > 0 && random.below(2) == 0) input.on_key(key, false);
                    input.on_key(key, true);
                    keys_down.insert(key);
                    break;
                case 3:
                    if (keys_down.erase(key) > 0) input.on_key(key, false);
                    break;
                case 4:
                    input.on_button(1 + static_cast<int>(random.below(2)), random.below(2) == 0);
                    break;
                case 5:  // a pad comes or goes; the second player's is the one that comes while one other
                         // holds number 0
                    if (pads.size() == 2 || (!pads.empty() && random.below(2) == 0)) {
                        pads.erase(pads.begin() + static_cast<int>(random.below(pads.size())));
                    } else {
                        if (pads.size() == 1 && pads[0].id != second_pad) second_pad = next_id;
                        pads.push_back({next_id++});
                    }
                    frame();
                    break;
                case 6:
                    if (!pads.empty()) pads[random.below(pads.size())].right_bumper = random.below(2) == 0;
                    break;
                case 9:
                case 10: {  // a finger lands anywhere, or moves a little
                    const auto id = static_cast<int>(random.below(3));
                    const dvec2 step_of_finger(random.point(5));
                    const auto [finger, is_new] = fingers.try_emplace(id, random.point(2000));
                    if (!is_new) travel += glm::length(step_of_finger), finger->second += step_of_finger;
                    input.on_finger(id, finger->second.x, finger->second.y);
                    break;
                }
                case 11:
                    if (const auto id = static_cast<int>(random.below(3)); fingers.erase(id) > 0) {
                        input.on_finger_up(id);
                    }
                    break;
                default:
                    const dvec2 motion(random.point(5));
                    travel += glm::length(motion);
                    cursor += motion;
                    input.on_cursor(cursor.x, cursor.y);
            }
            if (random.below(3) == 0) frame();
        }

        for (const int key : keys_down) input.on_key(key, false);
        for (const int button : {1, 2}) input.on_button(button, false);
        for (const auto& finger : fingers) input.on_finger_up(finger.first);
        input.on_focus(true);
        input.settings.always_captured = false;
        pads.clear();
        frame();
        const Input idle = frame();
        CHECK_MESSAGE(!(idle.forward != 0 || idle.roll_rate != 0 || idle.slow || idle.dragging ||
                        input.wants_capture()),
                      "seed ", seed);
        input.on_key('W', true);
        CHECK_MESSAGE(frame().forward == 1, "seed ", seed);
    }
}

TEST_CASE_FIXTURE(TimedInput, "fingers: a finger's position is never the start of the mouse's next motion") {
    settings.always_captured = true;
    on_cursor(700, 500);
    poll();
    on_finger(1, 50, 50);
    poll();
    release_cursor();
    poll();
    on_finger_up(1);
    for (const bool is_down : {true, false}) on_button(0, is_down);
    REQUIRE(poll().dragging);
    on_cursor(701, 500);
    CHECK(std::abs(poll().look_x) <= 1);
}

}  // namespace camkit::test
