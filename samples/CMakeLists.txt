# A sample whose libraries are absent is left out with a warning, so that the rest still builds.
find_package(PkgConfig QUIET)
find_package(CLI11 CONFIG QUIET)
find_package(assimp CONFIG QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(epoxy QUIET IMPORTED_TARGET GLOBAL epoxy)
  pkg_check_modules(stb QUIET IMPORTED_TARGET GLOBAL stb)
  pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui)
endif()

function(camkit_add_sample name)
  cmake_parse_arguments(arg "" "" "SOURCES;NEEDS" ${ARGN})
  foreach(library IN LISTS arg_NEEDS)
    if(NOT TARGET ${library})
      message(WARNING "camkit: leaving out ${name}, which needs ${library}")
      return()
    endif()
  endforeach()
  if(name STREQUAL "sample_common")
    add_library(${name} STATIC ${arg_SOURCES})
  else()
    add_executable(${name} ${arg_SOURCES})
  endif()
  camkit_set_flags(${name})
  target_link_libraries(${name} PUBLIC ${arg_NEEDS})
endfunction()

camkit_add_sample(sample_common
  SOURCES common/files.cpp common/geometry.cpp common/image.cpp common/mesh.cpp common/program.cpp
          common/stage.cpp common/ui.cpp common/window.cpp
  NEEDS PkgConfig::imgui camkit::glfw PkgConfig::epoxy PkgConfig::stb)
if(TARGET sample_common)
  target_include_directories(sample_common SYSTEM PUBLIC ${imgui_INCLUDEDIR}/backends)
  target_compile_definitions(sample_common PUBLIC GLFW_INCLUDE_NONE)
  target_link_libraries(sample_common PUBLIC ${CMAKE_DL_LIBS})
endif()

camkit_add_sample(walkthrough
  SOURCES walkthrough/flights.cpp walkthrough/main.cpp walkthrough/model.cpp walkthrough/panel.cpp
          walkthrough/pilot.cpp walkthrough/run.cpp walkthrough/scene.cpp
  NEEDS sample_common CLI11::CLI11 assimp::assimp)
camkit_add_sample(gimbal_lock SOURCES gimbal_lock/main.cpp NEEDS sample_common CLI11::CLI11)
camkit_add_sample(any_axis SOURCES any_axis/main.cpp NEEDS sample_common CLI11::CLI11)
camkit_add_sample(minimal SOURCES minimal.cpp NEEDS camkit::glfw PkgConfig::epoxy)

if(stb_FOUND)
  add_library(stb_headers INTERFACE)
  target_include_directories(stb_headers SYSTEM INTERFACE ${stb_INCLUDE_DIRS})
endif()
camkit_add_sample(path_tracer SOURCES path_tracer.cpp NEEDS camkit::camkit CLI11::CLI11 stb_headers)

# CLI11 takes most of these files' compile time, and they do no heavy work themselves.
if(NOT MSVC)
  set_source_files_properties(walkthrough/main.cpp gimbal_lock/main.cpp any_axis/main.cpp
                              PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(CAMKIT_INSTALL AND TARGET walkthrough)
  camkit_set_rpath(walkthrough "${CMAKE_INSTALL_FULL_BINDIR}")
  install(TARGETS walkthrough)
endif()
