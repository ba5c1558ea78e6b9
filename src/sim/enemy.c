#include "sim/enemy.h"

#include "sim/actors/rotor.h"
#include "sim/ground.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/shots.h"

enum { FLASH_TICKS = 5, VIEW_INSET = PX(16), ROTOR_HEIGHT = PX(30) };

static const EnemyFigures *figures_of(const Sim *sim, const Actor *actor)
{
    return actor_figures(sim->level, actor);
}

void enemy_wake(const Sim *sim, Actor *actor, int32_t width, int32_t height)
{
    actor->health = (int16_t)figures_of(sim, actor)->health;
    actor->body.width = (uint8_t)width;
    actor->body.height = (uint8_t)height;
    body_lift_out(sim, &actor->body, CELL / 2);
    enemy_face_robot(sim, actor);
}

void enemy_face_robot(const Sim *sim, Actor *actor)
{
    actor->facing = sim->world->robot.body.x > actor->body.x ? 1 : -1;
}

bool enemy_faces_robot(const Sim *sim, const Actor *actor)
{
    return (sim->world->robot.body.x - actor->body.x) * actor->facing >= 0;
}

bool enemy_is_in_view(const Sim *sim, const Actor *actor)
{
    return box_holds(box_grown(world_view(sim->world), -VIEW_INSET, -VIEW_INSET), actor->body.x,
                     actor->body.y - PX(actor->body.height) / 2);
}

bool enemy_sees_robot(const Sim *sim, const Actor *actor, Fixed range, Fixed rise)
{
    const Body *robot = &sim->world->robot.body;

    return sim->world->status == STATUS_PLAYING && int_abs(robot->x - actor->body.x) <= range &&
           int_abs(robot->y - actor->body.y) <= rise && enemy_is_in_view(sim, actor);
}

static Fixed steer(Fixed velocity, Fixed distance, Fixed speed)
{
    enum { ARRIVAL_TICKS = 12, TURN_TICKS = 10 };

    return int_approach(velocity, int_clamp(distance / ARRIVAL_TICKS, -speed, speed),
                        int_max(speed, int_abs(velocity)) / TURN_TICKS + 1);
}

void enemy_steer(Body *body, Point target, Fixed speed)
{
    body->vx = steer(body->vx, target.x - body->x, speed);
    body->vy = steer(body->vy, target.y - body->y, speed);
}

Hits enemy_fly_to(const Sim *sim, Actor *actor, Point target, Fixed speed)
{
    enemy_steer(&actor->body, target, speed);
    actor->body.grounded = false;
    return body_move(sim, &actor->body);
}

Fixed enemy_bob(const Sim *sim, const Actor *actor, Fixed height)
{
    enum { BOB_TICKS = 100, STAGGER_TICKS = 23 };

    return fixed_wave(world_clock(sim->world) + actor->spawn * (uint32_t)STAGGER_TICKS, BOB_TICKS,
                      height);
}

Hits enemy_fall(Sim *sim, Actor *actor)
{
    const Hits hits = body_fall(sim, &actor->body);
    const Box box = body_box(&actor->body);
    const bool melts = ground_hazards(sim, box) & TERRAIN_KILLS;

    if (melts)
        sim_emit(sim, EVENT_SPLASH, actor->body.x, actor->body.y, 0);
    if (hits & HIT_CRUSHED)
        actor_emit(sim, actor, EVENT_EXPLODE);
    if (melts || (hits & HIT_CRUSHED) || box.top > level_bounds(sim->level).bottom + CELL)
        actor_remove(sim, actor);
    return hits;
}

/* Going downhill, its toes are as far above the ground as it is wide. */
bool enemy_is_safe_ahead(const Sim *sim, const Actor *actor)
{
    enum { STEP_UP = PX(4) };
    const Body *body = &actor->body;
    const Fixed x = body->x + actor->facing * (PX(body->width) / 2 + PX(1));
    const Box toes = box_standing(x, body->y - STEP_UP, PX(2), STEP_UP);

    return body_floor_below(sim, toes, PX(body->width) + 2 * STEP_UP) != NO_SURFACE &&
           !ground_hurts(sim, toes);
}

bool enemy_walk(Sim *sim, Actor *actor, Fixed speed, Fixed leash)
{
    const Fixed strayed = (actor->body.x - actor_post(sim->level, actor).x) * actor->facing;
    const bool wants_to_walk = speed > 0 && actor->body.grounded;
    const bool is_barred = wants_to_walk && (strayed >= leash || !enemy_is_safe_ahead(sim, actor));

    actor->body.vx = wants_to_walk && !is_barred ? actor->facing * speed : 0;
    return !(enemy_fall(sim, actor) & HIT_WALL) && !is_barred;
}

void enemy_warn(const Sim *sim, Actor *actor, int32_t state, int32_t role, int32_t ticks)
{
    actor_enter(sim, actor, state, role, ticks);
    actor_emit(sim, actor, EVENT_WARN);
}

void enemy_fire(Sim *sim, Point muzzle, Point velocity)
{
    shots_add(&sim->world->enemy_shots, muzzle, velocity);
    sim_emit(sim, EVENT_ENEMY_SHOOT, muzzle.x, muzzle.y, 0);
}

void enemy_fire_ahead(Sim *sim, const Actor *actor, Point gun, Fixed speed, EventType report)
{
    const Body *body = &actor->body;
    const Point muzzle = {body->x + actor->facing * gun.x, body->y + body->sink + gun.y};

    shots_add(&sim->world->enemy_shots, muzzle, (Point){actor->facing * speed, 0});
    sim_emit(sim, report, muzzle.x, muzzle.y, 0);
}

void enemy_wound(const Sim *sim, Actor *actor, Box shot, int32_t damage)
{
    actor->health = (int16_t)int_max(actor->health - damage, 0);
    actor->flash_ticks = FLASH_TICKS;
    sim_emit_at(sim, EVENT_HIT, shot);
}

bool enemy_take_shot(Sim *sim, Actor *actor, Box shot)
{
    const PlacedShape shape = actor_shape(sim->level, actor);

    if (actor->health <= 0 || !shape_touches_box(&shape, shot))
        return false;
    enemy_wound(sim, actor, shot, 1 + sim->blow.extra_damage);
    return true;
}

void enemy_destroy(Sim *sim, Actor *actor)
{
    actor_emit(sim, actor, EVENT_EXPLODE);
    sim_score(sim, figures_of(sim, actor)->points, actor->body.x,
              actor->body.y + actor_definition(sim->level, actor)->box.top);
    actor_remove(sim, actor);
}

uint16_t enemy_drop_rotor(Sim *sim, const Actor *actor)
{
    const RotorKind own = actor_definition(sim->level, actor)->rotor;
    /* A boss gives up the great rotor only when it is beaten. */
    const bool is_kept = own == ROTOR_GREAT && (kinds[actor->kind]->flags & IS_BOSS);
    const RotorKind kind = is_kept ? ROTOR_GLIDER : rotor_in_level(sim->level, own);
    /* An escort has no spawn, so it takes a number past them all. */
    const uint16_t source =
        actor->spawn != NO_SPAWN
            ? actor->spawn
            : (uint16_t)(LEVEL_OBJECT_LIMIT + actor->id % (NO_SPAWN - LEVEL_OBJECT_LIMIT));

    /* The great rotor has no use for another. */
    if (sim->blow.weapon != WEAPON_DIVE && robot_is_on_great(&sim->world->robot))
        return 0;
    if (sim->blow.weapon != WEAPON_DIVE)
        return rotor_drop(sim, (Point){actor->body.x, actor->body.y - ROTOR_HEIGHT}, kind, source);
    robot_catch_rotor(sim, kind, source);
    return 0;
}

/* cppcheck-suppress constParameter ; its type is Kind.touch's */
void enemy_touch(Sim *sim, Actor *actor)
{
    robot_hurt(sim, actor->body.x);
}

bool enemy_shot(Sim *sim, Actor *actor, Box shot)
{
    if (!enemy_take_shot(sim, actor, shot))
        return false;
    if (actor->health == 0)
        enemy_destroy(sim, actor);
    return true;
}

bool flyer_shot(Sim *sim, Actor *actor, Box shot)
{
    if (!enemy_shot(sim, actor, shot))
        return false;
    if (actor->gone)
        enemy_drop_rotor(sim, actor);
    return true;
}
