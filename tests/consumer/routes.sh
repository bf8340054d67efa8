#!/usr/bin/env bash
# Builds and runs the program in app/ by one of the routes in docs/integrating.md.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tests/consumer/local_sources.sh
source "$root/tests/consumer/local_sources.sh"
app=$root/tests/consumer/app

with_cmake() {
    rm -rf out
    cmake -S "$app" -B out -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
    cmake --build out
    flies out/app
    if grep 'app/main.cpp' out/compile_commands.json | grep -E ' -[WfO]'; then fail "camkit's flags reach its parent"; fi
}

# Checks every route from an install of the given build, after moving it.
from_install() {
    cmake --install "$1" --prefix "$PWD/first"
    mv first moved
    if grep -rlF -e "$root" -e "$PWD" moved; then fail "those files hold absolute paths"; fi
    with_cmake -DROUTE=package -DFROM="$PWD/moved" -DVERSION=3.0
    local pc flags version
    for version in 2.1 3.99 4.0; do
        if cmake -S "$app" -B other -DROUTE=package -DFROM="$PWD/moved" -DVERSION=$version 2>/dev/null; then fail "it passes for version $version"; fi
    done

    pc=$(dirname "$(find "$PWD/moved" -name camkit.pc)")
    read -ra flags < <(PKG_CONFIG_PATH=$pc pkg-config --cflags --libs camkit-glfw)
    c++ -std=c++17 -DCAMKIT_WITH_GLFW "$app"/*.cpp "${flags[@]}" -Wl,-rpath,"$pc/.." -o by_pkg_config
    flies ./by_pkg_config

    in_window moved/bin/walkthrough --size 64 64 --screenshot installed.png
    [[ -s installed.png && -s moved/include/camkit.hpp ]] || fail "the install is incomplete"
}

one_header() {
    amalgamate
    c++ -std=c++17 -DONE_HEADER -DCAMKIT_WITH_GLFW -I. "$app"/*.cpp -lglfw -o app
    flies ./app
}

installed() { from_install "$build"; }

shared() {
    cmake -S "$root" -B library -DBUILD_SHARED_LIBS=ON -DCAMKIT_BUILD_TESTS=OFF -DCMAKE_BUILD_TYPE=Debug
    cmake --build library --target walkthrough
    from_install library
    [[ $(ldd out/app) == *moved/lib*/libcamkitd.so* ]] || fail "the program does not use the shared library"
}

# It would not link if camkit were built without the macro on the parent's glm target.
subdirectory() {
    with_cmake -DROUTE=subdirectory -DFROM="$root" -DOWN_TARGETS=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON
}

fetch() {
    mkdir camkit
    cp -r "$root"/{CMakeLists.txt,cmake,include,src} camkit
    commit_as_repository camkit main
    with_cmake -DROUTE=fetch -DFROM="file://$PWD/camkit"
}

# The README's program, with GLFW and with the manual's lines for SDL, from an archive and from a git URL.
readme_program() {
    local route program
    need sdl2-config
    cpack --config "$build/CPackConfig.cmake" -B archives
    mkdir package project
    tar -xf archives/camkit-*.tar.gz -C package --strip-components=1
    copy_checkout
    commit_as_repository camkit main
    cp "$blocks/a_whole_program.inc" project/glfw.cpp
    cp "$blocks"/sdl{,_2}.inc "$app/../readme_with_sdl.cpp" project
    cat >project/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.24)
project(readme CXX)
include(FetchContent)
FetchContent_Declare(camkit GIT_REPOSITORY "file://$PWD/camkit" GIT_TAG main FIND_PACKAGE_ARGS 3.0 PATHS \${FROM} NO_DEFAULT_PATH)
FetchContent_MakeAvailable(camkit)
find_package(SDL2 REQUIRED)
add_executable(with_glfw glfw.cpp)
add_executable(with_sdl readme_with_sdl.cpp)
target_link_libraries(with_glfw camkit::glfw GL)
target_link_libraries(with_sdl camkit::camkit SDL2::SDL2 GL)
END
    for route in package nowhere; do
        cmake -S project -B "$route-out" -DFROM="$PWD/$route"
        cmake --build "$route-out"
        for program in with_glfw with_sdl; do in_window "$root/tests/docs/use_program.sh" square_and_keys "$route-out/$program"; done
    done
    [[ ! -e package-out/_deps/camkit-src && -d nowhere-out/_deps/camkit-src ]] || fail "the two routes were not both taken"
}

# With neither installed, GLM is fetched and the core builds alone. A local repository stands in for GLM's.
bare_machine() {
    mkdir glm
    cp -r "$(pkg-config --variable=includedir glm)/glm" glm
    echo "GLM's licence" >glm/copying.txt
    commit_as_repository glm main
    git -C glm tag 1.0.1
    export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$PWD/glm.insteadOf"
    export GIT_CONFIG_VALUE_0=https://github.com/g-truc/glm.git
    with_cmake -DROUTE=subdirectory -DFROM="$root" -DCORE_ONLY=ON -DCAMKIT_INSTALL=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON 2>messages
    grep -q _deps/glm-src out/compile_commands.json || fail "the fetched GLM was not used"
    grep -q 'no camkit::glfw.*CAMKIT_FETCH_GLFW=ON' messages || fail "nothing says how to get the adapter"
    cmake --install out --prefix "$PWD/prefix"
    cmp glm/copying.txt prefix/share/doc/*/LICENSE-GLM
}

# camkit is listed first, and must still use its parent's GLM and GLFW. The app checks that there is one GLFW.
listed_first() {
    use_local_sources
    with_cmake -DROUTE=listed_first -DFROM="$root" -DSOURCES="$sources"
    if ldd out/app | grep glfw; then fail "the installed GLFW is linked too"; fi
}

# A static GLFW must not end up inside a shared camkit, nor in the user's install.
fetched_glfw() {
    use_local_sources
    with_cmake -DROUTE=subdirectory -DFROM="$root" -DCAMKIT_FETCH_GLFW=ON -DBUILD_SHARED_LIBS=ON "${from_local_sources[@]}"
    [[ $(ldd out/app) == *libcamkit.so* ]] || fail "the core is not shared"
    if grep -i 'wayland_scanner' out/CMakeCache.txt; then fail "Wayland's tools were looked for"; fi
    cmake --install out --prefix "$PWD/prefix"
    [[ ! -e prefix ]] || fail "camkit adds to its parent's install: $(find prefix -type f)"
}

# The README's plain commands on a machine with no libraries and no pkg-config.
fetched_samples() {
    local sample
    use_local_sources
    cmake -S "$root" -B out -DCAMKIT_BUILD_TESTS=OFF "${from_local_sources[@]}"
    cmake --build out --config Release
    if ldd out/bin/walkthrough | grep -E 'glfw|epoxy|assimp|stb'; then fail "an installed library was used"; fi
    printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >triangle.obj
    for sample in "walkthrough triangle.obj" editor first_person gimbal_lock any_axis "path_tracer --samples 1"; do
        # shellcheck disable=SC2086 # a name and its flags
        in_window out/bin/$sample --screenshot "${sample%% *}.png"
    done
    in_window "$root/tests/consumer/use_sample.sh" editor out/bin/editor
}

"$@"
