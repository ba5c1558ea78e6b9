#!/bin/sh
# Takes the README's animation and its pictures of worlds 2 to 4 from the gold ghosts. Look at them
# afterwards: a new ghost may be elsewhere at these ticks. Needs ImageMagick and pngquant.
set -eu

game=${GAME:-build/rotorfall}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# frame LEVEL TICK PNG
frame() { "$game" verify "assets/levels/ghosts/$1.replay" --ticks "$2" --screenshot "$3" >/dev/null; }

frame 2-5 3500 "$work/world-2.png"
pngquant --force --output docs/images/world-2.png "$work/world-2.png"
frame 3-4 2400 "$work/world-3.png"
pngquant --force --output docs/images/world-3.png "$work/world-3.png"
frame 4-2 2084 "$work/world-4.png"
pngquant --force --output docs/images/world-4.png "$work/world-4.png"

for tick in $(seq 2870 3 3110); do
    frame 1-2 "$tick" "$work/chain-$tick.png"
done
convert -delay 5 "$work"/chain-*.png -resize 480x288 +dither -colors 96 -layers Optimize \
    docs/images/chain.gif
