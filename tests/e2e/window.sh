#!/bin/sh
# The game in a real window, with no sound device, driven by real key presses.
set -eu
. tests/e2e/waiting.sh

game=$PWD/build/rotorfall
work=$(mktemp -d)
server='' player=''
trap 'kill $player $server 2>/dev/null || :; wait; rm -rf "$work"' EXIT
cd "$work"

unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
if XDG_RUNTIME_DIR=$work timeout 60 "$game" play classic --data-dir data 2>messages; then
    fail 'it ran with no display'
fi
grep -q 'there is no display' messages || fail 'it did not say that there is no display'

Xvfb -screen 0 1200x720x24 -nolisten tcp -displayfd 3 3>display 2>/dev/null &
server=$!
await 'the X server' test -s display
DISPLAY=:$(cat display)
export DISPLAY

# A crate that must be shot, and a wall that must be jumped. The game waits at each.
cat >course.txt <<'MAP'
! C = crate
      88
      88
      C      8
 P    C      8     E
8888888888888888888888
MAP
SDL_AUDIODRIVER=none "$game" play course.txt --record run.replay --data-dir data --window 1200x720 \
    2>messages &
player=$!
await 'the first frame' grep -q 'playing silently' messages
window=$(xdotool search --onlyvisible --pid "$player" | tail -n 1)
xdotool windowfocus --sync "$window"

xprop -id "$window" >properties
grep -q '^_NET_WM_PID' properties || fail "the window's properties cannot be read"
if grep -q '^_NET_WM_BYPASS_COMPOSITOR.* = 1' properties; then
    fail 'the window asks the desktop to stop compositing'
fi

import -window root frame.png
[ "$(identify -format %k frame.png)" -gt 2000 ] || fail 'the window shows no picture'

hop_until_won() {
    xdotool keydown space sleep 0.4 keyup space sleep 0.4
    test -s run.replay
}
xdotool keydown Right keydown x
await 'the exit' hop_until_won
xdotool keyup Right keyup x
kill "$player"
wait "$player" || fail 'it did not quit cleanly'

"$game" verify run.replay | jq -e '.status == "complete" and .score >= 2' >/dev/null ||
    fail 'the recording is not a win'
echo 'window.sh: won by real key presses'
