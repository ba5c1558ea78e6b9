#!/bin/sh
# Whole frames from SDL's OpenGL renderer, here on llvmpipe, are close to the software canvas's.
set -eu

make -s all tour
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Between them: turned props, haze, rain, tinted light, a beam, clipping, bosses, a swoop's trail
# and lights in the dark.
flight=tests/replays/school-flight.replay
swoop=$(build/rotorfall verify $flight --trace | jq -s 'map(select(.robot.pose == "swoop"))[8].tick')
old=tests/release1/replays
build/rotorfall solve "$PWD/tests/solver/fixtures/levels/dark.txt" -o "$work/dark.replay" >/dev/null 2>&1
moments="$old/1-3.replay:2400 $old/2-3.replay:166 $old/2-5.replay:1900 $old/3-1.replay:900
    $old/3-5.replay:2200 $flight:$swoop $work/dark.replay:110"

# shoot RENDERER SIZE [OPTION]: pictures go in $work/RENDERER-SIZE.
shoot() {
    mkdir "$work/$1-$2"
    # shellcheck disable=SC2086 # Each moment is a word.
    SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=$1 xvfb-run -a -s "-screen 0 ${2}x24" \
        build/tour shoot "$work/$1-$2" $moments --window "$2" --data-dir "$work/data-$1-$2" ${3:-}
}

# expect_close FIRST SECOND: few pixels differ plainly, and the rest differ little on average.
failures=0 pairs=0
expect_close() {
    measures=$(convert "$1" "$2" -alpha off -compose difference -composite -separate \
        -evaluate-sequence max -format '%[fx:mean*255] ' -write info: \
        -threshold 10% -format '%[fx:round(mean*w*h)] %[fx:w*h]' info:)
    pairs=$((pairs + 1))
    [ -z "${VERBOSE:-}" ] || echo "${1#"$work"/} $measures"
    echo "$measures" | awk '{ exit !(NF == 3 && $1 < 1.5 && $2 < $3 / 10000) }' && return
    echo "renderers.sh: ${1#"$work"/} differs; mean, plain and all pixels: $measures" >&2
    failures=$((failures + 1))
}

# At this size both draw one pixel to a world pixel.
shoot opengl 854x480
shoot software 854x480
for picture in "$work"/opengl-854x480/*.png; do
    expect_close "$picture" "$work/software-854x480/${picture##*/}"
done

# At this one a cell is an odd number of pixels. A screenshot is software at the GPU's scale.
shoot opengl 1024x640 --moments-only
for moment in $moments; do
    build/rotorfall verify "${moment%:*}" --ticks "${moment#*:}" --window 1024x640 \
        --screenshot "$work/shot.png" >/dev/null
    expect_close "$work"/opengl-1024x640/??-"$(basename "${moment%:*}" .replay)".png "$work/shot.png"
done

[ "$failures" -eq 0 ] || exit 1
echo "renderers.sh: $pairs frames are alike"
