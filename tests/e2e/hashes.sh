#!/bin/sh
# Every committed replay must play out alike under gcc and clang, at -O0 and -O2.
set -eu
cd "$(dirname "$0")/../.."

for compiler in gcc clang; do
    for level in -O0 -O2; do
        build=build/hashes-$compiler$level
        make -s -j"${JOBS:-$(nproc)}" BUILD="$build" CC="$compiler" CFLAGS="$level"
        # A replay holds a hash of every half second. The traces compare those in between too.
        for replay in tests/replays/*.replay tests/replays/endless/*.replay \
            tests/release1/replays/?-?.replay \
            tests/release1/random/*.replay; do
            "$build/rotorfall" verify "$replay" --trace
        done >"$build/trace"
        cmp build/hashes-gcc-O0/trace "$build/trace"
        echo "$compiler $level: $(wc -l <"$build/trace") ticks agree"
    done
done
