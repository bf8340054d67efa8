#!/usr/bin/env bash
# camkit as packagers meet it. vcpkg and Conan get stand-ins for GLM and GLFW, which point at the system's, and so
# need no index. Their commands are the manual's.
# shellcheck source=tests/consumer/common.sh
source "$(dirname "$0")/common.sh"
app=$root/tests/consumer/app
library_only=(-DCAMKIT_BUILD_SAMPLES=OFF -DCAMKIT_BUILD_TESTS=OFF -DCAMKIT_ALLOW_FETCH=OFF)

builds_and_flies() {
    rm -rf out
    cmake -S "$app" -B out -DROUTE=manager "$@"
    cmake --build out
    flies out/app
}

switches() {
    if cmake -S "$root" -B none "${library_only[@]}" -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON 2>errors; then fail "it did without GLM"; fi
    grep -q 'glm is not installed' errors || fail "the message does not name GLM"
    cmake -S "$root" -B core "${library_only[@]}" -DCAMKIT_WITH_GLFW=OFF
    cmake --build core
    cmake --install core --prefix "$PWD/prefix" --component Unspecified
    [[ -z $(find prefix -name '*camkit?glfw*' -o -name '*.md') ]] || fail "the adapter or the docs were installed"
    builds_and_flies -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCORE_ONLY=ON
    cmake --install core --prefix "$PWD/docs" --component docs
    [[ -f docs/share/doc/camkit/docs/guide.md && ! -e docs/include ]] || fail "the docs are no component of their own"
}

# pkg-config sees no glm.pc here, as with GLM's own install.
side_by_side() {
    local type flags
    mkdir system
    cp "$(pkg-config --variable=pcfiledir glfw3)/glfw3.pc" system
    sed -i '/^Requires.private/d' system/glfw3.pc
    links() {
        read -ra flags < <(PKG_CONFIG_LIBDIR=$PWD/system:$PWD/prefix/lib/pkgconfig pkg-config --cflags --libs "$1")
        [[ ${flags[*]} == *"$2 "* ]] || fail "$1 gives ${flags[*]}"
        c++ -std=c++17 -DCAMKIT_WITH_GLFW "$app"/*.cpp "${flags[@]}" -o by_pkg_config
        flies ./by_pkg_config
    }
    for type in Debug Release; do
        cmake -S "$root" -B $type "${library_only[@]}" -DCMAKE_BUILD_TYPE=$type
        cmake --build $type
        cmake --install $type --prefix "$PWD/prefix"
        [[ $type == Release ]] || links camkit-glfw -lcamkitd
    done
    cmake --install Debug --prefix "$PWD/prefix"
    links camkit-glfw -lcamkit
    links camkit-glfwd -lcamkitd
    if grep -rlF -e "$root" -e "$PWD" prefix; then fail "those files hold absolute paths"; fi
    for type in Debug:libcamkitd.a Release:libcamkit.a; do
        builds_and_flies -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_BUILD_TYPE="${type%:*}"
        grep -rqF "${type#*:}" out --include=link.txt --include=build.ninja || fail "a ${type%:*} build does not link ${type#*:}"
    done
}

vcpkg_port() {
    local name
    install_from_conda_forge vcpkg vcpkg
    for name in glm glfw3; do
        mkdir -p ports/$name
        echo "{\"name\": \"$name\", \"version\": \"1\"}" >ports/$name/vcpkg.json
        echo 'set(VCPKG_POLICY_EMPTY_PACKAGE enabled)' >ports/$name/portfile.cmake
    done
    cp -r "$prefix/share/vcpkg" root
    export PATH=$PATH:$prefix/bin VCPKG_ROOT=$PWD/root VCPKG_OVERLAY_PORTS=$PWD/ports VCPKG_FORCE_SYSTEM_BINARIES=1
    export VCPKG_DISABLE_METRICS=1 VCPKG_BINARY_SOURCES="clear;files,$PWD/cache,readwrite" X_VCPKG_ASSET_SOURCES=x-block-origin
    (cd "$root" && run_block vcpkg.sh)
    for name in Debug Release; do
        builds_and_flies -DCMAKE_TOOLCHAIN_FILE="$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" -DCMAKE_BUILD_TYPE=$name
    done
    vcpkg remove camkit
    vcpkg install camkit --overlay-ports="$root/cmake/vcpkg"
    [[ -z $(find root/installed -name 'libcamkit_glfw*') ]] || fail "the adapter is no option"

    # After an update the cache must not bring the old build back.
    copy_checkout
    vcpkg remove camkit
    sed -i 's/\(define CAMKIT_VERSION_PATCH\) [0-9]*/\1 77/' camkit/include/camera/camkit.hpp
    if vcpkg install camkit --overlay-ports=camkit/cmake/vcpkg --no-binarycaching; then fail "the port's version is not checked"; fi
    sed -i 's/\("version": "[0-9]*.[0-9]*\).[0-9]*/\1.77/' camkit/cmake/vcpkg/camkit/vcpkg.json
    vcpkg install camkit --overlay-ports=camkit/cmake/vcpkg
    grep -q 'PATCH 77' root/installed/*/include/camera/camkit.hpp || fail "the old camkit came back"
}

conan_recipe() {
    install_from_conda_forge conan conan
    export PATH=$PATH:$prefix/bin CONAN_HOME=$PWD/home
    conan profile detect
    sed -i 's/^compiler.cppstd=.*/compiler.cppstd=14/' home/profiles/default  # as it is detected for MSVC
    conan remote disable '*'
    stand_in() {
        mkdir -p "$1"
        cat >"$1/conanfile.py" <<END
from conan import ConanFile
class StandIn(ConanFile):
    package_type = "static-library"
    def package_info(self):
        self.cpp_info.includedirs = []
        self.cpp_info.system_libs = $3
        self.cpp_info.set_property("cmake_file_name", "$4")
        self.cpp_info.set_property("cmake_target_name", "$5")
END
        conan create "$1" --name "$1" --version "$2"
    }
    stand_in glm 1.0.1 '[]' glm glm::glm
    stand_in glm cci.20230113 "['not_a_release']" glm glm::glm
    stand_in glfw 3.4 "['$(pkg-config --variable=libdir glfw3)/libglfw.so']" glfw3 glfw  # a plain glfw would name the target
    (cd "$root" && run_block conan.sh)
    mkdir project
    cp "$blocks/1_an_empty_window.cmake" project/CMakeLists.txt
    cp "$blocks/a_whole_program.inc" project/main.cpp
    (cd project && run_block conan_2.sh)
    in_window "$root/tests/docs/use_program.sh" square project/build/tutorial
    printf 'cmake_minimum_required(VERSION 3.21)\nproject(old CXX)\nfind_package(camkit 2.1 REQUIRED)\n' >CMakeLists.txt
    if cmake -B old -DCMAKE_TOOLCHAIN_FILE="$PWD/project/build/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Release; then fail "it passes for version 2.1"; fi
    conan install -s compiler.cppstd=17 --requires 'camkit/[*]' --build missing -s build_type=Debug -g CMakeDeps -g CMakeToolchain -of core
    builds_and_flies -DCMAKE_TOOLCHAIN_FILE="$PWD/core/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Debug -DCORE_ONLY=ON
}

"$@"
