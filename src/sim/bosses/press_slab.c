/* A slab is an actor, so it needs nothing from the terrain and a respawn clears it away. */
#include "sim/bosses/press.h"
#include "sim/deck.h"

enum { LID, LEFT_STEP, RIGHT_STEP, LEFT_SHELF, RIGHT_SHELF, LEFT_PIER, RIGHT_PIER, SLAB_COUNT };

/* In cells, from the middle of the floor. An actor's `count` says which of these it is. */
static const Rect slabs[SLAB_COUNT] = {
    [LID] = {-3, 0, 6, 1},         [LEFT_STEP] = {-10, -2, 2, 2}, [RIGHT_STEP] = {8, -2, 2, 2},
    [LEFT_SHELF] = {-7, -4, 2, 1}, [RIGHT_SHELF] = {5, -4, 2, 1}, [LEFT_PIER] = {-3, -1, 3, 2},
    [RIGHT_PIER] = {0, -1, 3, 2},
};

static const uint32_t layouts[LAYOUT_KEPT] = {
    [LAYOUT_LID] = 1 << LID,
    [LAYOUT_STEPS] = 1 << LEFT_STEP | 1 << RIGHT_STEP,
    [LAYOUT_STAIRS] = 1 << LEFT_STEP | 1 << RIGHT_STEP | 1 << LEFT_SHELF | 1 << RIGHT_SHELF,
    [LAYOUT_LEFT_PIER] = 1 << LEFT_PIER,
    [LAYOUT_RIGHT_PIER] = 1 << RIGHT_PIER,
};

static bool is_slab(const Actor *actor)
{
    return actor->kind == KIND_SLAB && !actor->gone;
}

static bool is_solid(const Actor *slab)
{
    return slab->state >= SLAB_SOLID;
}

Box slab_box(const Actor *slab)
{
    const Rect cells = slabs[slab->count];

    return box_standing(slab->body.x, slab->body.y, cells.width * CELL, cells.height * CELL);
}

static void emit_along(const Sim *sim, const Actor *slab, EventType type)
{
    const Box box = slab_box(slab);

    for (Fixed x = box.left + CELL / 2; x < box.right; x += CELL)
        sim_emit(sim, type, x, box.top + CELL / 2, 0);
}

static void add_ghost(Sim *sim, const Actor *press, int32_t number)
{
    const Rect cells = slabs[number];
    const Point place = {actor_post(sim->level, press).x + cells.x * CELL + cells.width * CELL / 2,
                         press_floor(sim->level, press) + (cells.y + cells.height) * CELL};
    Actor *slab = actor_add(sim, KIND_SLAB, NO_SPAWN, place);

    if (slab)
        slab->count = (int16_t)number;
}

void slabs_plan(Sim *sim, const Actor *press, Layout layout)
{
    if (layout == LAYOUT_KEPT)
        return;

    uint32_t missing = layouts[layout];
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *slab = &sim->world->actors[i];

        if (!is_slab(slab))
            continue;

        const bool is_wanted = layouts[layout] >> slab->count & 1;
        missing &= ~(1U << slab->count);
        if (is_solid(slab))
            slab->state = is_wanted ? SLAB_SOLID : SLAB_HOT;
        else
            slab->gone = !is_wanted;
    }
    for (int32_t number = 0; number < SLAB_COUNT; number++) {
        if (missing >> number & 1)
            add_ghost(sim, press, number);
    }
}

void slabs_commit(Sim *sim)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *slab = &sim->world->actors[i];

        if (is_slab(slab) && slab->state == SLAB_GHOST) {
            slab->state = SLAB_SETTING;
        } else if (is_slab(slab) && slab->state == SLAB_HOT) {
            emit_along(sim, slab, EVENT_MELT);
            actor_remove(sim, slab);
        }
    }
}

Fixed slabs_top(const World *world, Fixed left, Fixed right, Fixed floor)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *slab = &world->actors[i];

        if (is_slab(slab) && is_solid(slab) && slab_box(slab).left < right &&
            slab_box(slab).right > left)
            floor = int_min(floor, slab_box(slab).top);
    }
    return floor;
}

bool slabs_overlap(const World *world, Box box)
{
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *slab = &world->actors[i];

        if (is_slab(slab) && is_solid(slab) && box_overlaps(box, slab_box(slab)))
            return true;
    }
    return false;
}

static void slab_step(Sim *sim, Actor *slab)
{
    if (slab->state == SLAB_SETTING && !body_any_within(sim->world, slab_box(slab))) {
        slab->state = SLAB_SOLID;
        emit_along(sim, slab, EVENT_STAMP);
    }
    if (is_solid(slab))
        deck_add_block(sim, slab_box(slab), 0, 0);
}

const Kind kind_slab = {
    .name = "slab",
    .help = "Blocks that the press stamps and melts",
    .flags = IS_DECK,
    .priority = PRIORITY_AID,
    .animations = {"ghost", "solid", "hot"},
    .step = slab_step,
};
