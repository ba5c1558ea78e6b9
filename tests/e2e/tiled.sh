#!/bin/sh
# The campaign's maps and a new pack's play the same after Tiled has exported them again.
# Needs tiled and jq.
set -eu

game=$PWD/${BUILD:-build}/rotorfall
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Tiled gets settings of its own, and needs no display.
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$work/config" XDG_DATA_HOME="$work/data"
export XDG_RUNTIME_DIR="$work"

fail() {
    echo "tiled.sh: $*" >&2
    exit 1
}

for _ in $(seq 40); do
    printf '25 right jump fire\n10 right\n'
done >"$work/inputs"

# survives MAP [TILED_OPTION...]: a run on the map verifies on each export of it. A replay holds a
# hash of every cell and object, so this also covers the places that the run does not reach.
survives() {
    map=$1
    shift
    "$game" simulate "$map" --inputs "$work/inputs" --record "$work/run.replay" >/dev/null
    for format in tmx:tmx json:tmj; do
        copy=$work/exported.${format#*:}
        rm -f "$copy"
        tiled "$@" --export-map "${format%:*}" "$map" "$copy" || fail "Tiled cannot export $map"
        "$game" verify "$work/run.replay" --level "$copy" >/dev/null ||
            fail "$map plays differently as .${format#*:} $*"
    done
}

"$game" levels | jq -r '.path | select(endswith(".tmx"))' >"$work/campaign"
[ -s "$work/campaign" ] || fail 'the campaign has no Tiled maps'
while read -r path; do
    survives "$path"
done <"$work/campaign"

# A pack works wherever it is moved.
"$game" new "$work/new" 2>/dev/null
pack="$work/moved pack"
mv "$work/new" "$pack"
first=$pack/levels/first.tmx
survives "$first"
survives "$first" --detach-templates --embed-tilesets

# The comparison would notice one object that had moved by a pixel.
jq '(.layers[].objects[]? | select(.type == "exit") | .x) += 2' "$work/exported.tmj" >"$work/moved.tmj"
"$game" verify "$work/run.replay" --level "$work/moved.tmj" 2>&1 | grep -q 'has changed' ||
    fail 'a changed map goes unnoticed'

# Tiled understands every template: detached, each is an object of a kind that the game knows.
{
    sed '/<objectgroup.*name="Objects"/q' "$first"
    for template in "$pack"/templates/*.tx; do
        echo "<object template=\"../templates/${template##*/}\" x=\"3400\" y=\"880\"/>"
    done
    echo '</objectgroup></map>'
} >"$pack/levels/all.tmx"
survives "$pack/levels/all.tmx" --detach-templates

# The project's commands run as Tiled would run them. Those that open a window are left out.
for name in Check Solve; do
    command=$(jq -er --arg name "$name" '.commands[] | select(.name == $name) |
        (.command | @sh) + " " + .arguments |
        gsub("%mapfile"; "\"$1\"") | gsub("%projectpath"; "\"$2\"")' "$pack/pack.tiled-project")
    (cd "$pack" && sh -c "$command" sh "$first" "$pack" >/dev/null 2>&1) || fail "$name fails"
done

echo "$(wc -l <"$work/campaign") campaign maps and a new pack play the same after Tiled"
