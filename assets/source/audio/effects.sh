# shellcheck shell=sh disable=SC2154
# The sound effects, as sox recipes. render.sh reads this file and sets $tmp and $rate.
#
# A recipe stacks layers and then mixes them. A layer is
#
#     SHAPE START LENGTH LEVEL WAVE [PITCH] [EFFECT...]
#
# START and LENGTH are in seconds, and LEVEL is the layer's peak in dB against its neighbours.
# WAVE and PITCH are those of sox's synth: 200-800 sweeps from 200 Hz to 800 Hz, and noise has no pitch.
# Avoid the 800/200 form of sweep: on the way down, sox 14.4 garbles every wave but the sine.
#
# The game plays every effect at one volume, so the peak given to mix is the balance:
# about -20 dB for what is heard all the time, -12 for actions and -5 for danger.

# layer ENVELOPE START LENGTH LEVEL WAVE...: made at four times the rate, so edges do not alias.
layer() {
    envelope=$1 start=$2 length=$3 level=$4
    case $5 in
    *noise) wave=$5 && shift 5 ;;
    *) wave="$5 $6" && shift 6 ;;
    esac
    layers=$((${layers:-0} + 1))
    # shellcheck disable=SC2086
    sox -r $((rate * 4)) -n -b 32 "$tmp/layer$layers.wav" synth "$length" $wave gain -10 "$@" \
        $envelope rate $rate norm $((level - 6)) pad "$start"
}

# Shapes: struck and dying away, held, growing, and rising then falling.
strike() { layer "fade t 0.002 0 $(part "$2" 0.85) fade t 0 0 $(part "$2" 0.99)" "$@"; }
hold() { layer "fade h 0.006 0 $(part "$2" 0.35)" "$@"; }
swell() { layer "fade t $(part "$2" 0.85) 0 $(part "$2" 0.1)" "$@"; }
arch() { layer "fade h $(part "$2" 0.3) 0 $(part "$2" 0.68)" "$@"; }
part() { awk "BEGIN { print $1 * $2 }"; }

# Shapes for loops, which are 0.1 s longer than the loop and cross-fade over that time.
# A drone needs a whole number of cycles in the loop. A wash is for noise.
drone() { layer "fade t 0.1 0 0.1" "$@"; }
wash() { layer "fade q 0.1 0 0.1" "$@"; }

# bell START LENGTH LEVEL HZ: a chime with two overtones.
bell() {
    strike "$1" "$2" "$3" sine "$4"
    strike "$1" "$(part "$2" 0.6)" $(($3 - 11)) sine "$(part "$4" 2)"
    strike "$1" "$(part "$2" 0.3)" $(($3 - 18)) sine "$(part "$4" 3.01)"
}

# boom START LENGTH LEVEL HZ: a crack, a roar, and a thump that falls from HZ.
boom() {
    strike "$1" 0.07 $(($3 - 5)) pinknoise highpass 700 lowpass 6000
    strike "$1" "$2" "$3" pinknoise lowpass "$(part "$4" 11)" tremolo 27 35
    strike "$1" "$(part "$2" 0.7)" $(($3 - 3)) sine "$4-35" overdrive 13 0
}

# stack [EFFECT...]: sums the layers, of which there are two or more, into take.wav.
stack() {
    sox -m "$tmp"/layer*.wav "$tmp/take.wav" "$@"
    rm "$tmp"/layer*.wav
    layers=0
}

# mix PEAK [EFFECT...] ends a recipe, and mix_loop PEAK SECONDS ends one that loops.
mix() {
    peak=$1
    shift
    stack "$@" highpass 40 fade h 0.001 reverse fade h 0.008 reverse norm "$peak"
}

mix_loop() {
    stack
    fold_tail "$(part "$2" "$rate")"
    sox "$tmp/take.wav" "$tmp/loop.wav" norm "$1"
    mv "$tmp/loop.wav" "$tmp/take.wav"
}

# The robot: round, clean tones.

effect_step() {
    strike 0 0.05 0 sine 260-130
    strike 0 0.035 -4 pinknoise bandpass 1400 1q
    mix -20
}

effect_jump() {
    hold 0 0.14 0 triangle 270-680
    strike 0 0.12 -13 square 135-340 lowpass 1600
    strike 0 0.06 -12 pinknoise bandpass 1800 1q
    mix -15
}

effect_land() {
    strike 0 0.1 0 sine 190-70
    strike 0 0.09 -4 pinknoise bandpass 800 0.7q
    mix -15
}

effect_bump() {
    strike 0 0.11 0 triangle 240-130
    strike 0 0.08 -8 sine 590
    strike 0 0.03 -8 pinknoise lowpass 1800
    mix -11
}

effect_duck() {
    hold 0 0.08 0 triangle 440-230
    arch 0 0.08 -7 pinknoise bandpass 2200 1q
    mix -22
}

effect_shoot() {
    strike 0 0.1 0 triangle 1250-330
    strike 0 0.06 -10 square 620-165 lowpass 2200
    strike 0 0.025 -11 pinknoise bandpass 3000 1q
    mix -15
}

effect_shoot_spread() {
    strike 0 0.11 0 triangle 900-230
    strike 0.01 0.11 -3 triangle 1130-290
    strike 0.02 0.1 -5 triangle 1400-350
    strike 0 0.07 -5 pinknoise bandpass 1900 0.8q
    mix -14
}

effect_shoot_piercing() {
    strike 0 0.17 0 sawtooth 2300-480 lowpass 4200
    strike 0 0.2 -6 sine 2349-1760
    strike 0 0.07 -4 sine 420-140
    strike 0 0.1 -9 pinknoise bandpass 5000 1.5q
    mix -14
}

effect_shot_wall() {
    strike 0 0.05 0 pinknoise bandpass 2100 1.2q
    strike 0 0.04 -4 sine 720-360
    mix -20
}

effect_hurt() {
    strike 0 0.12 0 pinknoise bandpass 1500 0.6q
    hold 0 0.3 -2 sawtooth 720-150 lowpass 2800 tremolo 32 70
    strike 0 0.18 -2 sine 200-60
    mix -5
}

effect_respawn() {
    swell 0 0.22 -6 triangle 220-880 tremolo 36 60
    arch 0 0.35 -15 pinknoise bandpass 4200 1.5q
    bell 0.19 0.25 -2 880
    bell 0.26 0.32 0 1175
    mix -11
}

effect_cling() {
    strike 0 0.05 0 pinknoise bandpass 2400 2q
    strike 0 0.09 -1 sine 170-340
    strike 0.02 0.12 -6 sine 1245
    arch 0.01 0.24 -8 sawtooth 120 lowpass 800
    mix -12
}

# The rotor.

effect_rotor_catch() {
    arch 0 0.5 -1 pinknoise bandpass 1500 0.7q tremolo 24 65
    arch 0 0.4 -5 triangle 220-1175 tremolo 24 45
    bell 0 0.2 -6 587
    bell 0.07 0.2 -6 880
    bell 0.14 0.25 -5 1175
    bell 0.21 0.42 -4 1760
    mix -7
}

effect_rotor_loop() {
    wash 0 0.6 0 pinknoise bandpass 700 0.8q lowpass 2400 tremolo 18 90
    drone 0 0.6 -7 triangle 144 tremolo 18 80
    drone 0 0.6 -20 sine 434 tremolo 18 40
    mix_loop -17 0.5
}

effect_rotor_low() {
    hold 0 0.07 0 square 1319 lowpass 3000
    hold 0.1 0.09 0 square 1047 lowpass 3000
    mix -13
}

effect_rotor_empty() {
    hold 0 0.42 0 sawtooth 520-90 lowpass 1700 tremolo 14 90
    strike 0 0.35 -5 pinknoise bandpass 900 1q tremolo 14 100
    strike 0 0.04 -4 triangle 1100-600
    mix -9
}

# Rewards: chimes on D, A and their neighbours, to suit the keys of the music.

effect_nut() {
    bell 0 0.08 -3 1175
    bell 0.05 0.22 0 1760
    mix -14
}

effect_spark() {
    bell 0 0.09 -3 1568
    bell 0.035 0.1 -2 1760
    bell 0.07 0.2 0 2349
    strike 0 0.15 -16 pinknoise bandpass 6500 2q tremolo 45 90
    mix -14
}

effect_battery() {
    arch 0 0.36 -6 triangle 294-587 tremolo 28 40
    bell 0 0.16 -2 587
    bell 0.08 0.16 -2 784
    bell 0.16 0.16 -1 880
    bell 0.24 0.35 0 1175
    mix -10
}

effect_gun() {
    strike 0 0.05 0 pinknoise bandpass 1400 2q
    strike 0.08 0.05 0 pinknoise bandpass 2400 2q
    hold 0.13 0.08 -6 square 440 lowpass 2600
    hold 0.2 0.08 -6 square 587 lowpass 2600
    strike 0.27 0.36 -4 square 880 lowpass 3000
    bell 0.27 0.4 -5 1175
    mix -9
}

effect_checkpoint() {
    arch 0 0.3 -12 pinknoise bandpass 2000 1q
    bell 0 0.3 -2 587
    bell 0.1 0.3 -2 784
    bell 0.2 0.3 -2 880
    bell 0.3 0.6 0 1175
    bell 0.3 0.6 -7 1760
    mix -8 pad 0 0.12 echo 0.8 0.8 110 0.25 trim 0 1
}

# Combat: buzzy, rough tones.

effect_hit() {
    strike 0 0.08 0 square 520-190 lowpass 2400
    strike 0 0.05 0 pinknoise bandpass 2300 0.8q
    strike 0 0.07 -4 sine 210-100
    mix -9
}

effect_clank() {
    strike 0 0.16 0 sine 1130
    strike 0 0.13 -3 sine 1790
    strike 0 0.09 -6 sine 2930
    strike 0 0.06 -10 sine 4370
    strike 0 0.02 -1 pinknoise highpass 1500 lowpass 7000
    mix -13
}

effect_explode() {
    boom 0 0.48 0 180
    strike 0 0.14 -9 square 420-80 lowpass 1800
    strike 0.07 0.35 -14 pinknoise bandpass 3200 1.5q tremolo 21 100
    mix -6
}

effect_blast() {
    boom 0 0.8 0 120
    boom 0.08 0.55 -6 170
    mix -4
}

effect_emit() {
    hold 0 0.1 0 sine 380-980
    strike 0.05 0.12 -10 triangle 1470 tremolo 50 70
    mix -20
}

effect_notice() {
    hold 0 0.05 -2 square 660-740 lowpass 2600
    hold 0.065 0.12 0 square 932-1400 lowpass 3000
    mix -17
}

effect_warn() {
    swell 0 0.5 0 sawtooth 420-1500 lowpass 3800 tremolo 22 60
    hold 0 0.5 -7 triangle 630-2250 tremolo 22 60
    mix -8
}

effect_enemy_shoot() {
    strike 0 0.19 0 sawtooth 760-150 lowpass 2400 tremolo 60 50
    strike 0 0.14 -4 sine 330-110
    strike 0 0.04 -7 pinknoise bandpass 1500 1q
    mix -9
}

effect_turret_shoot() {
    strike 0 0.2 0 square 430-85 lowpass 1900
    strike 0 0.16 -2 sine 210-60
    strike 0 0.07 -2 pinknoise bandpass 1300 0.8q
    strike 0.14 0.04 -13 pinknoise bandpass 2800 3q
    mix -9
}

effect_cover_hit() {
    strike 0 0.09 0 triangle 260-140
    strike 0 0.1 -7 sine 820
    strike 0 0.04 -2 pinknoise bandpass 1200 1q
    strike 0.03 0.16 -13 pinknoise bandpass 3600 1q tremolo 45 60
    mix -13
}

effect_dive() {
    arch 0 0.55 0 sawtooth 1050-260 lowpass 2600 tremolo 34 45
    arch 0 0.55 -2 pinknoise bandpass 1500 0.8q
    mix -9
}

effect_bomb_drop() {
    strike 0 0.05 -1 triangle 340-170
    hold 0.02 0.55 0 sine 1900-750
    hold 0.02 0.55 -12 sine 1925-765
    mix -14
}

effect_hop() {
    hold 0 0.15 0 square 140-400 lowpass 1200 tremolo 38 55
    strike 0 0.05 -5 pinknoise bandpass 800 1q
    mix -15
}

effect_zap_warn() {
    swell 0 0.5 -5 sawtooth 110-220 highpass 400 lowpass 3800
    for at in 0 0.125 0.25 0.375; do
        hold $at 0.075 -2 triangle 1660-1860
    done
    mix -8
}

effect_zap() {
    hold 0 0.42 0 sawtooth 98 highpass 250 lowpass 4500
    hold 0 0.42 -3 sawtooth 149 highpass 250 lowpass 4500
    strike 0 0.16 -3 sawtooth 2600-300 lowpass 5000
    hold 0 0.4 -5 pinknoise bandpass 3800 1q tremolo 55 100
    mix -6
}

effect_enemy_return() {
    swell 0 0.26 0 triangle 170-520 tremolo 26 80
    swell 0 0.26 -7 pinknoise bandpass 1300 1.5q
    strike 0.24 0.12 -1 triangle 622
    mix -17
}

# Terrain and machines.

effect_spring() {
    strike 0 0.06 -3 sine 220-90
    strike 0.01 0.46 0 triangle 190-900 tremolo 24 75
    strike 0.01 0.34 -9 sawtooth 285-1000 lowpass 2400 tremolo 24 75
    mix -8
}

effect_crack() {
    strike 0 0.03 0 pinknoise bandpass 2300 1.5q
    strike 0.045 0.03 -4 pinknoise bandpass 1500 1.5q
    strike 0.075 0.08 -1 pinknoise bandpass 1900 1q
    strike 0 0.2 -8 pinknoise bandpass 400 1q tremolo 35 80
    mix -9
}

# A page of talk: three syllables.
effect_talk() {
    hold 0 0.05 0 triangle 620-700
    hold 0.07 0.05 -1 triangle 840-780
    hold 0.14 0.07 0 triangle 660-900
    mix -17
}

effect_warp() {
    swell 0 0.1 -4 triangle 260-1040
    arch 0 0.3 -12 pinknoise bandpass 2600 1.2q
    bell 0.09 0.2 -2 784
    bell 0.16 0.28 0 1047
    mix -12
}

effect_wave_warn() {
    hold 0 0.16 0 square 440-587 lowpass 1800
    hold 0.22 0.16 0 square 440-587 lowpass 1800
    mix -13
}

effect_rumble() {
    arch 0 0.8 0 pinknoise lowpass 260 tremolo 14 60
    arch 0 0.8 -5 sine 62-48 tremolo 9 50
    strike 0.1 0.05 -12 pinknoise bandpass 1200 2q
    strike 0.42 0.05 -14 pinknoise bandpass 1600 2q
    mix -8
}

effect_move_skate() {
    arch 0 0.16 0 whitenoise bandpass 5200 2q
    arch 0 0.16 -12 sine 2350-2500
    mix -27
}

effect_move_skid() {
    arch 0 0.15 0 whitenoise bandpass 3400 1q tremolo 70 50
    arch 0 0.15 -9 sine 1900-1500
    mix -19
}

effect_crumble() {
    strike 0 0.5 0 pinknoise bandpass 450 0.6q tremolo 19 70
    strike 0 0.12 -5 sine 150-60
    strike 0.06 0.05 -4 pinknoise bandpass 1600 2q
    strike 0.15 0.05 -7 pinknoise bandpass 1100 2q
    strike 0.27 0.05 -11 pinknoise bandpass 1900 2q
    strike 0.36 0.05 -15 pinknoise bandpass 1300 2q
    mix -9
}

effect_crate() {
    strike 0 0.2 0 pinknoise bandpass 1200 0.7q tremolo 42 70
    strike 0 0.1 -2 triangle 230-130
    strike 0.05 0.05 -7 triangle 520-470
    strike 0.12 0.05 -10 triangle 690-620
    strike 0.2 0.05 -14 triangle 430-390
    mix -8
}

effect_crusher_warn() {
    swell 0 0.5 -5 pinknoise bandpass 3400 1.2q
    swell 0 0.5 0 sawtooth 110-260 lowpass 1500 tremolo 20 85
    for at in 0 0.16 0.28 0.37 0.44; do
        strike $at 0.04 -2 square 740-620 lowpass 3000
    done
    mix -9
}

effect_crusher_slam() {
    boom 0 0.42 0 130
    strike 0 0.3 -7 triangle 233
    strike 0 0.22 -10 sine 617
    strike 0 0.14 -13 sine 1370
    mix -6
}

# A switch rises as it comes on and falls as it goes off.
effect_switch() {
    strike 0 0.03 0 pinknoise bandpass 2200 2q
    strike 0 0.07 -3 sine 240-120
    bell 0.04 0.12 -3 880
    bell 0.11 0.3 0 1319
    mix -10
}

effect_switch_tick() {
    strike 0 0.045 0 sine 1319
    strike 0 0.02 -3 pinknoise bandpass 3000 3q
    mix -16
}

effect_switch_off() {
    hold 0 0.09 -2 square 659 lowpass 2200
    hold 0.09 0.2 -2 square 440-330 lowpass 1600
    strike 0.26 0.08 0 sine 200-90
    strike 0.26 0.03 -3 pinknoise bandpass 1500 2q
    mix -12
}

effect_door() {
    strike 0 0.06 -2 pinknoise bandpass 1300 2q
    hold 0.02 0.45 -3 pinknoise bandpass 750 1.2q tremolo 26 90
    hold 0.02 0.45 -8 sawtooth 85-130 lowpass 900
    strike 0.42 0.18 0 triangle 170-80
    strike 0.42 0.12 -11 sine 523
    mix -10
}

effect_lift() {
    strike 0 0.09 0 triangle 190-100
    strike 0 0.04 -5 pinknoise bandpass 1500 2q
    arch 0.03 0.7 -3 sawtooth 73-147 lowpass 900 tremolo 22 35
    arch 0.03 0.7 -14 triangle 440-880
    mix -14
}

effect_sizzle() {
    strike 0 0.6 0 whitenoise bandpass 4800 0.9q tremolo 47 45
    strike 0 0.12 -3 sine 320-90
    hold 0.12 0.05 -11 sine 260-620
    hold 0.25 0.05 -15 sine 340-760
    mix -9
}

effect_vent() {
    arch 0 0.7 0 pinknoise bandpass 520 0.8q lowpass 2000
    arch 0.05 0.6 -11 pinknoise bandpass 3400 1.5q
    mix -19
}

effect_fan() {
    arch 0 0.6 0 pinknoise bandpass 950 0.9q lowpass 3000 tremolo 21 45
    arch 0 0.6 -15 triangle 150-220 tremolo 21 60
    mix -19
}

effect_shredder() {
    wash 0 1 0 sawtooth 82 highpass 140 lowpass 2200 tremolo 14 60
    wash 0 1 -5 sawtooth 117 bandpass 1100 1.5q tremolo 23 70
    wash 0 1 -1 pinknoise bandpass 2400 1.5q tremolo 37 85
    arch 0.1 0.8 -15 sawtooth 1750-1480 lowpass 4500 tremolo 31 70
    mix -11
}

# Weather.

# Bands of noise enter from low to high, so the wind seems to climb.
effect_gust() {
    arch 0 1.7 -4 pinknoise bandpass 320 2q
    arch 0.4 1.5 -2 pinknoise bandpass 560 3q
    arch 0.8 1.2 0 pinknoise bandpass 900 4q
    arch 1.15 0.85 -1 pinknoise bandpass 1400 5q
    swell 0 2 -22 sine 380-940 tremolo 7 40
    mix -13 lowpass 4000
}

effect_thunder() {
    arch 0 0.5 -4 pinknoise lowpass 800 tremolo 17 60
    strike 0.15 2.3 0 pinknoise lowpass 300 tremolo 6 45
    arch 0.6 1.9 -4 pinknoise lowpass 170 tremolo 9 50
    mix -11
}

# Bosses.

effect_boss_roar() {
    arch 0 1.2 0 sawtooth 130-62 lowpass 1600 tremolo 26 65
    arch 0 1.2 -2 sawtooth 185-85 bandpass 700 1.5q tremolo 31 55
    arch 0 1.1 -3 pinknoise bandpass 1000 0.8q tremolo 26 80
    mix -5 norm -6 overdrive 12 0 gain -6 lowpass 4000
}

effect_boss_hit() {
    strike 0 0.12 0 square 300-110 lowpass 1900
    strike 0 0.07 0 pinknoise bandpass 1700 0.8q
    strike 0 0.15 -8 sine 466
    strike 0 0.11 -11 sine 737
    mix -8
}

effect_boss_slam() {
    boom 0 0.8 0 100
    strike 0 0.45 -8 triangle 173
    strike 0 0.35 -11 triangle 277
    strike 0 0.22 -13 triangle 611
    mix -4
}

effect_stamp() {
    strike 0 0.16 0 sine 220-60 overdrive 10 0
    strike 0 0.04 -2 pinknoise bandpass 2000 0.8q
    strike 0 0.35 -5 sine 880
    strike 0 0.25 -8 sine 1397
    strike 0 0.15 -12 sine 2420
    arch 0.08 0.4 -15 whitenoise bandpass 5000 1q
    mix -7
}

effect_bolt() {
    strike 0 0.12 0 whitenoise highpass 1200 lowpass 8000
    strike 0 0.2 -4 sawtooth 3000-200 lowpass 5000
    strike 0.02 0.45 -5 sawtooth 110 highpass 400 lowpass 4500 tremolo 43 90
    boom 0.04 0.75 -1 120
    mix -5
}

effect_boss_defeat() {
    boom 0 0.45 -3 190
    boom 0.22 0.4 -5 240
    boom 0.42 0.4 -4 160
    boom 0.66 0.35 -5 260
    boom 0.82 0.3 -4 200
    hold 0 1.15 -12 sawtooth 900-90 lowpass 2200 tremolo 15 80
    boom 1.15 1.35 0 130
    boom 1.21 1.1 -4 90
    strike 1.3 1.2 -18 pinknoise bandpass 3000 1.5q tremolo 13 100
    mix -4
}

# A map's moves. The game loads a sound named move_ only for a level that has some.

effect_move_slide() {
    strike 0 0.22 0 pinknoise bandpass 1700 0.9q tremolo 55 45
    strike 0 0.1 -4 sine 230-110
    hold 0.01 0.14 -13 triangle 620-980
    mix -14
}

effect_move_slide_loop() {
    wash 0 0.6 0 pinknoise bandpass 1300 0.9q tremolo 46 45
    wash 0 0.6 -6 pinknoise bandpass 3900 4q tremolo 34 70
    drone 0 0.6 -13 sawtooth 92 lowpass 700
    mix_loop -17 0.5
}

# The wind is two bands, and the higher comes in with speed. They differ in length, to hide the loop.
effect_move_wind_low() {
    wash 0 1.4 0 pinknoise bandpass 380 1q lowpass 1500
    wash 0 1.4 -6 pinknoise bandpass 700 3q
    mix_loop -14 1.3
}

effect_move_wind_high() {
    wash 0 1.1 0 pinknoise bandpass 1500 1.2q lowpass 5000
    wash 0 1.1 -4 pinknoise bandpass 1760 9q
    wash 0 1.1 -9 pinknoise bandpass 2637 9q
    mix_loop -15 1
}

# A dive falls and a swoop rises, in the tone and in the bands of noise.
effect_move_dive() {
    arch 0 0.16 -2 pinknoise bandpass 2200 1.5q
    arch 0.06 0.22 0 pinknoise bandpass 1200 1.5q
    arch 0.14 0.24 -3 pinknoise bandpass 650 1.5q
    arch 0 0.34 -7 triangle 587-294 tremolo 30 45
    mix -15
}

effect_move_swoop() {
    arch 0 0.24 0 pinknoise bandpass 420 1.2q
    arch 0.08 0.28 -1 pinknoise bandpass 900 2q
    arch 0.2 0.32 -4 pinknoise bandpass 1800 2.5q
    arch 0 0.2 -5 sine 110-147
    arch 0.03 0.48 -6 triangle 294-880 tremolo 22 35
    mix -12
}

effect_move_swoop_top() {
    bell 0 0.3 0 1760
    bell 0.05 0.34 -4 2349
    arch 0 0.25 -20 pinknoise bandpass 6500 2q tremolo 36 80
    mix -19
}

effect_move_snatch() {
    strike 0 0.04 0 pinknoise bandpass 2600 1q
    strike 0 0.16 0 sine 280-70 overdrive 10 0
    hold 0.04 0.16 -5 triangle 330-1320
    strike 0.02 0.18 -11 sine 1245
    mix -6
}

effect_move_bowl() {
    strike 0 0.12 0 sine 200-70 overdrive 8 0
    strike 0 0.07 -2 triangle 520-440
    strike 0.06 0.07 -4 triangle 700-620
    strike 0.11 0.09 -6 triangle 930-820
    strike 0 0.05 -3 pinknoise bandpass 1500 1q
    mix -8
}

# chain_note HZ: a catch in a chain. They climb the scale of D, and the eighth reaches the octave.
chain_note() {
    arch 0 0.22 -8 pinknoise bandpass 1500 0.7q tremolo 24 65
    strike 0 0.3 -7 triangle "$(part "$1" 0.5)"
    bell 0 0.2 -3 "$1"
    bell 0.06 0.4 0 "$(part "$1" 2)"
    mix -8
}

effect_move_chain_2() { chain_note 659; }
effect_move_chain_3() { chain_note 740; }
effect_move_chain_4() { chain_note 784; }
effect_move_chain_5() { chain_note 880; }
effect_move_chain_6() { chain_note 988; }
effect_move_chain_7() { chain_note 1109; }
effect_move_chain_8() { chain_note 1175; }

effect_move_chain_end() {
    bell 0 0.12 -2 880
    bell 0.07 0.26 0 1175
    strike 0.07 0.26 -7 triangle 587
    mix -15
}

effect_move_chain_flourish() {
    bell 0 0.14 -4 880
    bell 0.055 0.14 -4 1175
    bell 0.11 0.14 -3 1480
    bell 0.165 0.14 -3 1760
    bell 0.22 0.14 -3 2217
    bell 0.3 0.6 0 2349
    bell 0.3 0.6 -4 1480
    strike 0.3 0.6 -4 triangle 587
    arch 0.25 0.6 -19 pinknoise bandpass 7000 2q tremolo 30 80
    mix -8
}

effect_move_throw() {
    arch 0 0.2 0 pinknoise bandpass 1900 1q tremolo 36 70
    hold 0 0.16 -4 triangle 390-1050 tremolo 36 50
    strike 0 0.03 -4 pinknoise bandpass 3000 3q
    mix -12
}

effect_move_throw_loop() {
    wash 0 0.35 0 pinknoise bandpass 1500 1.5q tremolo 28 100
    drone 0 0.35 -5 triangle 440 tremolo 28 90
    drone 0 0.35 -15 sine 1320 tremolo 28 90
    mix_loop -17 0.25
}

effect_move_throw_turn() {
    strike 0 0.02 0 pinknoise bandpass 2800 1.5q
    strike 0 0.2 0 triangle 1400-900 tremolo 40 60
    strike 0 0.1 -7 sine 2217
    mix -13
}

effect_move_throw_catch() {
    strike 0 0.03 0 pinknoise bandpass 1900 2q
    strike 0 0.08 -1 sine 290-150
    bell 0.035 0.14 -3 880
    mix -13
}

effect_move_throw_lift() {
    strike 0 0.03 0 pinknoise bandpass 1900 2q
    strike 0 0.08 -1 sine 290-150
    arch 0.01 0.26 -4 triangle 294-880 tremolo 28 45
    bell 0.035 0.12 -4 880
    bell 0.11 0.24 -2 1319
    mix -10
}

effect_move_rope_cut() {
    strike 0 0.05 0 whitenoise bandpass 4500 1q
    strike 0.02 0.36 -1 sawtooth 220-82 lowpass 1500 tremolo 26 70
    strike 0.02 0.1 -6 triangle 880-330
    mix -9
}

effect_move_shield_cut() {
    strike 0 0.14 -2 sawtooth 3200-1300 bandpass 2600 1q
    strike 0 0.06 0 whitenoise bandpass 5000 1q
    strike 0.04 0.36 -3 sine 932
    strike 0.04 0.28 -6 sine 1510
    strike 0.04 0.2 -9 sine 2470
    strike 0.03 0.12 -3 sine 220-90
    mix -8
}

effect_move_crank() {
    for at in 0 0.04 0.085 0.135 0.19 0.255 0.33; do
        strike $at 0.03 0 pinknoise bandpass 2100 3q
        strike $at 0.035 -4 triangle 520-400
    done
    arch 0 0.4 -9 sawtooth 110-220 lowpass 1000
    bell 0.33 0.3 -1 1319
    mix -10
}

effect_move_dart() {
    strike 0 0.12 -1 sine 240-70 overdrive 10 0
    strike 0 0.3 0 pinknoise bandpass 2400 0.7q
    hold 0 0.2 -4 sawtooth 330-1500 lowpass 3800
    mix -8
}

effect_move_dart_loop() {
    drone 0 0.35 0 sawtooth 220 lowpass 2800 tremolo 56 55
    drone 0 0.35 -9 triangle 880 tremolo 56 40
    wash 0 0.35 -2 pinknoise bandpass 2800 1q
    mix_loop -16 0.25
}

effect_move_lifter() {
    strike 0 0.1 0 triangle 190-90
    strike 0 0.04 -5 pinknoise bandpass 1300 2q
    arch 0.02 0.42 -1 sawtooth 55-147 lowpass 900 tremolo 14 80
    arch 0.02 0.42 -4 pinknoise bandpass 500 1q tremolo 14 90
    mix -11
}

effect_move_great_loop() {
    wash 0 0.6 0 pinknoise bandpass 240 0.7q lowpass 1100 tremolo 8 100
    drone 0 0.6 -2 sawtooth 56 lowpass 420 tremolo 8 90
    drone 0 0.6 -15 triangle 168 tremolo 16 50
    mix_loop -17 0.5
}

effect_move_lifter_loop() {
    wash 0 0.6 0 pinknoise bandpass 380 0.8q lowpass 1600 tremolo 12 100
    drone 0 0.6 -3 sawtooth 74 lowpass 700 tremolo 12 85
    drone 0 0.6 -14 triangle 222 tremolo 24 60
    mix_loop -14 0.5
}

effect_move_rotor_spent() {
    strike 0 0.04 0 pinknoise bandpass 1700 2q
    hold 0 0.22 -2 triangle 660-290 tremolo 20 80
    arch 0.02 0.24 -7 whitenoise bandpass 4200 1q
    mix -13
}

effect_move_bomblet_drop() {
    strike 0 0.06 0 sine 420-170
    strike 0 0.025 -5 pinknoise bandpass 1800 2q
    hold 0.03 0.2 -7 triangle 1320-780
    mix -15
}

# A far gun, and the whistle of its shell.
effect_move_cannon() {
    boom 0 0.7 0 70
    swell 0.25 0.85 -15 sine 1900-750
    mix -7
}

effect_move_bomblet_blast() {
    boom 0 0.42 0 160
    strike 0 0.1 -7 triangle 520-130
    mix -7
}

# Signs and menus.

effect_sign() {
    bell 0 0.09 -2 784
    bell 0.06 0.14 0 880
    mix -19
}

effect_menu_move() {
    bell 0 0.07 0 880
    strike 0 0.015 -12 pinknoise bandpass 2500 1q
    mix -16
}

effect_menu_select() {
    strike 0 0.08 -6 triangle 294
    bell 0 0.1 -2 587
    bell 0.05 0.1 -2 880
    bell 0.1 0.22 0 1175
    mix -12
}

effect_menu_back() {
    bell 0 0.08 -1 784
    bell 0.05 0.14 0 587
    mix -15
}

effect_menu_deny() {
    hold 0 0.07 0 square 196 lowpass 1200
    hold 0.1 0.13 0 square 185 lowpass 1100
    mix -16
}

effect_medal() {
    strike 0 0.08 -4 sine 240-110
    bell 0 0.2 -3 880
    bell 0.08 0.2 -3 1175
    bell 0.16 0.2 -2 1480
    bell 0.24 0.7 0 1760
    bell 0.24 0.7 -5 2349
    bell 0.24 0.7 -6 1175
    arch 0.2 0.6 -22 pinknoise bandpass 7000 2q tremolo 30 80
    mix -8
}

effect_pause() {
    bell 0 0.14 0 880
    bell 0.09 0.26 0 587
    mix -14
}

# Four backward chirps over tape hiss.
effect_rewind() {
    swell 0 0.14 0 triangle 500-1100
    swell 0.1 0.14 -2 triangle 620-1400
    swell 0.2 0.14 0 triangle 440-1000
    swell 0.3 0.14 -2 triangle 560-1250
    wash 0 0.5 -5 pinknoise bandpass 2000 1q tremolo 10 40
    mix_loop -19 0.4
}

effect_tally() {
    strike 0 0.04 0 sine 1568
    strike 0 0.025 -8 triangle 784
    mix -21
}
