# Each group is compiled as one object, so that a program links only the groups that it uses.
function(camkit_add_source_group group)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(camkit PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

camkit_add_library(camkit camkit)
set_target_properties(camkit PROPERTIES UNITY_BUILD_MODE GROUP)
camkit_add_source_group(core rotation/*.cpp camera/*.cpp control/*.cpp input/*.cpp path/blend.cpp path/transition.cpp)
camkit_add_source_group(query query/framing.cpp query/picking.cpp)
camkit_add_source_group(culling query/frustum.cpp)
camkit_add_source_group(path path/glide.cpp path/path.cpp path/reshape.cpp path/spline.cpp)
camkit_add_source_group(io io/*.cpp)
# The installed package finds its user's GLM and GLFW for itself.
target_link_libraries(camkit PUBLIC "$<BUILD_INTERFACE:${camkit_glm}>")

if(camkit_glfw)
  # A shared adapter would hold its own copy of a static GLFW, which nobody initializes, and read no input.
  get_target_property(glfw_type ${camkit_glfw} TYPE)
  if(NOT glfw_type STREQUAL "SHARED_LIBRARY")
    set(BUILD_SHARED_LIBS OFF)
  endif()
  camkit_add_library(camkit_glfw glfw glfw/cursor.cpp glfw/input.cpp)
  target_link_libraries(camkit_glfw PUBLIC camkit "$<BUILD_INTERFACE:${camkit_glfw}>")
endif()
