#include "sim/robot.h"

#define ROBOT(...) FIGURE(RobotFigures, __VA_ARGS__)

static const Figure figures[] = {
    ROBOT(width, WHOLE, 4, 120, "The body's width in pixels"),
    ROBOT(height, WHOLE, 4, 200, "Its height standing"),
    ROBOT(duck_height, WHOLE, 4, 200, "Its height ducked"),
    ROBOT(health, WHOLE, 1, 12, "Health cells"),
    ROBOT(run_speed, PIXELS, 0, 100, "Top speed"),
    ROBOT(run_acceleration, PIXELS, 0, 100, "Speed gained or lost each tick on the ground"),
    ROBOT(air_acceleration, PIXELS, 0, 100, "The same in the air"),
    ROBOT(crawl_speed, PIXELS, 0, 100, "Speed under a ceiling too low to stand under"),
    ROBOT(turn_ticks, WHOLE, 0, 60, "How long the turning pose shows"),
    ROBOT(jump_speed, PIXELS, 0, 100, "Upward speed at take-off"),
    ROBOT(jump_release_speed, PIXELS, 0, 100, "Letting go of jump cuts the rise to this"),
    ROBOT(gravity, PIXELS, 0, 20, "Downward speed gained each tick, by enemies too"),
    ROBOT(apex_gravity, PIXELS, 0, 20, "Gravity at the top of a held jump"),
    ROBOT(apex_speed, PIXELS, 0, 100, "Below this vertical speed, a jump is at its top"),
    ROBOT(fall_speed, PIXELS, 1, 200, "The fastest fall"),
    ROBOT(ledge_ticks, WHOLE, 0, 60, "How long a jump still works after leaving a ledge"),
    ROBOT(jump_memory_ticks, WHOLE, 0, 60, "How long a jump is remembered before landing"),
    ROBOT(corner_slip, PIXELS, 0, 20, "A head that clips a corner by this much slides round it"),
    ROBOT(shot_speed, PIXELS, 1, 36, "The speed of its shots"),
    ROBOT(spread_speed, PIXELS, 0, 36, "How fast the spread gun's outer shots fan out"),
    ROBOT(reload_ticks, WHOLE, 1, 600, "Ticks between shots while fire is held"),
    ROBOT(repeat_fire, FLAG, 0, 1, "Whether holding fire repeats"),
    ROBOT(air_fire, FLAG, 0, 1, "Whether it can shoot in the air"),
    ROBOT(duck_fire, FLAG, 0, 1, "Whether it can shoot while ducked"),
    ROBOT(knockback_speed, PIXELS, 0, 100, "How fast a hit throws it back"),
    ROBOT(knockback_lift, PIXELS, 0, 400, "How high a hit throws it"),
    ROBOT(spike_bounce, PIXELS, 0, 400, "How high spikes throw it"),
    ROBOT(stun_ticks, WHOLE, 0, 600, "How long a hit takes away control"),
    ROBOT(safe_ticks, WHOLE, 0, 3600, "How long it is invulnerable after a hit"),
    ROBOT(respawn_ticks, WHOLE, 1, 600, "Ticks from a death to the checkpoint"),
    ROBOT(retry_ticks, WHOLE, 1, 600, "How long retry must be held"),
    ROBOT(rotor_ticks, WHOLE, 1, 30000, "How long a full rotor glides"),
    ROBOT(rotor_lift, PIXELS, 0, 2000, "How high catching a rotor in the air lifts it"),
    ROBOT(glide_sink, PIXELS, 0, 100, "Downward speed while gliding"),
    ROBOT(glide_brake, PIXELS, 0, 200, "Falling speed lost each tick as a glide begins"),
    ROBOT(cling_speed, PIXELS, 0, 100, "Speed along a magnet rail"),
    ROBOT(magnet_reach, PIXELS, 0, 39, "How far below a rail the magnet catches"),
    ROBOT(wind_on_foot, WHOLE, 0, 100, "How much of a gust it feels on the ground, in percent"),
};

const Kind kind_robot = {
    .name = "robot",
    .help = "The player",
    .figures = figures,
    .figure_count = COUNT_OF(figures),
    /* In the order of Pose. */
    .animations = {"idle", "run", "turn", "jump", "fall", "duck", "glide", "cling", "hurt", "dead"},
    .box = {PX(-11), PX(-52), PX(11), 0},
};
