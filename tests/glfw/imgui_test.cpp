// The two Dear ImGui calls, with ImGui's own GLFW backend and real events.
#include "imgui_app.hpp"

namespace camkit::test {

TEST_CASE_FIXTURE(ImGuiApp, "imgui: look, pan and wheel work on the scene alone") {
    start_in_each_layout();
    CHECK(last.cursor_x == 700 - image_corner.x);
    CHECK(last.cursor_y == 300 - image_corner.y);
    for (const bool on_scene : {true, false}) {
        move_to(on_scene ? 700 : 150, 370);
        const double expected = on_scene ? 1 : 0;
        CHECK(drag(Button::right, 20, 0).look_x == 20 * expected);
        CHECK(drag(Button::middle, 0, -10).pan_y == -10 * expected);
        user.wheel(2);
        CHECK(settle().scroll == 2 * expected);
    }
    move_to(950, 550);  // outside both panels
    CHECK(drag(Button::right, 20, 0).look_x == (is_in_image ? 0 : 20));
}

TEST_CASE_FIXTURE(ImGuiApp, "imgui: keyboard navigation does not keep the keys from the start") {
    start_in_each_layout();
    user.key("w", true);
    settle();
    CHECK(last.forward == 1);
}

TEST_CASE_FIXTURE(ImGuiApp, "imgui: a text field has the keys until a look begins, and no more is typed") {
    start_in_each_layout();
    click(60, 16);
    move_to(700, 300);
    user.key("a", true);
    CHECK(settle().right == 0);
    user.key("a", false);

    user.button(Button::right, true);
    settle(2);
    user.key("w", true);
    settle();
    CHECK(last.forward == 1);
    CHECK(std::string(text) == "a");
}

TEST_CASE_FIXTURE(ImGuiApp,
                  "imgui: the hidden cursor hovers over nothing and keeps the wheel, and a click then lands "
                  "under the real one") {
    start_in_each_layout();
    button(Button::right, true);
    for (int step = 0; step < 3; ++step) {
        user.move_by(-180, -30);
        settle();
    }
    user.wheel(1);
    CHECK(settle().scroll == 1);
    CHECK(!is_button_hovered);
    button(Button::right, false);
    for (const bool down : {true, false}) button(Button::left, down);
    CHECK(presses == 0);
    CHECK(ImGui::GetMousePos().x == 700);
    CHECK(ImGui::GetMousePos().y == 300);
    click(150, 200);
    CHECK(presses == 1);
}

TEST_CASE_FIXTURE(ImGuiApp,
                  "imgui: a second look can start in the very next frame, and the app's own NoMouse stays") {
    start_in_each_layout();
    button(Button::right, true);
    user.button(Button::right, false);
    settle(1);
    CHECK((button(Button::right, true), last.dragging));
    button(Button::right, false);

    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    drag(Button::right, 5, 0);
    CHECK((ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NoMouse) != 0);
}

TEST_CASE_FIXTURE(
    ImGuiApp,
    "imgui: a left-drag in the image moves the camera and not the panel, and a button on top still works") {
    is_in_image = true;
    input.bindings = GlfwInput::Bindings::viewer();
    move_to(700, 300);
    const dvec2 corner = image_corner;
    CHECK(drag(Button::left, 30, 0).look_x == 30);
    user.key("Shift_L", true);
    CHECK(drag(Button::left, 30, 0).pan_x == 30);
    user.key("Shift_L", false);
    CHECK(image_corner == corner);

    move_to(480, 130);
    CHECK(drag(Button::left, 2, 0).look_x == 0);
    CHECK(overlay_presses == 1);

    move_to(700, 88);  // the title bar
    CHECK(drag(Button::left, 40, 0).look_x == 0);
    CHECK(image_corner == corner + dvec2(40, 0));
    CHECK(last.cursor_x == 740 - image_corner.x);
}

TEST_CASE_FIXTURE(ImGuiApp,
                  "imgui: the app's own blocking holds, also if it comes after the call and with the press") {
    start_in_each_layout();
    input.bindings = GlfwInput::Bindings::viewer();
    for (const bool comes_late : {false, true}) {
        input.block_mouse(!comes_late);
        before_poll = [&] {
            if (comes_late) input.block_mouse(true);
        };
        CHECK(drag(Button::left, 30, 0).look_x == 0);
    }
    for (const bool down : {true, false}) user.button(Button::left, down);
    settle(1);
    CHECK_FALSE(input.click());
    input.block_keyboard(true);
    user.key("w", true);
    CHECK(settle().forward == 0);
}

}  // namespace camkit::test
