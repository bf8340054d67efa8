// What an editor asks of a view in a panel: focus, context menus, hiding and docking.
#include "imgui_app.hpp"

#ifdef IMGUI_HAS_DOCK
#include <imgui_internal.h>
#endif

namespace camkit::test {
namespace {

class Editor : public ImGuiApp {
public:
    void start_in_a_panel() {
        is_in_image = true;
        move_to(700, 300);
    }
    void start_a_look() {
        button(Button::right, true);
        user.move_by(20, 0);
        REQUIRE(settle().look_x == 20);
        REQUIRE(is_captured());
        REQUIRE(!imgui_has_the_mouse());
    }
    void tap(const char* key) {
        for (const bool down : {true, false}) {
            user.key(key, down);
            settle();
        }
    }
    static bool imgui_has_the_mouse() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NoMouse) == 0; }

    void check_the_mouse_is_back() {
        CHECK(!is_captured());
        CHECK(imgui_has_the_mouse());
        button(Button::right, false);
        click(150, 200);
        CHECK(presses == 1);
    }
};

}  // namespace

TEST_CASE_FIXTURE(Editor, "imgui: a look or a pan gives the view's panel the focus, and leaves it there") {
    start_in_a_panel();
    for (const Button which : {Button::right, Button::middle}) {
        click(60, 16);
        CHECK_FALSE(is_view_focused);
        move_to(700, 300);
        button(which, true);
        user.move_by(20, 0);
        settle();
        CHECK(is_view_focused);
        CHECK(!ImGui::GetIO().WantTextInput);
        button(which, false);
        CHECK(is_view_focused);
    }
}

TEST_CASE_FIXTURE(Editor, "imgui: a right click opens the context menu, also if it slips by two pixels") {
    start_in_each_layout();
    for (const int slip : {0, 2}) {
        drag(Button::right, slip, 0);
        CHECK(is_menu_open);
        CHECK(!is_captured());
        click(600, 200);
        CHECK_FALSE(is_menu_open);
    }
    drag(Button::right, 0, 0);
    move_to(560, 200);
    CHECK(drag(Button::right, 20, 0).look_x == 20);
    CHECK(!is_menu_open);  // a look closes it
}

TEST_CASE_FIXTURE(
    Editor, "imgui: no look opens the context menu: not a quick one, one that returns, or one by keys") {
    start_in_each_layout();
    drag(Button::right, 20, 0);
    CHECK_FALSE(is_menu_open);

    button(Button::right, true);
    user.move_by(20, 0);
    CHECK(button(Button::right, false).look_x == 20);
    CHECK(!is_menu_open);

    start_a_look();
    user.move_by(-20, 0);
    button(Button::right, false);
    CHECK_FALSE(is_menu_open);

    button(Button::right, true);
    tap("w");
    button(Button::right, false);
    CHECK_FALSE(is_menu_open);
}

TEST_CASE_FIXTURE(Editor, "imgui: after an arrow or Alt, W still flies over the view, but not over a panel") {
    start_in_each_layout();
    click(150, 380);
    for (const char* key : {"Down", "Alt_L"}) {
        move_to(700, 300);
        tap(key);
        user.key("w", true);
        settle();
        CHECK(last.forward == 1);
        move_to(150, 380);
        if (key[0] == 'D') {
            CHECK(ImGui::GetIO().NavVisible);
            CHECK(last.forward == 0);
        }
        user.key("w", false);
    }
}

TEST_CASE_FIXTURE(
    Editor, "imgui: a view that is collapsed during a look gives the mouse back, and later works again") {
    start_in_a_panel();
    start_a_look();
    before_view = [] { ImGui::SetNextWindowCollapsed(true); };
    SUBCASE("still polled") {}
    SUBCASE("no longer polled") {
        is_polled = false;
    }
    settle(2);
    check_the_mouse_is_back();
    move_to(470, 88);  // the title bar is no view
    CHECK(drag(Button::right, 20, 0).look_x == 0);

    before_view = [] { ImGui::SetNextWindowCollapsed(false); };
    is_polled = true;
    move_to(700, 300);
    CHECK(drag(Button::right, 20, 0).look_x == 20);
}

TEST_CASE_FIXTURE(Editor,
                  "imgui: a view that is closed during a look gives the mouse back through any other view") {
    start_in_a_panel();
    start_a_look();
    is_view_closed = true;
    is_polled = false;
    GlfwInput other(window);
    before_view = [&] {
        ImGui::SetNextWindowPos({320, 500});
        ImGui::Begin("other");
        ImGui::Dummy({20, 20});
        confine_to_imgui_item(other);
        ImGui::End();
    };
    settle(5);
    check_the_mouse_is_back();
}

TEST_CASE_FIXTURE(Editor, "imgui: a scene that is shared but no longer driven gives the mouse back") {
    move_to(700, 300);
    start_a_look();
    is_polled = false;
    button(Button::right, false);
    check_the_mouse_is_back();
}

#ifdef IMGUI_HAS_DOCK
TEST_CASE_FIXTURE(
    Editor, "imgui: a docked view works wherever the window is, and gives the mouse back when tabbed away") {
    glfwSetWindowPos(window, 100, 50);
    bool is_built = false;
    before_view = [&] {
        const ImGuiID dock = 7;
        if (!std::exchange(is_built, true)) {
            ImGui::DockBuilderAddNode(dock);
            ImGui::DockBuilderSetNodePos(dock, {500, 100});
            ImGui::DockBuilderSetNodeSize(dock, {450, 480});
            for (const char* panel : {"notes", "scene"}) ImGui::DockBuilderDockWindow(panel, dock);
            ImGui::DockBuilderFinish(dock);
        }
        ImGui::GetCurrentContext()->NextWindowData.ClearFlags();
        ImGui::Begin("notes");
        ImGui::End();
    };
    start_in_a_panel();
    ImGui::SetWindowFocus("scene");
    move_to(701, 300);
    const bool is_docked = ImGui::FindWindowByName("scene")->DockIsActive;  // CHECK takes no bit-field
    CHECK(is_docked);
    CHECK(last.cursor_x == 701 - image_corner.x);
    CHECK(last.cursor_y == 300 - image_corner.y);
    drag(Button::right, 20, 0);
    CHECK(is_view_focused);
    CHECK(!is_menu_open);
    CHECK(ImGui::GetMousePos().x == 701);
    drag(Button::right, 0, 0);
    CHECK(is_menu_open);
    click(600, 250);

    start_a_look();
    ImGui::SetWindowFocus("notes");
    settle();
    check_the_mouse_is_back();
    move_to(700, 300);
    CHECK(drag(Button::right, 20, 0).look_x == 0);
}

TEST_CASE_FIXTURE(
    Editor, "imgui: a view that sticks out of the window has input only if it is kept in the main viewport") {
    for (const bool is_kept : {true, false}) {
        before_view = [=] {
            ImGui::SetNextWindowPos({650 + (is_kept ? 0.0F : 1.0F), 80});
            if (is_kept) ImGui::SetNextWindowViewport(ImGui::GetMainViewport()->ID);
        };
        start_in_a_panel();
        move_to(800, 300);
        CHECK(ImGui::GetPlatformIO().Viewports.Size == (is_kept ? 1 : 2));
        CHECK(drag(Button::middle, 20, 0).pan_x == (is_kept ? 20 : 0));
    }
}
#endif

}  // namespace camkit::test
