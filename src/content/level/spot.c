/* The spots where the robot appears: the start, the checkpoints and the far ends of warps. */
#include "content/level/builder.h"
#include "sim/actors/markers.h"
#include "sim/robot.h"

enum {
    SINK_LIMIT = PX(4), /* A point placed by hand often lands just under the floor. */
    DROP_LIMIT = 256,   /* In cells. A longer drop counts as a pit. */
    DEFAULT_COLUMN = 2  /* Its centre is x = 100. */
};

static uint8_t flags_at(const Level *level, int32_t column, int32_t row)
{
    return terrain_info[level_cell(level, column, row)].flags;
}

/* On a slope only the middle of the feet rests on the ground. */
static Box robot_box(const LevelBuilder *builder, Fixed x, Fixed y)
{
    const RobotFigures *robot = (const RobotFigures *)builder->recipe->figures[KIND_ROBOT];
    const bool on_slope = flags_at(builder->level, cell_of(x), cell_of(y - 1)) & TERRAIN_SLOPES;
    return box_standing(x, y, on_slope ? 2 : int_max(PX(robot->width), 2), PX(robot->height));
}

static bool is_in_wall(const Level *level, Box box)
{
    for (int32_t row = cell_of(box.top); row <= cell_of(box.bottom - 1); row++) {
        for (int32_t column = cell_of(box.left); column <= cell_of(box.right - 1); column++) {
            if (flags_at(level, column, row) & TERRAIN_BLOCKS)
                return true;
        }
    }
    return false;
}

/* What the robot falls into from here, or NULL if it lands safely. */
static const char *danger_below(const Level *level, Box box)
{
    Box drop = box;
    drop.bottom = int_min(level->rows, cell_of(box.bottom) + DROP_LIMIT) * CELL;
    for (int32_t row = cell_of(drop.top); row < cell_of(drop.bottom); row++) {
        const char *hazard = NULL;
        for (int32_t column = cell_of(box.left); column <= cell_of(box.right - 1); column++) {
            const TerrainInfo *info = &terrain_info[level_cell(level, column, row)];
            const Fixed surface = row * CELL + (info->flags & TERRAIN_SLOPES ? CELL : 0);
            if ((info->flags & TERRAIN_CARRIES) && surface >= box.bottom)
                return NULL;
            if ((info->flags & TERRAIN_HURTS) &&
                box_overlaps(drop, box_moved(info->danger, column * CELL, row * CELL)))
                hazard = info->name;
        }
        if (hazard)
            return hazard;
    }
    return "a pit";
}

static void lift_out_of_floor(const Level *level, Spawn *spawn)
{
    const int32_t row = cell_of(spawn->y);
    const Fixed depth = spawn->y - row * CELL;
    const uint8_t flags = flags_at(level, cell_of(spawn->x), row);
    if (depth <= SINK_LIMIT && (flags & TERRAIN_CARRIES) && !(flags & TERRAIN_SLOPES)) {
        spawn->y -= depth;
        spawn->area = box_moved(spawn->area, 0, -depth);
    }
}

void level_build_check_spot(const LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Level *level = builder->level;
    lift_out_of_floor(level, spawn);
    const Box box = robot_box(builder, spawn->x, spawn->y);
    if (is_in_wall(level, box)) {
        diag_error(
            builder->diag, object->place,
            "the %s (%s) is in a wall, at %d,%d; move it to where the robot has room to stand",
            object->kind, object->label, fixed_floor(spawn->x), fixed_floor(spawn->y));
        return;
    }
    /* A Tiled map with no ground at all gets one message about that, not one for each spot. */
    const char *danger = marker_air(spawn) == NO_ROTOR ? danger_below(level, box) : NULL;
    if (!danger || (!builder->has_ground && !builder->blueprint->is_text))
        return;

    char text[256];
    snprintf(text, sizeof text, "the %s (%.80s) is over %s, at %d,%d; move it over safe ground",
             object->kind, object->label, danger, fixed_floor(spawn->x), fixed_floor(spawn->y));
    if (builder->recipe->strict)
        diag_error(builder->diag, object->place, "%s", text);
    else
        diag_warning(builder->diag, object->place, "%s", text);
}

Point level_build_arrival(const LevelBuilder *builder, const MapObject *warp, const Property *to,
                          const MapObject *named)
{
    const Level *level = builder->level;
    const Box area = level_build_area(named);
    Spawn spot = {.x = midway(area.left, area.right), .y = area.bottom};
    const char *fault = NULL;

    lift_out_of_floor(level, &spot);
    if (!box_holds(level_bounds(level), spot.x, spot.y - 1))
        fault = "outside the level";
    else if (is_in_wall(level, robot_box(builder, spot.x, spot.y)))
        fault = "in a wall";
    if (fault)
        diag_error(builder->diag, to->place,
                   "the warp (%.80s) leads to %.80s, which is %s, at %d,%d; move that to where the "
                   "robot has room to stand",
                   warp->label, named->label, fault, fixed_floor(spot.x), fixed_floor(spot.y));
    return (Point){spot.x, spot.y};
}

/* The lowest row of ground that the robot can stand on unharmed, or -1. */
static int32_t lowest_ground(const LevelBuilder *builder, int32_t column)
{
    const Level *level = builder->level;
    for (int32_t row = level->rows - 1; row >= 0; row--) {
        const Box box = robot_box(builder, column * CELL + CELL / 2, row * CELL);
        if ((flags_at(level, column, row) & TERRAIN_CARRIES) && !is_in_wall(level, box) &&
            !danger_below(level, box))
            return row;
    }
    return -1;
}

void level_build_default_start(LevelBuilder *builder)
{
    Level *level = builder->level;
    for (int32_t i = 0; i < level->columns; i++) {
        /* Search rightward from the default column, then wrap round to those on its left. */
        const int32_t column = (DEFAULT_COLUMN + i) % level->columns;
        const int32_t row = lowest_ground(builder, column);
        if (row >= 0) {
            level->start = (Point){column * CELL + CELL / 2, row * CELL};
            return;
        }
    }
    diag_error(builder->diag, builder->place,
               "the map has no ground to start on; add solid cells such as 8, or a P");
}
