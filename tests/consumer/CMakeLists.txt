# camkit as other people's programs and builds meet it.
add_executable(tutorial_program tutorial_program.cpp)
camkit_set_flags(tutorial_program)
target_include_directories(tutorial_program PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(tutorial_program PRIVATE ${camkit_glm})
add_test(NAME consumer/tutorial_program COMMAND tutorial_program)

add_test(NAME consumer/port_version COMMAND "${CMAKE_COMMAND}" -E cat "${PROJECT_SOURCE_DIR}/cmake/vcpkg/camkit/vcpkg.json")
set_tests_properties(consumer/port_version PROPERTIES PASS_REGULAR_EXPRESSION "\"version\": \"${PROJECT_VERSION}\"")

if(NOT TARGET e2e_tests OR NOT CAMKIT_INSTALL)
  return()
endif()

# The scripts build these themselves. Here they meet the warnings and clang-tidy.
add_library(script_sources OBJECT app/fly.cpp app/main.cpp probe.cpp ../fuzz/readers_fuzz.cpp)
camkit_set_flags(script_sources)
target_link_libraries(script_sources PRIVATE camkit::glfw)

function(camkit_test_script script label)
  foreach(case IN LISTS ARGN)
    add_test(NAME ${script}/${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" ${case})
    set_tests_properties(${script}/${case} PROPERTIES LABELS "${label}" SKIP_RETURN_CODE 77 TIMEOUT 3600
                                                      ENVIRONMENT "CAMKIT_BUILD_DIR=${PROJECT_BINARY_DIR}")
  endforeach()
endfunction()
camkit_test_script(student quick old_standard old_libraries wrong_types several_files implementation_before_glfw visual_studio)
camkit_test_script(student slow windows_programs)
camkit_test_script(builds slow code_page single_header)
camkit_test_script(packages slow switches side_by_side vcpkg_port conan_recipe)
camkit_test_script(routes slow one_header installed subdirectory shared fetch readme_program bare_machine listed_first fetched_glfw fetched_samples)
camkit_test_script(builds slow headers clang_cxx20 no_exceptions sanitizers adapter_memory fast_math glm_macros xlib
                               aligned_avx2 newer_libraries newer_glm_macros wayland sdl_2 sdl_3 both_sdls qt_5 qt_6 qt_wayland vulkan
                               imgui_newest imgui_docking touch_events)
camkit_test_script(platforms slow libcxx macos arm64 windows_32 wine_static wine_shared browser workflow)

add_test(NAME fuzz/readers COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/../fuzz/run.sh" 60)
set_tests_properties(fuzz/readers PROPERTIES LABELS slow)
