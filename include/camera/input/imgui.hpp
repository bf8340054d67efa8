/// @file
/// Shares the mouse and the keyboard between an adapter and Dear ImGui 1.86 or later. This code is header
/// only, and uses the `imgui.h` on your include path.
///
/// For each adapter, call one of the two functions once in each frame, before drive(). They block the input
/// that ImGui wants, in addition to your own block_mouse() and block_keyboard(). During a look, ImGui gets no
/// mouse input and a text field loses the keyboard. ImGui still gets clicks, so context menus open.
#pragma once

#include <camera/detail/adapter_link.hpp>

#include <imgui.h>

#if !defined(IMGUI_VERSION_NUM) || IMGUI_VERSION_NUM < 18600
#error "camkit needs Dear ImGui 1.86 or later"
#include <camkit needs Dear ImGui 1.86 or later>  // This file does not exist, so the compiler stops here.
#endif

CAMKIT_NAMESPACE_BEGIN
namespace detail {

inline void restore_imgui_mouse(void* context, [[maybe_unused]] const glm::dvec2& cursor) {
    if (context != ImGui::GetCurrentContext()) return;  // ImGui has been shut down.
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags &= ~ImGuiConfigFlags_NoMouse;
#if IMGUI_VERSION_NUM >= 18700
    // GLFW sends no event when it puts the cursor back.
    const ImVec2 origin = ImGui::GetMainViewport()->Pos;
    io.AddMousePosEvent(origin.x + static_cast<float>(cursor.x), origin.y + static_cast<float>(cursor.y));
#endif
}

// The hidden cursor of a look still moves, and must not hover over panels. If the app has set NoMouse itself,
// that flag is left alone.
inline void keep_imgui_from_mouse(AdapterLink link) {
    ImGuiIO& io = ImGui::GetIO();
    if ((io.ConfigFlags & ImGuiConfigFlags_NoMouse) != 0) return;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouse;
    link.restore_ui_mouse_after_look(restore_imgui_mouse, ImGui::GetCurrentContext());
}

// The release that ends a drag must not open a context menu. ImGui may see that release a few frames late.
inline void hide_release_from_imgui(AdapterLink link, int button) {
    if (button < 1 || button >= ImGuiMouseButton_COUNT || !ImGui::IsMouseReleased(button)) return;
    ImGui::GetIO().MouseReleased[button] = false;
    link.forget_ended_drag();
}

// With keyboard navigation on, ImGui wants the keyboard whenever any panel has the focus. That alone takes
// the keys from the camera only if the user is navigating and the cursor is outside the view.
inline bool is_imgui_using_keys(bool is_over_view) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_only_focused = io.NavActive && (is_over_view || !io.NavVisible) &&
                                 !ImGui::IsAnyItemActive() &&
                                 !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    return io.WantCaptureKeyboard && !is_only_focused;
}

// The view takes the focus when a drag starts, and when a look needs the keyboard.
inline bool view_takes_focus(const ViewStatus& view) {
    return view.new_drag_button != no_button || view.is_in_mouse_look ||
           (view.is_looking && ImGui::GetIO().WantTextInput);
}

inline ViewStatus share_input(AdapterLink link, bool is_over_view) {
    link.set_ui_wants_mouse(!is_over_view);
    const ViewStatus view = link.flush_events();
    if (view.is_cursor_hidden) keep_imgui_from_mouse(link);
    hide_release_from_imgui(link, view.ended_drag_button);
    link.set_ui_wants_keyboard(!view.is_looking && is_imgui_using_keys(is_over_view));
    if (view_takes_focus(view)) ImGui::SetWindowFocus(nullptr);  // This also leaves a text field.
    return view;
}

}  // namespace detail

/// Use this for a scene that is drawn behind the panels. Call it after `ImGui::NewFrame()`. A drag in the
/// scene takes the focus away from the panels.
template <typename Adapter>
void share_with_imgui(Adapter& input) {
    // A right click closes an open menu, and may start a look at once.
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_wanted =
        ImGui::IsMouseClicked(1) ? io.WantCaptureMouseUnlessPopupClose : io.WantCaptureMouse;
    detail::share_input(detail::AdapterLink(input), !is_wanted);
}

/// Use this for a scene in an `ImGui::Image` or any other item, docked or not. Call it straight after that
/// item, whose rectangle becomes the adapter's region. A drag in the scene gives its panel the focus.
///
/// Call it even if `ImGui::Begin` returned false, so that a hidden view gives the mouse back. A panel that
/// ImGui has moved into a window of its own gets no input, because an adapter listens to one window.
template <typename Adapter>
void confine_to_imgui_item(Adapter& input) {
    detail::AdapterLink link(input);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    // A hidden panel skips its items. Its last item is then its title bar or its tab, above the contents.
    const float top = ImGui::GetWindowPos().y + ImGui::GetCursorStartPos().y + ImGui::GetScrollY();
    const bool is_shown = !ImGui::IsWindowCollapsed() && high.y > top && high.y > low.y && high.x > low.x;
    if (!is_shown) link.cancel_input();
#ifdef IMGUI_HAS_VIEWPORT
    // With multi-viewports on, ImGui measures positions from the corner of the desktop.
    const ImVec2 origin = ImGui::GetWindowViewport()->Pos;
    const bool is_in_window = ImGui::GetWindowViewport()->PlatformHandle == link.window() ||
                              ImGui::GetWindowViewport() == ImGui::GetMainViewport();
#else
    const ImVec2 origin(0, 0);
    const bool is_in_window = true;
#endif
    const ImVec2 size = is_shown ? ImVec2(high.x - low.x, high.y - low.y) : ImVec2(0, 0);
    const glm::dvec4 region(low.x - origin.x, low.y - origin.y, size.x, size.y);
    input.set_region(region.x, region.y, region.z, region.w);

    // Another item may lie on top of this one, such as a button in the view's corner.
    const bool is_covered =
        ImGui::IsAnyItemHovered() && !ImGui::IsItemActive() && ImGui::GetIO().MouseDown[0];
    const int through_menu = ImGui::IsMouseClicked(1) ? ImGuiHoveredFlags_AllowWhenBlockedByPopup : 0;
    const bool is_over_item =
        is_shown && is_in_window && !is_covered && ImGui::IsMouseHoveringRect(low, high) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem | through_menu);
    const detail::ViewStatus view = detail::share_input(link, is_over_item);
    if (detail::view_takes_focus(view)) ImGui::SetWindowFocus();
    if (view.new_drag_button == 0) {
        // If no item took the left press, ImGui would drag the whole panel.
        ImGui::SetCursorScreenPos(low);
        ImGui::InvisibleButton("##camkit", size);
    }
    if (!is_in_window) link.set_ui_wants_keyboard(true);
}

CAMKIT_NAMESPACE_END
