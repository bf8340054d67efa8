# shellcheck shell=bash
# Sourced by the scripts here. Each runs the function that its first argument names, in a scratch folder.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${CAMKIT_BUILD_DIR:-$root/build}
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

in_window() { XDG_SESSION_TYPE=x11 LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -a -n 200 -s "-screen 0 2200x900x24 -nolisten tcp -noreset" "$@"; }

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
