/* Warns wherever a map can ask for more than one of the World's pools holds. */
#include "content/check/checker.h"
#include "content/tuning.h"
#include "sim/robot.h"
#include "sim/switches.h"
#include "sim/wake.h"

/* In buckets: what wakes round the view, and what is still awake behind it as it moves. */
enum {
    WINDOW_COLUMNS = (PX(VIEW_WIDTH) + 2 * WAKE_MARGIN + SLEEP_MARGIN) / BUCKET + 2,
    WINDOW_ROWS = (PX(VIEW_HEIGHT) + 2 * WAKE_MARGIN + SLEEP_MARGIN) / BUCKET + 2
};

static int32_t figure_of(KindId kind, const int32_t *values, const char *name)
{
    return values[tuning_find(kinds[kind], name)->index];
}

/* A spawner's sparks take slots too. */
static int32_t slots_of(const Level *level, const Spawn *spawn)
{
    if (spawn->kind != KIND_SPAWNER)
        return (kinds[spawn->kind]->flags & (IS_FIXTURE | IS_ZONE)) ? 0 : 1;

    const int32_t *spark = level->kind_data[KIND_SPARK].figures;
    const int32_t life =
        figure_of(KIND_SPARK, spark, "grey_ticks") + figure_of(KIND_SPARK, spark, "live_ticks");
    return 1 + life / figure_of(KIND_SPAWNER, spawn->figures, "period_ticks");
}

/* For each bucket, the slots that are wanted in the window that has it at its top left. The table
 * has one more column and row than the level has buckets. NULL when memory runs out. */
static int32_t *count_slots(Arena *arena, const Level *level)
{
    const int32_t stride = level->bucket_columns + 1;
    int32_t *counts = ARENA_NEW(arena, int32_t, stride * (level->bucket_rows + 1));

    /* Each object marks the corners of the windows that hold it, and sums fill those in. */
    for (int32_t i = 0; counts && i < level->spawn_count; i++) {
        const Rect own = level_buckets(level, level->spawns[i].reach);
        const int32_t slots = slots_of(level, &level->spawns[i]);
        const int32_t left = int_max(own.x - WINDOW_COLUMNS + 1, 0);
        const int32_t top = int_max(own.y - WINDOW_ROWS + 1, 0);

        counts[top * stride + left] += slots;
        counts[top * stride + own.x + own.width] -= slots;
        counts[(own.y + own.height) * stride + left] -= slots;
        counts[(own.y + own.height) * stride + own.x + own.width] += slots;
    }
    for (int32_t row = 0; counts && row < level->bucket_rows; row++) {
        for (int32_t column = 0, in_row = 0; column < level->bucket_columns; column++) {
            in_row += counts[row * stride + column];
            counts[row * stride + column] =
                in_row + (row > 0 ? counts[(row - 1) * stride + column] : 0);
        }
    }
    return counts;
}

/* Warns of the fullest window near this one, and clears them all so that a crowd is named once. */
static void warn_of_crowd(Diagnostics *diag, Place place, const Level *level, int32_t *counts,
                          Point first)
{
    const int32_t right = int_min(first.x + 2 * WINDOW_COLUMNS, level->bucket_columns);
    const int32_t bottom = int_min(first.y + 2 * WINDOW_ROWS, level->bucket_rows);
    Point fullest = first;
    int32_t most = 0;

    for (int32_t row = first.y; row < bottom; row++) {
        for (int32_t column = int_max(first.x - WINDOW_COLUMNS, 0); column < right; column++) {
            int32_t *count = &counts[row * (level->bucket_columns + 1) + column];

            fullest = *count >= most ? (Point){column, row} : fullest;
            most = int_max(most, *count);
            *count = 0;
        }
    }
    diag_warning(diag, place,
                 "%d objects can be awake at once from %d,%d to %d,%d. Past the limit of %d some "
                 "enemies wait to appear, and past %d some machines; spread them out",
                 most, fixed_floor(fullest.x * BUCKET), fixed_floor(fullest.y * BUCKET),
                 fixed_floor(int_min((fullest.x + WINDOW_COLUMNS) * BUCKET, level->columns * CELL)),
                 fixed_floor(int_min((fullest.y + WINDOW_ROWS) * BUCKET, level->rows * CELL)),
                 CROWD_LIMIT, WAKE_LIMIT);
}

static void check_actors(Diagnostics *diag, Place place, const Level *level)
{
    Arena scratch = {0};
    int32_t *counts = count_slots(&scratch, level);

    if (!counts)
        diag_out_of_memory(diag, place);
    for (int32_t row = 0; counts && row < level->bucket_rows; row++) {
        for (int32_t column = 0; column < level->bucket_columns; column++) {
            if (counts[row * (level->bucket_columns + 1) + column] > CROWD_LIMIT)
                warn_of_crowd(diag, place, level, counts, (Point){column, row});
        }
    }
    arena_free(&scratch);
}

static void check_timed_switches(Diagnostics *diag, Place place, const Level *level)
{
    int32_t count = 0;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if ((spawn->flags & IS_SWITCH) && switch_on_ticks(spawn) > 0 &&
            ++count == COUNTDOWN_LIMIT + 1)
            diag_warning(diag, place,
                         "the timed switch at %d,%d is past the limit of %d that can be on at "
                         "once, and may turn another off early; use fewer",
                         fixed_floor(spawn->x), fixed_floor(spawn->y), COUNTDOWN_LIMIT);
    }
}

/* A block is timed from when it is stood on until it has grown back. So those that matter together
 * are the ones within the distance that the robot can run in that time. */
static void check_crumbles(Diagnostics *diag, Place place, const Level *level)
{
    const int32_t *ground = level->kind_data[KIND_GROUND].figures;
    const int32_t ticks = figure_of(KIND_GROUND, ground, "crumble_ticks") +
                          figure_of(KIND_GROUND, ground, "regrow_ticks");
    const int64_t reach = (int64_t)ticks * robot_top_speed(level) / CELL + 2;
    int32_t columns[CRUMBLE_LIMIT]; /* A ring of the latest blocks' columns. */
    int32_t count = 0;

    for (int32_t column = 0; reach > CRUMBLE_LIMIT && column < level->columns; column++) {
        for (int32_t row = 0; row < level->rows; row++) {
            if (level_cell(level, column, row) != TERRAIN_CRUMBLE)
                continue;
            if (count >= CRUMBLE_LIMIT && column - columns[count % CRUMBLE_LIMIT] < reach) {
                diag_warning(diag, place,
                             "more than the limit of %d crumbling blocks can be gone at once by "
                             "%d,%d, and the rest will hold; use fewer, or a shorter regrow_ticks",
                             CRUMBLE_LIMIT, column * CELL_PIXELS, row * CELL_PIXELS);
                count = 0;
            }
            columns[count++ % CRUMBLE_LIMIT] = column;
        }
    }
}

void check_pools(Diagnostics *diag, const char *path, const Level *level)
{
    const Place place = {path, 0};

    check_actors(diag, place, level);
    check_timed_switches(diag, place, level);
    check_crumbles(diag, place, level);
}
