/// @file
/// Shares the mouse and the keys between an adapter and Dear ImGui, 1.86 or
/// later. It is header only, and uses the `imgui.h` on your include path.
///
/// Call one of the two functions once a frame for each adapter, before its drive(). They block what
/// ImGui wants, and never lift your own block_mouse() or block_keyboard(). During a look ImGui gets no mouse,
/// and a text field loses the keys. A click that moves nothing is still ImGui's, so context menus open.
#pragma once

#include <camera/detail/ui_link.hpp>

#include <imgui.h>

CAMKIT_NAMESPACE_BEGIN

/// For a scene behind the panels. Call it after `ImGui::NewFrame()`. A drag takes the focus from the panels.
template <typename Adapter>
void share_with_imgui(Adapter& input);

/// For a scene in an `ImGui::Image`, or any other item, docked or not. Call it right after that item, which
/// becomes the adapter's region. A drag gives the item's panel the focus.
///
/// Call it even if `ImGui::Begin` gave false: a hidden view has no input, and gives the mouse back. Nor has a
/// panel that ImGui has put in a window of its own, since an adapter listens to one window.
template <typename Adapter>
void confine_to_imgui_item(Adapter& input);

namespace detail {

inline void give_mouse_to_imgui(void* context, [[maybe_unused]] const glm::dvec2& cursor) {
    if (context != ImGui::GetCurrentContext()) return;  // it has been shut down
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags &= ~ImGuiConfigFlags_NoMouse;
#if IMGUI_VERSION_NUM >= 18700
    // GLFW sends no event when it puts the cursor back.
    const ImVec2 origin = ImGui::GetMainViewport()->Pos;
    io.AddMousePosEvent(origin.x + static_cast<float>(cursor.x), origin.y + static_cast<float>(cursor.y));
#endif
}

// The hidden cursor of a look still wanders, and must not hover over panels. A NoMouse of the app's own
// stays.
inline void hide_mouse_during_look(SharedWindow& shared) {
    ImGuiIO& io = ImGui::GetIO();
    if (!UiLink::is_any_view_looking(shared) || (io.ConfigFlags & ImGuiConfigFlags_NoMouse) != 0) return;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouse;
    shared.give_mouse_to_ui = give_mouse_to_imgui;
    shared.ui = ImGui::GetCurrentContext();
}

// The release that ends a drag must not open a context menu. ImGui may learn of it some frames late.
inline void hide_release_of_drag(View& view) {
    const int button = view.button_of_ended_drag;
    if (button < 1 || button >= ImGuiMouseButton_COUNT || !ImGui::IsMouseReleased(button)) return;
    ImGui::GetIO().MouseReleased[button] = false;
    view.button_of_ended_drag = Mouse::no_button;
}

// With keyboard navigation on, any focused panel asks for the keys. For that alone it gets them only if the
// user is navigating, with the cursor off the view.
inline bool is_imgui_using_keys(bool is_over_view) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_only_focused = io.NavActive && (is_over_view || !io.NavVisible) &&
                                 !ImGui::IsAnyItemActive() &&
                                 !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    return io.WantCaptureKeyboard && !is_only_focused;
}

// Returns whether the view takes the focus: when a drag starts, or a look needs the keys.
inline bool share_input(UiLink link, bool is_over_view) {
    // Without the mouse ImGui cannot say what is under the cursor, so then the last answer holds.
    const Mouse& mouse = link.view.mouse;
    const bool is_mouse_hidden = link.view.shared->give_mouse_to_ui != nullptr;
    if (mouse.drag() != Drag::none) {
        link.view.ui_has_mouse = false;
    } else if (!is_mouse_hidden) {
        link.view.ui_has_mouse = !is_over_view;
    }
    const int button_before = link.view.button_of_new_drag;
    link.catch_up();
    hide_mouse_during_look(*link.view.shared);
    hide_release_of_drag(link.view);

    const bool is_looking = mouse.is_looking();
    link.view.ui_has_keyboard = !is_looking && is_imgui_using_keys(is_over_view);
    const bool takes_focus =
        link.view.button_of_new_drag != button_before ||
        (is_looking && (mouse.drag_button() == Mouse::no_button || ImGui::GetIO().WantTextInput));
    if (takes_focus) ImGui::SetWindowFocus(nullptr);  // which also leaves a text field
    return takes_focus;
}

}  // namespace detail

template <typename Adapter>
void share_with_imgui(Adapter& input) {
    // A right click closes an open menu, and may start a look at once.
    const ImGuiIO& io = ImGui::GetIO();
    const bool is_wanted =
        ImGui::IsMouseClicked(1) ? io.WantCaptureMouseUnlessPopupClose : io.WantCaptureMouse;
    detail::share_input(detail::UiLink(input), !is_wanted);
}

template <typename Adapter>
void confine_to_imgui_item(Adapter& input) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    // A hidden panel skips its items, so the last one is its title bar or its tab, above the contents.
    const float top = ImGui::GetWindowPos().y + ImGui::GetCursorStartPos().y + ImGui::GetScrollY();
    const bool is_shown = !ImGui::IsWindowCollapsed() && high.y > top && high.y > low.y && high.x > low.x;
    if (!is_shown) input.release_cursor();
    const detail::UiLink link(input);
#ifdef IMGUI_HAS_VIEWPORT
    // With multi-viewports on, ImGui's positions are the desktop's.
    const ImVec2 origin = ImGui::GetWindowViewport()->Pos;
    const bool is_in_window = ImGui::GetWindowViewport()->PlatformHandle == link.view.shared->window ||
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
    if (detail::share_input(link, is_over_item)) {
        ImGui::SetWindowFocus();
        if (link.view.button_of_new_drag == 0) {
            // A left click that no item takes would drag the whole panel.
            ImGui::SetCursorScreenPos(low);
            ImGui::InvisibleButton("##camkit", size);
        }
    }
    if (!is_in_window) link.view.ui_has_keyboard = true;
}

CAMKIT_NAMESPACE_END
