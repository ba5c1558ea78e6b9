#include "sim/ground.h"

#include "sim/body.h"
#include "sim/collapse.h"

typedef struct GroundFigures {
    int32_t crumble_ticks, regrow_ticks, crate_points;
    Fixed conveyor_speed;
} GroundFigures;

static const Figure ground_figures[] = {
    FIGURE(GroundFigures, crumble_ticks, WHOLE, 1, 3600, "How long a block holds once stood on"),
    FIGURE(GroundFigures, regrow_ticks, WHOLE, 1, 3600, "How long it takes to come back"),
    FIGURE(GroundFigures, crate_points, WHOLE, 0, 10000, "Score for breaking a crate"),
    FIGURE(GroundFigures, conveyor_speed, PIXELS, 0, 20, "How fast conveyors carry"),
};

const Kind kind_ground = {
    .name = "ground",
    .help = "Terrain that breaks or moves",
    .figures = ground_figures,
    .figure_count = COUNT_OF(ground_figures),
};

static const GroundFigures *figures_of(const Level *level)
{
    return (const GroundFigures *)level->kind_data[KIND_GROUND].figures;
}

static Box cell_box(int32_t column, int32_t row)
{
    return box_moved((Box){0, 0, CELL, CELL}, column * CELL, row * CELL);
}

static void emit_at_cell(const Sim *sim, EventType type, int32_t column, int32_t row)
{
    sim_emit(sim, type, column * CELL + CELL / 2, row * CELL + CELL / 2, 0);
}

/* Ticks since a crumbling block was stood on, or -1 if it is at rest. */
static int32_t crumble_age(const World *world, const Level *level, int32_t column, int32_t row)
{
    for (int32_t i = 0; i < world->crumble_count; i++) {
        if (world->crumbles[i].cell == row * level->columns + column)
            return world->crumbles[i].age;
    }
    return -1;
}

bool ground_is_broken(const World *world, const Level *level, int32_t column, int32_t row)
{
    const Terrain terrain = level_cell(level, column, row);

    if (collapse_of(level, column, row) && collapse_age(world, level, column, row) >= 0)
        return true;
    if (terrain == TERRAIN_CRATE)
        return world_has_bit(world, level_crate_bit(level, column, row));
    return terrain == TERRAIN_CRUMBLE &&
           crumble_age(world, level, column, row) >= figures_of(level)->crumble_ticks;
}

bool ground_is_cracking(const World *world, const Level *level, int32_t column, int32_t row)
{
    const int32_t age = crumble_age(world, level, column, row);

    return age >= 0 && age < figures_of(level)->crumble_ticks;
}

Fixed ground_surface(const TerrainInfo *info, int32_t column, int32_t row, Box box)
{
    if (!(info->flags & TERRAIN_SLOPES))
        return row * CELL;

    const Fixed drop = info->right_top - info->left_top;
    const Fixed along = int_clamp((drop < 0 ? box.right : box.left) - column * CELL, 0, CELL);
    return row * CELL + info->left_top + drop * along / CELL;
}

Fixed ground_obstacle_top(const World *world, const Level *level, Box box)
{
    const CellRange cells = cells_of(box);
    Fixed top = NO_SURFACE;

    for (int32_t row = cells.top; row <= cells.bottom && top == NO_SURFACE; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const TerrainInfo *info = ground_at(world, level, column, row);
            if (!(info->flags & (TERRAIN_BLOCKS | TERRAIN_SLOPES)))
                continue;
            const Fixed surface = ground_surface(info, column, row, box);
            top = surface < box.bottom ? int_min(top, surface) : top;
        }
    }
    return top;
}

uint8_t ground_find_hazards(const World *world, const Level *level, Box box)
{
    const CellRange cells = cells_of(box);
    uint8_t hazards = 0;

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const TerrainInfo *info = &terrain_info[level_cell(level, column, row)];
            if ((info->flags & TERRAIN_HURTS) &&
                box_overlaps(box, box_moved(info->danger, column * CELL, row * CELL)) &&
                !ground_is_broken(world, level, column, row))
                hazards |= info->flags & (TERRAIN_HURTS | TERRAIN_KILLS);
        }
    }
    return hazards;
}

static inline const TerrainInfo *floor_at(const Sim *sim, Fixed x, int32_t row)
{
    const TerrainInfo *info = ground_at(sim->world, sim->level, cell_of(x), row);

    return info->flags & TERRAIN_CARRIES ? info : NULL;
}

Fixed ground_conveyor_speed(const Level *level)
{
    return figures_of(level)->conveyor_speed;
}

/* The floor under its middle decides. Where there is none, the floor under either edge does. */
Fixed ground_drift(const Sim *sim, const Body *body)
{
    const int32_t row = cell_of(body->y);

    if (body->y != row * CELL)
        return 0;

    const TerrainInfo *floor = floor_at(sim, body->x, row);
    floor = floor ? floor : floor_at(sim, body_box(body).left, row);
    floor = floor ? floor : floor_at(sim, body_box(body).right - 1, row);
    return floor ? floor->drift * ground_conveyor_speed(sim->level) : 0;
}

bool ground_has(const Sim *sim, Box box, Terrain terrain)
{
    const CellRange cells = cells_of(box);

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (level_cell(sim->level, column, row) == terrain &&
                !ground_is_broken(sim->world, sim->level, column, row))
                return true;
        }
    }
    return false;
}

void ground_tread(Sim *sim, Box body)
{
    World *world = sim->world;
    const CellRange cells = cells_of(body);
    const int32_t row = cells.bottom + 1;

    if (body.bottom != row * CELL)
        return;
    for (int32_t column = cells.left; column <= cells.right; column++) {
        if (level_cell(sim->level, column, row) != TERRAIN_CRUMBLE ||
            crumble_age(world, sim->level, column, row) >= 0 ||
            world->crumble_count == CRUMBLE_LIMIT ||
            ground_is_broken(world, sim->level, column, row))
            continue;
        world->crumbles[world->crumble_count++] = (Crumble){row * sim->level->columns + column, 0};
        emit_at_cell(sim, EVENT_CRACK, column, row);
    }
}

void ground_break_crates(Sim *sim, Box box)
{
    const CellRange cells = cells_of(box);

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (ground_at(sim->world, sim->level, column, row) != &terrain_info[TERRAIN_CRATE])
                continue;
            sim_set_bit(sim, level_crate_bit(sim->level, column, row));
            sim_score(sim, figures_of(sim->level)->crate_points, column * CELL + CELL / 2,
                      row * CELL);
            emit_at_cell(sim, EVENT_CRATE, column, row);
        }
    }
}

void ground_step(Sim *sim)
{
    World *world = sim->world;
    const GroundFigures *figures = figures_of(sim->level);
    const int32_t regrown_age = figures->crumble_ticks + figures->regrow_ticks;
    int32_t kept = 0;

    for (int32_t i = 0; i < world->crumble_count; i++) {
        Crumble crumble = world->crumbles[i];
        const int32_t column = crumble.cell % sim->level->columns;
        const int32_t row = crumble.cell / sim->level->columns;

        crumble.age = int_min(crumble.age + 1, regrown_age);
        if (crumble.age == figures->crumble_ticks)
            emit_at_cell(sim, EVENT_CRUMBLE, column, row);
        if (crumble.age < regrown_age || body_any_within(world, cell_box(column, row)))
            world->crumbles[kept++] = crumble;
        else
            emit_at_cell(sim, EVENT_REGROW, column, row);
    }
    world->crumble_count = kept;
}
