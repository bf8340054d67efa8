#!/usr/bin/env bash
# The mistakes that students make in projects of their own, and the message that each one gets.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/common.sh"

# Compiles with the given arguments, which must fail. The messages are then in the file `errors`.
fails_to_compile() {
    if c++ -std=c++17 -I. -I"$root/include" -fsyntax-only "$@" 2>errors; then fail "this compiles: $*"; fi
}

# The compiler must stop at camkit's own message, $1.
stops_with() {
    fails_to_compile "${@:2}"
    [[ $(grep -c 'error: #error' errors) == 1 ]] || fail "there is no single #error for ${*:2}"
    if grep 'error:' errors | grep -vF "$1"; then fail "there are other errors for ${*:2}"; fi
}

including() { stops_with "$1" -include "$2" "${@:3}" -x c++ /dev/null; }

old_standard() {
    local header
    amalgamate
    for header in camkit.hpp camera/{camkit,angle,fwd,glfw/input}.hpp; do
        including "camkit needs C++17" "$header" -std=c++14
    done
}

# Each old library is a stand-in with only its version numbers, since camkit must read nothing else.
old_libraries() {
    local header
    amalgamate
    mkdir GLFW
    printf '#define GLFW_VERSION_%s\n' 'MAJOR 3' 'MINOR 2' >GLFW/glfw3.h
    stops_with "camkit needs GLFW 3.3" "$root/src/glfw/input.cpp"
    stops_with "camkit needs GLFW 3.3" -x c++ "$blocks/get_the_header.inc"

    echo '#define IMGUI_VERSION_NUM 18500' >imgui.h
    including "camkit needs Dear ImGui 1.86" camera/glfw/imgui.hpp
    including "camkit needs Dear ImGui 1.86" camkit.hpp -DCAMKIT_WITH_IMGUI

    printf '#define %s\n' 'SDL_MAJOR_VERSION 2' 'SDL_VERSION_ATLEAST(x, y, z) ((z) <= 10)' >SDL.h
    including "camkit needs SDL 2.0.12" camera/sdl/input.hpp

    mkdir glm
    printf '#define GLM_VERSION_%s\n' 'MAJOR 0' 'MINOR 9' 'PATCH 8' 'REVISION 5' >glm/fwd.hpp
    for header in camkit.hpp camera/{camkit,glfw/input}.hpp; do including "camkit needs GLM 0.9.9.1" "$header"; done
}

# The message for the statement $1 must contain $2.
statement_gets() {
    printf '#include <camera/camera.hpp>\nvoid change(camkit::Camera& camera) { %s; }\n' "$1" >change.cpp
    fails_to_compile change.cpp
    grep -q "$2" errors || fail "the message for $1 does not name $2"
}

wrong_types() {
    statement_gets 'camera.lens().set_vertical_fov(glm::radians(45.0F))' Angle::degrees
    statement_gets 'camera.yaw(30)' Angle::degrees
    statement_gets 'camera.lens() = camkit::Lens()' 'error.*set_lens'
}

# Only camkit.cpp needs the macros. A global adapter prints nothing before it gets its window.
several_files() {
    amalgamate
    cp "$blocks/get_the_header.inc" camkit.cpp
    printf '#include "camkit.hpp"\ncamkit::GlfwInput input;\nint main() { return input.poll().dragging ? 1 : 0; }\n' >main.cpp
    c++ -std=c++17 main.cpp camkit.cpp -lglfw
    ./a.out 2>messages
    [[ ! -s messages ]] || fail "the program printed $(cat messages)"
}

implementation_before_glfw() {
    amalgamate
    printf '#include <GLFW/glfw3.h>\nvoid draw() { glViewport(0, 0, 1, 1); }\n' | cat "$blocks/get_the_header.inc" - >main.cpp
    fails_to_compile main.cpp
    grep -q 'glViewport.* \(was not declared\|undeclared\)\|undeclared.*glViewport' errors || fail "the error is another"
    grep -q '^| .glViewport. was not declared.*CAMKIT_IMPLEMENTATION' "$root/docs/integrating.md" || fail "the manual lacks it"
}

# Prints what Visual Studio would reject in the file $1: a deprecated C runtime call, which is an error under its
# default /sdl, or a partial specialisation on template <auto>. Branches for other systems are removed first.
rejected_by_visual_studio() {
    local calls='getenv|putenv|f(re|d)?open|v?sprintf|_v?snprintf|[fs]?scanf|(str|wcs)n?(cpy|cat)|strtok|strerror|strdup|gets'
    calls+='|tmpnam|tmpfile|mktemp|(local|gm|asc|c)time|mbstowcs|wcstombs|setbuf|itoa|stricmp|getcwd|chdir|getpid|fileno|isatty|unlink|_wfopen|_wgetenv'
    grep -vE '^#\s*(include|error|pragma)' "$1" |
        c++ -E -P -undef -w -D_WIN32 -D_MSC_VER=1930 -D'SDL_VERSION_ATLEAST(...)=1' -D'QT_VERSION_CHECK(...)=0' -x c++ - >for_windows ||
        echo "it cannot be preprocessed"
    grep -oP "(?<![\w.>])($calls)\s*\(" for_windows || true
    grep -zoP 'template\s*<[^>]*\bauto\b[^>]*>\s*(struct|class)\s+\w+\s*<' for_windows | tr -d '\0' || true
}

visual_studio() {
    local file found count=0
    for found in 'auto* home = std::getenv("HOME");' 'template <auto F> struct Relay<F, int> {};'; do
        echo "$found" >example.cpp
        [[ -n $(rejected_by_visual_studio example.cpp) ]] || fail "the check misses $found"
    done
    while read -r file; do
        found=$(rejected_by_visual_studio "$file")
        [[ -z $found ]] || fail "$file: $found"
        count=$((count + 1))
    done < <(find "$root"/{include,src,samples} -name '*.[ch]pp' && find "$blocks" -name '*.inc')
    ((count > 200)) || fail "only $count files were checked"
}

# The manual's steps for Visual Studio name these two programs. Windows has no OpenGL header after version 1.1.
windows_programs() {
    local compiler=x86_64-w64-mingw32-g++-posix
    need "$compiler" glad
    amalgamate
    ln -s /usr/include/{glm,GLFW} .
    glad --api gl:core=3.3 --reproducible --quiet --out-path glad c
    { echo '#include "camkit.hpp"' && grep -v '<camera/' "$blocks/a_whole_program.inc"; } >readme.cpp
    "$compiler" -std=c++17 -I. -Iglad/include -fsyntax-only -x c++ readme.cpp "$blocks"/{with_glad,get_the_header}.inc
}

"$@"
