# The manual's code and commands are run from the manual itself. Each block becomes a file in blocks/ that is named
# after its heading: the second C++ block under "Set the lens" is set_the_lens_2.inc. Others end in .sh and .cmake.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(blocks "${CMAKE_CURRENT_BINARY_DIR}/blocks")
set(names "")
foreach(page IN LISTS pages)
  file(READ "${page}" rest)
  while(rest MATCHES "```([a-z]+)\r?\n([^`]*)```")
    string(REPLACE "cpp" "inc" ending "${CMAKE_MATCH_1}")
    set(code "${CMAKE_MATCH_2}")
    string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
    string(LENGTH "${CMAKE_MATCH_0}" length)
    string(SUBSTRING "${rest}" 0 ${start} before)
    math(EXPR start "${start} + ${length}")
    string(SUBSTRING "${rest}" ${start} -1 rest)
    if("\n${before}" MATCHES ".*\n#+ ([^\r\n]+)")
      string(TOLOWER "${CMAKE_MATCH_1}" heading)
      string(REGEX REPLACE "[^a-z0-9]+" "_" heading "${heading}")
    endif()
    set(name ${heading}.${ending})
    set(count 1)
    while(name IN_LIST names)
      math(EXPR count "${count} + 1")
      set(name ${heading}_${count}.${ending})
    endwhile()
    list(APPEND names ${name})
    file(CONFIGURE OUTPUT "${blocks}/${name}" CONTENT "@code@" @ONLY)
  endwhile()
endforeach()
list(FILTER names EXCLUDE REGEX "[.]text$")
list(JOIN names "\n" names)
file(CONFIGURE OUTPUT "${blocks}/names.txt" CONTENT "@names@\n" @ONLY)

# Each row of api.md that has a type and a default becomes a check. The table's first cell names its struct.
file(READ "${PROJECT_SOURCE_DIR}/docs/api.md" api)
string(REGEX MATCHALL "\n[|] `[A-Za-z_:]+`[^|\n]*[|] (Type [|] Default|`[^`]+` [|] `[^`]+`) [|]" rows "${api}")
set(checks "")
foreach(row IN LISTS rows)
  if(row MATCHES "`(.+)`.*Type [|] Default")
    set(owner "${CMAKE_MATCH_1}")
  elseif(row MATCHES "`(.+)` [|] `(.+)` [|] `(.+)`")
    string(APPEND checks "check_row<${CMAKE_MATCH_2}>(\"${CMAKE_MATCH_1}\", ${owner}().${CMAKE_MATCH_1}, ${CMAKE_MATCH_3});\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT "${blocks}/api_defaults.inc" CONTENT "@checks@" @ONLY)

function(camkit_add_snippet_tests name)
  camkit_add_tests(${name} ${ARGN})
  target_include_directories(${name} SYSTEM PRIVATE "${blocks}")  # so that the project's style is not asked of them
endfunction()
camkit_add_snippet_tests(recipe_tests SOURCES feel_recipes_test.cpp recipes_test.cpp tables_test.cpp viewer_recipes_test.cpp NEEDS camkit::camkit)
add_test(NAME docs/recipes COMMAND recipe_tests)

if(NOT TARGET e2e_tests)
  return()
endif()
find_package(Threads REQUIRED)
camkit_add_snippet_tests(guide_tests SOURCES game_page_test.cpp game_recipes_test.cpp games_test.cpp guide_test.cpp integrating_test.cpp window_recipes_test.cpp
                         NEEDS test_desktop sample_imgui Threads::Threads)
target_compile_definitions(guide_tests PRIVATE CAMKIT_BLOCKS_DIR="${blocks}")
camkit_test_in_window(docs/guide $<TARGET_FILE:guide_tests>)

find_package(SDL2 CONFIG QUIET)
if(TARGET SDL2::SDL2)  # consumer/builds.sh runs the same on SDL 3
  camkit_add_snippet_tests(sdl_tests NEEDS camkit::camkit SDL2::SDL2 X11::X11 X11::Xtst
    SOURCES ../adapters/cursor_test.cpp ../adapters/events_test.cpp ../sdl/input_test.cpp ../sdl/real_window.cpp ../support/desktop.cpp)
  if(pc_imgui_FOUND AND NOT TARGET imgui::imgui AND NOT CAMKIT_IMGUI_TAG)  # Debian's, which has the backend for SDL 2
    target_sources(sdl_tests PRIVATE ../sdl/imgui_test.cpp)
    target_link_libraries(sdl_tests PRIVATE sample_imgui)
  endif()
  target_compile_definitions(sdl_tests PRIVATE TESTED_SDL=2)
  # routes.sh builds this itself. Here it meets the warnings and clang-tidy.
  add_library(readme_with_sdl OBJECT ../consumer/readme_with_sdl.cpp)
  camkit_set_flags(readme_with_sdl)
  target_include_directories(readme_with_sdl SYSTEM PRIVATE "${blocks}")
  target_link_libraries(readme_with_sdl PRIVATE camkit::camkit SDL2::SDL2)
  add_dependencies(sdl_tests readme_with_sdl)
  set_target_properties(sdl_tests readme_with_sdl PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

find_package(Qt6 CONFIG QUIET COMPONENTS Widgets OpenGLWidgets)
if(TARGET Qt6::OpenGLWidgets)  # consumer/builds.sh runs the same on Qt 5
  camkit_add_snippet_tests(qt_tests NEEDS camkit::camkit Qt6::OpenGLWidgets X11::X11 X11::Xtst
    SOURCES ../adapters/cursor_test.cpp ../adapters/events_test.cpp ../qt/main_window_test.cpp ../qt/widget_test.cpp ../support/desktop.cpp)
  target_compile_definitions(qt_tests PRIVATE TESTED_QT)
  camkit_add_tests(qt_wayland_tests SOURCES ../qt/wayland_test.cpp ../support/desktop.cpp
                   NEEDS camkit::camkit Qt6::Widgets X11::X11 X11::Xtst)
  set_target_properties(qt_tests qt_wayland_tests PROPERTIES EXCLUDE_FROM_ALL ON)
  find_path(INPUTTEST_INCLUDE_DIR xorg/xf86-input-inputtest-protocol.h)
  if(INPUTTEST_INCLUDE_DIR)  # builds.sh builds this itself. Here it meets the warnings and clang-tidy.
    add_library(touch_sources OBJECT EXCLUDE_FROM_ALL ../touch/touch_test.cpp)
    camkit_set_flags(touch_sources)
    target_compile_definitions(touch_sources PRIVATE TESTED_QT)
    target_link_libraries(touch_sources PRIVATE test_main camkit::camkit Qt6::OpenGLWidgets)
  endif()
endif()

find_package(Vulkan QUIET)
if(TARGET Vulkan::Vulkan)  # consumer/builds.sh runs it
  camkit_add_snippet_tests(vulkan_tests NEEDS camkit::camkit Vulkan::Vulkan
    SOURCES ../vulkan/offscreen.cpp ../vulkan/picture_test.cpp)
  set_target_properties(vulkan_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_executable(pixel pixel.cpp)
camkit_set_flags(pixel)
target_link_libraries(pixel PRIVATE test_desktop)
foreach(case every_block links readme_program lesson)
  add_test(NAME commands/${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/commands.sh" ${case})
  set_tests_properties(commands/${case} PROPERTIES ENVIRONMENT "CAMKIT_BUILD_DIR=${PROJECT_BINARY_DIR}")
endforeach()
foreach(case every_name course archive readme_commands glut building one_header subproject installed tutorial_installed tutorial_from_git tutorial_from_folder walkthrough)
  add_test(NAME commands/${case} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/commands.sh" ${case})
  set_tests_properties(commands/${case} PROPERTIES LABELS slow TIMEOUT 3600 SKIP_RETURN_CODE 77
                                                   ENVIRONMENT "CAMKIT_BUILD_DIR=${PROJECT_BINARY_DIR}")
endforeach()
