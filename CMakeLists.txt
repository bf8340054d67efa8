cmake_minimum_required(VERSION 3.21)
project(camkit VERSION 1.0.0 DESCRIPTION "FPS and free-look cameras on GLM" LANGUAGES CXX)

option(CAMKIT_BUILD_SAMPLES "Build the sample programs" ${PROJECT_IS_TOP_LEVEL})
option(CAMKIT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CAMKIT_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(CAMKIT_FETCH_GLFW "Fetch GLFW if it is absent, rather than leave the adapter out" ${CAMKIT_BUILD_SAMPLES})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 17 CACHE STRING "C++ standard")
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
add_subdirectory(src)

