#include "solver/terrain_grid.h"

enum { SKY_ROWS = 6 };

Rect cells_within(Rect area, Box box)
{
    const CellRange cells = cells_of(box);
    const int32_t left = int_clamp(cells.left, area.x, area.x + area.width - 1);
    const int32_t top = int_clamp(cells.top, area.y, area.y + area.height - 1);

    return (Rect){left, top, int_clamp(cells.right, left, area.x + area.width - 1) - left + 1,
                  int_clamp(cells.bottom, top, area.y + area.height - 1) - top + 1};
}

static uint32_t flags_at(const Level *level, int32_t column, int32_t row)
{
    return terrain_info[level_cell(level, column, row)].flags;
}

static bool is_wall(const Level *level, int32_t column, int32_t row)
{
    return (flags_at(level, column, row) & (TERRAIN_BLOCKS | TERRAIN_BREAKS)) == TERRAIN_BLOCKS;
}

static GridCell terrain_cell(const Level *level, int32_t column, int32_t row)
{
    const uint32_t here = flags_at(level, column, row);
    GridCell cell = {GRID_WALL, {NO_FOOTHOLD, NO_FOOTHOLD}, NO_SPAWN};

    if (is_wall(level, column, row))
        return cell;
    cell.marks = (uint8_t)((here & TERRAIN_BREAKS ? GRID_BREAKABLE : 0) |
                           (here & TERRAIN_HURTS ? GRID_HARMFUL : 0) |
                           (here & TERRAIN_KILLS ? GRID_DEADLY : 0) |
                           (is_wall(level, column, row - 1) ? GRID_CRAMPED : 0));
    if ((flags_at(level, column, row + 1) & TERRAIN_CARRIES) || (here & TERRAIN_SLOPES))
        cell.rise[0] = cell.rise[1] = JUMP_ROWS;
    else if (level_cell(level, column, row - 2) == TERRAIN_MAGNET)
        cell.rise[0] = cell.rise[1] = 0;
    return cell;
}

static void apply_aid(GridCell *cell, const Aid *aid, uint16_t gate)
{
    if (cell->marks & GRID_WALL)
        return;
    /* A lift's switch is no gate where there is ground anyway. */
    if (gate != NO_SPAWN && (aid->type == AID_DOOR || cell->rise[0] == NO_FOOTHOLD))
        cell->gate = gate;
    if (aid->type == AID_ROTOR)
        cell->marks |= GRID_GIVES_ROTOR;
    if (aid->type == AID_LIFT)
        cell->rise[0] = (int16_t)int_max(cell->rise[0], aid->rows);
    if (aid->type == AID_LIFT || aid->type == AID_ROTOR_LIFT)
        cell->rise[1] = (int16_t)int_max(cell->rise[1], aid->rows);
}

/* Returns how many cells that took. */
static int32_t mark_object(TerrainGrid *grid, const Level *level, const Spawn *spawn)
{
    const uint16_t gate = spawn->trigger ? (uint16_t)(spawn->trigger - level->spawns) : NO_SPAWN;
    Aid aids[AID_LIMIT];
    const Kind *kind = kinds[spawn->kind];
    const int32_t count = kind->aids ? kind->aids(spawn, aids) : 0;
    int32_t marked = 0;

    for (const Aid *aid = aids; aid < aids + count; aid++) {
        const Rect cells = cells_within(grid->area, aid->area);

        for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
            for (int32_t column = cells.x; column < cells.x + cells.width; column++)
                apply_aid(&grid->cells[rect_index(grid->area, column, row)], aid, gate);
        }
        marked += cells.width * cells.height;
    }
    return marked;
}

bool terrain_grid_make(TerrainGrid *grid, Arena *arena, const Level *level)
{
    const Rect area = {0, -SKY_ROWS, level->columns, level->rows + SKY_ROWS};
    /* Thousands of level-wide fans would take minutes, and the marks are only a hint. */
    int32_t cells_left = 4 * LEVEL_CELL_LIMIT;

    *grid = (TerrainGrid){area, ARENA_NEW(arena, GridCell, area.width * area.height)};
    if (!grid->cells)
        return false;
    for (int32_t n = 0; n < area.width * area.height; n++)
        grid->cells[n] = terrain_cell(level, n % area.width, area.y + n / area.width);
    for (int32_t i = 0; i < level->spawn_count && cells_left > 0; i++)
        cells_left -= mark_object(grid, level, &level->spawns[i]);
    return true;
}
