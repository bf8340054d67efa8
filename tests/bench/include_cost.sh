#!/usr/bin/env bash
# The compile time of camkit's headers beside that of the headers they need: the fastest of 15 each.
set -euo pipefail
include=$(dirname "$0")/../../include
glm=(glm/glm.hpp glm/gtc/quaternion.hpp)

microseconds_for() {
    local start=${EPOCHREALTIME//[!0-9]/}
    printf '#include <%s>\n' "$@" | "${CXX:-c++}" -std=c++17 -I"$include" -x c++ -c -o /dev/null -
    echo $((${EPOCHREALTIME//[!0-9]/} - start))
}

compare() {
    for _ in {1..15}; do
        echo "$(microseconds_for "camera/$1") $(microseconds_for "${@:2}")"
    done | awk -v name="include $1" 'NR == 1 || $1 < ours { ours = $1 } NR == 1 || $2 < needed { needed = $2 }
        END { printf "%-20s / %-22s %8.2f %8s  at most 1.3\n", name, "what it needs", ours / needed, "" }'
}

compare camera.hpp "${glm[@]}" optional
compare camkit.hpp "${glm[@]}" algorithm array functional memory optional string vector

# The course page's program, beside the same program with a tutorial's camera. Each rebuild compiles and links.
root=$(cd "$include/.." && pwd)
blocks=$root/build/tests/docs/blocks
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cmake -DOUT=camkit.hpp -P "$root/cmake/amalgamate.cmake"
cp "$blocks/get_the_header.inc" camkit.cpp
cp "$blocks/with_glad.inc" main.cpp
bash -e "$blocks/with_glad.sh"
sed -e 's,#include "camkit.hpp".*,#include <glm/gtc/matrix_transform.hpp>,' \
    -e 's/camera.view_matrix();.*/glm::lookAt(glm::vec3(0, 0, 5), glm::vec3(0), glm::vec3(0, 1, 0));/' \
    -e 's/camera.projection_matrix();.*/glm::perspective(0.8F, 1.3F, 0.1F, 100.0F);/' -e '\,// camkit,d' main.cpp >pasted.cpp

microseconds_to_build() {
    local start=${EPOCHREALTIME//[!0-9]/}
    "${CXX:-c++}" -std=c++17 -Iglad/include "$@" gl.o -lglfw
    echo $((${EPOCHREALTIME//[!0-9]/} - start))
}
for _ in {1..15}; do
    echo "$(microseconds_to_build main.cpp camkit.o) $(microseconds_to_build pasted.cpp)"
done | awk 'NR == 1 || $1 < ours { ours = $1 } NR == 1 || $2 < pasted { pasted = $2 }
    END { printf "course page, %.2f s  / pasted camera, %.2f s  %8.2f %8s  at most 2.5\n", ours / 1e6, pasted / 1e6, ours / pasted, "" }'
