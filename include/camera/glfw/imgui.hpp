/// @file
/// GlfwInput, and the two calls that share its input with Dear ImGui.
#pragma once

#include <camera/glfw/input.hpp>
#include <camera/input/imgui.hpp>
