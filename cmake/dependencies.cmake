# GLM and GLFW: the parent project's if it has them, else installed ones, else pinned tags.
# Sets camkit_glm to a target, and camkit_glfw to a target or to nothing.
include(FetchContent)
include("${CMAKE_CURRENT_LIST_DIR}/find_glm.cmake")

# Fetches a pinned tag and sets <name>_SOURCE_DIR. The subfolder named does not exist, so nothing is built.
macro(camkit_fetch_sources name repository tag)
  if(NOT CAMKIT_ALLOW_FETCH)
    message(FATAL_ERROR "camkit: ${name} is not installed, and CAMKIT_ALLOW_FETCH is off. Install it; only GLM is "
                        "needed with CAMKIT_BUILD_SAMPLES and CAMKIT_BUILD_TESTS off.")
  endif()
  message(STATUS "camkit: fetching ${name} ${tag}")
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       SOURCE_SUBDIR sources-only ${ARGN})
  FetchContent_MakeAvailable(${name})
endmacro()

function(camkit_add_header_library target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${folder}")
endfunction()

# A parent may have declared its own GLM and GLFW, and listed camkit first in FetchContent_MakeAvailable.
# FetchContent has no command that asks whether a name is declared, so this reads its property.
foreach(name glm glfw glfw3)
  get_property(is_declared GLOBAL PROPERTY _FetchContent_${name}_savedDetails DEFINED)
  string(REPLACE "3" "" target ${name})
  if(is_declared AND NOT TARGET ${target})
    FetchContent_MakeAvailable(${name})
  endif()
endforeach()

camkit_find_glm(camkit_glm)
if(NOT camkit_glm)
  camkit_fetch_sources(glm g-truc/glm 1.0.1 GIT_SHALLOW ON)
  camkit_add_header_library(camkit_fetched_glm "${glm_SOURCE_DIR}")
  set(camkit_glm camkit_fetched_glm)
endif()

macro(camkit_fetch_glfw_sources)
  camkit_fetch_sources(glfw glfw/glfw 3.4 GIT_SHALLOW ON)
endmacro()

# Static and not installed, so that it adds nothing to the user's install. A value that the user set stays.
function(camkit_build_glfw)
  camkit_fetch_glfw_sources()
  foreach(option GLFW_BUILD_DOCS GLFW_BUILD_WAYLAND GLFW_INSTALL)
    set(${option} OFF CACHE BOOL "")
  endforeach()
  set(GLFW_LIBRARY_TYPE STATIC CACHE STRING "")
  add_subdirectory("${glfw_SOURCE_DIR}" "${glfw_BINARY_DIR}")
endfunction()

# A GLFW that is added after camkit has taken the installed one would be a second copy in the program.
function(camkit_check_for_second_glfw)
  if(TARGET glfw)
    get_target_property(is_installed glfw IMPORTED)
    if(NOT is_installed)
      message(WARNING "camkit::glfw uses the installed GLFW, but this project builds its own, so the adapter "
                      "may read no input. Add glm and glfw before camkit.")
    endif()
  endif()
endfunction()

set(camkit_glfw "")
if(NOT CAMKIT_WITH_GLFW)
  return()
endif()
if(EMSCRIPTEN AND NOT TARGET glfw)
  add_library(glfw INTERFACE IMPORTED GLOBAL)
  target_link_options(glfw INTERFACE -sUSE_GLFW=3)
endif()
if(NOT TARGET glfw)
  find_package(glfw3 3.3 CONFIG QUIET)
  if(TARGET glfw)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL camkit_check_for_second_glfw)
  elseif(CAMKIT_FETCH_GLFW)
    camkit_build_glfw()
  endif()
endif()
if(TARGET glfw)
  set(camkit_glfw glfw)
else()
  message(NOTICE "camkit: GLFW is absent, so there is no camkit::glfw. To get it, install GLFW 3.3 or later, define a "
                 "glfw target before camkit, or set CAMKIT_FETCH_GLFW=ON. CAMKIT_WITH_GLFW=OFF silences this.")
endif()
