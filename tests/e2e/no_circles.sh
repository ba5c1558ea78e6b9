#!/bin/sh
# The check for circles passes a chain of object files, and fails a circle and names its files.
set -eu

check=$PWD/.scripts/no-circles
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "no_circles.sh: $1" >&2
    exit 1
}

# object NAME CALLEE: makes NAME.o, whose one function calls CALLEE.
object() {
    echo "void $2(void); void $1(void) { $2(); }" | ${CC:-cc} -x c -c - -o "$1.o"
}

object first second
object second third
object third elsewhere
object bystander first
"$check" ./*.o || fail 'a chain was taken for a circle'

object third first
! "$check" ./*.o 2>messages || fail 'a circle passed'
for name in first second third; do
    grep -q "$name.o" messages || fail "$name.o was not named"
done
! grep -q bystander messages || fail 'a file outside the circle was named'

! "$check" missing.o 2>/dev/null || fail 'a missing file passed'
echo 'no_circles.sh: a chain passed and a circle failed'
