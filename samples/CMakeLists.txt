if(MSVC)
  set(utf8_manifest common/utf8.manifest)
elseif(WIN32)
  enable_language(RC)
  set(utf8_manifest "${CMAKE_CURRENT_BINARY_DIR}/utf8.rc")
  file(CONFIGURE OUTPUT utf8.rc CONTENT "1 24 \"${CMAKE_CURRENT_SOURCE_DIR}/common/utf8.manifest\"\n")
endif()

function(camkit_add_sample name)
  cmake_parse_arguments(arg "" "" "SOURCES;NEEDS" ${ARGN})
  add_executable(${name} ${arg_SOURCES} ${utf8_manifest})
  camkit_set_flags(${name})
  target_link_libraries(${name} PRIVATE ${arg_NEEDS})
endfunction()

if(EMSCRIPTEN)
  camkit_add_sample(minimal SOURCES minimal.cpp NEEDS camkit::glfw)
  set_target_properties(minimal PROPERTIES SUFFIX .html)
  # One file, so that the page opens without a server. Above -O1 the link needs a newer wasm-opt than
  # some packages of Emscripten come with.
  target_link_options(minimal PRIVATE -O1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sSINGLE_FILE
                                      "--shell-file=${CMAKE_CURRENT_SOURCE_DIR}/minimal.html")
  return()
endif()

include(dependencies.cmake)

add_library(sample_files STATIC common/files.cpp common/image.cpp)
camkit_set_flags(sample_files)
target_link_libraries(sample_files PUBLIC ${camkit_glm} PRIVATE sample_stb)
camkit_add_sample(path_tracer SOURCES path_tracer.cpp NEEDS camkit::camkit sample_files CLI11::CLI11)

if(NOT camkit_glfw)
  message(WARNING "camkit: leaving out the samples that open a window, since there is no GLFW")
  return()
endif()

add_library(sample_common STATIC common/geometry.cpp common/interrupt.cpp common/mesh.cpp common/program.cpp common/render_target.cpp
                                 common/stage.cpp common/ui.cpp common/window.cpp)
camkit_set_flags(sample_common)
target_link_libraries(sample_common PUBLIC sample_files sample_imgui camkit::glfw sample_gl)
target_compile_definitions(sample_common PUBLIC GLFW_INCLUDE_NONE)

# The parts that the tests call too.
add_library(walkthrough_parts STATIC walkthrough/built_in_scene.cpp walkthrough/flight_files.cpp walkthrough/flights.cpp
  walkthrough/keys.cpp walkthrough/keys_file.cpp walkthrough/recording.cpp walkthrough/scene.cpp
  walkthrough/triangle_tree.cpp walkthrough/up.cpp walkthrough/video_command.cpp walkthrough/walk_start.cpp
  walkthrough/unsaved_work.cpp walkthrough/walker.cpp walkthrough/warnings.cpp)
camkit_set_flags(walkthrough_parts)
target_link_libraries(walkthrough_parts PUBLIC sample_common)
camkit_add_sample(walkthrough
  SOURCES walkthrough/frames.cpp walkthrough/keys_panel.cpp walkthrough/main.cpp walkthrough/main_panel.cpp
          walkthrough/panels.cpp walkthrough/pilot.cpp walkthrough/renderer.cpp walkthrough/run.cpp
          walkthrough/model/assemble.cpp walkthrough/model/assimp.cpp walkthrough/model/assimp_input.cpp
          walkthrough/model/gltf.cpp walkthrough/model/gltf_data.cpp walkthrough/model/gltf_materials.cpp
          walkthrough/model/model.cpp walkthrough/model/textures.cpp
  NEEDS walkthrough_parts CLI11::CLI11 assimp::assimp sample_tinygltf)
# GLM's headers take most of a small file's compile time.
set_target_properties(sample_common walkthrough_parts walkthrough PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(common/interrupt.cpp walkthrough/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(sample any_axis editor first_person gimbal_lock)
  camkit_add_sample(${sample} SOURCES ${sample}/main.cpp NEEDS sample_common CLI11::CLI11)
endforeach()
target_sources(first_person PRIVATE first_person/scenery.cpp)
camkit_add_sample(minimal SOURCES minimal.cpp NEEDS camkit::glfw sample_gl)

# CLI11 takes most of these files' compile time, and they do no heavy work themselves.
if(NOT MSVC)
  set_source_files_properties(walkthrough/main.cpp gimbal_lock/main.cpp any_axis/main.cpp editor/main.cpp
                              first_person/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(CAMKIT_INSTALL)
  camkit_set_rpath(walkthrough "${CMAKE_INSTALL_FULL_BINDIR}")
  install(TARGETS walkthrough)
endif()
