#pragma once

#include <imgui.h>

namespace camkit::test {

// One that saves no file, and needs no renderer.
inline void create_imgui_context() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().Fonts->Build();
}

}  // namespace camkit::test
