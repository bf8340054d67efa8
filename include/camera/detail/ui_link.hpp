// What imgui.hpp and QtInput need of a WindowInput. Defined in src/input/shared_window.cpp.
#pragma once

#include <camera/input/window_input.hpp>

#include <type_traits>

CAMKIT_DETAIL_BEGIN

struct UiLink {
    template <typename Adapter, typename = std::enable_if_t<std::is_base_of_v<WindowInput, Adapter>>>
    explicit UiLink(Adapter& adapter) : input(adapter), view(input.view_) {}

    // Takes in the waiting events ahead of the poll.
    void catch_up();
    // Whether that key, pressed now, would move the camera.
    bool would_move(int key, int modifiers) const;
    // With the cursor hidden, and past the point where it could be a click.
    static bool is_any_view_looking(const SharedWindow& shared);

    WindowInput& input;
    View& view;
};

CAMKIT_DETAIL_END
