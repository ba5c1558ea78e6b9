#include "solver/fight.h"

#include "sim/behaviour/cable.h"
#include "sim/bosses/boss.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"
#include "solver/demand.h"

/* What all of a boss's health is worth. The rest of FIGHT_TICKS is room for its pauses. */
enum { WOUNDING_TICKS = 6000 };
enum { DEPTH_WEIGHT = 40 };
/* Being without a rotor counts as being this far off, beyond the way to one. */
enum { NO_ROTOR_ERROR = PX(700), DIVE_HEIGHT = PX(60), ROTOR_RANGE = PX(VIEW_WIDTH) };
/* A demand that is still to be met counts as more than any aim after it. */
enum { DEMAND_ERROR = PX(600) };

/* The ticks of its entrance, staggers and defeat that are still to come. */
static int32_t pauses_left(const Level *level, const Actor *boss)
{
    const BossFigures *figures = actor_figures(level, boss);
    const int32_t staggers = boss_phase_count(level, boss) - 1 - boss_phase(level, boss);

    return (boss->state < BOSS_FIGHTING ? boss->timer : 0) + staggers * figures->stagger_ticks +
           (boss->health > 0 ? figures->defeat_ticks : 0);
}

static Box target_of(const World *world, const Level *level, const Actor *boss, Weapon weapon)
{
    return weapon == WEAPON_ROTOR && cable_holds(level, boss) ? cable_box(world, level, boss)
                                                              : actor_shape(level, boss).bounds;
}

static bool can_be_wounded(World world, const Level *level, int32_t boss, Weapon weapon)
{
    Sim sim = {.world = &world, .level = level, .blow = {weapon, 0}};
    Actor *actor = &world.actors[boss];
    const int32_t health = actor->health;
    const Box target = target_of(&world, level, actor, weapon);

    if (weapon != WEAPON_ROTOR || !cable_cut(&sim, actor, target, sim.blow))
        kinds[actor->kind]->shot(&sim, actor, target);
    return actor->health < health;
}

/* The first that can hurt it just now, or -1. A boss in C takes them all alike. */
static int32_t find_weapon(const World *world, const Level *level, const Actor *boss)
{
    static const struct {
        Weapon weapon;
        MoveSet needs;
    } weapons[] = {{WEAPON_GUN, 0},
                   {WEAPON_ROTOR, MOVES_THROW},
                   {WEAPON_DIVE, MOVES_FLIGHT},
                   {WEAPON_BOMB, MOVES_ROTORS},
                   {WEAPON_RAM, MOVES_ROTORS}};
    const int32_t count = boss->kind == KIND_DATA_BOSS ? COUNT_OF(weapons) : 1;

    for (int32_t i = 0; i < count && boss->state >= BOSS_FIGHTING; i++) {
        if ((level->moves & weapons[i].needs) == weapons[i].needs &&
            can_be_wounded(*world, level, (int32_t)(boss - world->actors), weapons[i].weapon))
            return (int32_t)weapons[i].weapon;
    }
    return -1;
}

/* Any rotor can be thrown. */
static bool serves(RotorKind kind, Weapon weapon)
{
    if (weapon == WEAPON_DIVE)
        return kind == ROTOR_GLIDER || kind == ROTOR_GREAT;
    return weapon == WEAPON_ROTOR || kind == (weapon == WEAPON_RAM ? ROTOR_DART : ROTOR_LIFTER);
}

static bool has_rotor_for(const World *world, Weapon weapon)
{
    return (world->robot.rotor > 0 && serves((RotorKind)world->robot.rotor_kind, weapon)) ||
           (rotor_is_thrown(world) && serves((RotorKind)world->thrown.kind, weapon));
}

/* A loose rotor is nearer to being had than one that is still on a flyer. */
static Fixed way_to_rotor(const World *world, const Level *level, Weapon weapon)
{
    const Point robot = robot_centre(&world->robot);
    Fixed least = 2 * ROTOR_RANGE;

    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        const Fixed across = int_abs(actor->body.x - robot.x);
        const Fixed up = int_abs(actor->body.y - robot.y);

        if (actor->kind == KIND_ROTOR && !actor->hidden && serves((RotorKind)actor->move, weapon))
            least = int_min(least, (across + up) / 2);
        else if ((kinds[actor->kind]->flags & IS_FLYER) && actor->health > 0 &&
                 serves(rotor_in_level(level, actor_definition(level, actor)->rotor), weapon))
            least = int_min(least, ROTOR_RANGE / 2 + across / 4 + up / 2 + actor->health * CELL);
    }
    return least;
}

static Fixed aim_error(const World *world, const Level *level, const Actor *boss, Weapon weapon)
{
    const Box weak = target_of(world, level, boss, weapon);
    const Body *body = &world->robot.body;
    const Fixed across = int_abs(body->x - int_clamp(body->x, weak.left, weak.right));
    const Fixed off_line =
        int_abs(body->y + MUZZLE_Y - int_clamp(body->y + MUZZLE_Y, weak.top, weak.bottom));

    if (weapon == WEAPON_GUN)
        return off_line;
    if (!has_rotor_for(world, weapon))
        return NO_ROTOR_ERROR + way_to_rotor(world, level, weapon);
    if (weapon == WEAPON_ROTOR)
        return off_line + int_max(across - throw_range(level), 0);
    if (weapon == WEAPON_RAM)
        return off_line + across / 2;
    /* Height is harder to come by than distance, until the dive is under way. */
    return across / 2 + int_max(body->y - weak.top + (world->robot.diving ? 0 : DIVE_HEIGHT), 0);
}

static Fixed error_in_demand(const World *world, const Level *level, Fixed demand)
{
    if (demand == NO_DEMAND)
        return 0;
    if (!has_rotor_for(world, WEAPON_ROTOR))
        return DEMAND_ERROR + NO_ROTOR_ERROR + way_to_rotor(world, level, WEAPON_ROTOR);
    return DEMAND_ERROR + demand;
}

Fight search_fight(const World *world, const Level *level)
{
    const Actor *boss = boss_in_fight(world);

    if (!boss)
        return (Fight){.bit = NO_BIT, .ticks_left = FIGHT_TICKS};

    const BossFigures *figures = actor_figures(level, boss);
    const int32_t weapon = find_weapon(world, level, boss);
    const Fixed demand = weapon < 0 ? demand_error(world, level, boss) : NO_DEMAND;
    /* A rotor can climb back from under the picture, but nobody plays there. */
    const Fixed depth = int_max(world->robot.body.y - world->arena.bottom, 0) * DEPTH_WEIGHT;
    return (Fight){.is_fighting = true,
                   .is_guarded = weapon < 0 && demand == NO_DEMAND && boss->state >= BOSS_FIGHTING,
                   .bit = actor_spawn(level, boss)->bit,
                   .ticks_left = boss->health * WOUNDING_TICKS / figures->enemy.health +
                                 pauses_left(level, boss),
                   .aim_error =
                       depth + (weapon < 0 ? error_in_demand(world, level, demand)
                                           : aim_error(world, level, boss, (Weapon)weapon))};
}
