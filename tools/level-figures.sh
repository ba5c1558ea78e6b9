#!/bin/sh
# Prints a level's row of the table in docs/testing-levels.md.
# Usage: tools/level-figures.sh ID [RUNS]. With 0 runs the bot does not play.
set -eu

id=$1
runs=${2:-4}
game=${GAME:-build/rotorfall}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$game" solve "$id" -o "$work/route.replay" >/dev/null
"$game" verify "$work/route.replay" --trace >"$work/trace"
ticks=$(wc -l <"$work/trace")
flying=$(grep -cE '"pose":"(glide|dive|swoop)"' "$work/trace" || true)

if [ "$runs" -eq 0 ]; then
    "$game" playtest "$id" --autopilot >"$work/sections"
else
    "$game" playtest "$id" --runs "$runs" >"$work/sections"
fi
cat "$work/sections" >&2

"$game" levels | jq -r --arg id "$id" --argjson ticks "$ticks" --argjson flying "$flying" \
    --argjson runs "$runs" --slurpfile lines "$work/sections" '
    def a_run(count): if $runs == 0 then "Not run" else count * 100 / $runs | round / 100 end;
    select(.id == $id)
    | ($lines | map(select(.section != "total"))) as $sections
    | ($lines | last) as $total
    | "| \($id) \(.name) | \($ticks / 60 | round) s | \($flying * 100 / $ticks | round)% "
      + "| \($sections | map(select(.autopilot)) | length) of \($sections | length) "
      + "| \(a_run($total.deaths)) | \(a_run($total.hits)) |"'
