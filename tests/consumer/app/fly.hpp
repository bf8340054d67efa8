#pragma once

#ifdef ONE_HEADER
#include <camkit.hpp>
#else
#include <camera/camkit.hpp>
#include <camera/glfw/input.hpp>
#endif

// Scrolls two notches: in a real window if there is GLFW, and by hand if not.
void fly_ahead(camkit::Camera& camera);
