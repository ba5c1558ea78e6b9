#!/bin/sh
# Runs the test programs that it is given, one on each core, shows only what fails, and adds up the
# results.
# With ONLY set, runs the programs whose path contains that pattern, and in the others the tests
# whose name does.
set -u

logs=$(mktemp -d) || exit 1
trap 'rm -rf "$logs"' EXIT
trap 'exit 130' INT TERM

# A sanitizer's report must not pass for the game's own exit status 1.
export ASAN_OPTIONS="exitcode=99:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="exitcode=99:halt_on_error=1:print_stacktrace=1:${UBSAN_OPTIONS:-}"
export CMOCKA_MESSAGE_OUTPUT=STDOUT
# Even with no window, SDL would start the desktop's message bus, whose library leaks.
export DBUS_SESSION_BUS_ADDRESS=disabled:

# The tests read the screens in English, whatever the system's language.
export LANGUAGE=en

log_of() { echo "$logs/$(echo "${1##*/tests/}" | tr / -)"; }

only=${ONLY:-}
# shellcheck disable=SC2016 # The inner shell expands them.
for program in "$@"; do
    # shellcheck disable=SC2254 # ONLY is a pattern.
    case tests/${program##*/tests/}.c in
    *$only*) filter='*' ;;
    *) filter="*$only*" ;;
    esac
    printf '%s\0' "$program" "$filter" "$(log_of "$program")"
done | xargs -0 -r -n 3 -P "$(getconf _NPROCESSORS_ONLN)" \
    sh -c 'TEST_FILTER=$2 "$1" >"$3" 2>&1 </dev/null; echo $? >"$3.status"' sh

passed=0
failed=0
skipped=0

for program in "$@"; do
    source=tests/${program##*/tests/}.c
    log=$(log_of "$program")
    status=$(cat "$log.status") || exit 1
    started=$(grep -ac '\[ RUN      \]' "$log")
    good=$(grep -ac '\[       OK \]' "$log")
    unrun=$(sed -n 's/^\[  SKIPPED \].* \([0-9][0-9]*\) test(s).*/\1/p' "$log")
    bad=$((started - good - ${unrun:-0}))

    if [ "$status" -ne 0 ] || [ "$bad" -gt 0 ]; then
        echo "FAILED $source (exit status $status)"
        grep -aEv '\[( RUN      |       OK |==========|  PASSED  )\]' "$log" | sed 's/^/    /'
        # A crash or a leak can fail a program in which no test failed.
        if [ "$bad" -le 0 ]; then
            bad=1
        elif ! grep -aq 'test(s) run' "$log"; then
            grep -a '\[ RUN      \]' "$log" | tail -n 1 | sed 's/.*\]/    It stopped in/'
        fi
    fi
    passed=$((passed + good))
    failed=$((failed + bad))
    skipped=$((skipped + ${unrun:-0}))
done

if [ $((passed + failed + skipped)) -eq 0 ]; then
    echo "No test or test program matches '$only'." >&2
    exit 1
fi
[ "$skipped" -eq 0 ] || echo "$skipped skipped"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
