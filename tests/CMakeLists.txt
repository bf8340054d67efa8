find_package(doctest CONFIG QUIET)
if(NOT TARGET doctest::doctest)
  camkit_fetch_sources(doctest doctest/doctest v2.4.12 GIT_SHALLOW ON)
  camkit_add_header_library(doctest::doctest "${doctest_SOURCE_DIR}")
endif()

if(NOT WIN32)  # Windows looks for a DLL beside the program, so there the tests stay in bin/
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
endif()

add_library(test_main STATIC support/main.cpp)
camkit_set_flags(test_main)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                            CAMKIT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
# Tests spend their time in the library, and optimising them would take longer than running them.
target_compile_options(test_main PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

if(MSVC)
  target_compile_options(test_main PUBLIC /bigobj)
elseif(MINGW)
  target_compile_options(test_main PUBLIC -Wa,-mbig-obj)
endif()
# Apple's libc++ needs the real stream headers where doctest would only declare them.
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_USE_STD_HEADERS)

function(camkit_add_tests name)
  cmake_parse_arguments(arg "" "" "SOURCES;NEEDS" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  camkit_set_flags(${name})
  target_link_libraries(${name} PRIVATE test_main ${arg_NEEDS})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endfunction()

set(core_test_sources
  angle_test.cpp bad_numbers_test.cpp drift_test.cpp
  camera/camera_test.cpp camera/defaults_test.cpp camera/lens_test.cpp camera/off_centre_test.cpp camera/pose_test.cpp
  rotation/axis_angle_test.cpp rotation/backend_test.cpp rotation/euler_test.cpp rotation/guarded_test.cpp
  rotation/trackball_test.cpp
  query/clip_planes_test.cpp query/framing_test.cpp query/frustum_test.cpp query/picking_test.cpp
  control/beside_the_app_test.cpp control/editor_test.cpp control/every_controller_test.cpp control/fit_to_test.cpp
  control/glide_to_test.cpp control/limits_test.cpp control/looking_test.cpp control/momentum_test.cpp
  control/navigator_test.cpp control/random_sessions_test.cpp control/recorded_poses_test.cpp control/scale_test.cpp
  control/nudge_test.cpp control/planes_and_scene_test.cpp control/show_test.cpp control/smoothing_test.cpp
  control/aiming_and_fixed_steps_test.cpp control/travel_test.cpp
  control/boom_test.cpp control/coast_test.cpp control/follow_test.cpp
  control/hero_test.cpp control/zoom_to_test.cpp control/editor_limits_test.cpp
  control/ground_test.cpp control/orbiting_test.cpp control/pick_test.cpp
  input/clock_wheel_and_pad_test.cpp input/jumps_and_sticking_test.cpp input/gestures_test.cpp
  input/keys_test.cpp input/views_test.cpp input/window_input_test.cpp
  path/glide_test.cpp path/interpolate_test.cpp path/path_test.cpp path/reshape_test.cpp path/route_test.cpp
  io/text_test.cpp io/tum_header_test.cpp io/tum_test.cpp
  compat/learnopengl_test.cpp)

camkit_add_tests(core_tests SOURCES ${core_test_sources} input/platform_models_test.cpp query/cull_paths_test.cpp NEEDS camkit::camkit)
if(NOT MSVC)
  target_compile_options(core_tests PRIVATE -ffp-contract=off)  # as the library, whose culling paths it compiles
endif()
add_test(NAME core/all COMMAND core_tests)
add_test(NAME core/full_endurance COMMAND core_tests --test-case=endurance*)
set_tests_properties(core/full_endurance PROPERTIES LABELS slow ENVIRONMENT CAMKIT_FULL_ENDURANCE=1)

camkit_add_tests(locale_tests SOURCES io/locale_test.cpp NEEDS camkit::camkit)
add_test(NAME locale/text COMMAND locale_tests)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME locale/make COMMAND localedef -i de_DE -f UTF-8 "${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8")
  set_tests_properties(locale/make PROPERTIES FIXTURES_SETUP german)
  set_tests_properties(locale/text PROPERTIES FIXTURES_REQUIRED german ENVIRONMENT "LOCPATH=${CMAKE_CURRENT_BINARY_DIR}")
endif()

camkit_add_tests(law_tests SOURCES laws/laws_test.cpp NEEDS camkit::camkit)
if(NOT MSVC)  # unlike the others, these spend their time in their own checks
  set_source_files_properties(laws/laws_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
add_test(NAME laws/quick COMMAND law_tests)
add_test(NAME laws/long COMMAND law_tests)
set_tests_properties(laws/long PROPERTIES LABELS slow ENVIRONMENT CAMKIT_FULL_ENDURANCE=1)

# The same tests again, with nothing but the generated header.
file(GLOB_RECURSE library_files "${PROJECT_SOURCE_DIR}/include/*" "${PROJECT_SOURCE_DIR}/src/*")
set(single_header_dir "${CMAKE_CURRENT_BINARY_DIR}/single_header")
add_custom_command(OUTPUT "${single_header_dir}/camkit.hpp" DEPENDS ${library_files} ../cmake/amalgamate.cmake
  COMMAND "${CMAKE_COMMAND}" "-DOUT=${single_header_dir}/camkit.hpp" -P "${PROJECT_SOURCE_DIR}/cmake/amalgamate.cmake"
  VERBATIM)
add_library(single_header STATIC EXCLUDE_FROM_ALL support/single_header.cpp "${single_header_dir}/camkit.hpp")
camkit_set_flags(single_header)
target_include_directories(single_header PUBLIC "${single_header_dir}")
target_compile_definitions(single_header PUBLIC CAMKIT_TEST_SINGLE_HEADER)
target_link_libraries(single_header PUBLIC ${camkit_glm})
camkit_add_tests(single_header_tests SOURCES ${core_test_sources} NEEDS single_header)
set_target_properties(single_header_tests PROPERTIES EXCLUDE_FROM_ALL ON)  # consumer/builds.sh runs it

if(WIN32)  # a program cannot replace operator new inside a DLL
  camkit_add_tests(allocation_tests SOURCES control/allocation_test.cpp NEEDS single_header)
else()
  camkit_add_tests(allocation_tests SOURCES control/allocation_test.cpp NEEDS camkit::camkit)
endif()
add_test(NAME allocation COMMAND allocation_tests)

include(real_windows.cmake)
add_subdirectory(consumer)
add_subdirectory(bench)
add_subdirectory(docs)
