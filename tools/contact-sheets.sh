#!/bin/sh
# Pictures every screen and a few levels in the game's real window, and makes a contact sheet for
# each size and renderer. Run it from the repository's root, after `make tour`.
#
#     [SIZES='WxH...'] [RENDERERS='software opengl'] [MOMENTS='REPLAY:TICK...'] \
#         tools/contact-sheets.sh FOLDER [the game's options]
#
# FOLDER gets RENDERER-SIZE.png, and the whole pictures in RENDERER-SIZE/. It needs Xvfb and
# ImageMagick.
set -eu

out=${1:?give a folder for the sheets}
shift
replays=tests/release1/replays

for size in ${SIZES:-800x480 1280x800 1920x1080 3440x1440 900x1200}; do
    for renderer in ${RENDERERS:-software opengl}; do
        pictures=$out/$renderer-$size
        data=$(mktemp -d)
        mkdir -p "$pictures"
        rm -f "$pictures"/[0-9][0-9]-*.png
        # shellcheck disable=SC2086 # Each moment is a word.
        SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=$renderer xvfb-run -a -s "-screen 0 ${size}x24" \
            build/tour shoot "$pictures" --window "$size" --data-dir "$data" "$@" \
            ${MOMENTS-$replays/1-3.replay:900 $replays/2-5.replay:900 $replays/3-1.replay:900}
        rm -rf "$data"
        montage "$pictures"/*.png -thumbnail 480x480 -tile 4x -geometry +4+4 -background gray \
            "$pictures.png"
        echo "$pictures.png"
    done
done
