# Tests in real windows. Each program gets an X server of its own, so it never touches the desktop.
find_package(X11 QUIET)
find_program(XVFB_RUN xvfb-run)
if(NOT (TARGET camkit::glfw AND TARGET X11::Xtst AND TARGET X11::Xrandr AND XVFB_RUN))
  message(STATUS "camkit: leaving out the window tests, which need GLFW, XTest, Xrandr and xvfb-run")
  return()
endif()

# Each starts its search for a free display at another number, so that two can run at once.
function(camkit_test_in_window name)
  get_property(earlier GLOBAL PROPERTY camkit_window_tests)
  set_property(GLOBAL APPEND PROPERTY camkit_window_tests ${name})
  list(LENGTH earlier count)
  math(EXPR display "300 + 10 * ${count}")
  add_test(NAME ${name} COMMAND "${XVFB_RUN}" -n ${display} -a -s "-screen 0 2200x900x24 -nolisten tcp -noreset" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600
    ENVIRONMENT "XDG_SESSION_TYPE=x11;LIBGL_ALWAYS_SOFTWARE=1")
endfunction()

add_library(test_desktop STATIC support/desktop.cpp glfw/real_window.cpp)
camkit_set_flags(test_desktop)
target_link_libraries(test_desktop PUBLIC camkit::glfw test_main X11::X11 X11::Xtst)
target_compile_definitions(test_desktop PUBLIC GLFW_INCLUDE_NONE)

camkit_add_tests(adapter_tests NEEDS test_desktop
  SOURCES adapters/cursor_test.cpp adapters/events_test.cpp glfw/cursor_position_test.cpp
          glfw/gamepad_test.cpp glfw/input_test.cpp
          glfw/views_test.cpp)
camkit_test_in_window(adapter/x11 $<TARGET_FILE:adapter_tests> --test-case-exclude=events:*)
camkit_test_in_window(adapter/events $<TARGET_FILE:adapter_tests> --test-case=events:*)

camkit_add_tests(window_manager_tests SOURCES glfw/window_manager_test.cpp NEEDS test_desktop)
camkit_test_in_window(adapter/window_manager "${CMAKE_CURRENT_SOURCE_DIR}/support/with_openbox.sh" $<TARGET_FILE:window_manager_tests>)

camkit_add_tests(wayland_tests SOURCES glfw/wayland_test.cpp NEEDS test_desktop)  # consumer/builds.sh runs it

if(NOT TARGET walkthrough)
  return()
endif()
target_sources(adapter_tests PRIVATE glfw/imgui_test.cpp glfw/imgui_editor_test.cpp glfw/callbacks_test.cpp
                                     glfw/own_cursor_code_test.cpp)
target_link_libraries(adapter_tests PRIVATE sample_imgui)

camkit_add_tests(e2e_tests
  SOURCES e2e/editor_test.cpp e2e/files_test.cpp e2e/first_person_test.cpp e2e/flights_test.cpp e2e/gltf_test.cpp e2e/lessons_test.cpp
          e2e/models_test.cpp e2e/opengl_test.cpp e2e/program.cpp e2e/viewer_test.cpp e2e/walkthrough_test.cpp
          e2e/keyed_flights_test.cpp e2e/walking_test.cpp
  NEEDS test_desktop walkthrough_parts)
target_compile_definitions(e2e_tests PRIVATE CAMKIT_SAMPLES_DIR="$<TARGET_FILE_DIR:walkthrough>")
add_dependencies(e2e_tests walkthrough minimal gimbal_lock any_axis path_tracer editor first_person)
foreach(group opengl walkthrough viewer flights files models gltf lessons editor first_person keys walking long)
  camkit_test_in_window(e2e/${group} $<TARGET_FILE:e2e_tests> --test-case=${group}:*)
endforeach()
# These spend most of their time waiting for frames that are drawn in software.
set_tests_properties(e2e/walkthrough e2e/viewer e2e/flights e2e/editor e2e/first_person e2e/keys e2e/long
                     PROPERTIES LABELS "slow;real_time")
