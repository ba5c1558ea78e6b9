#!/bin/sh
# Builds once in a clone, makes every kind of package, deletes the clone, and then plays each one
# from another folder. Nothing is installed outside a scratch folder.
# Needs dpkg-dev, lintian and bsdtar.
set -eu
unset MAKEFLAGS MAKELEVEL BUILD PREFIX DESTDIR STRIP

work=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$work"' EXIT
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy XDG_DATA_HOME="$work/data"
prefix="$work/my prefix"
tests=$PWD/tests
size_limit=$((48 * 1024 * 1024))

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

build() { make -s -C "$work/clone" -j"${JOBS:-$(nproc)}" PREFIX="$prefix" "$@"; }
files_in() { (cd "$1" && find . -type f | sort); }
bytes_in() { find "$1" -type f -exec cat {} + | wc -c; }

# links_work ROOT: each file that its pages link to or show is there.
links_work() {
    grep -q '^# Rotorfall' "$1/share/doc/rotorfall/README.md" || fail "$1 should have the README"
    find "$1/share/doc/rotorfall" -name '*.md' | while read -r page; do
        grep -o ']([^)#:]*[)#]' "$page" | sed 's/^](//; s/.$//' | while read -r link; do
            [ -e "${page%/*}/$link" ] || fail "$page links to $link, which is not installed"
        done
    done
}

# plays ROOT: the game under that prefix is whole, and uses its own assets.
plays() {
    game=$1/bin/rotorfall
    "$game" levels | grep -qF "$1/share/rotorfall/levels/" || fail "$game should use its own assets"
    "$game" check || fail "$game should have all of its assets"
    rm -f shot.png
    echo '60 right' | "$game" simulate 1-1 --inputs - --screenshot shot.png | grep -q '"tick":60'
    [ -s shot.png ] || fail "$game should draw the level"
    status=0
    timeout -k 20 3 "$game" play 1-1 2>messages || status=$?
    [ "$status" -eq 124 ] || fail "$game should play until it is stopped: $(cat messages)"

    for file in applications/rotorfall.desktop icons/hicolor/128x128/apps/rotorfall.png; do
        [ -s "$1/share/$file" ] || fail "$1 should have $file"
    done
    [ ! -e "$1/share/rotorfall/source" ] || fail "$1 should not have the assets' sources"
    grep -rq 'FluidR3 GM sound font' "$1/share/doc/rotorfall" --include CREDITS --include copyright ||
        fail "$1 should credit the sound font"
    links_work "$1"
    "$game" check "$1/share/doc/rotorfall/examples/honey-thief" || fail "$1 should have the example"
}

# documents HEADING: that part of the manual has each option of the help on standard input.
documents() {
    sed -n 's/^  \(-[-a-z]*\).*/\1/p' | while read -r option; do
        awk -v heading="$1" '/^\.S[HS] / { inside = $2 == heading } inside' manual |
            grep -Eq -e "^\.BI? $option( |$)" || fail "the manual should have $option under $1"
    done
}

echo 'A clone builds, installs and packs'
mkdir "$work/origin" "$work/elsewhere" "$work/unpacked"
tar -c --exclude ./build --exclude ./.git . | tar -x -C "$work/origin"
git -C "$work/origin" init -q
git -C "$work/origin" add -A
git -C "$work/origin" -c user.name=Test -c user.email=test@example.org commit -qm 'The working tree'
git clone -q "file://$work/origin" "$work/clone"
build install dist deb
mv "$work"/clone/build/rotorfall-*.tar.gz "$work/game.tar.gz"
mv "$work"/clone/build/rotorfall_*.deb "$work/game.deb"

echo 'BSD tar packs the same files, and both give them to root'
mkdir "$work/bsd"
bsdtar=$(command -v bsdtar) || fail 'this needs bsdtar, from libarchive-tools'
ln -s "$bsdtar" "$work/bsd/tar"
(PATH=$work/bsd:$PATH && build dist)
listing() { tar -tvzf "$1" --numeric-owner | awk '{ print $1, $2, $3, $6 }' | sort; }
listing "$work/game.tar.gz" >"$work/listing"
listing "$work"/clone/build/rotorfall-*.tar.gz | diff "$work/listing" - || fail 'the two should match'
[ "$(cut -d ' ' -f 2 "$work/listing" | sort -u)" = 0/0 ] || fail 'root should own every file'

echo 'DESTDIR stages the same files, and uninstalling leaves only saves'
build install DESTDIR="$work/stage"
[ "$(files_in "$work/stage$prefix")" = "$(files_in "$prefix")" ] || fail 'the trees should match'
echo '{}' >"$work/stage$prefix/share/rotorfall/settings.json"
build uninstall DESTDIR="$work/stage"
[ "$(files_in "$work/stage$prefix")" = ./share/rotorfall/settings.json ] ||
    fail 'only the settings should be left'

rm -rf "$work/origin" "$work/clone"
cd "$work/elsewhere"

echo 'The installed game plays'
plays "$prefix"

echo 'Its maps are compressed, and each is still the one that its replay was made on'
! grep -rl 'encoding="csv"' "$prefix/share/rotorfall/levels" || fail 'those should be compressed'
for replay in "$tests"/replays/*.replay "$tests"/release1/replays/?-?.replay; do
    "$game" verify "$replay" >/dev/null || fail "$replay should verify on the installed maps"
done

echo 'The manual names every command and option'
sed 's/\\-/-/g' "$prefix/share/man/man6/rotorfall.6" >manual
grep -Eq '^\.TH ROTORFALL 6 [0-9]{4}-[0-9]{2}-[0-9]{2} ' manual || fail 'the manual should have a date'
"$game" --help >help.txt
documents OPTIONS <help.txt
commands=$(sed -n 's/^  \([a-z][a-z]*\).*/\1/p' help.txt)
[ -n "$commands" ] || fail '--help should list commands'
for command in $commands; do
    grep -Eq "^\.SS $command( |$)" manual || fail "the manual should have the command $command"
    "$game" "$command" --help | sed '/^Options of every/,$d' | documents "$command"
done
mv "$prefix" "$work/installed"

echo 'The tarball plays from wherever it is put, even through a link'
tar -xzf "$work/game.tar.gz" -C "$work/unpacked"
mv "$work"/unpacked/rotorfall-* "$work/moved game"
plays "$work/moved game"
ln -s "$game" link
./link levels >/dev/null || fail 'a link to the game should work'

echo 'The Debian package names its libraries, and plays'
for library in libsdl2-2.0 libsdl2-image libsdl2-mixer libsdl2-ttf libexpat libjansson libzstd zlib1g; do
    dpkg-deb -f "$work/game.deb" Depends | grep -q "$library" || fail "it should need $library"
done
lintian --fail-on error,warning "$work/game.deb" || fail 'lintian should find no fault'
dpkg-deb -x "$work/game.deb" "$work/root"
plays "$work/root/usr"

echo 'Each is 48 MiB or less'
for root in "$work/installed" "$work/moved game" "$work/root/usr"; do
    if [ "$(bytes_in "$root")" -gt "$size_limit" ]; then
        (cd "$root" && du -sk --apparent-size bin share/doc share/rotorfall/* >&2)
        fail "$root holds $(bytes_in "$root") bytes, and the limit is $size_limit"
    fi
    echo "${root#"$work"/}: $(bytes_in "$root") bytes"
done
