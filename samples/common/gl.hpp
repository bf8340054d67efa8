// OpenGL's functions, from the loader that the build found.
#pragma once

#ifdef WITH_GLAD
#include <glad/gl.h>
#else
#include <epoxy/gl.h>
#endif
