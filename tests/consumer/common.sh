# shellcheck shell=bash
# Sourced by the scripts here. Each runs the function that its first argument names, in a scratch folder.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export CAMKIT_BUILD_DIR=${CAMKIT_BUILD_DIR:-$root/build}
build=$CAMKIT_BUILD_DIR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-2}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# CTest lists the test as skipped.
skip() {
    echo "skipped: $*"
    exit 77
}

need() {
    local program
    for program in "$@"; do command -v "$program" >/dev/null || skip "$program is not installed"; done
}

in_window() { XDG_SESSION_TYPE=x11 LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -n $((1000 + $$ % 5000)) -a -s "-screen 0 ${screen:-2200x900}x24 -nolisten tcp -noreset" "$@"; }

commit_as_repository() {
    git -C "$1" init -q -b "$2"
    git -C "$1" add .
    git -C "$1" -c user.name=test -c user.email=test@example.invalid commit -q -m "Add everything"
}

flies() { [[ $(in_window "$1") == "z = 4" ]] || fail "$1 did not fly"; }

# Runs a block of commands from the manual, in the present folder. tests/docs/CMakeLists.txt says how they are named.
blocks=$build/tests/docs/blocks
run_block() { bash -eu -o pipefail "$blocks/$1"; }

copy_checkout() {
    mkdir camkit
    cp -r "$root"/{.ci,CHANGELOG.md,CMakeLists.txt,CMakePresets.json,LICENSE,README.md,cmake,dev,docs,include,samples,src,tests} camkit
}

amalgamate() { cmake -DOUT=camkit.hpp -P "$root/cmake/amalgamate.cmake"; }

library_source() {
    amalgamate
    printf '#define CAMKIT_IMPLEMENTATION\n#include "camkit.hpp"\n' >library.cpp
}

# Sets `prefix` to a folder, named after $1, that holds the conda-forge packages that follow.
install_from_conda_forge() {
    prefix=$build/conda-forge/$1
    need micromamba
    mkdir -p "$build/conda-forge"
    (
        flock 9
        [[ -f $prefix/complete ]] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "${@:2}"
        touch "$prefix/complete"
    ) 9>"$build/conda-forge/lock"
}

# Sets `newer` to a prefix that holds conda-forge's newest GLM, GLFW, Dear ImGui and SDL 3.
install_newer() {
    install_from_conda_forge newer glm glfw imgui sdl3 libvulkan-headers
    # shellcheck disable=SC2034 # the scripts use it
    newer=$prefix
}
