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
