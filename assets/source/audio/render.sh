#!/bin/sh
# Renders the music, the jingles and the effects. Run it from the repository root:
#
#     sh assets/source/audio/render.sh [NAME...]
#
#     music/NAME.abc             ->  assets/music/NAME.ogg
#     jingles/NAME.abc           ->  assets/sounds/NAME.ogg
#     effect_NAME in effects.sh  ->  assets/sounds/NAME.wav
#
# With no names it renders everything. SOUNDFONT is the path of FluidR3_GM.sf2.
set -eu

src=assets/source/audio
font=${SOUNDFONT:-/usr/share/sounds/sf2/FluidR3_GM.sf2}
rate=32000 # what the game mixes at, so nothing is resampled as it plays
synth_rate=44100
music_quality=-0.2 # about 6 kB a second
loudness=-22 # RMS of every track and jingle, in dB

export LC_ALL=C
export SOX_OPTS='-R -D' # the same noise on every run, and no dither

die() { echo "render.sh: $*" >&2; exit 1; }
need() { command -v "$1" >/dev/null || die "$1 is missing: install $2"; }

# field SCORE PATTERN: the number that follows PATTERN at the start of a line.
field() { sed -n "s|^$2 *\([0-9.][0-9.]*\).*|\1|p" "$1" | head -n 1 | grep . || die "$1 has no '$2' line"; }

# fold_tail SAMPLES: mixes the end of take.wav, from SAMPLES on, into its start, to make a loop.
fold_tail() {
    sox "$tmp/take.wav" "$tmp/tail.wav" pad 0 "$1s" trim "$1s"
    sox -m "$tmp/take.wav" "$tmp/tail.wav" "$tmp/loop.wav" trim 0 "$1s"
    mv "$tmp/loop.wav" "$tmp/take.wav"
}

# perform SCORE: plays it into take.wav.
perform() {
    need abc2midi abcmidi
    need fluidsynth fluidsynth
    need oggenc vorbis-tools
    [ -r "$font" ] || die "no sound font at $font: install fluid-soundfont-gm or set SOUNDFONT"
    if ! abc2midi "$1" -o "$tmp/score.mid" >"$tmp/log" || grep -E 'Warning|Error' "$tmp/log" >&2; then
        die "abc2midi rejects $1"
    fi
    fluidsynth -niq -C0 -g 0.3 -r $synth_rate -O s32 -o synth.reverb.room-size=0.5 -o synth.reverb.width=1 \
        -F "$tmp/raw.wav" "$font" "$tmp/score.mid"
    sox "$tmp/raw.wav" "$tmp/take.wav" highpass 35 treble 2 5000 rate $rate
}

# encode OUT QUALITY: brings take.wav to the common loudness and compresses it.
encode() {
    gain=$(sox "$tmp/take.wav" -n stats 2>&1 | awk "/^RMS lev/ { print $loudness - \$4 }")
    sox "$tmp/take.wav" -b 16 "$tmp/out.wav" gain "$gain"
    oggenc -Q -q "$2" --serial 1 -o "$1" "$tmp/out.wav"
}

# A track keeps one metre and one tempo, and states its length as "N:Bars 48".
render_music() {
    score=$src/music/$1.abc
    bars=$(field "$score" 'N:Bars')
    # "M:6/8" and "Q:3/8=104" give 6, 8, 3, 8 and 104.
    bar_top=$(field "$score" 'M:')
    bar_bottom=$(field "$score" 'M:[0-9]*/')
    beat_top=$(field "$score" 'Q:')
    beat_bottom=$(field "$score" 'Q:[0-9]*/')
    tempo=$(field "$score" 'Q:[0-9/]*=')
    perform "$score"
    fold_tail $((bars * bar_top * beat_bottom * 60 * rate / (bar_bottom * beat_top * tempo)))
    encode "assets/music/$1.ogg" $music_quality
}

# A jingle states where its last chord has faded as "N:Seconds 1.5".
render_jingle() {
    seconds=$(field "$src/jingles/$1.abc" 'N:Seconds')
    perform "$src/jingles/$1.abc"
    sox "$tmp/take.wav" "$tmp/cut.wav" fade h 0.002 "$seconds" 0.35
    mv "$tmp/cut.wav" "$tmp/take.wav"
    encode "assets/sounds/$1.ogg" 1.7
}

render_effect() {
    "effect_$1"
    sox "$tmp/take.wav" -e mu-law "assets/sounds/$1.wav" # half the size of 16 bits
}

effect_names() { sed -n 's/^effect_\([a-z0-9_]*\)().*/\1/p' "$src/effects.sh"; }
score_names() { for score in "$src"/*/*.abc; do basename "$score" .abc; done; }

[ -d $src ] || die "run this from the repository root"
need sox sox
# shellcheck source=assets/source/audio/effects.sh
. $src/effects.sh

tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
trap 'exit 1' HUP INT TERM
mkdir -p assets/music assets/sounds

# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(effect_names) $(score_names)
for name; do
    if [ -f "$src/music/$name.abc" ]; then
        render_music "$name"
    elif [ -f "$src/jingles/$name.abc" ]; then
        render_jingle "$name"
    elif effect_names | grep -qxF -e "$name"; then
        render_effect "$name"
    else
        die "no score or effect is called $name"
    fi
    echo "$name"
done
