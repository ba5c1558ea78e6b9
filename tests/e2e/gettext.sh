#!/bin/sh
# Files that gettext's own tools write are read by the game, and the game's templates by them.
set -eu
cd "$(dirname "$0")/../.."
game=$PWD/build/rotorfall
template=$PWD/assets/languages/rotorfall.pot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() { echo "gettext.sh: $*" >&2 && exit 1; }
shoot() { echo 40 | "$game" simulate 1-1 --inputs - --mod pack --data-dir data "$@" >/dev/null; }

"$game" new pack 2>/dev/null
mkdir pack/languages
"$game" pot pack -o pack/languages/pack.pot
msgcat --use-first "$template" pack/languages/pack.pot -o both.pot
msginit --no-translator --locale=pl --input=both.pot --output=empty.po 2>/dev/null

# Every entry gets a translation, wrapped over many lines.
msgen empty.po | msgfilter --keep-header --width=20 -o pack/languages/pl.po sed 's/$/ ż/'
"$game" check pack/languages/pl.po 2>messages >/dev/null
[ ! -s messages ] || fail "$(cat messages)"
shoot --language en --screenshot en.png
shoot --language pl --screenshot pl.png
! cmp -s en.png pl.png || fail 'the translation is not shown'

# A newer template makes one entry fuzzy, and one obsolete.
sed -e 's/"Hold to retry"/"Hold to retry!"/' -e 's/"Vsync"/"Qqqqq"/' both.pot >newer.pot
msgmerge --quiet --previous --update --backup=none pack/languages/pl.po newer.pot
"$game" check pack/languages/pl.po 2>messages >/dev/null
grep -q 'fuzzy entries are not used, and this is the first of 1;' messages || fail "$(cat messages)"
shoot --language pl --screenshot merged.png 2>/dev/null
cmp -s pl.png merged.png || fail 'the merged translation is shown differently'

msgconv --to-code=ISO-8859-2 -o latin.po <<'END'
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Play"
msgstr "Żyj"
END
"$game" check latin.po 2>&1 | grep -q 'the charset is ISO-8859-2' || fail 'Latin-2 is not named'
echo 'gettext.sh: msginit, msgmerge and msgconv agree with the game'
