camkit_add_library(camkit camkit
  camera.cpp camera_matrices.cpp error.cpp lens.cpp
  rotation/axis_angle.cpp rotation/backend.cpp rotation/euler.cpp rotation/matrix_backend.cpp
  rotation/quaternion_backend.cpp rotation/trackball.cpp
  query/cull_avx2.cpp query/cull_portable.cpp query/framing.cpp query/frustum.cpp query/picking.cpp
  control/fly.cpp control/free_look.cpp control/orbit.cpp control/orbiting.cpp control/smoothing.cpp
  control/trackball.cpp control/travel.cpp control/turning.cpp control/walk.cpp
  path/interpolate.cpp path/path.cpp path/rows.cpp path/spline.cpp path/text_reader.cpp
  path/text_writer.cpp path/tum.cpp
)
# The installed package finds its user's GLM and GLFW for itself.
target_link_libraries(camkit PUBLIC "$<BUILD_INTERFACE:${camkit_glm}>")

if(camkit_glfw)
  camkit_add_library(camkit_glfw glfw glfw/gamepad.cpp glfw/input.cpp glfw/scroll.cpp)
  target_link_libraries(camkit_glfw PUBLIC camkit "$<BUILD_INTERFACE:${camkit_glfw}>")
endif()
