// GLFW without any OpenGL header.
#pragma once

#ifdef GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#else
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#undef GLFW_INCLUDE_NONE
#endif
