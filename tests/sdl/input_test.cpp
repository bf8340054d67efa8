// What is particular to SDL: the manual's code, its numbers, and its virtual gamepads.
#include "real_window.hpp"

namespace camkit::test {
namespace {

// A pad that SDL itself makes up, and reads as it would a real one.
SDL_Joystick* plug_in_pad() {
#if TESTED_SDL == 3
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = 6;
    description.nbuttons = 15;
    return SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
#else
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0));
#endif
}

// The axes are the left stick's x and y, the right stick's, and the two triggers.
void push(SDL_Joystick* pad, int axis, Sint16 value) {
#if TESTED_SDL == 3
    SDL_SetJoystickVirtualAxis(pad, axis, value);
#else
    SDL_JoystickSetVirtualAxis(pad, axis, value);
#endif
}

}  // namespace

TEST_CASE_FIXTURE(RealWindow, "sdl: the manual's loop flies") {
    Camera camera({0, 0, 5}, {0, 0, 0});
    Navigator navigator;
#include "sdl.inc"
    user.wheel(2);
    sync();
    SDL_PumpEvents();
#include "sdl_2.inc"
    CHECK(camera.position().z == 4);
    CHECK(camera.lens().viewport() == dvec2(1000, 600));
}

TEST_CASE_FIXTURE(RealWindow, "sdl: keys are bound by scancode, and a touchpad's fraction counts") {
    SdlInput input(window);
    input.bindings.up = SDL_SCANCODE_SPACE;
    for (const char* key : {"space", "d", "Left", "Shift_R"}) user.key(key, true);
    SDL_Event wheel{};  // X11's test wheel has only whole notches
    wheel.type = detail::sdl::wheel;
    wheel.wheel.windowID = SDL_GetWindowID(window);
#if TESTED_SDL == 3
    wheel.wheel.y = 0.25F;
#else
    wheel.wheel.preciseY = 0.25F;
#endif
    SDL_PushEvent(&wheel);
    ++wheel.wheel.windowID;
    SDL_PushEvent(&wheel);
    deliver_to(input);
    const Input held = input.poll();
    CHECK(held.up == 1);
    CHECK(held.right == 1);
    CHECK(held.yaw_rate == 1);
    CHECK(held.fast);
    CHECK(held.scroll == 0.25);
}

TEST_CASE_FIXTURE(RealWindow, "sdl: each of two pads moves its own view, and none at rest") {
    SDL_Joystick* const pads[] = {plug_in_pad(), plug_in_pad()};
    SdlInput left(window);
    SdlInput right(window);
    left.set_region(500, 0, 250, 600);
    right.set_region(750, 0, 250, 600);
    left.settings.gamepad = 0;
    right.settings.gamepad = 1;
    push(pads[0], 2, 6500);
    for (int frame = 0; frame < 3; ++frame) {
        deliver_to(left);
        const Input idle = left.poll();
        CHECK(idle.yaw_rate == 0);
        CHECK(idle.up == 0);
        CHECK(right.poll().up == 0);
    }
    push(pads[0], 1, -32767);
    push(pads[1], 2, 32767);
    deliver_to(left);
    const Input first = left.poll();
    const Input second = right.poll();
    CHECK(first.forward == 1);
    CHECK(first.yaw_rate == 0);
    CHECK(second.forward == 0);
    CHECK(second.yaw_rate == -1);
    left.settings.enabled = false;
    CHECK(left.poll().forward == 0);
}

TEST_CASE_FIXTURE(RealWindow, "sdl: it outlives SDL_Quit in mid-look, and a null window is reported") {
    SdlInput input(window);
    user.button(Button::right, true);
    deliver_to(input);
    input.poll();
    REQUIRE(is_captured());
    SDL_Quit();
    Reports reports;
    SdlInput none(nullptr);
    CHECK(contains(reports.take(), "SdlInput: the window is null"));
    CHECK(!none.poll().dragging);
}

TEST_CASE_FIXTURE(RealWindow,
                  "sdl: a pad keeps its number when another is unplugged, and with none set any counts") {
    SDL_Joystick* const pads[] = {plug_in_pad(), plug_in_pad()};
    SdlInput first(window);
    deliver_to(first);
    first.poll();
    push(pads[1], 1, -32767);
    deliver_to(first);
    CHECK(first.poll().forward == 1);

    SdlInput second(window);
    first.settings.gamepad = 0;
    second.settings.gamepad = 1;
#if TESTED_SDL == 3
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pads[0]));
#else
    SDL_JoystickDetachVirtual(0);
#endif
    for (const int value : {0, -32767}) {
        push(pads[1], 1, static_cast<Sint16>(value));
        deliver_to(first);
        CHECK(first.poll().forward == 0);
        CHECK(second.poll().forward == (value == 0 ? 0 : 1));
    }
}

// X11's test devices have no finger, so these are the events that SDL makes of one.
TEST_CASE_FIXTURE(RealWindow, "sdl: a finger looks without a capture, which would drop its motion") {
    SdlInput input(window);
    input.bindings = SdlInput::Bindings::viewer();
    SDL_Event press{};
    press.type = detail::sdl::button_down;
    press.button.windowID = SDL_GetWindowID(window);
    press.button.which = SDL_TOUCH_MOUSEID;
    press.button.button = SDL_BUTTON_LEFT;
    press.button.x = press.button.y = 100;
    input.handle(press);
    CHECK(input.poll().dragging);
    CHECK_FALSE(is_captured());
    SDL_Event motion{};
    motion.type = detail::sdl::motion;
    motion.motion.windowID = SDL_GetWindowID(window);
    motion.motion.x = 300;
    motion.motion.y = 100;
    input.handle(motion);
    CHECK(input.poll().look_x == 200);
}

#if TESTED_SDL == 2
TEST_CASE_FIXTURE(RealWindow, "sdl: with a logical size, a click and a look are in the window's units") {
    SDL_RenderSetLogicalSize(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE), 500, 300);
    SdlInput input(window);
    user.focus(id());
    user.move_to(500, 300);
    for (const bool is_down : {true, false}) user.button(Button::left, is_down);
    user.button(Button::right, true);
    deliver_to(input);
    input.poll();
    CHECK(dvec2(input.click().value().x, input.click().value().y) == dvec2(500, 300));
    user.move_by(40, 0);
    deliver_to(input);
    CHECK(input.poll().look_x == 40);
}
#endif

static_assert(!std::is_convertible_v<SdlInput*, WindowInput*>, "its numbers are not a WindowInput's");

}  // namespace camkit::test
