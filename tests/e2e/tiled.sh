#!/bin/sh
# The campaign's maps and a new pack's play the same after Tiled has exported them again.
# Needs tiled and jq.
set -eu

game=$PWD/${BUILD:-build}/rotorfall
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Tiled gets settings of its own, which keep it off the network, and needs no display.
export QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$work/config" XDG_DATA_HOME="$work/data"
export XDG_RUNTIME_DIR="$work"
mkdir -p "$work/config/mapeditor.org"
printf '[Install]\nCheckForUpdates=false\nDisplayNews=false\n' >"$work/config/mapeditor.org/tiled.conf"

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
        echo "<object template=\"../templates/${template##*/}\" x=\"3400\" y=\"880\">"
        # A warp must lead somewhere, which no template can say.
        [ "${template##*/}" != warp.tx ] ||
            echo '<properties><property name="to" type="object" value="1000"/></properties>'
        echo '</object>'
    done
    echo '<object id="1000" x="3400" y="800"><point/></object>'
    echo '</objectgroup></map>'
} >"$pack/levels/all.tmx"
survives "$pack/levels/all.tmx" --detach-templates

# script_of PROJECT NAME: that command as Tiled would run it, given the map and the project's folder.
script_of() {
    jq -er --arg name "$2" '.commands[] | select(.name == $name) |
        "exec " + (.command | @sh) + " " + .arguments |
        gsub("%mapfile"; "\"$1\"") | gsub("%projectpath"; "\"$2\"")' "$1"
}

# succeeds PROJECT FOLDER MAP: its commands work there, and leave standard error empty, because
# Tiled shows all of that as errors.
succeeds() (
    project=$1 map=$3
    cd "$2"
    for name in Check Solve; do
        command=$(script_of "$project" $name)
        sh -c "$command" sh "$map" "${project%/*}" >"$work/out" 2>"$work/err" || fail "$name fails"
        [ ! -s "$work/err" ] || fail "$name looks like a failure in Tiled: $(cat "$work/err")"
    done

    command=$(script_of "$project" Play)
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy sh -c "$command" sh "$map" "${project%/*}" \
        >"$work/out" 2>"$work/err" &
    playing=$!
    for _ in $(seq 300); do
        ! grep -q ': reloaded' "$work/out" "$work/err" || break
        touch "$map"
        sleep 0.3
    done
    kill $playing
    wait $playing || :
    [ ! -s "$work/err" ] || fail "Play looks like a failure in Tiled: $(cat "$work/err")"
    grep -q ': reloaded' "$work/out" || fail 'Play should tell of a reload'
)

succeeds "$pack/pack.tiled-project" "$pack" "$first"
# The campaign's commands run in the repository's root, for which this folder stands in.
mkdir -p "$work/root/build"
ln -s "$game" "$work/root/build/rotorfall"
printf ' P     E\n88888888\n' >"$work/root/short.txt"
succeeds "$PWD/assets/source/tiled/campaign.tiled-project" "$work/root" "$work/root/short.txt"

echo "$(wc -l <"$work/campaign") campaign maps and a new pack play the same after Tiled"
