#include "sim/triggers.h"

#include "sim/body.h"
#include "sim/bosses/boss.h"
#include "sim/collapse.h"
#include "sim/moves/rotors.h"
#include "sim/switches.h"

#define TRIGGER(...) FIGURE(TriggerFigures, __VA_ARGS__)

static const Figure trigger_figures[] = {
    TRIGGER(delay_ticks, WHOLE, 0, 30000, "How long after it is set off it fires"),
    TRIGGER(repeat, FLAG, 0, 1, "Whether it goes off when its cause ends, and can fire again"),
    TRIGGER(warn_ticks, WHOLE, 0, 600, "The warning before its wave, its collapse or its scroll"),
    TRIGGER(camera_speed, PIXELS, 0, 14, "How fast the view scrolls. With 0, it is held still"),
    TRIGGER(release, FLAG, 0, 1, "Whether it gives the view back to the robot"),
    TRIGGER(collapse_vx, PIXELS, -40, 40, "How fast the collapse spreads to the right, or left"),
    TRIGGER(collapse_vy, PIXELS, -40, 40,
            "The same downward, or up. With neither, all goes at once"),
    TRIGGER(refill, FLAG, 0, 1, "Whether the robot's rotor stays full while it is on"),
    OPTIONAL_FIGURE(TriggerFigures, boss_health, WHOLE, 0, 100, 0,
                    "It fires once the boss in a fight has this much health or less, in percent"),
    OPTIONAL_FIGURE(TriggerFigures, look_y, PIXELS, -300, 300, 0,
                    "How much further down the view looks while it is on. Negative looks up"),
    OPTIONAL_FIGURE(TriggerFigures, free_fall, PIXELS, 0, 13, 0,
                    "The speed of the free fall that the robot is in while it is on"),
    OPTIONAL_FIGURE(TriggerFigures, collapse_step, WHOLE, 1, 100, 1,
                    "How many columns or rows a spreading collapse takes at a time"),
    OPTIONAL_FIGURE(TriggerFigures, collapse_hurries, FLAG, 0, 1, 0,
                    "Whether a collapse that spreads sideways takes at once what the robot has "
                    "passed"),
    OPTIONAL_FIGURE(TriggerFigures, collapse_tip, WHOLE, -120, 120, 0,
                    "Unless it is 0, what falls together stays in one piece, and tips this many "
                    "degrees clockwise in its first second"),
    TRIGGER(shake_ticks, WHOLE, 0, 30000, "How long it shakes the view"),
    TRIGGER(darkness, WHOLE, 0, 100, "How dark it makes the level, in percent"),
};

/* As a spawn it is scenery. Those that affect play are hashed through Level.triggers. */
const Kind kind_trigger = {
    .name = "trigger",
    .help = "Makes [things happen](triggers.md) when the robot enters it, a switch is on or a wave "
            "is cleared",
    .flags = IS_PLACED | IS_SCENERY | IS_ZONE | IS_SWITCH | HAS_AREA | HAS_SWITCH | HAS_TEXT |
             HAS_SPEAKER | HAS_LIGHT | IS_TRIGGER,
    .figures = trigger_figures,
    .figure_count = COUNT_OF(trigger_figures),
};

static bool is_enemy(const Spawn *spawn)
{
    return (kinds[spawn->kind]->flags & IS_ENEMY) && spawn->bit != NO_BIT;
}

static bool is_cleared(const Sim *sim, const Spawn *spawn)
{
    const Trigger *wave = spawn->trigger;

    if (!wave)
        return world_has_bit(sim->world, spawn->bit);
    if (trigger_age(sim->world, sim->level, wave) < wave->figures->warn_ticks)
        return false;
    for (int32_t i = 0; i < wave->member_count; i++) {
        if (!world_has_bit(sim->world, wave->members[i]->bit) && wave->members[i]->counts_in_wave)
            return false;
    }
    return true;
}

static bool is_boss_down_to(const Sim *sim, int32_t percent)
{
    const Actor *boss = boss_in_fight(sim->world);

    return boss && enemy_health_is_down_to(sim->level, boss, percent);
}

static bool has_cause(const Sim *sim, const Trigger *trigger)
{
    const Spawn *spawn = trigger->spawn;
    const int32_t boss_health = trigger->figures->boss_health;

    if (trigger_is_touched(trigger))
        return box_overlaps(spawn->area, body_box(&sim->world->robot.body)) &&
               !spawn_is_waiting(sim->world, sim->level, spawn);
    return (!spawn->control || world_has_bit(sim->world, spawn->control->bit)) &&
           (!trigger->cleared || is_cleared(sim, trigger->cleared)) &&
           (boss_health == 0 || is_boss_down_to(sim, boss_health)) &&
           !spawn_is_waiting(sim->world, sim->level, spawn);
}

/* A second scroll along one line only changes the speed. */
static bool is_same_line(const Trigger *one, const Trigger *other)
{
    return one && other && one != other && one->spawn->path &&
           one->spawn->path == other->spawn->path;
}

void triggers_give_channel(Sim *sim, Channel channel, const Trigger *trigger)
{
    const Trigger *before = world_channel(sim->world, sim->level, channel);

    if (before)
        sim_clear_bit(sim, before->channel_bits[channel]);
    if (trigger)
        sim_set_bit(sim, trigger->channel_bits[channel]);
    sim->world->channels[channel] = (uint8_t)(trigger ? trigger - sim->level->triggers + 1 : 0);
    if (channel == CHANNEL_CAMERA && !is_same_line(before, trigger))
        sim->world->scroll = (Scroll){0};
}

static void emit_at_members(const Sim *sim, const Trigger *wave, EventType type)
{
    const Box view = world_view(sim->world);

    for (int32_t i = 0; i < wave->member_count; i++) {
        const Spawn *member = wave->members[i];

        if (box_holds(view, member->x, member->y - 1) && !world_has_bit(sim->world, member->bit))
            sim_emit(sim, type, member->x, member->y - CELL / 2, 0);
    }
}

static void fire(Sim *sim, const Trigger *trigger)
{
    const Body *robot = &sim->world->robot.body;

    sim_set_bit(sim, trigger->spawn->bit);
    sim_emit(sim, EVENT_TRIGGER, robot->x, robot->y, (int32_t)(trigger - sim->level->triggers));
    if (trigger->works)
        switch_press(sim, (uint16_t)(trigger->works - sim->level->spawns));
    if (trigger->figures->release)
        triggers_give_channel(sim, CHANNEL_CAMERA, NULL);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (trigger->sets[channel])
            triggers_give_channel(sim, channel, trigger);
    }
    /* A wave that repeats brings back its enemies. */
    for (int32_t i = 0; i < trigger->member_count; i++) {
        if (is_enemy(trigger->members[i]))
            sim_clear_bit(sim, trigger->members[i]->bit);
    }
    emit_at_members(sim, trigger, EVENT_WAVE_WARN);
}

static void go_off(Sim *sim, const Trigger *trigger)
{
    sim->world->trigger_clocks[trigger - sim->level->triggers] = 0;
    sim_clear_bit(sim, trigger->spawn->bit);
    if (world_channel(sim->world, sim->level, CHANNEL_CAMERA) == trigger)
        triggers_give_channel(sim, CHANNEL_CAMERA, NULL);
}

/* The age at which it has done all that it does. */
static int32_t working_ticks(const Trigger *trigger)
{
    if (trigger->collapse.width > 0)
        return collapse_ticks(trigger);
    return trigger->member_count > 0 ? trigger->figures->warn_ticks : 0;
}

static void refill(const Sim *sim)
{
    Robot *robot = &sim->world->robot;

    if (robot->rotor > 0 && !robot_is_darting(robot))
        robot->rotor = (int16_t)rotor_full_charge(sim->level, (RotorKind)robot->rotor_kind);
}

/* What lasts while a trigger is on. The last in the map that sets each has its way. */
static void impose(World *world, const TriggerFigures *figures)
{
    if (figures->look_y != 0)
        world->camera.look_y = figures->look_y;
    if (figures->free_fall > 0)
        world->robot.free_fall = figures->free_fall;
}

static void step(Sim *sim, const Trigger *trigger, uint16_t *clock)
{
    if (*clock == 0) {
        if (!has_cause(sim, trigger))
            return;
        sim_set_bit(sim, trigger->busy_bit);
    } else if (trigger->figures->repeat && !world_has_bit(sim->world, trigger->busy_bit) &&
               !has_cause(sim, trigger)) {
        go_off(sim, trigger);
        return;
    } else if (sim->world->is_still && world_has_bit(sim->world, trigger->busy_bit)) {
        return;
    }
    *clock = (uint16_t)int_min(*clock + 1, CLOCK_LIMIT);

    const int32_t age = trigger_age(sim->world, sim->level, trigger);
    if (age == 0)
        fire(sim, trigger);
    if (age == trigger->figures->warn_ticks && trigger->member_count > 0) {
        sim->world->wake_again = true;
        emit_at_members(sim, trigger, EVENT_WAVE_ARRIVE);
    }
    if (age >= 0 && trigger->figures->refill)
        refill(sim);
    if (world_has_bit(sim->world, trigger->busy_bit) && age >= working_ticks(trigger))
        sim_clear_bit(sim, trigger->busy_bit);
}

/* Its clock runs fast, and does not jump, so that no piece in view vanishes. */
static void hurry(Sim *sim, const Trigger *trigger, uint16_t *clock)
{
    enum { MOST_EXTRA_TICKS = 16 };

    for (int32_t i = 0; i < MOST_EXTRA_TICKS; i++) {
        if (!collapse_is_outrun(sim->world, sim->level, trigger))
            return;
        step(sim, trigger, clock);
    }
}

/* `fading` has a bit for each of Level.fades that should be gone. */
static void ease_looks(const Sim *sim, uint32_t fading, bool is_sudden)
{
    enum { SHADE_STEP = 5 };
    const Trigger *light = world_channel(sim->world, sim->level, CHANNEL_LIGHT);
    Looks *looks = &sim->world->looks;

    for (int32_t i = 0; i < COUNT_OF(looks->dimming); i++) {
        const int32_t wanted = light ? UINT8_MAX - (uint8_t)(light->shade >> 8 * i) : 0;
        const int32_t pace = int_clamp(int_abs(wanted - looks->dimming[i]) / 16, 1, SHADE_STEP);

        looks->dimming[i] =
            (uint8_t)(is_sudden ? wanted : int_approach(looks->dimming[i], wanted, pace));
    }
    for (int32_t i = 0; i < sim->level->fade_count; i++)
        looks->fades[i] = (uint8_t)int_approach(looks->fades[i], fading >> i & 1 ? FADE_STEPS : 0,
                                                is_sudden ? FADE_STEPS : 1);
}

static uint32_t fade_bit(const Trigger *trigger)
{
    return trigger->fade == NO_FADE ? 0 : UINT32_C(1) << trigger->fade;
}

void triggers_step(Sim *sim)
{
    uint32_t fading = 0;

    sim->world->camera.look_y = sim->world->robot.free_fall = 0;
    for (int32_t i = 0; i < sim->level->trigger_count; i++) {
        const Trigger *trigger = &sim->level->triggers[i];

        step(sim, trigger, &sim->world->trigger_clocks[i]);
        if (trigger->figures->collapse_hurries && world_has_bit(sim->world, trigger->busy_bit))
            hurry(sim, trigger, &sim->world->trigger_clocks[i]);
        if (world_has_bit(sim->world, trigger->spawn->bit)) {
            fading |= fade_bit(trigger);
            impose(sim->world, trigger->figures);
        }
    }
    ease_looks(sim, fading, false);
}

/* A delay or a warning that the checkpoint came in the middle of starts again. */
static int32_t resumed_clock(Sim *sim, const Trigger *trigger)
{
    const World *world = sim->world;
    const bool is_busy = world_has_bit(world, trigger->busy_bit);
    const int32_t fired = trigger->figures->delay_ticks + 1;

    if (!world_has_bit(world, trigger->spawn->bit))
        return is_busy;
    if (!is_busy && !collapse_is_under(sim->level, trigger, world->saved.place))
        return CLOCK_LIMIT;
    sim_set_bit(sim, trigger->busy_bit);
    return int_min(fired + collapse_resumed_age(trigger, world->saved.place), CLOCK_LIMIT);
}

void triggers_start(Sim *sim)
{
    const Level *level = sim->level;
    World *world = sim->world;

    for (int32_t i = 0; i < level->trigger_count; i++) {
        world->trigger_clocks[i] = (uint16_t)resumed_clock(sim, &level->triggers[i]);
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            if (world_has_bit(world, level->triggers[i].channel_bits[channel]))
                world->channels[channel] = (uint8_t)(i + 1);
        }
    }
}

void triggers_show(Sim *sim)
{
    uint32_t fading = 0;

    for (int32_t i = 0; i < sim->level->trigger_count; i++) {
        const Trigger *trigger = &sim->level->triggers[i];
        const bool is_about_to_fire = sim->world->trigger_clocks[i] == 0 &&
                                      trigger->figures->delay_ticks == 0 && has_cause(sim, trigger);

        if (is_about_to_fire || world_has_bit(sim->world, trigger->spawn->bit)) {
            fading |= fade_bit(trigger);
            impose(sim->world, trigger->figures);
        }
        for (Channel channel = CHANNEL_MUSIC; channel < CHANNEL_COUNT; channel++) {
            if (is_about_to_fire && trigger->sets[channel])
                triggers_give_channel(sim, channel, trigger);
        }
    }
    ease_looks(sim, fading, true);
}
