#!/bin/sh
# Adds a figure, a field, a kind and a pose to a copy of the game, as docs/changing-the-rules.md
# says to. Release 1's replays must still verify, and must notice when the figure is put to use.
set -eu
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R Makefile .scripts src assets "$work"
mkdir "$work/tests"
cp -R tests/release1 tests/support tests/run.sh "$work/tests"
mkdir "$work/tests/sim"
cp tests/sim/test_world_hash.c "$work/tests/sim"
cd "$work"

fail() { echo "changing_rules: $*" >&2 && exit 1; }
build() { make -s -j"${JOBS:-$(nproc)}" CFLAGS=-O0 "$@"; }

# edit FILE SCRIPT: the script must change something.
edit() {
    sed "$2" "$1" >edited
    ! cmp -s edited "$1" || fail "$1 no longer has the line that '$2' edits"
    mv edited "$1"
}

# A figure, ahead of the released ones so that it moves them all. It sets a new field.
edit src/sim/robot.h 's/^typedef struct RobotFigures {/& int32_t swagger;/'
edit src/sim/robot_kind.c \
    's/^static const Figure figures.. = {/& OPTIONAL_FIGURE(RobotFigures, swagger, WHOLE, 0, 9, 3, "A trial"),/'
edit src/sim/world.h 's/^    int16_t rotor; /int16_t strut; &/'
edit src/sim/robot.c 's/^        .facing = 1,/& .strut = (int16_t)(figures->swagger - 3),/'

# A kind, which tuning.json does not know yet.
edit src/sim/kind.h '/^    ROW(.*)$/s/$/ ROW(TRIAL, trial)/'
cat >src/sim/actors/trial.c <<'END'
#include "sim/actor.h"
typedef struct TrialFigures { int32_t size; } TrialFigures;
static const Figure figures[] = {FIGURE(TrialFigures, size, WHOLE, 1, 9, "Its size")};
const Kind kind_trial = {
    .name = "trial", .help = "A trial", .flags = IS_PLACED, .figures = figures, .figure_count = 1};
END

# A pose that the new kind calls for. The game's sheet gives it a shape of its own.
edit src/sim/world.h 's/^} Pose;/, POSE_BOW &/'
edit src/sim/robot_kind.c \
    's/^    .box = /.animations[POSE_BOW] = "bow", .stand_ins[POSE_BOW] = {"duck", KIND_TRIAL}, &/'
edit assets/sprites/robot.xml 's|</animations>|<animation name="bow"><framerect left="0" top="0" right="152" bottom="168"/>\
<collisionrect left="0" top="0" right="9" bottom="9"/></animation>&|'

if build test >log 2>&1 || ! grep -q 'is in no hash' log; then
    cat log >&2
    fail 'no test noticed a field that is in no hash'
fi
edit src/sim/world_hash.c \
    's/^    hash = hash_body(hash, &robot->body);/& hash = HASH_LATER(hash, robot->strut);/'
build test

mkdir pack
echo '{"robot": {"swagger": 4}}' >pack/tuning.json
if build/rotorfall verify tests/release1/replays/1-1.replay --mod pack >log 2>&1 ||
    ! grep -q 'the rules .* have changed' log; then
    fail "a figure that is not neutral went unnoticed: $(cat log)"
fi

printf '! moves: flight\n! t = trial\n P t E\n888888\n' >trial.txt
if build/rotorfall check trial.txt >log 2>&1 || ! grep -q '"size" of trial is missing' log; then
    fail "a kind with no tuning was not refused: $(cat log)"
fi

echo 'New rules leave the released replays whole.'
