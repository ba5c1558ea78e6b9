#include "solver/distance_field.h"

#include "sim/robot.h"
#include "solver/heap.h"

enum {
    RISES = JUMP_ROWS + 1,
    STANCES = 2 * RISES, /* In each cell. */
    DIRECTIONS = 8,
    GLIDE_COLUMNS = 5, /* A glide sinks a row in this many. */
    USEFUL_CHARGE = 12,
    FURTHEST = 50000000
};

/* Ticks for a cell. */
enum {
    ACROSS = 8,
    UPWARD = 5,
    DOWNWARD = 3,
    TO_GLIDE = 2,
    TO_HOVER = 60, /* Across, with nothing to hold the robot up. */
    TO_FLY = 150,  /* Upward, likewise. */
    TO_FETCH_A_ROTOR = 30,
    TO_BREAK = 8,
    TO_BE_HURT = 40,
    TO_CRAWL = 100,
    /* A goal inside a wall still draws the search near. */
    THROUGH_WALL = 4000
};

typedef struct Direction {
    int32_t dx, dy;
} Direction;

static const Direction directions[DIRECTIONS] = {{1, 0},  {-1, 0},  {0, 1}, {0, -1},
                                                 {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};

static int32_t index_of(const DistanceField *field, Stance stance)
{
    return (int32_t)rect_index(field->window, stance.column, stance.row) * STANCES +
           stance.has_rotor * RISES + stance.rise;
}

static Stance stance_at(const DistanceField *field, int32_t index)
{
    const Rect window = field->window;

    return (Stance){window.x + index / STANCES % window.width,
                    window.y + index / STANCES / window.width, index % RISES,
                    index % STANCES >= RISES};
}

static bool is_closed(const DistanceField *field, int32_t column, int32_t row)
{
    const GridCell cell = terrain_grid_cell(field->grid, column, row);

    return (cell.marks & (GRID_WALL | GRID_DEADLY)) ||
           (cell.gate == field->shut && cell.gate != NO_SPAWN);
}

/* The cost of going from a cell to its neighbour, for a robot that could fly. */
static int32_t terrain_ticks(const DistanceField *field, int32_t column, int32_t row, Direction way)
{
    const uint8_t marks = terrain_grid_cell(field->grid, column + way.dx, row + way.dy).marks;
    const int32_t vertical = way.dy < 0 ? UPWARD : DOWNWARD;

    if (way.dx != 0 && way.dy != 0 &&
        (is_closed(field, column + way.dx, row) || is_closed(field, column, row + way.dy)))
        return 2 * THROUGH_WALL;
    if (is_closed(field, column + way.dx, row + way.dy))
        return THROUGH_WALL;
    return (way.dx != 0 ? ACROSS + (way.dy != 0) : vertical) +
           (marks & GRID_BREAKABLE ? TO_BREAK : 0) + (marks & GRID_HARMFUL ? TO_BE_HURT : 0) +
           (marks & GRID_CRAMPED ? TO_CRAWL : 0);
}

/* Takes a step, and returns what gravity adds to its cost. */
static inline int32_t step(const DistanceField *field, Stance *stance, Direction way)
{
    const int32_t foothold =
        terrain_grid_cell(field->grid, stance->column, stance->row).rise[stance->has_rotor];
    const int32_t rise = int_max(stance->rise, foothold);

    stance->column += way.dx;
    stance->row += way.dy;
    stance->rise = way.dy > 0 ? 0 : int_max(rise - 1, 0);
    if (way.dy > 0 || rise > 0)
        return 0;
    if (way.dy < 0)
        return TO_FLY;
    if (foothold != NO_FOOTHOLD ||
        terrain_grid_cell(field->grid, stance->column, stance->row).rise[stance->has_rotor] !=
            NO_FOOTHOLD)
        return 0;
    if (!stance->has_rotor)
        return TO_HOVER;
    return stance->column % GLIDE_COLUMNS == 0 ? TO_HOVER : TO_GLIDE;
}

static bool gives_rotor(const DistanceField *field, Stance stance)
{
    return terrain_grid_cell(field->grid, stance.column, stance.row).marks & GRID_GIVES_ROTOR;
}

/* False when memory runs out. */
static bool offer(DistanceField *field, Heap *open, int32_t index, int32_t ticks)
{
    if (ticks >= field->ticks[index])
        return true;
    field->ticks[index] = ticks;
    return heap_push(open, ticks, index);
}

/* Offers a stance's distance to each of the stances that lead to it. */
static bool spread(DistanceField *field, Heap *open, Stance to, int32_t ticks)
{
    bool has_memory = !to.has_rotor || !gives_rotor(field, to) ||
                      offer(field, open, index_of(field, to) - RISES, ticks + TO_FETCH_A_ROTOR);

    for (const Direction *way = directions; way < directions + DIRECTIONS; way++) {
        Stance from = {to.column - way->dx, to.row - way->dy, 0, to.has_rotor};
        if (!rect_holds(field->window, from.column, from.row) || (way->dy > 0 && to.rise > 0))
            continue;

        const int32_t terrain = terrain_ticks(field, from.column, from.row, *way);
        for (; from.rise < RISES && has_memory; from.rise++) {
            Stance next = from;
            const int32_t gravity = step(field, &next, *way);

            if (next.rise == to.rise)
                has_memory = offer(field, open, index_of(field, from), ticks + terrain + gravity);
        }
    }
    return has_memory;
}

static bool add_goal(DistanceField *field, Heap *open, Box goal)
{
    const Rect cells = cells_within(field->window, goal);

    for (int32_t n = 0; n < cells.width * cells.height * STANCES; n++) {
        if (!offer(field, open, index_of(field, stance_at(&(DistanceField){.window = cells}, n)),
                   0))
            return false;
    }
    return true;
}

bool distance_field_fill(DistanceField *field, Arena *arena, const Box *goals, int32_t goal_count)
{
    const int32_t count = field->window.width * field->window.height * STANCES;
    Heap open = {0};
    bool has_memory = true;

    field->ticks = ARENA_NEW(arena, int32_t, count);
    if (!field->ticks)
        return false;
    for (int32_t n = 0; n < count; n++)
        field->ticks[n] = FURTHEST;
    for (int32_t i = 0; i < goal_count && has_memory; i++)
        has_memory = add_goal(field, &open, goals[i]);
    while (open.count > 0 && has_memory) {
        const HeapEntry next = heap_pop(&open);

        if (next.priority == field->ticks[next.item])
            has_memory = spread(field, &open, stance_at(field, next.item), next.priority);
    }
    heap_free(&open);
    return has_memory;
}

Stance distance_field_stance(const DistanceField *field, Point feet, bool has_rotor)
{
    const Rect cell = cells_within(field->window, (Box){feet.x, feet.y - 1, feet.x + 1, feet.y});

    return (Stance){cell.x, cell.y, JUMP_ROWS, has_rotor};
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
    if (here == 0 || stance->has_rotor)
        return false;
    stance->has_rotor = true;
    return true;
}

/* What is gained by being `offset` from the middle of a cell toward its neighbour. */
static int32_t gain_across(const DistanceField *field, Stance stance, Fixed offset)
{
    const int32_t here = field->ticks[index_of(field, stance)];

    stance.column += int_sign(offset);
    if (!rect_holds(field->window, stance.column, stance.row))
        return 0;
    return int_clamp(here - field->ticks[index_of(field, stance)], -ACROSS, ACROSS) *
           int_abs(offset) / CELL;
}

static int32_t ticks_with_rise(const DistanceField *field, Point feet, int32_t rise, bool has_rotor)
{
    Stance stance = distance_field_stance(field, feet, has_rotor);
    const Fixed dx = feet.x - (stance.column * CELL + CELL / 2);
    const Fixed dy = feet.y - (stance.row + 1) * CELL;

    stance.rise = rise;

    const int32_t here = field->ticks[index_of(field, stance)];
    if (int_abs(dx) <= CELL / 2 && dy <= 0 && dy >= -CELL)
        return here - gain_across(field, stance, dx);
    /* Below the window is most likely down a pit. */
    return here + (int_abs(dx) + int_abs(dy)) / (CELL / ACROSS) + int_max(dy, 0) / PX(1);
}

int32_t distance_field_ticks_from(const DistanceField *field, Point feet, bool has_rotor)
{
    return ticks_with_rise(field, feet, JUMP_ROWS, has_rotor);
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
    const int32_t ticks =
        ticks_with_rise(field, (Point){body->x, body->y}, int_min(rows, JUMP_ROWS), has_rotor);

    return rows <= JUMP_ROWS ? ticks
                             : int_clamp(distance_field_ticks_from(field, feet, has_rotor),
                                         ticks - (rows - JUMP_ROWS) * TO_FLY, ticks);
}
