# shellcheck shell=sh
# For the scripts that run the game in a window, with its standard error in ./messages.

fail() {
    echo "${0##*/}: $1" >&2
    cat messages >&2
    exit 1
}

# await WHAT COMMAND...: repeats the command until it succeeds. The limit only stops a hang.
await() {
    what=$1 tries=600
    shift
    until "$@" >/dev/null 2>&1; do
        tries=$((tries - 1))
        [ "$tries" -gt 0 ] || fail "gave up waiting for $what"
        sleep 0.1
    done
}
