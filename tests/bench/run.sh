#!/usr/bin/env bash
# Prints the figures in docs/performance.md. `make bench` builds what it needs, and runs it.
#
#     tests/bench/run.sh BUILD [PART...]
set -euo pipefail
export LC_ALL=C

build=$(realpath "$1")
shift
game=$build/rotorfall
supertux=/usr/games/supertux2
# Figures are compared from release to release, so most parts use release 1's first map.
old_map=assets/levels/retired/1-1-1.tmx
rounds=${ROUNDS:-3}
work=$(mktemp -d)
xvfb='' running=''
# shellcheck disable=SC2154 # The loop sets pid.
trap 'for pid in $running $xvfb; do kill "$pid" 2>/dev/null || :; done; wait; rm -rf "$work"' EXIT

# have PROGRAM PACKAGE
have() {
    command -v "$1" >/dev/null && return
    echo "  skipped: $1 is missing; install $2"
    return 1
}

figure() { grep -o "\b$2=[0-9.]*" "$work/$1.out" | cut -d= -f2 | sort -n; }
median() { figure "$@" | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }
ratio() { awk "BEGIN { printf \"%.2f\", $1 / $2 }"; }

# show NAME FIGURE...: the medians of NAME's runs.
show() {
    printf '  %-20s' "$1"
    for name in "${@:2}"; do printf ' %s=%s' "$name" "$(median "$1" "$name")"; done
    echo
}

# compare NAME OTHER FIGURE...
compare() {
    show "$2" "${@:3}"
    show "$1" "${@:3}"
    printf '  %-20s' ratio
    for name in "${@:3}"; do
        printf ' %s=%s' "$name" "$(ratio "$(median "$1" "$name")" "$(median "$2" "$name")")"
    done
    echo
}

# In a window ------------------------------------------------------------------------------------

have_display() {
    [ -z "$xvfb" ] || return 0
    have Xvfb xvfb && have xdotool xdotool || return 1
    Xvfb -screen 0 1920x1080x24 -nolisten tcp -noreset -displayfd 3 3>"$work/display" 2>/dev/null &
    xvfb=$!
    until [ -s "$work/display" ]; do kill -0 "$xvfb" || exit 1; sleep 0.05; done
    DISPLAY=":$(cat "$work/display")"
    export DISPLAY HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work
    export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null
}

# launch NAME COMMAND...: starts a game, and leaves its window's id in $window.
launch() {
    PROBE_OUT=$work/$1.out PROBE_LAUNCH=$(date +%s%N) LD_PRELOAD=$build/bench/probe.so \
        "${@:2}" >"$work/log" 2>&1 &
    running=$!
    until sleep 1 && grep -q 'probe: first frame' "$work/log"; do
        kill -0 "$running" 2>/dev/null || { cat "$work/log" >&2; echo "$1 ended early" >&2; exit 1; }
    done
    sleep 1.5
    window=$(xdotool search --sync --onlyvisible --pid "$running" | tail -1)
    xdotool windowfocus "$window"
}

# launch_level NAME SIZE [LEVEL]
launch_level() {
    launch "$1" "$game" play "${3:-$old_map}" --window "$2" --data-dir "$(mktemp -d -p "$work")"
}

sample() {
    kill -USR1 "$running"
    sleep "$1"
    kill "$running"
    wait "$running" || :
    running=
}

# Space leaves SuperTux's title card, and two seconds of running end before Tux meets an enemy.
run_right() {
    xdotool keydown space sleep 0.15 keyup space sleep 1.5 keydown Right
    sample 2
    xdotool keyup Right
}

part_versus() {
    echo 'Beside SuperTux: the first level at 800x480, in software, with Right held'
    have_display && have $supertux supertux || return 0
    echo '(supertux-config (pause_on_focusloss #f) (repository_url "file:///none"))' >"$work/config"
    for _ in $(seq "$rounds"); do
        SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
            launch supertux $supertux --userdir "$work" --geometry 800x480 --renderer sdl \
            /usr/share/games/supertux2/levels/world1/welcome_antarctica.stl
        run_right
        SDL_RENDER_DRIVER=software launch_level rotorfall 800x480 1-1
        run_right
        SDL_RENDER_DRIVER=software launch_level old-map 800x480
        run_right
    done
    for run in rotorfall old-map; do
        compare $run supertux frame_ms frame_ms_p99 fps first_frame_ms first_frame_cpu_ms peak_mib
    done
}

part_windows() {
    echo 'Other windows and renderers'
    have_display || return 0
    for setup in default:800x480 software:1920x1080 opengl:800x480 opengl:1920x1080; do
        driver=${setup%:*}
        SDL_RENDER_DRIVER=${driver#default} launch_level "$setup" "${setup#*:}"
        run_right
        show "$setup" frame_ms fps first_frame_ms peak_mib
    done
}

part_idle() {
    echo 'Three seconds of each state'
    have_display || return 0
    launch_level playing 800x480
    xdotool keydown Right keydown x keydown space sleep 0.2
    sample 3
    xdotool keyup Right keyup x keyup space
    launch_level paused 800x480
    xdotool key Escape sleep 1
    sample 3
    launch_level hidden 800x480
    xdotool windowunmap "$window" sleep 1
    sample 3
    for state in playing paused hidden; do show $state cpu_percent fps allocations; done
    echo '  Who allocated during play:'
    sed -n 's|^allocator .*/||p' "$work/playing.out" | sort | uniq -c
}

# lengthen TIMES: prints the old map, that many times over.
lengthen() {
    awk -v times="$1" -v folder="$PWD/assets/levels" -f tests/bench/lengthen.awk $old_map
}

part_reload() {
    echo "From saving release 1's 1-1 to its being reloaded"
    have_display || return 0
    lengthen 1 >"$work/watched.tmx"
    launch watching "$game" play "$work/watched.tmx" --watch --window 800x480 --data-dir "$work/data"
    for edit in 1 2 3 4 5; do
        saved=$(date +%s%N)
        echo >>"$work/watched.tmx"
        until [ "$(grep -c ': reloaded' "$work/log")" -ge $edit ]; do kill -0 $running; sleep 0.005; done
        echo "ms=$((($(date +%s%N) - saved) / 1000000))" >>"$work/reload.out"
        sleep 0.3
    done
    sample 0.1
    show reload ms
}

# With no window ---------------------------------------------------------------------------------

# levels FOLDER: those of the campaign that have a replay there.
levels() {
    "$game" levels | grep -v '"role":"extra"' | cut -d '"' -f 4 | while read -r level; do
        [ ! -e "$1/$level.replay" ] || echo "$level"
    done
}

# instructions FUNCTION COMMAND...: how many the command runs inside that function.
instructions() {
    valgrind --tool=callgrind --toggle-collect="$1" --callgrind-out-file="$work/calls" "${@:2}" \
        >"$work/state" 2>/dev/null || :
    sed -n 's/^totals: //p' "$work/calls"
}

# frames_of FOLDER
frames_of() {
    echo "The frames of each winning replay in $1, drawn into memory"
    : >"$work/campaign.out"
    for level in $(levels "$1"); do
        "$build/bench/frame_cost" "$1/$level.replay" "$level" |
            tee -a "$work/campaign.out" >"$work/$level.out"
        show "$level" median_ms worst_ms worst_tick load_ms
    done
    echo "  The worst is $(ratio "$(figure campaign worst_ms | tail -1)" "$(median 1-1 median_ms)")" \
        'times the median of 1-1'
}

part_frames() {
    frames_of tests/release1/replays
    frames_of tests/replays
}

# ticks_of FOLDER
ticks_of() {
    echo "Instructions a tick in each winning replay in $1"
    have valgrind valgrind || return 0
    local all=0 all_ticks=0
    for level in $(levels "$1"); do
        count=$(instructions world_step "$game" verify "$1/$level.replay")
        ticks=$(grep -o '"tick":[0-9]*' "$work/state" | cut -d: -f2)
        all=$((all + count)) all_ticks=$((all_ticks + ticks))
        printf '  %-20s %d\n' "$level" $((count / ticks))
    done
    printf '  %-20s %d\n' average $((all / all_ticks))
}

part_ticks() {
    ticks_of tests/release1/replays
    ticks_of tests/replays
}

part_length() {
    local replay=tests/release1/replays/1-1.replay ticks=600
    echo "The first $ticks ticks of release 1's 1-1, and of a level ten times as long"
    have valgrind valgrind || return 0
    for times in 1 10; do
        map=$work/x$times.tmx
        lengthen $times >"$map"
        for _ in $(seq "$rounds"); do "$build/bench/frame_cost" $replay "$map" $ticks; done >"$work/x$times.out"
        "$game" verify $replay --ticks $ticks --script "$work/inputs" >/dev/null
        count=$(instructions world_step "$game" simulate "$map" --inputs "$work/inputs")
        echo "tick_instructions=$((count / ticks))" >>"$work/x$times.out"
    done
    compare x10 x1 tick_instructions median_ms load_ms peak_mib
}

# Each level has a hundred enemies that act alike, as one kind or as many.
part_kinds() {
    local ticks=1200 pack map
    echo "A run past 100 enemies, in packs of 2 and 100 kinds"
    have valgrind valgrind || return 0
    echo "$ticks right" >"$work/inputs"
    for kinds in 2 100; do
        pack=$work/kinds$kinds map=$work/kinds$kinds/run.txt
        mkdir -p "$pack/kinds"
        for n in $(seq 0 $((kinds - 1))); do
            echo '{"base": "wingman", "figures": {"count": 1, "fires": false}}' >"$pack/kinds/k$n.json"
        done
        # The legend's characters are U+0100 and the 99 after it.
        awk -v kinds="$kinds" 'BEGIN {
            for (n = 0; n < 100; n++) {
                character = sprintf("%c%c", 196 + int(n / 64), 128 + n % 64)
                print "! " character " = k" n % kinds
                sky = sky character " "
                ground = ground "88"
            }
            print sky "\n\n\n\n\nP\n" ground
        }' >"$map"
        count=$(instructions world_step "$game" simulate "$map" --mod "$pack" --inputs "$work/inputs")
        grep -q '"kind":"k' "$work/state"
        echo "tick_instructions=$((count / ticks))" >"$work/kinds$kinds.out"
        count=$(instructions stage_load "$game" simulate "$map" --mod "$pack" --inputs "$work/inputs")
        echo "load_instructions=$count" >>"$work/kinds$kinds.out"
    done
    compare kinds100 kinds2 tick_instructions load_instructions
}

echo "$(sed -n 's/^model name.*: //p' /proc/cpuinfo | head -1), $(nproc) cores," \
    "load $(cut -d ' ' -f 1 /proc/loadavg)"
[ $# -gt 0 ] || set -- versus windows idle reload frames ticks length kinds
for part; do
    declare -F "part_$part" >/dev/null || { echo "There is no part called $part" >&2; exit 2; }
    "part_$part"
done
