// SdlInput with Dear ImGui's own backend for SDL 2. tests/glfw/ has the rules that both adapters share.
#include "../support/imgui_context.hpp"
#include "real_window.hpp"

#include <camera/sdl/imgui.hpp>

#if IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace camkit::test {

TEST_CASE_FIXTURE(RealWindow,
                  "sdl: with Dear ImGui, a look and the wheel work on the scene and not beside it") {
    bool is_in_panel = false;
    SUBCASE("behind the panels") {}
    SUBCASE("in a panel") {
        is_in_panel = true;
    }
    create_imgui_context();
    ImGui_ImplSDL2_InitForOpenGL(window, nullptr);
    SdlInput input(window);
    Input sum;
    const auto settle = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            sync();
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
                ImGui_ImplSDL2_ProcessEvent(&event);
                input.handle(event);
            }
            ImGui_ImplSDL2_NewFrame();
            ImGui::NewFrame();
            if (!is_in_panel) share_with_imgui(input);
            ImGui::SetNextWindowPos({is_in_panel ? 0.0F : 500.0F, 0});
            ImGui::SetNextWindowSize({500, 600});
            ImGui::Begin("panel");
            ImGui::Image(ImTextureID(), {450, 500});
            if (is_in_panel) confine_to_imgui_item(input);
            ImGui::End();
            const Input polled = input.poll();
            for (const auto field : input_fields) sum.*field += polled.*field;
            ImGui::EndFrame();
        }
    };
    for (const int x : {250, 750}) {
        user.move_to(x, 300);
        settle();
        user.wheel(2);
        user.button(Button::right, true);
        settle();
        user.move_by(400, 0);
        settle();
        CHECK(((ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_NoMouse) != 0) == (x == 250));
        user.button(Button::right, false);
        settle();
        CHECK(sum.look_x == 400);
        CHECK(sum.scroll == 2);
        CHECK(!is_captured());
    }
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

}  // namespace camkit::test
