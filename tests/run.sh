#!/bin/sh
# Runs the test programs that it is given, shows only what fails, and adds up the results.
# With ONLY set, runs the programs whose path contains that pattern, and in the others the tests
# whose name does.
set -u

log=$(mktemp) || exit 1
trap 'rm -f "$log"' EXIT
trap 'exit 130' INT TERM

# A sanitizer's report must not pass for the game's own exit status 1.
export ASAN_OPTIONS="exitcode=99:${ASAN_OPTIONS:-}"
export UBSAN_OPTIONS="exitcode=99:halt_on_error=1:print_stacktrace=1:${UBSAN_OPTIONS:-}"
export CMOCKA_MESSAGE_OUTPUT=STDOUT
# Even with no window, SDL would start the desktop's message bus, whose library leaks.
export DBUS_SESSION_BUS_ADDRESS=disabled:

# The tests read the screens in English, whatever the system's language.
export LANGUAGE=en

only=${ONLY:-}
passed=0
failed=0
skipped=0

for program in "$@"; do
    source=tests/${program##*/tests/}.c
    # shellcheck disable=SC2254 # ONLY is a pattern.
    case $source in
    *$only*) filter= ;;
    *) filter="*$only*" ;;
    esac

    TEST_FILTER=$filter "$program" >"$log" 2>&1 </dev/null
    status=$?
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
