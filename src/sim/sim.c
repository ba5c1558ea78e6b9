#include "sim/sim.h"

static void emit(const Sim *sim, Event event)
{
    if (sim->events && sim->events->count < EVENT_LIMIT)
        sim->events->items[sim->events->count++] = event;
}

void sim_emit(const Sim *sim, EventType type, Fixed x, Fixed y, int32_t value)
{
    emit(sim, (Event){type, x, y, value, NULL});
}

void sim_emit_at(const Sim *sim, EventType type, Box box)
{
    sim_emit(sim, type, box.left + (box.right - box.left) / 2, box.top + (box.bottom - box.top) / 2,
             0);
}

int32_t sim_random(Sim *sim, int32_t low, int32_t high)
{
    /* A linear congruential step. Its high bits are the good ones, so scale and do not divide. */
    sim->world->random = sim->world->random * 1664525U + 1013904223U;
    return low + (int32_t)((uint64_t)sim->world->random * (uint64_t)(high - low + 1) >> 32);
}

void sim_set_bit(Sim *sim, int32_t bit)
{
    if (bit == NO_BIT)
        return;
    sim->world->now.bits[bit / 64] |= UINT64_C(1) << (bit % 64);
    if (bit < sim->level->kept_bit_count)
        sim->world->saved.bits[bit / 64] |= UINT64_C(1) << (bit % 64);
}

void sim_clear_bit(Sim *sim, int32_t bit)
{
    sim->world->now.bits[bit / 64] &= ~(UINT64_C(1) << (bit % 64));
}

static int32_t add_points(int32_t score, int32_t points)
{
    enum { SCORE_LIMIT = 999999999 };

    return int_min(score + points, SCORE_LIMIT);
}

static int32_t multiplied(const Sim *sim, int32_t points)
{
    return points * int_clamp(sim->world->chain.length, 1, MULTIPLIER_LIMIT);
}

void sim_score(Sim *sim, int32_t points, Fixed x, Fixed y)
{
    points = multiplied(sim, points);
    sim->world->now.score = add_points(sim->world->now.score, points);
    if (points > 0)
        sim_emit(sim, EVENT_SCORE, x, y, points);
}

void sim_score_for_good(Sim *sim, int32_t points, Fixed x, Fixed y)
{
    sim->world->saved.score = add_points(sim->world->saved.score, multiplied(sim, points));
    sim_score(sim, points, x, y);
}

void sim_win(Sim *sim)
{
    if (sim->world->status != STATUS_PLAYING)
        return;
    sim->world->status = STATUS_COMPLETE;
    sim_emit(sim, EVENT_WIN, sim->world->robot.body.x, sim->world->robot.body.y, 0);
}

Animator sim_start_animation(const Sim *sim, int32_t kind, int32_t role, const Body *body)
{
    const KindData *data = &sim->level->kind_data[kind];
    const Animator animator = animator_start(data->roles[role]);
    const char *event = animator_step(&animator, &data->set)->event;

    if (event)
        emit(sim, (Event){EVENT_ANIMATION, body->x, body->y, 0, event});
    return animator;
}

void sim_advance_animation(const Sim *sim, int32_t kind, Animator *animator, const Body *body)
{
    AnimationEvents begun = {0};

    animator_advance(animator, &sim->level->kind_data[kind].set, TIME_PER_TICK, &begun);
    for (int32_t i = 0; i < begun.count; i++)
        emit(sim, (Event){EVENT_ANIMATION, body->x, body->y, 0, begun.names[i]});
}
