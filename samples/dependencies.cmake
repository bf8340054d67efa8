# What the samples need beside camkit. What is installed is used, and what is absent is fetched.
# Defines sample_gl, sample_stb, sample_imgui, sample_tinygltf, CLI11::CLI11 and assimp::assimp.
if(NOT CMAKE_CROSSCOMPILING)  # where pkg-config would name the host's libraries
  find_package(PkgConfig QUIET)
endif()
if(PkgConfig_FOUND)
  foreach(library epoxy stb imgui tinygltf nlohmann_json draco)
    pkg_check_modules(pc_${library} QUIET IMPORTED_TARGET GLOBAL ${library})
  endforeach()
endif()

# Builds a library that comes as headers, from the few lines of source that it asks for.
function(camkit_build_from_headers target folder source)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "${source}")
  add_library(${target} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
  # These libraries call C functions that Visual Studio's /sdl option rejects.
  target_compile_definitions(${target} PRIVATE $<$<PLATFORM_ID:Windows>:_CRT_SECURE_NO_WARNINGS>)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF COMPILE_WARNING_AS_ERROR OFF)
endfunction()

set(stb_folder ${pc_stb_INCLUDE_DIRS})
if(NOT pc_stb_FOUND)
  camkit_fetch_sources(stb nothings/stb 5c205738c191bcb0abc65c4febfa9bd25ff35234)  # it has no tags
  set(stb_folder "${stb_SOURCE_DIR}")
endif()
camkit_build_from_headers(sample_stb "${stb_folder}" [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])

find_package(CLI11 CONFIG QUIET)
if(NOT TARGET CLI11::CLI11)
  camkit_fetch_sources(cli11 CLIUtils/CLI11 v2.4.1 GIT_SHALLOW ON)
  camkit_add_header_library(CLI11::CLI11 "${cli11_SOURCE_DIR}/include")
endif()

if(NOT camkit_glfw)
  return()
endif()

add_library(sample_gl INTERFACE)
if(pc_epoxy_FOUND)
  target_link_libraries(sample_gl INTERFACE PkgConfig::pc_epoxy)
  target_compile_definitions(sample_gl INTERFACE WITH_EPOXY)
else()
  # epoxy has no CMake build. GLFW's sources come with glad, a loader in one header.
  camkit_fetch_glfw_sources()
  camkit_build_from_headers(sample_glad "${glfw_SOURCE_DIR}/deps" "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
  target_compile_definitions(sample_glad PUBLIC WITH_GLAD)
  target_link_libraries(sample_gl INTERFACE sample_glad)
endif()

set(CAMKIT_IMGUI_TAG "" CACHE STRING "A Dear ImGui to fetch in place of the installed one")
if(NOT CAMKIT_IMGUI_TAG)
  find_package(imgui CONFIG QUIET)
endif()
if(TARGET imgui::imgui)
  add_library(sample_imgui INTERFACE)
  target_link_libraries(sample_imgui INTERFACE imgui::imgui)
elseif(pc_imgui_FOUND AND NOT CAMKIT_IMGUI_TAG)
  camkit_add_header_library(sample_imgui "${pc_imgui_INCLUDEDIR}/backends")
  target_link_libraries(sample_imgui INTERFACE PkgConfig::pc_imgui ${camkit_glfw} ${CMAKE_DL_LIBS})
else()
  if(NOT CAMKIT_IMGUI_TAG)
    set(CAMKIT_IMGUI_TAG v1.90.1)
  endif()
  camkit_fetch_sources(imgui ocornut/imgui ${CAMKIT_IMGUI_TAG} GIT_SHALLOW ON)
  set(sources imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_glfw backends/imgui_impl_opengl3)
  list(TRANSFORM sources REPLACE ".+" "${imgui_SOURCE_DIR}/\\0.cpp")
  add_library(sample_imgui STATIC ${sources})
  target_include_directories(sample_imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends")
  target_compile_definitions(sample_imgui PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(sample_imgui PRIVATE ${camkit_glfw} ${CMAKE_DL_LIBS} $<$<PLATFORM_ID:Linux>:X11>)
endif()

# It is built here, since a packaged tinygltf may lack Draco.
set(tinygltf_folder ${pc_tinygltf_INCLUDEDIR})
if(NOT (pc_tinygltf_FOUND AND pc_nlohmann_json_FOUND))
  camkit_fetch_sources(tinygltf syoyo/tinygltf v2.9.3 GIT_SHALLOW ON)
  set(tinygltf_folder "${tinygltf_SOURCE_DIR}")
endif()
camkit_build_from_headers(sample_tinygltf "${tinygltf_folder}" "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
target_compile_definitions(sample_tinygltf PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
target_compile_features(sample_tinygltf PRIVATE cxx_std_17)
target_compile_options(sample_tinygltf PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)  # -O3 takes far longer to build
if(pc_draco_FOUND)
  target_compile_definitions(sample_tinygltf PUBLIC TINYGLTF_ENABLE_DRACO)
  target_link_libraries(sample_tinygltf PRIVATE PkgConfig::pc_draco)
endif()

# With all its formats assimp would take several times as long to build as everything else.
function(camkit_build_assimp)
  camkit_fetch_sources(assimp assimp/assimp v5.4.3 GIT_SHALLOW ON)
  foreach(option BUILD_ALL_IMPORTERS_BY_DEFAULT BUILD_TESTS INSTALL WARNINGS_AS_ERRORS INJECT_DEBUG_POSTFIX)
    set(ASSIMP_${option} OFF CACHE BOOL "")
  endforeach()
  foreach(option NO_EXPORT BUILD_OBJ_IMPORTER BUILD_GLTF_IMPORTER BUILD_COLLADA_IMPORTER BUILD_PLY_IMPORTER
                 BUILD_STL_IMPORTER)
    set(ASSIMP_${option} ON CACHE BOOL "")
  endforeach()
  if(NOT APPLE)  # macOS has a zlib, and only Linux users may lack its headers
    set(ASSIMP_BUILD_ZLIB ON CACHE BOOL "")
  endif()
  set(BUILD_SHARED_LIBS OFF)
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  add_subdirectory("${assimp_SOURCE_DIR}" "${assimp_BINARY_DIR}" EXCLUDE_FROM_ALL)
  get_target_property(headers assimp INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(assimp PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
endfunction()

find_package(assimp CONFIG QUIET)
if(NOT TARGET assimp::assimp)
  camkit_build_assimp()
endif()
