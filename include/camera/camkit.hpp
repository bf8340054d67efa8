/// @file
/// Includes all of camkit, except the GLFW, SDL and Qt adapters, the Dear ImGui helpers and the LearnOpenGL
/// camera.
#pragma once

#define CAMKIT_VERSION_MAJOR 3  ///< The major version. The build reads all three numbers from here.
#define CAMKIT_VERSION_MINOR 1  ///< The minor version.
#define CAMKIT_VERSION_PATCH 0  ///< The patch version.

#include <camera/angle.hpp>
#include <camera/camera.hpp>
#include <camera/control/built_in.hpp>
#include <camera/control/controller.hpp>
#include <camera/control/fly.hpp>
#include <camera/control/free_look.hpp>
#include <camera/control/input.hpp>
#include <camera/control/navigator.hpp>
#include <camera/control/orbit.hpp>
#include <camera/control/settings.hpp>
#include <camera/control/trackball.hpp>
#include <camera/control/walk.hpp>
#include <camera/error.hpp>
#include <camera/fwd.hpp>
#include <camera/input/window_input.hpp>
#include <camera/lens.hpp>
#include <camera/path/glide.hpp>
#include <camera/path/interpolate.hpp>
#include <camera/path/path.hpp>
#include <camera/path/text.hpp>
#include <camera/path/tum.hpp>
#include <camera/query/framing.hpp>
#include <camera/query/frustum.hpp>
#include <camera/query/picking.hpp>
#include <camera/query/shapes.hpp>
#include <camera/rotation/axis_angle.hpp>
#include <camera/rotation/backend.hpp>
#include <camera/rotation/euler.hpp>
#include <camera/rotation/guarded.hpp>
#include <camera/rotation/trackball.hpp>
