#include "solver/distance_field.h"

#include "sim/robot.h"
#include "solver/heap.h"

enum { RISES = JUMP_ROWS + 1, DIRECTIONS = 8, USEFUL_CHARGE = 12, FURTHEST = 50000000 };

/* Ticks for a cell. */
enum {
    ACROSS = 8,
    UPWARD = 5,
    DOWNWARD = 3,
    IN_FREE_FALL = 5,
    TO_GLIDE = 2,
    TO_FETCH_A_ROTOR = 30,
    TO_BREAK = 8,
    TO_WARP = 12,
    TO_BE_HURT = 40,
    TO_CRAWL = 100,
    /* A goal inside a wall still draws the search near. */
    THROUGH_WALL = 4000
};

static const Direction directions[DIRECTIONS] = {{1, 0},  {-1, 0},  {0, 1}, {0, -1},
                                                 {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};

static int32_t stance_count(const DistanceField *field)
{
    return field->window.width * field->window.height * field->wings * RISES;
}

static int32_t index_of(const DistanceField *field, Stance stance)
{
    return ((int32_t)rect_index(field->window, stance.column, stance.row) * field->wings +
            stance.wings) *
               RISES +
           stance.rise;
}

static Stance stance_at(const DistanceField *field, int32_t index)
{
    const Rect window = field->window;
    const int32_t cell = index / RISES / field->wings;

    return (Stance){window.x + cell % window.width, window.y + cell / window.width, index % RISES,
                    index / RISES % field->wings};
}

static bool is_closed(const DistanceField *field, int32_t column, int32_t row)
{
    const GridCell cell = terrain_grid_cell(field->grid, column, row);

    return (cell.marks & (GRID_WALL | GRID_DEADLY)) ||
           (cell.gate == field->shut && cell.gate != NO_SPAWN) ||
           (cell.has_key && cell.key == field->shut);
}

/* The cost of going from a cell to its neighbour, for a robot that could fly. */
static int32_t terrain_ticks(const DistanceField *field, int32_t column, int32_t row, Direction way)
{
    const uint8_t marks = terrain_grid_cell(field->grid, column + way.dx, row + way.dy).marks;
    const int32_t vertical = way.dy < 0                   ? UPWARD
                             : field->grid->has_free_fall ? IN_FREE_FALL
                                                          : DOWNWARD;

    if (way.dx != 0 && way.dy != 0 &&
        (is_closed(field, column + way.dx, row) || is_closed(field, column, row + way.dy)))
        return 2 * THROUGH_WALL;
    if (is_closed(field, column + way.dx, row + way.dy))
        return THROUGH_WALL;
    return (way.dx != 0 ? ACROSS + (way.dy != 0) : vertical) +
           (marks & GRID_BREAKABLE ? TO_BREAK : 0) + (marks & GRID_HARMFUL ? TO_BE_HURT : 0) +
           (marks & GRID_CRAMPED ? TO_CRAWL : 0);
}

/* stance_step for a level without `moves`. */
static inline int32_t plain_step(const DistanceField *field, Stance *stance, Direction way)
{
    const int32_t foothold =
        terrain_grid_cell(field->grid, stance->column, stance->row).rise[stance->wings];
    const int32_t rise = int_max(stance->rise, foothold);

    stance->column += way.dx;
    stance->row += way.dy;
    stance->rise = way.dy > 0 ? 0 : int_max(rise - 1, 0);
    if (way.dy > 0 || rise > 0)
        return 0;
    if (way.dy < 0)
        return TO_FLY;
    if (foothold != NO_FOOTHOLD ||
        terrain_grid_cell(field->grid, stance->column, stance->row).rise[stance->wings] !=
            NO_FOOTHOLD)
        return 0;
    if (stance->wings == NO_WINGS)
        return TO_HOVER;
    return stance->column % GLIDE_COLUMNS == 0 ? TO_HOVER : TO_GLIDE;
}

static inline int32_t step(const DistanceField *field, Stance *stance, Direction way)
{
    return field->grid->moves ? stance_step(field->grid, stance, way)
                              : plain_step(field, stance, way);
}

static int32_t most_rise(const DistanceField *field, int32_t column, int32_t row)
{
    return field->grid->moves ? terrain_grid_cell(field->grid, column, row).most_rise : JUMP_ROWS;
}

/* The ticks that it takes to get a full rotor of this kind in its cell, or -1 if it cannot. */
static int32_t fetch(const DistanceField *field, Stance *stance, RotorKind kind)
{
    const GridCell cell = terrain_grid_cell(field->grid, stance->column, stance->row);
    const RotorKind held = wings_kind(stance->wings);

    if (!field->grid->moves) {
        stance->wings = SOME_WINGS;
        return held == NO_ROTOR && (cell.marks & GRID_GIVES_ROTOR) ? TO_FETCH_A_ROTOR : -1;
    }
    /* Nothing takes the great rotor's place, and its checkpoints come only after it. */
    if (field->grid->offers_great && (kind == ROTOR_GREAT || held == ROTOR_GREAT)) {
        stance->wings = GREAT_WINGS;
        return held != ROTOR_GREAT && (cell.gives & 1 << kind) ? TO_FETCH_A_ROTOR : -1;
    }
    stance->wings = wings_full(kind);
    if ((cell.gives & 1 << kind) ||
        ((cell.marks & GRID_SNATCH) && kind == ROTOR_GLIDER && held == ROTOR_GLIDER)) {
        stance->rise = CATCH_ROWS;
        return TO_FETCH_A_ROTOR;
    }
    return (cell.tops_up & 1 << kind) && (held == NO_ROTOR || held == kind) ? 1 : -1;
}

/* False when memory runs out. */
static bool offer(DistanceField *field, Heap *open, int32_t index, int32_t ticks)
{
    if (ticks >= field->ticks[index])
        return true;
    field->ticks[index] = ticks;
    return heap_push(open, ticks, index);
}

/* Offers a stance's distance to those that come to it by fetching a rotor. */
static bool spread_by_fetching(DistanceField *field, Heap *open, Stance to, int32_t ticks)
{
    const GridCell cell = terrain_grid_cell(field->grid, to.column, to.row);
    bool has_memory = true;

    if (to.wings == NO_WINGS || !(cell.gives || cell.tops_up || (cell.marks & GRID_SNATCH)))
        return true;
    for (int32_t n = 0; n < field->wings * RISES && has_memory; n++) {
        const Stance from = {to.column, to.row, n % RISES, n / RISES};
        Stance next = from;
        const int32_t cost = fetch(field, &next, wings_kind(to.wings));

        if (cost >= 0 && next.wings == to.wings && next.rise == to.rise)
            has_memory = offer(field, open, index_of(field, from), ticks + cost);
    }
    return has_memory;
}

/* Offers it to those that come to it through a warp, with whatever rotor they have. */
static bool spread_by_warping(DistanceField *field, Heap *open, Stance to, int32_t ticks)
{
    const TerrainGrid *grid = field->grid;
    bool has_memory = true;

    if (to.rise > 0 || !(terrain_grid_cell(grid, to.column, to.row).marks & GRID_ARRIVAL))
        return true;
    for (int32_t i = 0; i < grid->warp_count; i++) {
        const Rect cells =
            rect_overlap(terrain_grid_warp_from(grid, grid->warps[i]), field->window);

        if (!rect_holds(terrain_grid_warp_to(grid, grid->warps[i]), to.column, to.row))
            continue;
        for (int32_t n = 0; n < cells.width * cells.height * RISES && has_memory; n++) {
            const Stance from = {cells.x + n / RISES % cells.width,
                                 cells.y + n / RISES / cells.width, n % RISES, to.wings};

            if (!is_closed(field, from.column, from.row))
                has_memory = offer(field, open, index_of(field, from), ticks + TO_WARP);
        }
    }
    return has_memory;
}

/* Offers a stance's distance to each of the stances that lead to it. */
static bool spread(DistanceField *field, Heap *open, Stance to, int32_t ticks)
{
    int32_t before[WINGS_BEFORE_LIMIT];
    /* No charge is used on the way up a jump. */
    const int32_t before_count =
        int_min(wings_before(field->grid, to.wings, before), to.rise > 0 ? 1 : WINGS_BEFORE_LIMIT);
    bool has_memory =
        spread_by_fetching(field, open, to, ticks) && spread_by_warping(field, open, to, ticks);

    for (const Direction *way = directions; way < directions + DIRECTIONS; way++) {
        Stance from = {to.column - way->dx, to.row - way->dy, 0, NO_WINGS};
        if (!rect_holds(field->window, from.column, from.row) || (way->dy > 0 && to.rise > 0))
            continue;

        const int32_t terrain = terrain_ticks(field, from.column, from.row, *way);
        const int32_t highest = most_rise(field, from.column, from.row);
        for (int32_t i = 0; i < before_count; i++) {
            from.wings = before[i];
            for (from.rise = 0; from.rise <= (i == 0 ? highest : 0) && has_memory; from.rise++) {
                /* Most neighbours are nearer already, whatever the step would cost. */
                if (field->ticks[index_of(field, from)] <= ticks + terrain + FASTEST_FLYING)
                    continue;

                Stance next = from;
                const int32_t gravity = step(field, &next, *way);

                if (next.rise == to.rise && next.wings == to.wings)
                    has_memory =
                        offer(field, open, index_of(field, from), ticks + terrain + gravity);
            }
        }
    }
    return has_memory;
}

static Point feet_of(Stance stance)
{
    return (Point){stance.column * CELL + CELL / 2, (stance.row + 1) * CELL};
}

/* `next` may be NULL. */
static bool add_goal(DistanceField *field, Heap *open, Box box, bool needs_rotor,
                     const DistanceField *next)
{
    const DistanceField part = {.window = cells_within(field->window, box), .wings = field->wings};

    for (int32_t n = 0; n < stance_count(&part); n++) {
        const Stance stance = stance_at(&part, n);

        if ((needs_rotor && stance.wings == NO_WINGS) ||
            stance.rise > most_rise(field, stance.column, stance.row))
            continue;
        if (!offer(field, open, index_of(field, stance),
                   next ? distance_field_ticks_at(next, feet_of(stance), stance.rise, stance.wings)
                        : 0))
            return false;
    }
    return true;
}

bool distance_field_fill_before(DistanceField *field, Arena *arena, Goal goal,
                                const DistanceField *next, int32_t *rest)
{
    Heap open = {0};
    bool has_memory = true;

    field->wings = wings_count(field->grid);

    const int32_t count = stance_count(field);
    if (!field->ticks)
        field->ticks = ARENA_NEW(arena, int32_t, count);
    if (!field->ticks)
        return false;
    for (int32_t n = 0; n < count; n++)
        field->ticks[n] = FURTHEST;
    for (int32_t i = 0; i < goal.count && has_memory; i++)
        has_memory = add_goal(field, &open, goal.boxes[i], goal.needs_rotor, next);
    *rest = open.count > 0 ? open.entries[0].priority : 0;
    while (open.count > 0 && has_memory) {
        const HeapEntry nearest = heap_pop(&open);

        if (nearest.priority == field->ticks[nearest.item])
            has_memory = spread(field, &open, stance_at(field, nearest.item), nearest.priority);
    }
    for (int32_t n = 0; n < count && *rest != 0; n++)
        field->ticks[n] -= *rest;
    heap_free(&open);
    return has_memory;
}

bool distance_field_fill(DistanceField *field, Arena *arena, Goal goal)
{
    int32_t rest = 0;

    return distance_field_fill_before(field, arena, goal, NULL, &rest);
}

Stance distance_field_stance(const DistanceField *field, Point feet, bool has_rotor)
{
    const Rect cell = cells_within(field->window, (Box){feet.x, feet.y - 1, feet.x + 1, feet.y});
    const int32_t wings = int_min(FULL_GLIDER, field->wings - 1);

    return (Stance){cell.x, cell.y, most_rise(field, cell.x, cell.y), has_rotor ? wings : NO_WINGS};
}

static bool follow_warp(const DistanceField *field, Stance *stance)
{
    const TerrainGrid *grid = field->grid;

    for (int32_t i = 0; i < grid->warp_count; i++) {
        const Rect to = terrain_grid_warp_to(grid, grid->warps[i]);
        const Stance next = {to.x, to.y, 0, stance->wings};

        if (rect_holds(terrain_grid_warp_from(grid, grid->warps[i]), stance->column, stance->row) &&
            rect_holds(field->window, to.x, to.y) &&
            field->ticks[index_of(field, next)] + TO_WARP ==
                field->ticks[index_of(field, *stance)]) {
            *stance = next;
            return true;
        }
    }
    return false;
}

bool distance_field_follow(const DistanceField *field, Stance *stance)
{
    const int32_t here = field->ticks[index_of(field, *stance)];

    for (const Direction *way = directions; way < directions + DIRECTIONS && here > 0; way++) {
        Stance next = *stance;

        if (rect_holds(field->window, next.column + way->dx, next.row + way->dy)) {
            const int32_t terrain = terrain_ticks(field, next.column, next.row, *way);
            const int32_t gravity = step(field, &next, *way);

            if (field->ticks[index_of(field, next)] + terrain + gravity == here) {
                *stance = next;
                return true;
            }
        }
    }
    for (int32_t kind = 0; kind < ROTOR_KIND_COUNT && here > 0; kind++) {
        Stance next = *stance;
        const int32_t cost = fetch(field, &next, (RotorKind)kind);

        if (cost >= 0 && field->ticks[index_of(field, next)] + cost == here) {
            *stance = next;
            return true;
        }
    }
    return here > 0 && follow_warp(field, stance);
}

/* What is gained by being `offset` from the middle of a cell toward its neighbour. */
static int32_t gain_across(const DistanceField *field, Stance stance, Fixed offset)
{
    const int32_t here = field->ticks[index_of(field, stance)];

    stance.column += int_sign(offset);
    if (!rect_holds(field->window, stance.column, stance.row))
        return 0;
    stance.rise = int_min(stance.rise, most_rise(field, stance.column, stance.row));
    return int_clamp(here - field->ticks[index_of(field, stance)], -ACROSS, ACROSS) *
           int_abs(offset) / CELL;
}

int32_t distance_field_ticks_at(const DistanceField *field, Point feet, int32_t rise, int32_t wings)
{
    Stance stance = distance_field_stance(field, feet, false);
    const Fixed dx = feet.x - (stance.column * CELL + CELL / 2);
    const Fixed dy = feet.y - (stance.row + 1) * CELL;

    stance.rise = int_min(stance.rise, rise);
    stance.wings = wings;

    const int32_t here = field->ticks[index_of(field, stance)];
    if (int_abs(dx) <= CELL / 2 && dy <= 0 && dy >= -CELL)
        return here - gain_across(field, stance, dx);
    /* Below the window is most likely down a pit. */
    return here + (int_abs(dx) + int_abs(dy)) / (CELL / ACROSS) + int_max(dy, 0) / PX(1);
}

int32_t distance_field_ticks_from(const DistanceField *field, Point feet, bool has_rotor)
{
    return distance_field_ticks_at(field, feet, JUMP_ROWS,
                                   distance_field_stance(field, feet, has_rotor).wings);
}

int32_t distance_field_ticks(const DistanceField *field, const Robot *robot, const Level *level)
{
    const RobotFigures *figures = robot_figures(level);
    const Body *body = &robot->body;
    const int64_t speed = int_max(-body->vy, 0);
    const int64_t height = speed * speed / (2 * int_max(figures->gravity, 1));
    const Fixed peak = body->y - (Fixed)(height < 20 * CELL ? height : 20 * CELL);
    const int32_t rows = robot->air_ticks <= figures->ledge_ticks
                             ? JUMP_ROWS
                             : cell_of(body->y - 1) - cell_of(peak - 1);
    /* A robot that is thrown higher than a jump is as good as part way up already. */
    const Point feet = {body->x, body->y - int_max(rows - JUMP_ROWS, 0) * CELL};
    const bool has_rotor = robot->rotor >= USEFUL_CHARGE;
    const int32_t ticks = distance_field_ticks_at(field, (Point){body->x, body->y},
                                                  int_min(rows, JUMP_ROWS), has_rotor);

    return rows <= JUMP_ROWS ? ticks
                             : int_clamp(distance_field_ticks_from(field, feet, has_rotor),
                                         ticks - (rows - JUMP_ROWS) * TO_FLY, ticks);
}
