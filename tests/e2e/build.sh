#!/bin/sh
# The Makefile and `make setup`, on a tiny project and a pretend machine. Its PATH holds a few real
# tools and mock package managers, so nothing is ever installed.
set -eu
unset MAKEFLAGS MAKELEVEL CC CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG BUILD

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export machine="$work/machine"
libraries='sdl2 SDL2_image SDL2_mixer SDL2_ttf expat jansson zlib libzstd cmocka'

mkdir -p "$work/project/src/cli" "$work/project/src/base" "$work/project/src/view" "$work/project/assets"
cp -R Makefile .scripts "$work/project"
cd "$work/project"
echo '#define WORD "one"' >src/base/word.h
printf '#include "base/word.h"\nconst char *const word = WORD;\n' >src/base/word.c
echo 'const int width = 800;' >src/view/view.c
printf '#include <stdio.h>\nextern const char *const word;\nint main(void) { puts(word); }\n' >src/cli/main.c

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$machine/$1"
    chmod +x "$machine/$1"
}

# new_machine MANAGER USER_ID: one that lacks a compiler, pkg-config and every library.
# Any install brings whichever tools it names, and all of the libraries if it names jansson.
# shellcheck disable=SC2016 # The mocks expand their own variables.
new_machine() {
    rm -rf "$machine" build
    mkdir -p "$machine/bin" "$machine/store" "$machine/libraries"
    for tool in make sh env cat tr mkdir rm ln touch ar as ld; do
        ln -s "$(command -v $tool)" "$machine/bin"
    done
    # With the real PATH, since a cc that is ccache would find this mock again, for ever.
    mock store/cc "PATH='$PATH'; exec cc \"\$@\""
    mock store/pkg-config 'case $1 in
        --exists) [ -e "$machine/libraries/$2" ] ;;
        --atleast-version=*) [ ! -e "$machine/old-$2" ] ;;
        esac'
    mock bin/echo 'echo "$@"'
    mock bin/printf 'printf "$@"'
    mock bin/id "echo $2"
    mock bin/sudo 'printf "sudo " >>"$machine/log"; exec "$@"'
    mock "bin/$1" 'echo "${0##*/} $*" >>"$machine/log"
        [ ! -e "$machine/offline" ] || exit 1
        case $* in *gcc*) ln -s "$machine/store/cc" "$machine/bin" ;; esac
        case $* in *pkg*) ln -s "$machine/store/pkg-config" "$machine/bin" ;; esac
        case $* in *jansson*) cd "$machine/libraries" && touch '"$libraries"' ;; esac'
    : >"$machine/log"
}

fail() {
    echo "FAILED: $*" >&2
    cat "$work/output" "$machine/log" >&2
    exit 1
}

try_make() { env PATH="$machine/bin" make "$@" >"$work/output" 2>&1; }
succeeds() { try_make "$@" || fail "make $* should succeed"; }
fails() { ! try_make "$@" || fail "make $* should fail"; }
said() { grep -q -e "$1" "$work/output" || fail "it should say: $1"; }
said_only() { said "$1" && { [ "$(wc -l <"$work/output")" -eq 1 ] || fail 'it should say one line'; }; }
ran() { grep -qx -e "$1" "$machine/log" || fail "it should run: $1"; }

echo 'A fresh machine gets its tools, then its libraries, then the game'
new_machine apt-get 1000
succeeds -j4 setup run
said 'running sudo apt-get update'
ran 'sudo apt-get install .* gcc libc6-dev pkg-config'
ran 'sudo apt-get install .* libsdl2-dev .* libcmocka-dev'
said '^one$'

echo 'Only what is missing is installed'
: >"$machine/log"
succeeds setup
[ ! -s "$machine/log" ] || fail 'it should run nothing'
rm "$machine/libraries/jansson"
fails -j4
said_only 'Missing: jansson. Run .make setup., or install libjansson-dev with apt-get'
succeeds setup
ran 'sudo apt-get install -y --no-install-recommends libjansson-dev'

echo 'Only the tests need cmocka'
rm "$machine/libraries/cmocka"
succeeds
fails test
said_only 'install libcmocka-dev'

echo 'A change rebuilds what it touches, and no more'
succeeds
[ ! -s "$work/output" ] || said 'Nothing to be done'
find build src -type f -exec touch -t 202001010000 {} +
echo '#define WORD "two"' >src/base/word.h
succeeds run
said '^two$'
! grep -q view.c "$work/output" || fail 'view.c should not be compiled again'
for change in CFLAGS=-O0 "CPPFLAGS=-DNAME='\"a, b\"'" 'CC=cc -g'; do
    succeeds "$change"
    said 'compile src/view/view.c'
    succeeds "$change"
    ! grep -q compile "$work/output" || fail "$change should rebuild only once"
done
succeeds -j4 clean all
succeeds LDFLAGS=-s
said_only 'link build/rotorfall'
succeeds BUILD="$work/variant"
[ -d "$work/variant/assets" ] || fail 'a variant should lead to the assets'
rm src/base/word.c
fails
echo 'const char *const word = "three";' >src/base/word.c

echo 'Each package manager is used in its own way'
new_machine dnf 0
succeeds setup
ran 'dnf install -y SDL2-devel .* libcmocka-devel'
new_machine pacman 1000
succeeds setup
ran 'sudo pacman -S --needed --noconfirm sdl2 .* cmocka'
new_machine brew 1000
succeeds setup
ran 'brew install sdl2 .* cmocka'

echo 'What setup cannot mend, it explains'
touch "$machine/old-SDL2_mixer"
fails setup
said 'SDL2_mixer .*too old. Install 2.0.4'
touch "$machine/old-sdl2"
fails setup
said 'sdl2 .*too old. Install 2.0.18'
new_machine apt-get 1000
rm "$machine/bin/sudo"
fails setup run
said 'run this as root'
new_machine dnf 0
touch "$machine/offline"
fails setup run
said 'dnf could not install'
new_machine unknown 0
fails setup
said 'found none of apt-get, dnf, pacman and brew'
