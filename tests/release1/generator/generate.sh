#!/bin/sh
# Makes the frozen files of release 1 in a new folder: generate.sh CHECKOUT FOLDER
# CHECKOUT is commit 15ae767, built with `make`. It also needs cmocka, ImageMagick and pngquant.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
release=$(cd "$1" && pwd)
game=$release/build/rotorfall
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$2"
out=$(cd "$2" && pwd)
cd "$out"
mkdir -p replays random maps data copper/levels copper/sprites

cp "$release"/tests/replays/*.replay "$release/assets/title.replay" replays/
"$game" solve classic --rules classic -o replays/classic-rules.replay >/dev/null

# Two loose maps.
cp "$release/tests/fuzz/seeds/text_map/zoo.txt" maps/
convert -size 64x16 xc:sienna -strip PNG8:maps/tiles.png
cat >maps/machines.tmx <<'END'
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="24" height="6" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4">
  <image source="tiles.png" width="64" height="16"/>
  <tile id="0" type="solid"/>
  <tile id="1" type="crate"/>
  <tile id="2" type="slope_up"/>
  <tile id="3" type="crumble"/>
 </tileset>
 <layer name="Terrain" width="24" height="6">
  <data encoding="csv">
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,2,0,0,0,0,0,0,3,1,2147483651,0,0,0,0,0,0,0,0,0,
1,1,1,1,1,1,1,1,4,4,1,1,1,1,1,1,1,0,0,0,0,1,1,1
</data>
 </layer>
 <objectgroup name="Objects">
  <object id="1" type="start" x="24" y="80"/>
  <object id="2" type="switch" x="56" y="80">
   <properties><property name="on_ticks" type="int" value="200"/></properties>
  </object>
  <object id="3" type="door" x="160" y="32" width="16" height="48">
   <properties><property name="switch" type="object" value="2"/></properties>
  </object>
  <object id="4" type="heliboy" x="130" y="40">
   <properties><property name="health" type="int" value="2"/></properties>
  </object>
  <object id="5" type="checkpoint" x="248" y="80"/>
  <object id="6" type="platform" x="288" y="80"><polyline points="0,0 24,-16 40,0"/></object>
  <object id="7" type="exit" x="368" y="80"/>
 </objectgroup>
</map>
END

# The pack. Its Tiled level is the one that `new` gives, on the game's tiles and without templates.
"$game" new "$work/new" --sprite robot >/dev/null
cp "$work/new/sprites/robot.xml" copper/sprites/
convert "$work/new/sprites/robot.png" -modulate 100,100,10 -strip "$work/robot.png"
pngquant 16 --nofs --strip --output copper/sprites/robot.png "$work/robot.png"
sed -e '/templates\/icons/d' -e 's|template="\.\./templates/\([a-z]*\)\.tx"|type="\1"|' \
    -e 's/My First Level/Copper Ridge/' "$work/new/levels/first.tmx" >copper/levels/ridge.tmx
printf '! name: Copper Yard\n! c = core\n P   o  c     E\n8888888888888888\n' >copper/levels/yard.txt
echo '{"robot": {"run_speed": 6, "health": 5}}' >copper/tuning.json
cat >copper/campaign.json <<'END'
{
  "levels": [
    {"id": "ridge", "path": "levels/ridge.tmx"},
    {"id": "yard", "path": "levels/yard.txt"}
  ]
}
END
"$game" --mod copper solve ridge --all -o replays/copper-ridge.replay >/dev/null

# The random play and the data folder.
packages='sdl2 SDL2_image SDL2_mixer expat jansson zlib libzstd cmocka'
# shellcheck disable=SC2046,SC2086 # The flags and the packages are meant to split.
${CC:-cc} -std=gnu11 -D_GNU_SOURCE -O1 -I"$release/src" -I"$release/tests" \
    "$here/random_play.c" "$here/data_folder.c" "$here/main.c" \
    "$release"/tests/support/test.c "$release"/tests/support/player.c \
    "$release"/tests/support/monkey.c "$release/build/libsdl.a" "$release/build/libcore.a" \
    $(pkg-config --cflags --libs $packages) -lm -o "$work/play"
(cd "$release" && FROZEN=$out DBUS_SESSION_BUS_ADDRESS=disabled: "$work/play")

find . -type f | sed 's|^\./||' | LC_ALL=C sort | xargs sha256sum >"$work/SHA256SUMS"
mv "$work/SHA256SUMS" .
