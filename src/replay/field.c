#include "replay/field.h"

#include "replay/heap.h"
#include "sim/search.h"

enum {
    WALL = 1 << 0,
    BREAKABLE = 1 << 1,
    HARMFUL = 1 << 2,
    CRAMPED = 1 << 3,   /* Too low to stand in. */
    FOOTHOLD = 1 << 4,  /* The robot can stand, hang or be lifted here. */
    CLIMBABLE = 1 << 5, /* A jump from a foothold gets this high. */
    CROSSABLE = 1 << 6  /* A jump from a foothold gets this far. */
};

enum { SKY_ROWS = 6, JUMP_ROWS = 3, JUMP_COLUMNS = 3, GLIDE_COLUMNS = 5 };

/* Ticks for a cell. */
enum {
    ACROSS = 8,
    UPWARD = 5,
    DOWNWARD = 3,
    OUT_OF_REACH_ACROSS = 4,
    OUT_OF_REACH_UPWARD = 90,
    TO_BREAK = 8,
    TO_BE_HURT = 40,
    TO_CRAWL = 100,
    /* Walls are only very slow, so that a goal inside one still draws the search near. */
    THROUGH_WALL = 4000,
    FURTHEST = 50000000
};

static bool rect_holds(Rect rect, int32_t column, int32_t row)
{
    return column >= rect.x && column < rect.x + rect.width && row >= rect.y &&
           row < rect.y + rect.height;
}

static int32_t rect_index(Rect rect, int32_t column, int32_t row)
{
    return (row - rect.y) * rect.width + column - rect.x;
}

/* The cells of `bounds` that a box overlaps, or the nearest. */
static Rect cells_within(Rect bounds, Box box)
{
    const CellRange cells = cells_of(box);
    const int32_t left = int_clamp(cells.left, bounds.x, bounds.x + bounds.width - 1);
    const int32_t top = int_clamp(cells.top, bounds.y, bounds.y + bounds.height - 1);

    return (Rect){left, top, int_clamp(cells.right, left, bounds.x + bounds.width - 1) - left + 1,
                  int_clamp(cells.bottom, top, bounds.y + bounds.height - 1) - top + 1};
}

static uint8_t marks_at(const Chart *chart, int32_t column, int32_t row)
{
    return rect_holds(chart->cells, column, row)
               ? chart->marks[rect_index(chart->cells, column, row)]
               : WALL;
}

/* Returns false, and marks nothing, in a wall. */
static bool mark(Chart *chart, int32_t column, int32_t row, uint8_t marks)
{
    if (marks_at(chart, column, row) & WALL)
        return false;
    chart->marks[rect_index(chart->cells, column, row)] |= marks;
    return true;
}

static bool is_wall(const Level *level, int32_t column, int32_t row)
{
    return (terrain_info[level_cell(level, column, row)].flags &
            (TERRAIN_BLOCKS | TERRAIN_BREAKS)) == TERRAIN_BLOCKS;
}

static uint8_t terrain_marks(const Level *level, int32_t column, int32_t row)
{
    const uint32_t here = terrain_info[level_cell(level, column, row)].flags;
    const uint32_t below = terrain_info[level_cell(level, column, row + 1)].flags;
    const bool is_held = (below & TERRAIN_CARRIES) || (here & TERRAIN_SLOPES) ||
                         level_cell(level, column, row - 2) == TERRAIN_MAGNET;

    if (is_wall(level, column, row))
        return WALL;
    return (uint8_t)((here & TERRAIN_BREAKS ? BREAKABLE : 0) |
                     (here & TERRAIN_HURTS ? HARMFUL : 0) |
                     (is_wall(level, column, row - 1) ? CRAMPED : 0) | (is_held ? FOOTHOLD : 0));
}

static void mark_lifts(Chart *chart, const Level *level)
{
    /* Thousands of level-wide fans would take minutes, and the marks are only a hint. */
    int64_t cells_left = 4 * (int64_t)LEVEL_CELL_LIMIT;

    for (int32_t i = 0; i < level->spawn_count && cells_left > 0; i++) {
        const Box lift = search_lift(&level->spawns[i]);
        const Rect cells = lift.left < lift.right ? cells_within(chart->cells, lift) : (Rect){0};

        for (int32_t n = 0; n < cells.width * cells.height; n++)
            mark(chart, cells.x + n % cells.width, cells.y + n / cells.width, FOOTHOLD);
        cells_left -= cells.width * cells.height;
    }
}

static void mark_jump(Chart *chart, int32_t column, int32_t row)
{
    for (int32_t up = 0; up <= JUMP_ROWS && mark(chart, column, row - up, CLIMBABLE); up++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            for (int32_t across = 0; across <= JUMP_COLUMNS; across++) {
                if (!mark(chart, column + side * across, row - up, CLIMBABLE | CROSSABLE))
                    break;
            }
        }
    }
}

bool chart_make(Chart *chart, Arena *arena, const Level *level)
{
    const Rect cells = {0, -SKY_ROWS, level->columns, level->rows + SKY_ROWS};
    const int32_t count = cells.width * cells.height;

    *chart = (Chart){cells, ARENA_NEW(arena, uint8_t, count)};
    if (!chart->marks)
        return false;
    for (int32_t n = 0; n < count; n++)
        chart->marks[n] = terrain_marks(level, n % cells.width, cells.y + n / cells.width);
    mark_lifts(chart, level);
    for (int32_t n = 0; n < count; n++) {
        if (chart->marks[n] & FOOTHOLD)
            mark_jump(chart, n % cells.width, cells.y + n / cells.width);
    }
    /* A fall goes on from where a jump ends. */
    for (int32_t n = cells.width; n < count; n++)
        chart->marks[n] |= chart->marks[n - cells.width] & CROSSABLE;
    return true;
}

/* The cost of entering a cell by a step of (dx, dy). */
static int32_t step_ticks(const Chart *chart, int32_t column, int32_t row, int32_t dx, int32_t dy)
{
    const uint8_t marks = marks_at(chart, column, row);
    const bool cuts_corner =
        dx != 0 && dy != 0 &&
        ((marks_at(chart, column - dx, row) | marks_at(chart, column, row - dy)) & WALL);
    int32_t ticks = dx != 0 ? ACROSS + (dy != 0) : dy < 0 ? UPWARD : DOWNWARD;

    if ((marks & WALL) || cuts_corner)
        return THROUGH_WALL * (cuts_corner ? 2 : 1);
    if (dx != 0 && !(marks & CROSSABLE)) {
        /* A glide sinks a row every few columns, so to stay level is to climb. */
        ticks += column % GLIDE_COLUMNS == 0 && dy <= 0 ? OUT_OF_REACH_UPWARD : 0;
        ticks += OUT_OF_REACH_ACROSS;
    }
    ticks += dy < 0 && !(marks & CLIMBABLE) ? OUT_OF_REACH_UPWARD : 0;
    ticks += marks & BREAKABLE ? TO_BREAK : 0;
    ticks += marks & HARMFUL ? TO_BE_HURT : 0;
    return ticks + (marks & CRAMPED ? TO_CRAWL : 0);
}

/* Offers a cell's distance to each of the cells that lead into it. */
static bool spread(Field *field, const Chart *chart, Heap *open, int32_t cell)
{
    const Rect window = field->window;
    const int32_t column = window.x + cell % window.width;
    const int32_t row = window.y + cell / window.width;

    for (int32_t n = 0; n < 9; n++) {
        const int32_t dx = n % 3 - 1;
        const int32_t dy = n / 3 - 1;
        if (!rect_holds(window, column - dx, row - dy))
            continue;

        const int32_t from = rect_index(window, column - dx, row - dy);
        const int32_t ticks = field->ticks[cell] + step_ticks(chart, column, row, dx, dy);
        if (ticks >= field->ticks[from])
            continue;
        field->ticks[from] = ticks;
        if (!heap_push(open, ticks, from))
            return false;
    }
    return true;
}

static bool add_goal(Field *field, Heap *open, Box goal)
{
    const Rect cells = cells_within(field->window, goal);

    for (int32_t n = 0; n < cells.width * cells.height; n++) {
        const int32_t cell =
            rect_index(field->window, cells.x + n % cells.width, cells.y + n / cells.width);

        if (field->ticks[cell] > 0 && !heap_push(open, 0, cell))
            return false;
        field->ticks[cell] = 0;
    }
    return true;
}

bool field_make(Field *field, Arena *arena, const Chart *chart, const Box *goals,
                int32_t goal_count, Box around)
{
    const Rect window = cells_within(chart->cells, around);
    Heap open = {0};
    bool has_memory = true;

    *field = (Field){window, ARENA_NEW(arena, int32_t, window.width * window.height)};
    if (!field->ticks)
        return false;
    for (int32_t n = 0; n < window.width * window.height; n++)
        field->ticks[n] = FURTHEST;
    for (int32_t i = 0; i < goal_count && has_memory; i++)
        has_memory = add_goal(field, &open, goals[i]);
    while (open.count > 0 && has_memory) {
        const HeapEntry next = heap_pop(&open);

        if (next.priority == field->ticks[next.item])
            has_memory = spread(field, chart, &open, next.item);
    }
    heap_free(&open);
    return has_memory;
}

/* What is gained by being `offset` from a cell's centre toward a neighbour that is nearer. */
static int32_t gain(const Field *field, int32_t here, int32_t column, int32_t row, Fixed offset,
                    int32_t most)
{
    const int32_t there = rect_holds(field->window, column, row)
                              ? field->ticks[rect_index(field->window, column, row)]
                              : here;

    return int_clamp(here - there, -most, most) * int_abs(offset) / CELL;
}

int32_t field_ticks(const Field *field, Point feet)
{
    const Rect cell = cells_within(field->window, (Box){feet.x, feet.y - 1, feet.x + 1, feet.y});
    const int32_t here = field->ticks[rect_index(field->window, cell.x, cell.y)];
    const Fixed dx = feet.x - (cell.x * CELL + CELL / 2);
    const Fixed dy = feet.y - (cell.y + 1) * CELL;

    if (int_abs(dx) > CELL / 2 || dy > 0 || dy < -CELL)
        return here + (int_abs(dx) + int_abs(dy)) / (CELL / ACROSS) + (dy > 0 ? dy / PX(1) : 0);
    return here - gain(field, here, cell.x + int_sign(dx), cell.y, dx, ACROSS) -
           int_max(0, gain(field, here, cell.x, cell.y - 1, dy, UPWARD));
}
