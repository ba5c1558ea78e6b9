#!/bin/sh
# A machine that seems to have a GPU, but whose OpenGL is emulated or missing, draws in software.
set -eu
. tests/e2e/waiting.sh

game=$PWD/build/rotorfall
work=$(mktemp -d)
server='' player=''
trap 'kill $player $server 2>/dev/null || :; wait; rm -rf "$work"' EXIT
# shellcheck disable=SC2046 # Each flag is a word.
${CC:-cc} -shared -fPIC $(pkg-config --cflags sdl2) tests/e2e/fallback_spy.c -ldl -o "$work/spy.so"
cd "$work"

shows_a_picture() { [ "$(import -window root png:- | identify -format %k -)" -gt 2000 ]; }

# expect RENDERERS VARIABLE=VALUE: those renderers are made in turn, and one window appears.
expect() {
    : >messages
    env SDL_AUDIODRIVER=none LD_PRELOAD="$work/spy.so" "$2" "$game" play 1-1 --data-dir data \
        2>messages &
    player=$!
    await 'the first frame' grep -q 'playing silently' messages
    await 'a picture' shows_a_picture
    kill "$player"
    wait "$player" || fail 'it did not quit cleanly'
    player=''
    [ "$(sed -n 's/^renderer //p' messages | xargs)" = "$1" ] || fail "with $2, expected $1"
    [ "$(grep -c '^shown' messages)" -eq 1 ] || fail "with $2, the window flickered"
}

unset WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_RENDER_DRIVER
: >messages
Xvfb -screen 0 1200x720x24 -nolisten tcp -noreset -displayfd 3 3>display 2>/dev/null &
server=$!
await 'the X server' test -s display
DISPLAY=:$(cat display)
export DISPLAY

expect 'opengl software' LIBGL_ALWAYS_SOFTWARE=1
expect opengl SDL_RENDER_DRIVER=opengl
expect software LIBGL_DRIVERS_PATH="$work"
echo 'fallback.sh: drew in software where OpenGL was emulated or missing'
