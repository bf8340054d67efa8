/// @file
/// SdlInput, and the two calls that share its input with Dear ImGui.
#pragma once

#include <camera/input/imgui.hpp>
#include <camera/sdl/input.hpp>
