#!/usr/bin/env bash
# usage: use_program.sh SCRIPT COMMAND...
# Runs a command that opens a window, and acts out one of the functions below on it with real input.
set -euo pipefail
setsid "${@:2}" &
program=$!
trap 'kill -- -$program 2>/dev/null || true' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Waits until the pixel at $1, $2 matches the pattern $3, which is for RRGGBB.
sees() {
    local color
    for _ in {1..200}; do
        color=$("$CAMKIT_BUILD_DIR/tests/bin/pixel" "$window" "$1" "$2")
        [[ $color =~ ^($3)$ ]] && return
        sleep 0.05
    done
    fail "the pixel at $1, $2 is $color, not $3"
}

# The first motion of a drag may be dropped. Each step waits for a frame.
look() { xdotool mousedown 3 sleep 0.4 mousemove_relative 0 1 sleep 0.4 mousemove_relative -- "$1" "$2" sleep 0.4 mouseup 3 sleep 0.4; }
press() { xdotool keydown "$1" sleep 0.4 keyup "$1" sleep 0.4; }

closed() {
    sleep 1
    xdotool key Escape
    wait $program
}

# Two units wide and five away, it reaches 145 pixels from the middle; at three away, 241.
square() {
    sees 400 300 ffffff && sees 540 300 ffffff && sees 550 300 000000
    xdotool click --repeat 4 4
    sees 636 300 ffffff && sees 646 300 000000
    look 200 0
    sees 400 300 000000 && sees 100 300 ffffff
}

# In a window of half the width it keeps its size and its shape.
resized() {
    xdotool windowsize --sync "$window" 400 600
    sees 340 300 ffffff && sees 350 300 000000 && sees 200 440 ffffff && sees 200 450 000000
    xdotool windowsize --sync "$window" 800 600 mousemove 400 300
}
square_resized() { resized && square; }

# At 60 degrees the square reaches 104 pixels from the middle, and 0.1 degrees is 0.9 pixels.
next_steps() {
    sees 400 200 ffffff && sees 400 190 000000
    xdotool mousemove_relative 0 1 sleep 0.4 mousemove_relative 0 200 sleep 0.4
    sees 400 300 000000 && sees 400 110 ffffff
    press Escape && xdotool mousemove_relative -- 0 -200 sleep 0.4
    sees 400 300 000000 && sees 400 110 ffffff
    xdotool click 1 sleep 0.4 mousemove_relative 0 1 sleep 0.4 mousemove_relative -- 0 -200 sleep 0.4
    sees 400 300 ffffff
    press s && sees 400 235 000000 && sees 400 300 ffffff # Four units back leave 58 pixels, and two would leave 74.
}

lesson() {
    resized && sees 540 300 ffffff
    press s && sees 540 300 000000 && sees 470 300 ffffff # two units back in 0.4 s, at any frame rate
    look 200 0 && sees 400 300 000000 && sees 140 300 ffffff
}

square_and_keys() {
    square && look -200 0 && sees 600 300 ffffff
    press s && sees 600 300 000000
    # The window moves under a resting cursor, so only the next press says where the cursor is.
    xdotool windowmove --relative "$window" 200 0 sleep 0.4
    look 0 0
    sees 400 300 ffffff
}

floor() {
    sees 640 100 '8cb[78]e[ab]'
    look 0 200
    sees 640 300 '7[23]7[23]7[23]|cccccc'
}

keys() {
    for _ in 1 2; do press v && press k && xdotool click --repeat 3 5 sleep 0.4; done
    closed
}

sky='4[cd](7f|80)e[56]'
tiles='666666|cccccc'
step_1() { sees 400 500 "$sky"; }
step_2() { sees 400 100 "$sky" && sees 420 320 cccccc && sees 380 320 666666; }
step_3() { step_2 && look 0 200 && sees 400 100 "$tiles"; }
step_4() { step_2 && xdotool mousemove 700 500 mousedown 1 && sees 700 500 ff0000 && xdotool mouseup 1 && sees 400 300 "$tiles"; }
step_5() { step_4 && press f && sees 400 300 ff0000; }
step_6() { step_3 && press v && [[ -s view.camkit ]]; }
step_6_again() { sees 400 100 "$tiles"; }

until window=$(xdotool search --onlyvisible --name '^camkit '); do
    kill -0 $program || fail "it opened no window"
    sleep 0.1
done
xdotool windowmove "$window" 0 0 windowfocus --sync "$window" mousemove 400 300 sleep 0.3
"$1" || fail "$1"
