#include "sim/bosses/boss.h"

#include "sim/actors/heliboy.h"
#include "sim/ground.h"
#include "sim/moves/rotors.h"

enum {
    BLAST_TICKS = 9,     /* Between the explosions of a defeat. */
    AFTERMATH_TICKS = 50 /* From the last of them to the win. */
};

static const BossFigures *figures_of(const Level *level, const Actor *actor)
{
    return actor_figures(level, actor);
}

int32_t boss_phase_count(const Level *level, const Actor *actor)
{
    const Kind *kind = actor_definition(level, actor);

    return kind->behaviour ? kind->phase_count : BOSS_PHASES;
}

int32_t boss_phase(const Level *level, const Actor *actor)
{
    const int32_t full = figures_of(level, actor)->enemy.health;
    const int32_t phases = boss_phase_count(level, actor);

    return int_min((full - actor->health) * phases / full, phases - 1);
}

Box boss_arena(const Level *level, const Actor *actor)
{
    return actor_spawn(level, actor)->area;
}

Fixed boss_floor(const Level *level, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(level, actor);
    int32_t row = cell_of(spawn->y - 1);

    while (row * CELL > spawn->area.top &&
           (terrain_info[level_cell(level, cell_of(spawn->x), row)].flags & TERRAIN_BLOCKS))
        row--;
    return int_min((row + 1) * CELL, spawn->y);
}

Box boss_box(const Actor *actor, Box box)
{
    return shape_place(&(Shape){.box = box}, actor->body.x, actor->body.y, actor->facing).bounds;
}

bool boss_fly_to(Actor *actor, Point target, Fixed speed)
{
    enum { NEAR_ENOUGH = PX(6) };
    Body *body = &actor->body;

    enemy_steer(body, target, speed);
    body->x += body->vx;
    body->y += body->vy;
    return int_abs(target.x - body->x) <= NEAR_ENOUGH && int_abs(target.y - body->y) <= NEAR_ENOUGH;
}

void boss_hurt_within(Sim *sim, const Actor *actor, Box box)
{
    const PlacedShape robot = robot_shape(sim->world, sim->level);
    const Fixed x = sim->world->robot.body.x;

    if (shape_touches_box(&robot, box))
        robot_hurt(sim, x + int_sign(x - actor_post(sim->level, actor).x));
}

void boss_set_escorts(Sim *sim, const Point *posts, int32_t count, int32_t return_ticks)
{
    int32_t posted = 0;

    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *escort = &sim->world->actors[i];

        if (escort->kind != KIND_HELIBOY || escort->spawn != NO_SPAWN || escort->gone)
            continue;
        if (posted < count) {
            heliboy_post_escort(escort, posts[posted++], return_ticks);
        } else {
            actor_emit(sim, escort, EVENT_RETURN);
            actor_remove(sim, escort);
        }
    }
    for (; posted < count; posted++)
        heliboy_add_escort(sim, posts[posted], return_ticks);
}

void boss_drop_battery(Sim *sim, Point place)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        if (sim->world->actors[i].kind == KIND_BATTERY)
            return;
    }

    const Actor *battery = actor_add(sim, KIND_BATTERY, NO_SPAWN, place);
    if (battery)
        actor_emit(sim, battery, EVENT_RETURN);
}

const Actor *boss_in_fight(const World *world)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];

        if ((kinds[actor->kind]->flags & IS_BOSS) && actor->state != BOSS_WAITING)
            return actor;
    }
    return NULL;
}

Fixed boss_health_bar(const Level *level, const Actor *actor)
{
    const BossFigures *figures = figures_of(level, actor);
    const Fixed left = fixed_scale(FIXED_ONE, actor->health, figures->enemy.health);

    if (actor->state == BOSS_ENTERING)
        return left - fixed_scale(left, actor->timer, figures->entrance_ticks);
    return left;
}

void boss_wake(Sim *sim, Actor *actor)
{
    actor->health = (int16_t)figures_of(sim->level, actor)->enemy.health;
    actor->hidden = true;
}

static void wait_for_robot(Sim *sim, Actor *actor, const BossScript *script)
{
    World *world = sim->world;
    const Box arena = boss_arena(sim->level, actor);
    const Point robot = robot_centre(&world->robot);

    if (world->status != STATUS_PLAYING || boss_in_fight(world) ||
        !box_holds(box_grown(arena, -CELL, 0), robot.x, robot.y))
        return;
    world->arena = arena;
    actor->hidden = false;
    actor_enter(sim, actor, BOSS_ENTERING, 0, figures_of(sim->level, actor)->entrance_ticks);
    script->appear(sim, actor);
}

static void emit_within(Sim *sim, Box box, EventType type)
{
    const Fixed x = sim_random(sim, box.left, box.right);

    sim_emit(sim, type, x, sim_random(sim, box.top, box.bottom), 0);
}

/* Its last explosion, which scores. */
static void burst(Sim *sim, Actor *actor, Box armour)
{
    sim_emit(sim, EVENT_BOSS_BURST, actor->body.x, armour.top + (armour.bottom - armour.top) / 2,
             0);
    sim_score(sim, figures_of(sim->level, actor)->enemy.points, actor->body.x, armour.top);
    actor->hidden = true;
}

void boss_finish_defeat(Sim *sim)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];

        if ((kinds[actor->kind]->flags & IS_BOSS) && actor->state == BOSS_DYING && !actor->hidden)
            burst(sim, actor, boss_box(actor, actor_definition(sim->level, actor)->box));
    }
}

static bool is_over_nothing(const Sim *sim)
{
    return body_floor_below(sim, body_box(&sim->world->robot.body), PX(VIEW_HEIGHT)) == NO_SURFACE;
}

/* The robot takes the boss's rotor, if that has one, and is never left to fall. */
static void open_arena(Sim *sim, Actor *actor)
{
    const Kind *kind = actor_definition(sim->level, actor);
    const RotorKind rotor = kind->behaviour || kind->rotor == ROTOR_GREAT ? kind->rotor : NO_ROTOR;

    if (rotor != NO_ROTOR || is_over_nothing(sim))
        robot_catch_rotor(sim, rotor_in_level(sim->level, (RotorKind)int_max(rotor, ROTOR_GLIDER)),
                          actor->spawn);
    sim->world->arena = (Box){0};
    actor_remove(sim, actor);
}

static void die(Sim *sim, Actor *actor, const BossScript *script)
{
    const bool has_armour = script->armour.left < script->armour.right;
    const Box armour =
        boss_box(actor, has_armour ? script->armour : actor_definition(sim->level, actor)->box);

    /* A robot that won in mid air hangs there to watch. */
    if (is_over_nothing(sim))
        robot_lift(sim, 0);
    if (actor->timer > AFTERMATH_TICKS && actor->timer % BLAST_TICKS == 0) {
        emit_within(sim, armour, EVENT_EXPLODE);
    } else if (actor->timer == AFTERMATH_TICKS) {
        burst(sim, actor, armour);
    } else if (actor->timer == 0 && figures_of(sim->level, actor)->ends_level) {
        sim_win(sim);
    } else if (actor->timer == 0 && sim->world->status == STATUS_PLAYING) {
        open_arena(sim, actor);
    }
}

void boss_step(Sim *sim, Actor *actor, const BossScript *script)
{
    if (actor->state == BOSS_WAITING) {
        wait_for_robot(sim, actor, script);
        return;
    }
    if (actor->state >= BOSS_FIGHTING) {
        script->fight(sim, actor);
        return;
    }
    script->perform(sim, actor);
    if (actor->state == BOSS_DYING) {
        die(sim, actor, script);
    } else if (actor->timer == 0) {
        actor->move = 0;
        actor_emit(sim, actor, EVENT_BOSS_ROAR);
        script->begin_phase(sim, actor);
    }
}

static void begin_dying(Sim *sim, Actor *actor, const BossScript *script)
{
    World *world = sim->world;

    actor_enter(sim, actor, BOSS_DYING, script->dying_role,
                figures_of(sim->level, actor)->defeat_ticks);
    actor_emit(sim, actor, EVENT_BOSS_DEFEAT);
    world->is_victorious = figures_of(sim->level, actor)->ends_level;
    world->enemy_shots.count = 0;
    /* All that it brought in goes with it. */
    for (int32_t i = 0; i < world->actor_count; i++) {
        Actor *other = &world->actors[i];

        if (other->spawn == NO_SPAWN && !other->gone) {
            actor_emit(sim, other, EVENT_FIZZLE);
            actor_remove(sim, other);
        }
    }
}

bool boss_shot(Sim *sim, Actor *actor, Box shot, const BossScript *script)
{
    const bool is_guarded = script->is_guarded && script->is_guarded(actor);

    return boss_take_blow(sim, actor, shot, is_guarded ? 0 : 1 + sim->blow.extra_damage, script);
}

bool boss_take_blow(Sim *sim, Actor *actor, Box shot, int32_t damage, const BossScript *script)
{
    const PlacedShape weak_point = actor_shape(sim->level, actor);
    const int32_t phase = boss_phase(sim->level, actor);
    const bool is_open =
        damage > 0 && actor->state >= BOSS_FIGHTING && sim->world->status == STATUS_PLAYING;
    const bool touches = shape_touches_box(&weak_point, shot);

    if (actor->hidden)
        return false;
    if (!is_open || !touches) {
        const bool clanks = touches || (script->armour.left < script->armour.right &&
                                        box_overlaps(shot, boss_box(actor, script->armour)));
        if (clanks)
            sim_emit_at(sim, EVENT_CLANK, shot);
        return clanks;
    }
    enemy_wound(sim, actor, shot, damage);
    sim_emit_at(sim, EVENT_BOSS_HIT, shot);
    if (actor->health == 0) {
        begin_dying(sim, actor, script);
    } else if (boss_phase(sim->level, actor) != phase) {
        actor_enter(sim, actor, BOSS_STAGGERED, script->stagger_role,
                    figures_of(sim->level, actor)->stagger_ticks);
        sim_emit_at(sim, EVENT_BOSS_STAGGER, weak_point.bounds);
    }
    return true;
}
