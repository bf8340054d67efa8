# The flags of camkit's own targets. All are private, so none reaches a project that links camkit.
function(camkit_set_flags target)
  target_compile_features(${target} PUBLIC cxx_std_17)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive-)
  elseif(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  endif()
endfunction()

function(camkit_set_library_flags target)
  camkit_set_flags(${target})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                              "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # One compiler run for all its files, since GLM's headers take most of a small file's time.
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET default UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT MSVC)
    # Fused multiply-adds would round differently from one processor to the next. Nothing here reads errno.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Without this, position-independent code keeps the library's functions from inlining one another.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

function(camkit_add_library target exported_name)
  add_library(${target} ${ARGN})
  add_library(camkit::${exported_name} ALIAS ${target})
  camkit_set_library_flags(${target})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${exported_name}
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION}
    # Classes may change size in any minor version.
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

# Lets an installed target find camkit's shared libraries wherever the prefix is moved.
function(camkit_set_rpath target destination)
  file(RELATIVE_PATH to_libraries "${destination}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  if(APPLE)
    set(here "@loader_path")
  else()
    set(here "$ORIGIN")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "${here}/${to_libraries}")
  set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()
