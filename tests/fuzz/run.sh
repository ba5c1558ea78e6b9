#!/bin/sh
# Runs one fuzz target: run.sh PROGRAM SECONDS. With 0 seconds it only tries the seeds.
# What it learns is kept in PROGRAM.corpus for the next run, and a finding in PROGRAM-crash-*.
set -eu
program=$1
seconds=$2
name=${program##*/fuzz_}

# The dictionary is some values of the wrong type, and each name that the format's reader spells out.
case $name in
text_map) readers='src/content/text_map/*.c src/content/level/kind_properties.c src/sim/triggers.c src/sim/rooms.c assets/tuning.json src/sim/terrain.c src/sim/*/*.c src/sim/move_set.c' ;;
piece) readers='src/content/endless/pieces.c src/content/text_map/legend.c src/sim/terrain.c src/sim/actors/*.c' ;;
tmx | tmj) readers='src/content/tiled/*.c src/content/level/kind_properties.c src/sim/terrain.c src/sim/*/*.c src/sim/move_set.c assets/tuning.json' ;;
xml_sheet) readers=src/content/sheet/xml.c ;;
aseprite) readers='src/content/sheet/aseprite*.c' ;;
kind) readers='src/content/kind/*.c src/sim/behaviour/*.c src/sim/*/data_*.c' ;;
campaign) readers='src/content/campaign/*.c' ;;
tuning) readers=assets/tuning.json ;;
image) readers=src/content/image/measure.c ;;
font) readers=src/content/font/face.c ;;
progress) readers=src/app/save/progress_json.c ;;
settings) readers='src/app/save/settings.c src/app/input/bindings.c' ;;
po) readers=src/content/parse/po.c ;;
last_played) readers=src/app/save/last_played.c ;;
challenge) readers=src/app/save/challenge_file.c ;;
replay) readers=src/replay/replay_decode.c ;;
*) readers=src/content/$name.c ;;
esac
# shellcheck disable=SC2086 # The patterns are meant to expand.
grep -oh '"[A-Za-z0-9_-]\{1,24\}"' $readers | sort -u | cat tests/fuzz/values.dict - >"$program.dict"

FUZZ_PACK=$(mktemp -d)
export FUZZ_PACK
trap 'rm -rf "$FUZZ_PACK"' EXIT
trap 'exit 1' INT TERM
mkdir -p "$program.corpus"

if [ "$seconds" -eq 0 ]; then length=-runs=0; else length=-max_total_time=$seconds; fi
if UBSAN_OPTIONS=print_stacktrace=1 "$program" "$length" -dict="$program.dict" -max_len=8192 \
    -timeout=60 -malloc_limit_mb=1024 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$program-" \
    "$program.corpus" "tests/fuzz/seeds/$name" >"$program.log" 2>&1; then
    echo "$name: nothing found in $(sed -n 's/^stat::number_of_executed_units: *//p' "$program.log") runs"
else
    grep -v '^#[0-9]*[[:space:]][A-Za-z]' "$program.log" | tail -n 80 >&2
    exit 1
fi
