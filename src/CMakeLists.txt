camkit_add_library(camkit camkit
  rotation/axis_angle.cpp rotation/backend.cpp rotation/euler.cpp rotation/matrix_backend.cpp
  rotation/quaternion_backend.cpp rotation/trackball.cpp
  camera/camera.cpp camera/camera_matrices.cpp camera/error.cpp camera/lens.cpp camera/lens_optics.cpp
  camera/automatic_planes.cpp camera/camera_lens.cpp camera/edit.cpp
  query/framing.cpp query/frustum.cpp query/picking.cpp
  control/autopilot.cpp control/built_in.cpp control/controllers.cpp control/dolly.cpp control/rig.cpp control/steering.cpp
  control/common/frame_input.cpp control/common/pan_and_zoom.cpp control/common/rules.cpp control/common/turning.cpp
  control/orbiting/ball.cpp control/orbiting/coast.cpp control/orbiting/orbiting.cpp control/orbiting/phases.cpp
  control/orbiting/surface.cpp control/travelling/travelling.cpp control/follow/boom.cpp control/follow/follower.cpp
  control/follow/mount.cpp
  control/limits/bounds.cpp control/limits/floor.cpp control/limits/ground.cpp control/limits/limits.cpp
  input/bindings.cpp input/frame_clock.cpp input/keyboard.cpp input/mouse.cpp input/pad.cpp input/pads.cpp
  input/absolute_pointer.cpp input/fingers.cpp input/gestures.cpp input/platform.cpp
  input/shared_window.cpp input/window_input.cpp
  path/between.cpp path/blend.cpp path/inherited_velocity.cpp path/glide.cpp path/interpolate.cpp path/path.cpp
  path/reshape.cpp path/route.cpp path/spline.cpp path/transition.cpp
  io/column_names.cpp io/cut_row.cpp io/fields.cpp io/numbers.cpp io/other_formats.cpp io/rows.cpp
  io/text_reader.cpp io/text_writer.cpp io/tum.cpp io/tum_heading.cpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # A frame is many short functions. Inlining them takes a quarter off its time, and the alignment keeps that
  # time from moving with every edit elsewhere.
  target_compile_options(camkit PRIVATE $<$<CONFIG:Release>:-fno-trapping-math -frename-registers
                         -finline-limit=3000 --param=inline-unit-growth=400
                         --param=large-function-growth=1000 --param=large-stack-frame-growth=5000 -falign-functions=64>)
endif()
# The installed package finds its user's GLM and GLFW for itself.
target_link_libraries(camkit PUBLIC "$<BUILD_INTERFACE:${camkit_glm}>")

if(camkit_glfw)
  # A shared adapter would hold its own copy of a static GLFW, which nobody initialises, and read no input.
  get_target_property(glfw_type ${camkit_glfw} TYPE)
  if(NOT glfw_type STREQUAL "SHARED_LIBRARY")
    set(BUILD_SHARED_LIBS OFF)
  endif()
  camkit_add_library(camkit_glfw glfw glfw/cursor.cpp glfw/gamepad.cpp glfw/input.cpp)
  target_link_libraries(camkit_glfw PUBLIC camkit "$<BUILD_INTERFACE:${camkit_glfw}>")
endif()
