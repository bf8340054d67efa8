# GLM and GLFW: the parent project's target if there is one, else an installed one, else a pinned tag.
# Sets camkit_glm to a target, and camkit_glfw to a target or to nothing.
include(FetchContent)
include("${CMAKE_CURRENT_LIST_DIR}/find_glm.cmake")

camkit_find_glm(camkit_glm)
if(NOT camkit_glm)
  message(STATUS "camkit: GLM is absent; fetching it")
  # Only its headers are wanted, so the folder named has no CMakeLists.txt.
  FetchContent_Declare(glm GIT_REPOSITORY https://github.com/g-truc/glm.git GIT_TAG 1.0.1 GIT_SHALLOW ON
                       SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(glm)
  add_library(camkit_fetched_glm INTERFACE IMPORTED GLOBAL)
  target_include_directories(camkit_fetched_glm INTERFACE "${glm_SOURCE_DIR}")
  set(camkit_glm camkit_fetched_glm)
endif()

if(NOT TARGET glfw)
  find_package(glfw3 3.3 CONFIG QUIET)
endif()
if(NOT TARGET glfw AND CAMKIT_FETCH_GLFW)
  message(STATUS "camkit: GLFW is absent; fetching it (-DCAMKIT_FETCH_GLFW=OFF builds the core alone)")
  FetchContent_Declare(glfw GIT_REPOSITORY https://github.com/glfw/glfw.git GIT_TAG 3.4 GIT_SHALLOW ON)
  set(GLFW_BUILD_DOCS OFF CACHE BOOL "Build GLFW's documentation")
  FetchContent_MakeAvailable(glfw)
endif()
set(camkit_glfw "")
if(TARGET glfw)
  set(camkit_glfw glfw)
else()
  message(STATUS "camkit: GLFW is absent, so there is no camkit::glfw (-DCAMKIT_FETCH_GLFW=ON fetches it)")
endif()
