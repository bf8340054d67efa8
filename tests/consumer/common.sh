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
need() {
    command -v "$1" >/dev/null || {
        echo "skipped: $1 is not installed"
        exit 77
    }
}

in_window() { XDG_SESSION_TYPE=x11 xvfb-run -a -n 200 -s "-screen 0 2200x900x24 -nolisten tcp -noreset" "$@"; }

amalgamate() { cmake -DOUT=camkit.hpp -P "$root/cmake/amalgamate.cmake"; }

# Sets `newer` to a prefix that holds conda-forge's GLM and GLFW.
install_newer() {
    newer=$build/conda-forge
    need micromamba
    flock "$build/conda-forge.lock" sh -c "[ -d '$newer/include/GLFW' ] ||
        micromamba create -q -y -p '$newer' --override-channels -c conda-forge glm glfw"
}
