#include "view/event_effects.h"

#include "view/picture.h"
#include <math.h>

#include "sim/robot.h"

/* clang-format off */
#define ONE(effect) {effect, .count = 1}
#define PUFF(effect, n) {effect, n, .speed = 1.6F, .lift = 0.5F, .scatter = 6}
#define GLITTER(n) {"sparkle", n, .speed = 2.4F, .scatter = 10}
#define DEBRIS(effect, n) {effect, n, .speed = 5, .lift = 3, .gravity = 0.35F, .ticks = 50}
#define CONFETTI(n) {"confetti", n, .speed = 6, .lift = 4, .gravity = 0.14F, .ticks = 100}
#define CLOUD(n, radius) {"explosion", n, .speed = 2.5F, .scatter = (radius)}
#define WRECKAGE(effect) \
    {effect, 22, .speed = 9, .lift = 5, .gravity = 0.3F, .scatter = 60, .ticks = 90}
#define ROTORS(n, pace) {"rotor", n, .speed = (pace), .lift = 3, .gravity = 0.04F, .ticks = 400}
#define SPARKS(n) {"grit", n, .speed = 5, .lift = 1, .gravity = 0.2F}
#define ICE(n) {"frost", n, .speed = 5, .lift = 2.5F, .gravity = 0.2F, .scatter = 14}
#define CHAIN_CATCH(n) [n] = {"move_chain_" #n, .bursts = {ONE("ring"), GLITTER(3 + (n))}}
/* clang-format on */

static const EventEffect effects[EVENT_COUNT] = {
    [EVENT_JUMP] = {"jump", .bursts = {PUFF("dust", 3)}},
    [EVENT_LAND] = {"land", .bursts = {PUFF("dust", 4)}},
    [EVENT_BUMP] = {"bump", .bursts = {ONE("dust")}},
    [EVENT_DUCK] = {.sound = "duck"},
    [EVENT_CLING] = {"cling", .bursts = {ONE("impact")}},
    [EVENT_SHOOT] = {.sound = "shoot"},
    [EVENT_SHOOT_SPREAD] = {.sound = "shoot_spread"},
    [EVENT_HURT] = {"hurt", .bursts = {ONE("pop"), DEBRIS("scrap_white", 3)}, 6},
    [EVENT_DIE] = {"death", .bursts = {ONE("ring"), PUFF("smoke", 4), DEBRIS("scrap_white", 9)}, 9},
    [EVENT_RESPAWN] = {"respawn", .bursts = {ONE("beam_in")}},
    [EVENT_WIN] = {"win", .bursts = {CONFETTI(44), GLITTER(8)}},
    [EVENT_ROTOR_CATCH] = {"rotor_catch", .bursts = {ONE("ring"), GLITTER(5)}},
    [EVENT_ROTOR_LOW] = {.sound = "rotor_low"},
    [EVENT_ROTOR_EMPTY] = {"rotor_empty", .bursts = {DEBRIS("scrap_white", 3)}},
    [EVENT_NUT] = {"nut", .bursts = {GLITTER(3)}},
    [EVENT_SPARK] = {"spark", .bursts = {GLITTER(4)}},
    [EVENT_BATTERY] = {"battery", .bursts = {ONE("ring"), GLITTER(4)}},
    [EVENT_CORE] = {"core", .bursts = {ONE("ring"), GLITTER(12), CONFETTI(16)}, 3},
    [EVENT_GUN] = {"gun", .bursts = {ONE("ring"), GLITTER(6)}},
    [EVENT_CHECKPOINT] = {"checkpoint", .bursts = {ONE("ring"), CONFETTI(12)}},
    [EVENT_SHOT_WALL] = {"shot_wall", .bursts = {ONE("impact")}},
    [EVENT_HIT] = {"hit", .bursts = {ONE("impact")}},
    [EVENT_CLANK] = {"clank", .bursts = {ONE("impact")}},
    [EVENT_EXPLODE] = {"explode", .bursts = {ONE("explosion"), DEBRIS("scrap_plum", 7)}, 4},
    [EVENT_NOTICE] = {"notice", .bursts = {ONE("alert")}},
    [EVENT_WARN] = {.sound = "warn"},
    [EVENT_ENEMY_SHOOT] = {"enemy_shoot", .bursts = {ONE("dust")}},
    [EVENT_RETURN] = {"enemy_return", .bursts = {PUFF("dust", 6)}},
    [EVENT_EMIT] = {"emit", .bursts = {ONE("impact")}},
    [EVENT_FIZZLE] = {.bursts = {ONE("dust")}},
    [EVENT_ZAP_WARN] = {.sound = "zap_warn"},
    [EVENT_ZAP] = {.sound = "zap", .shake = 3},
    [EVENT_CRACK] = {"crack", .bursts = {PUFF("dust", 2)}},
    [EVENT_CRUMBLE] = {"crumble", .bursts = {PUFF("dust", 2),
                                             {"scrap_stone", 5, .speed = 2, .gravity = 0.4F,
                                              .scatter = 14, .ticks = 40}}},
    [EVENT_REGROW] = {.bursts = {PUFF("dust", 3)}},
    [EVENT_CRATE] = {"crate", .bursts = {PUFF("dust", 4), DEBRIS("scrap_wood", 7)}, 2},
    [EVENT_DIVE] = {"dive", .bursts = {PUFF("dust", 3)}},
    [EVENT_BOMB_DROP] = {.sound = "bomb_drop"},
    [EVENT_FUSE] = {"bump", .bursts = {PUFF("dust", 2)}},
    [EVENT_BLAST] = {"blast",
                     .bursts = {ONE("explosion"), PUFF("smoke", 4), DEBRIS("scrap_stone", 5)}, 6},
    [EVENT_HOP] = {"hop", .bursts = {PUFF("dust", 3)}},
    [EVENT_SPRING] = {"spring", .bursts = {PUFF("dust", 4)}},
    [EVENT_SHOOT_PIERCING] = {.sound = "shoot_piercing"},
    [EVENT_SPLASH] = {"sizzle", .bursts = {ONE("splash"), PUFF("steam", 3), DEBRIS("ember", 8)}},
    [EVENT_CRUSHER_WARN] = {.sound = "crusher_warn"},
    [EVENT_SLAM] = {"crusher_slam",
                    .bursts = {{"dust", 8, 3, 0.6F, .scatter = 30}, DEBRIS("ember", 5)}, 3},
    [EVENT_SWITCH] = {"switch", .bursts = {ONE("pop"), GLITTER(3)}},
    [EVENT_SWITCH_TICK] = {.sound = "switch_tick"},
    [EVENT_SWITCH_OFF] = {.sound = "switch_off"},
    [EVENT_DOOR] = {"door", .bursts = {PUFF("steam", 3)}, 1},
    [EVENT_LIFT_START] = {"lift", .bursts = {PUFF("steam", 2)}},
    [EVENT_LIFT_STOP] = {"bump", .bursts = {PUFF("dust", 2)}},
    [EVENT_UPDRAFT] = {.sound = "fan"},
    [EVENT_HEAT] = {"vent", .bursts = {PUFF("ember", 2)}},
    [EVENT_TURRET_SHOOT] = {"turret_shoot", .bursts = {ONE("dust")}},
    [EVENT_COVER_HIT] = {"cover_hit", .bursts = {ONE("impact"), DEBRIS("scrap_steel", 1)}},
    [EVENT_COVER_BREAK] = {"crate", .bursts = {PUFF("smoke", 4), DEBRIS("scrap_steel", 8)}, 2},
    [EVENT_GUST_WARN] = {.sound = "gust"},
    [EVENT_SHREDDER_WARN] = {.sound = "boss_roar", .shake = 8},
    [EVENT_SHREDDER] = {"shredder", .bursts = {DEBRIS("scrap_steel", 4), DEBRIS("ember", 5)}, 2},
    [EVENT_STAMP] = {"stamp", .bursts = {PUFF("dust", 3), DEBRIS("ember", 2)}, 3},
    [EVENT_MELT] = {"sizzle", .bursts = {ONE("splash"), PUFF("steam", 1), DEBRIS("ember", 3)}},
    [EVENT_SPIT] = {"bomb_drop", .bursts = {PUFF("smoke", 2), DEBRIS("ember", 4)}, 2},
    [EVENT_PRESS_OPEN] = {"door", .bursts = {{"steam", 10, 3, 1, .scatter = 80}}},
    [EVENT_BOLT] = {"bolt", .bursts = {ONE("pop"), DEBRIS("ember", 5)}, 3},
    [EVENT_THUNDER] = {.sound = "thunder", .shake = 7},
    [EVENT_KING_SHED] = {"rotor_catch", .bursts = {ROTORS(2, 7)}},
    [EVENT_ROTORFALL] = {"thunder",
                         .bursts = {ROTORS(26, 13),
                                    {"crown", 1, .lift = 6, .gravity = 0.06F, .ticks = 500}}},
    [EVENT_BOSS_ROAR] = {"boss_roar", .bursts = {ONE("ring")}, 8},
    [EVENT_BOSS_HIT] = {"boss_hit", .bursts = {DEBRIS("ember", 2)}, 1},
    [EVENT_BOSS_SLAM] = {"boss_slam", .bursts = {PUFF("smoke", 5), DEBRIS("scrap_stone", 8)}, 12},
    [EVENT_DOWNWASH] = {.bursts = {PUFF("dust", 3)}},
    [EVENT_BOSS_STAGGER] = {"blast", .bursts = {CLOUD(4, 30), DEBRIS("scrap_plum", 12)}, 10},
    [EVENT_BOSS_DEFEAT] = {"boss_defeat", .bursts = {ONE("ring"), CLOUD(3, 30)}, 10},
    [EVENT_BOSS_BURST] = {"boss_slam",
                          .bursts = {CLOUD(14, 100), WRECKAGE("scrap_plum"),
                                     WRECKAGE("scrap_steel")},
                          16},
    [EVENT_SLIDE] = {"move_slide", .bursts = {PUFF("dust", 4), SPARKS(4)}},
    [EVENT_ROBOT_DIVE] = {"move_dive", .bursts = {PUFF("dust", 2)}},
    [EVENT_SWOOP] = {"move_swoop", .wake = "hoop"},
    [EVENT_SNATCH] = {"move_snatch", .bursts = {SPARKS(8)}, 6, "strike"},
    [EVENT_BOWL] = {"move_bowl", .bursts = {SPARKS(6), PUFF("dust", 3)}, 5, "strike"},
    [EVENT_CHAIN_END] = {"move_chain_end", .bursts = {GLITTER(4)}},
    [EVENT_THROW] = {"move_throw", .bursts = {PUFF("dust", 2)}},
    [EVENT_THROW_TURN] = {"move_throw_turn", .bursts = {ONE("impact"), SPARKS(5)}, 1},
    [EVENT_THROW_CATCH] = {"move_throw_catch", .bursts = {GLITTER(2)}},
    [EVENT_ROPE_CUT] = {"move_rope_cut", .bursts = {DEBRIS("fibre", 6)}, 2, "slash"},
    [EVENT_SHIELD_CUT] = {"move_shield_cut", .bursts = {DEBRIS("scrap_steel", 6), SPARKS(8)}, 4,
                          "slash"},
    [EVENT_CRANK] = {"move_crank", .bursts = {SPARKS(8), GLITTER(3)}, 2},
    [EVENT_DART] = {"move_dart", .bursts = {PUFF("dust", 4)}, 3, .wake = "hoop"},
    [EVENT_LIFTER] = {"move_lifter", .bursts = {{"dust", 6, 3, -1.5F, .scatter = 20}}, 2},
    [EVENT_GREAT_DASH] = {"move_dart", .bursts = {PUFF("dust", 4)}, 2, .wake = "hoop"},
    [EVENT_ROTOR_SPENT] = {"move_rotor_spent",
                           .bursts = {PUFF("smoke", 1), DEBRIS("scrap_steel", 3)}},
    [EVENT_BOMBLET_DROP] = {"move_bomblet_drop", .bursts = {ONE("dust")}},
    [EVENT_BOMBLET_BLAST] = {"move_bomblet_blast",
                             .bursts = {ONE("explosion"), PUFF("smoke", 2), SPARKS(8)}, 4},
    [EVENT_WAVE_WARN] = {.sound = "wave_warn"},
    [EVENT_WAVE_ARRIVE] = {"enemy_return", .bursts = {PUFF("dust", 5)}, .flash = "pop"},
    [EVENT_PINNED] = {.sound = "crusher_warn"},
    [EVENT_WARP] = {"warp", .bursts = {GLITTER(6)}},
    [EVENT_FLOOD_WARN] = {.sound = "rumble", .shake = 8},
    /* The embers are at the ring, to draw the eye to where the shell will land. */
    [EVENT_CANNON] = {"move_cannon", .bursts = {PUFF("ember", 4)}, 2},
    [EVENT_SPLINTERS] = {"boss_slam", .bursts = {WRECKAGE("scrap_wood"), DEBRIS("ember", 8)}, 9},
    [EVENT_NO_LIFT] = {"move_rotor_spent", .bursts = {PUFF("dust", 2)}},
    [EVENT_TUCK] = {"move_dive", .bursts = {GLITTER(2)}},
    [EVENT_CARVE] = {"move_swoop", .bursts = {ICE(14), GLITTER(4)}, 3, .wake = "hoop"},
    [EVENT_AURORA] = {"warp", .bursts = {ONE("ring"), GLITTER(6)}},
    [EVENT_FLING] = {"move_dart", .bursts = {GLITTER(10)}, 2, .wake = "hoop"},
    [EVENT_FREEZE] = {"cling", .bursts = {ONE("ring"), ICE(8), GLITTER(3)}, 1},
    [EVENT_THAW_WARN] = {"crack", .bursts = {ICE(3)}},
    [EVENT_THAW] = {"crumble", .bursts = {ICE(16)}},
    [EVENT_FLOE_BOUNCE] = {"move_snatch", .bursts = {ICE(10), GLITTER(4)}, 5, "strike"},
    [EVENT_TIME_STOPS] = {"switch_off", .bursts = {ONE("ring")}},
    [EVENT_TIME_MOVES] = {"switch_tick", .bursts = {GLITTER(3)}},
    [EVENT_SKATE] = {"move_skate",
                     .bursts = {{"frost", 1, .speed = 1, .lift = 1.2F, .gravity = 0.1F}}},
    [EVENT_SKID] = {"move_skid",
                    .bursts = {{"frost", 5, .speed = 3, .lift = 2.5F, .gravity = 0.2F}}},
};

const EventEffect *event_effect(const Event *event)
{
    enum { LONG_CHAIN = 5, SMALLEST_SWOOP = 20 };
    static const EventEffect chain_catches[MULTIPLIER_LIMIT + 1] = {
        CHAIN_CATCH(2), CHAIN_CATCH(3), CHAIN_CATCH(4), CHAIN_CATCH(5),
        CHAIN_CATCH(6), CHAIN_CATCH(7), CHAIN_CATCH(8)};
    static const EventEffect flourish = {"move_chain_flourish",
                                         .bursts = {ONE("ring"), CONFETTI(18), GLITTER(6)}, 2};
    static const EventEffect lift = {"move_throw_lift",
                                     .bursts = {GLITTER(4), {"wash", 1, .lift = -5}}};
    static const EventEffect nothing = {0};

    if (event->type == EVENT_ROTOR_CATCH && event->value >= SHORTEST_CHAIN)
        return &chain_catches[int_min(event->value, MULTIPLIER_LIMIT)];
    if (event->type == EVENT_CHAIN_END && event->value >= LONG_CHAIN)
        return &flourish;
    if (event->type == EVENT_THROW_CATCH && event->value)
        return &lift;
    if ((event->type == EVENT_CHAIN_END && event->value < SHORTEST_CHAIN) ||
        (event->type == EVENT_SWOOP && event->value < SMALLEST_SWOOP))
        return &nothing;
    return &effects[event->type];
}

static void add_wake(View *view, const Robot *robot, const char *effect)
{
    const Point centre = robot_centre(robot);
    Particle *wake =
        particles_add(&view->particles, effect, pixels_of(centre.x), pixels_of(centre.y));

    if (!wake)
        return;
    wake->vx = pixels_of(robot->body.vx) / 3;
    wake->degrees = atan2f((float)robot->body.vy, (float)robot->body.vx) * 180 / (float)PI;
}

/* Effects that the table cannot describe. */
static void play_special_effects(View *view, const Event *event, float x, float y)
{
    if (event->type == EVENT_SCORE && !view->options.no_text)
        particles_add_score(&view->particles, event->value, x, y);
    else if (event->type == EVENT_JUMP)
        view->squash = -0.2F;
    else if (event->type == EVENT_LAND)
        view->squash = fminf((float)event->value / 50, 0.26F);
    else if (event->type == EVENT_SPRING || event->type == EVENT_SNATCH ||
             event->type == EVENT_FLOE_BOUNCE)
        view->squash = -0.3F;
    else if (event->type == EVENT_RESPAWN)
        view->arrived_at = view->ticks;
    else if (event->type == EVENT_ANIMATION && text_equal(event->name, "step"))
        particles_burst(&view->particles, &(Burst){"dust", 1, .lift = 0.4F}, x, y - 3);
}

void play_event_effects(View *view, const World *world, const Event *event, Sound *sound)
{
    const EventEffect *effect = event_effect(event);
    const Box seen = box_grown(box_of_area(picture_area(view->canvas, &view->stage->level, world)),
                               2 * CELL, 2 * CELL);
    const float x = pixels_of(event->x);
    const float y = pixels_of(event->y);

    /* Events off screen are skipped, except the robot's own. */
    if (!box_holds(seen, event->x, event->y) && event->x != world->robot.body.x)
        return;
    sound_play(sound, event->type == EVENT_ANIMATION ? event->name : effect->sound,
               pixels_of(event->x - world->robot.body.x) / VIEW_WIDTH);
    for (int32_t i = 0; i < COUNT_OF(effect->bursts); i++)
        particles_burst(&view->particles, &effect->bursts[i], x, y);
    if (!view->options.no_flashes)
        particles_add(&view->particles, effect->flash, x, y);
    add_wake(view, &world->robot, effect->wake);
    view->shake = fmaxf(view->shake, effect->shake);
    play_special_effects(view, event, x, y);
}
