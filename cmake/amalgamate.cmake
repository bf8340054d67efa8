# Writes the library as one header:  cmake -DOUT=camkit.hpp -P cmake/amalgamate.cmake
cmake_policy(VERSION 3.16)
if(NOT OUT)
  message(FATAL_ERROR "Name the file to write: cmake -DOUT=camkit.hpp -P cmake/amalgamate.cmake")
endif()
get_filename_component(camkit_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# Appends a file to `text`, after those of the project's headers that it includes and `done` does not list.
function(camkit_append file)
  get_filename_component(file "${file}" ABSOLUTE)
  if(file IN_LIST done)
    return()
  endif()
  list(APPEND done "${file}")
  file(READ "${file}" content)
  set(own_include "#include (<camera/[^>]+>|\"[^\"]+\")\r?\n")
  string(REGEX MATCHALL "${own_include}" includes "${content}")
  get_filename_component(folder "${file}" DIRECTORY)
  foreach(line IN LISTS includes)
    if(line MATCHES "<(.+)>")
      camkit_append("${camkit_root}/include/${CMAKE_MATCH_1}")
    elseif(line MATCHES "\"(.+)\"")
      camkit_append("${folder}/${CMAKE_MATCH_1}")
    endif()
  endforeach()
  string(REGEX REPLACE "${own_include}|#pragma once\r?\n" "" content "${content}")
  string(REGEX REPLACE "\n\n\n+" "\n\n" content "${content}")
  file(RELATIVE_PATH name "${camkit_root}" "${file}")
  set(text "${text}\n// ---- ${name}\n${content}" PARENT_SCOPE)
  set(done "${done}" PARENT_SCOPE)
endfunction()

# Each section has a guard of its own, so the header can be included again with more macros defined.
macro(camkit_section condition guard)
  string(APPEND text "\n#if ${condition}!defined(CAMKIT_DETAIL_${guard})\n#define CAMKIT_DETAIL_${guard}\n")
  foreach(file IN ITEMS ${ARGN})
    camkit_append("${camkit_root}/${file}")
  endforeach()
  string(APPEND text "\n#endif  // CAMKIT_DETAIL_${guard}\n")
endmacro()

file(GLOB_RECURSE core_sources RELATIVE "${camkit_root}" "${camkit_root}/src/*.cpp")
set(glfw_sources ${core_sources})
list(FILTER core_sources EXCLUDE REGEX "^src/glfw/")
list(FILTER glfw_sources INCLUDE REGEX "^src/glfw/")

file(READ "${camkit_root}/LICENSE" licence)
set(done "")
set(text "/* camkit in one header. It is generated; edit the sources instead. It needs C++17 and GLM.

Before including it,
  #define CAMKIT_IMPLEMENTATION    in exactly one source file
  #define CAMKIT_WITH_GLFW         in that same file, for camkit::GlfwInput
  #define CAMKIT_WITH_SDL          for camkit::SdlInput, on SDL 2 or 3
  #define CAMKIT_WITH_QT           for camkit::QtInput, on Qt 5.15 or 6
  #define CAMKIT_WITH_IMGUI        for the two Dear ImGui calls
  #define CAMKIT_WITH_LEARNOPENGL  for the tutorial-compatible global Camera

${licence}*/
")
camkit_section("" CORE include/camera/camkit.hpp include/camera/detail/adapter_link.hpp include/camera/glfw/input.hpp)
camkit_section("defined(CAMKIT_WITH_SDL) && " SDL include/camera/sdl/input.hpp)
camkit_section("defined(CAMKIT_WITH_QT) && " QT include/camera/qt/input.hpp)
camkit_section("defined(CAMKIT_WITH_IMGUI) && " IMGUI include/camera/input/imgui.hpp)
camkit_section("defined(CAMKIT_IMPLEMENTATION) && " CORE_SOURCES ${core_sources})
camkit_section("defined(CAMKIT_IMPLEMENTATION) && defined(CAMKIT_WITH_GLFW) && " GLFW_SOURCES ${glfw_sources})
camkit_section("defined(CAMKIT_WITH_LEARNOPENGL) && " LEARNOPENGL include/camera/compat/learnopengl.hpp)
file(WRITE "${OUT}" "${text}")
