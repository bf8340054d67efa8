camkit_add_library(camkit camkit
  camera/camera.cpp camera/camera_matrices.cpp camera/error.cpp camera/lens.cpp camera/lens_optics.cpp
  rotation/axis_angle.cpp rotation/backend.cpp rotation/euler.cpp rotation/matrix_backend.cpp
  rotation/quaternion_backend.cpp rotation/trackball.cpp
  query/framing.cpp query/frustum.cpp query/picking.cpp
  control/built_in.cpp control/fly.cpp control/free_look.cpp control/grip.cpp control/levelling.cpp
  control/orbit.cpp control/trackball.cpp control/walk.cpp
  input/frame_clock.cpp input/view_input.cpp
  path/glide.cpp path/interpolate.cpp path/path.cpp path/reshape.cpp path/spline.cpp
  io/column_names.cpp io/cut_row.cpp io/fields.cpp io/numbers.cpp io/other_formats.cpp io/rows.cpp
  io/text_reader.cpp io/text_writer.cpp io/tum.cpp io/tum_heading.cpp
)
# The installed package finds its user's GLM and GLFW for itself.
target_link_libraries(camkit PUBLIC "$<BUILD_INTERFACE:${camkit_glm}>")

if(camkit_glfw)
  # A shared adapter would hold its own copy of a static GLFW, which nobody initialises, and read no input.
  get_target_property(glfw_type ${camkit_glfw} TYPE)
  if(NOT glfw_type STREQUAL "SHARED_LIBRARY")
    set(BUILD_SHARED_LIBS OFF)
  endif()
  camkit_add_library(camkit_glfw glfw glfw/cursor.cpp glfw/gamepad.cpp glfw/input.cpp glfw/scroll.cpp)
  target_link_libraries(camkit_glfw PUBLIC camkit "$<BUILD_INTERFACE:${camkit_glfw}>")
endif()
