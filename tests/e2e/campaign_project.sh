#!/bin/sh
# Tiled opens the campaign's project, reads a map that tools/level wrote and a template, and runs
# one of the project's commands. Needs tiled and python3.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "campaign_project.sh: $*" >&2
    exit 1
}

# A copy, because Tiled writes a session beside the project.
mkdir -p "$work/repo/assets/source" "$work/repo/build" "$work/config/mapeditor.org" \
    "$work/config/tiled/extensions"
cp -R assets/source/tiled assets/source/dressing "$work/repo/assets/source"
cp -R assets/levels assets/tilesets "$work/repo/assets"
cp -R tools "$work/repo"
ln -s "$PWD/${BUILD:-build}/rotorfall" "$work/repo/build/rotorfall"
cd "$work/repo"
rm -f assets/source/tiled/*.tiled-session
python3 -m tools.level project

# Tiled gets settings of its own, which keep it off the network, and needs no display.
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$work/config" XDG_DATA_HOME="$work/data"
export XDG_RUNTIME_DIR="$work" XDG_CACHE_HOME="$work/cache"
printf '[Install]\nCheckForUpdates=false\nDisplayNews=false\n' >"$work/config/mapeditor.org/tiled.conf"

map=assets/levels/scratch.tmx
printf ' P   ==     E\n8888888888888\n' >"$work/plan.txt"
python3 -m tools.level import "$work/plan.txt" $map
sed 's|</objectgroup>|<object id="90" template="../source/tiled/templates/heliboy_chain.tx" x="600" y="400"/>&|' \
    $map >"$work/placed.tmx"
mv "$work/placed.tmx" $map

# The defaults of an object's properties come from the project's object types.
cat >"$work/config/tiled/extensions/drive.js" <<END
var driven = false;
tiled.activeAssetChanged.connect(function (map) {
    if (driven || !map) return;
    driven = true;
    var objects = map.layerAt(map.layerCount - 1).objects;
    var placed = objects[objects.length - 1];
    var report = new TextFile("$work/report", TextFile.WriteOnly);
    report.writeLine([placed.type, placed.resolvedProperty("chain"),
                      typeof placed.resolvedProperty("health"), placed.tile.width > 0].join(" "));
    report.commit();
    tiled.executeCommand("Solve");
});
END
tiled --new-instance assets/source/tiled/campaign.tiled-project $map >"$work/messages" 2>&1 &
tiled=$!
trap 'kill $tiled 2>/dev/null || :; rm -rf "$work"' EXIT
for _ in $(seq 300); do
    [ ! -s build/solution.replay ] || break
    sleep 0.1
done
[ "$(cat "$work/report")" = 'heliboy true number true' ] ||
    fail "Tiled does not read the template or the object types: $(cat "$work/messages")"
[ -s build/solution.replay ] || fail "the command Solve made no replay: $(cat "$work/messages")"
kill $tiled
wait $tiled 2>/dev/null || :
rm "$work/config/tiled/extensions/drive.js"

# Dressed and detached, and then saved by Tiled, it needs no assets/source and plays the same.
python3 -m tools.level dress $map
tiled --export-map tmx $map assets/levels/saved.tmx
rm -r assets/source
build/rotorfall verify build/solution.replay --level assets/levels/saved.tmx >/dev/null ||
    fail 'the dressed map plays differently'

echo "Tiled opens the campaign's project, and runs its commands"
