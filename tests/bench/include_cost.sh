#!/usr/bin/env bash
# The compile time of <camera/camera.hpp> beside that of the GLM headers it needs: the fastest of 15 each.
set -euo pipefail
include=$(dirname "$0")/../../include

microseconds_for() {
    local start=${EPOCHREALTIME//[!0-9]/}
    printf '#include <%s>\n' "$@" | "${CXX:-c++}" -std=c++17 -I"$include" -x c++ -c -o /dev/null -
    echo $((${EPOCHREALTIME//[!0-9]/} - start))
}

for _ in {1..15}; do
    echo "$(microseconds_for camera/camera.hpp) $(microseconds_for glm/glm.hpp glm/gtc/quaternion.hpp)"
done | awk 'NR == 1 || $1 < ours { ours = $1 } NR == 1 || $2 < glm { glm = $2 }
    END { printf "%-20s / %-22s %8.2f %8s  at most 1.3\n", "include camera.hpp", "include GLM", ours / glm, "" }'
