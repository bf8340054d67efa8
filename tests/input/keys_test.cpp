// Which keys move the camera, and which are shortcuts that belong to the app.
#include "split_screen.hpp"

namespace camkit::test {

TEST_CASE_FIXTURE(SplitScreen, "shortcuts: a key pressed with Ctrl stays the app's after Ctrl comes up") {
    key(keys::control, true);
    key('S', true);
    key(keys::control, false);
    CHECK(left.poll().forward == 0);
    key('S', true);  // a repeat
    CHECK(left.poll().forward == 0);
    key('S', false);
    key('S', true);
    CHECK(left.poll().forward == -1);

    left.bindings.down = keys::control;  // to crouch
    key(keys::control, true);
    key('D', true);
    const Input crouching = left.poll();
    CHECK(crouching.up == -1);
    CHECK(crouching.right == 1);
}

TEST_CASE_FIXTURE(TimedInput,
                  "keys: slow and fast work whichever key goes down first, also when they are Ctrl") {
    for (const int key : {bindings.slow, keys::control, keys::alt, keys::super}) {
        for (const bool is_fast : {false, true}) {
            for (const bool comes_first : {true, false}) {
                TimedInput input;
                (is_fast ? input.bindings.fast : input.bindings.slow) = key;
                if (is_fast && key == 'X') input.bindings.slow = -1;
                FlyController fly;
                fly.settings.fast_factor = 1.3;
                input.on_key(comes_first ? key : 'W', true);
                input.on_key(comes_first ? 'W' : key, true);
                Camera camera;
                fly.update(camera, input.poll(), 0.2);
                CHECK(gap(camera.precise_position().z, is_fast ? -1.3 : -0.25) < 1e-12);
            }
        }
    }
}

TEST_CASE_FIXTURE(TimedInput,
                  "keys: the modifiers of a key press stand for modifier keys that send no events") {
    on_key('W', true, Chord::shift);
    CHECK(poll().fast);
    CHECK(poll().fast);
    on_key('W', true, 0);  // This is a repeat after Shift has come up.
    CHECK_FALSE(poll().fast);
    on_key('W', true, Chord::shift);
    on_key('W', false);
    poll();
    CHECK_FALSE(poll().fast);

    on_key(keys::shift, true);
    on_key('W', true, Chord::shift);
    on_key(keys::shift, false);
    poll();
    CHECK_FALSE(poll().fast);
}

TEST_CASE_FIXTURE(TimedInput,
                  "keys: with Ctrl bound, Ctrl+S moves the camera unless the keyboard is blocked") {
    bindings.slow = keys::control;
    on_key(keys::control, true);
    on_key('S', true, Chord::control);
    CHECK(poll().forward == -1);
    block_keyboard(true);
    CHECK(poll().forward == 0);
}

}  // namespace camkit::test
