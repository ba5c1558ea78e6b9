#!/bin/sh
# The include rule passes what it should, and fails what it should.
set -eu

rule=$PWD/.scripts/include-rule.awk
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect pass|fail FILE LINE...
expect() {
    wanted=$1 file=src/$2
    shift 2
    mkdir -p "$(dirname "$file")"
    printf '%s\n' "$@" >"$file"
    if awk -f "$rule" "$file" >messages; then
        [ "$wanted" = pass ] && return
    else
        [ "$wanted" = fail ] && grep -q "^$file:$#: error: " messages && return
    fi
    echo "The rule should $wanted $file with: $*" >&2
    cat messages >&2
    exit 1
}

expect pass sim/actors/a.c '#include "sim/world.h"' '#include "base/fixed.h"' '#include <string.h>'
expect pass content/a.c '#include "sim/level.h"' '#include <expat.h>' '#include <stdlib.h>'
expect pass content/image/decode.c '#include <SDL_image.h>'
expect pass platform/a.c '#include "base/diag.h"' '#include <unistd.h>' '#include <sys/stat.h>'
expect pass solver/playtest/a.c '#include "solver/guide.h"' '#include "sim/bosses/boss.h"'
expect pass app/a.c '#include "view/view.h"' '#include "replay/log.h"' '#include <SDL.h>'
expect pass app/screens/a.c '#include "app/screens/a.h"' '#include "app/screens/panel.h"'
expect pass sim/a.c '/* A double jump,' ' * 1.5 cells. */' 'f("float 2.5", v2.x, 0x1e5, floats);'

expect fail base/a.c '#include "sim/world.h"'
expect fail sim/a.c '#include "content/loader.h"'
expect fail sim/a.c '#include <content/loader.h>'
expect fail sim/a.c '#include "sim/../view/view.h"'
expect fail sim/a.c '#include "world.h"'
expect fail sim/a.c '#include <stdio.h>'
expect fail sim/actors/a.h '# include <stdlib.h>'
expect fail sim/a.c '#include "platform/file.h"'
expect fail sim/a.c '/* Speed. */ float speed;'
expect fail sim/a.c '/* Half' ' */ x = y * 0.5;'
expect fail content/a.c '#include <SDL.h>'
expect fail content/a.c '#include <SDL2/SDL.h>'
expect fail replay/a.c '#include "content/stage.h"'
expect fail replay/a.c '#include <jansson.h>'
expect fail view/a.c '#include "app/app.h"'
expect fail app/a.c '#include "cli/command.h"'
expect fail app/screens/a.c '#include "app/screens/title.h"'
expect fail app/screens/a.c '#include "app/flow.h"'
expect fail extras/a.c 'int x;'
expect fail view/extras/a.c 'int x;'
expect fail base/a.c '#include "platform/file.h"'
expect fail base/a.c '#include <unistd.h>'
expect fail cli/pack/a.c '#include <signal.h>'
expect fail app/save/a.c '#include <windows.h>'
expect fail solver/a.c '#include "replay/replay.h"'
expect fail content/image/a.c '#include "content/loader.h"'
expect fail gfx/software/a.c '#include "view/view.h"'
expect fail ui/a.c '#include "audio/sound.h"'

echo 'The include rule holds.'
