#!/usr/bin/env bash
# usage: use_sample.sh walkthrough|editor COMMAND...
# Runs a sample that was built for another system, uses it with real input, and checks what --trace prints.
set -euo pipefail
sample=$1
trace=$(mktemp)
"${@:2}" --trace --size 800 500 >"$trace" &
program=$!
trap 'kill $program || true; rm "$trace"' EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 3 "$trace" >&2
    exit 1
}

# Prints the last pose of the camera named $1: px py pz fx fy fz.
pose() { tr -d '\r' <"$trace" | awk -v name="$1" '$1 == name && NF == 7 { $1 = ""; last = $0 } END { print last }'; }

# Repeats a command until that camera has changed, and then waits for it to rest.
until_changed() {
    local name=$1 before
    before=$(pose "$name")
    for _ in {1..100}; do
        "${@:2}"
        sleep 0.3
        [[ $(pose "$name") == "$before" ]] && continue
        until [[ $(pose "$name") == "$before" ]]; do before=$(pose "$name") && sleep 0.5; done
        return
    done
    fail "no change after: ${*:2}"
}

# Checks an awk condition on how far the camera moved, how far ahead, and how many degrees it turned right.
expect() {
    echo "$2 $(pose "$1")" | awk '{
        moved = sqrt(($7 - $1) ^ 2 + ($8 - $2) ^ 2 + ($9 - $3) ^ 2)
        ahead = ($7 - $1) * $4 + ($8 - $2) * $5 + ($9 - $3) * $6
        turned = atan2($4 * $12 - $6 * $10, $4 * $10 + $6 * $12) * 57.29578
        print "moved", moved, "ahead", ahead, "turned", turned
        exit !('"$3"') }' || fail "expected $3"
}

# The first motion of a drag may be dropped, so the measured one comes after another.
drag_and_expect() {
    local before
    xdotool mousedown "$2"
    until_changed "$1" xdotool mousemove_relative 2 0
    before=$(pose "$1")
    until_changed "$1" xdotool mousemove_relative 100 0
    expect "$1" "$before" "$3"
}

# The drag's first small motions may have come before the capture.
expect_cursor_back() {
    for _ in {1..50}; do
        [[ $(xdotool getmouselocation) == x:6[0-4]?" y:250 "* ]] && return
        sleep 0.2
    done
    fail "the cursor is at $(xdotool getmouselocation)"
}

until [[ -s $trace ]]; do kill -0 $program && sleep 0.2; done
sleep 1
if [[ -z ${WAYLAND_DISPLAY:-} ]]; then
    window=$(xdotool search --sync --onlyvisible --name "^camkit $sample")
    xdotool windowmove "$window" 0 0 windowfocus "$window"
fi
xdotool mousemove 600 240 sleep 0.5 mousemove 600 250 sleep 0.5

if [[ $sample == walkthrough ]]; then
    before=$(pose camera)
    until_changed camera xdotool click 4
    expect camera "$before" 'ahead > 0.4999 && moved < 0.5001'
    before=$(pose camera)
    until_changed camera xdotool keydown w sleep 0.5 keyup w
    expect camera "$before" 'ahead > 0.01 && moved - ahead < 1e-4'
    drag_and_expect camera 3 'moved == 0 && turned > 9.99 && turned < 10.01'
    xdotool mouseup 3
    [[ -n ${WAYLAND_DISPLAY:-} ]] || expect_cursor_back
    xdotool key 4 sleep 0.5
    before=$(pose camera)
    until_changed camera xdotool click --repeat 2 --delay 80 1
    expect camera "$before" 'ahead > 0.5 && turned ^ 2 < 1e-4'
else
    other=$(pose left)
    before=$(pose right)
    until_changed right xdotool click 4
    expect right "$before" 'ahead > 0.5'
    drag_and_expect right 3 'moved == 0 && turned > 9.99 && turned < 10.01'
    before=$(pose right)
    until_changed right xdotool keydown w sleep 0.5 keyup w
    expect right "$before" 'ahead > 0.01 && moved - ahead < 1e-4'
    xdotool mouseup 3 sleep 0.5 keydown alt sleep 0.5
    drag_and_expect right 1 'moved > 0.1 && turned > 29.99 && turned < 30.01'
    xdotool mouseup 1 keyup alt
    [[ $(pose left) == "$other" ]] || fail "the other view moved"
fi
