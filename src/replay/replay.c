#include "replay/replay.h"

#include "platform/path.h"
#include <stdlib.h>
#include <string.h>

#include "replay/replay_format.h"

/* No robot moves this far between two points of its path, so it must have respawned. */
enum { LEAP_PIXELS = 127 };

/* When memory runs out, it clears *has_memory and returns the items as they were. */
static void *resized(void *items, size_t size, bool *has_memory)
{
    void *moved = realloc(items, size);

    if (moved)
        return moved;
    *has_memory = false;
    return items;
}

bool replay_reserve(Replay *replay, int32_t ticks)
{
    const size_t count = (size_t)ticks;
    bool has_memory = true;

    if (replay->capacity > 0 && ticks <= replay->capacity)
        return true;
    replay->inputs = resized(replay->inputs, (count + 1) * sizeof(Buttons), &has_memory);
    replay->hashes =
        resized(replay->hashes, (count / REPLAY_HASH_TICKS + 1) * sizeof(uint32_t), &has_memory);
    replay->path =
        resized(replay->path, (count / REPLAY_PATH_TICKS + 1) * sizeof(PathPoint), &has_memory);
    replay->splits = resized(replay->splits, LEVEL_BIT_LIMIT * sizeof(Split), &has_memory);
    if (has_memory)
        replay->capacity = ticks;
    return has_memory;
}

void replay_free(Replay *replay)
{
    free(replay->inputs);
    free(replay->hashes);
    free(replay->path);
    free(replay->splits);
    *replay = (Replay){0};
}

const Split *replay_split(const Replay *replay, Point place)
{
    for (int32_t i = 0; i < replay->split_count; i++) {
        if (replay->splits[i].place.x == place.x && replay->splits[i].place.y == place.y)
            return &replay->splits[i];
    }
    return NULL;
}

static bool is_leap(const PathPoint *from, const PathPoint *to)
{
    return (from->pose == POSE_DEAD && to->pose != POSE_DEAD) ||
           int_abs(to->x - from->x) > LEAP_PIXELS || int_abs(to->y - from->y) > LEAP_PIXELS;
}

Ghost replay_ghost(const Replay *replay, uint32_t tick)
{
    const uint32_t since = tick > replay->start.tick ? tick - replay->start.tick : 0;
    const int32_t elapsed = since < (uint32_t)replay->ticks ? (int32_t)since : replay->ticks;
    const int32_t index = elapsed / REPLAY_PATH_TICKS;
    const int32_t past = elapsed % REPLAY_PATH_TICKS;
    const int32_t span = int_min(REPLAY_PATH_TICKS, replay->ticks - (elapsed - past));
    const PathPoint *end = &replay->result.robot;
    const PathPoint *from = elapsed == replay->ticks ? end : &replay->path[index];
    const PathPoint *to = index + 1 < replay_path_count(replay) ? &replay->path[index + 1] : end;
    Ghost ghost = {{PX(from->x), PX(from->y)}, from->facing, from->pose, from->rotor};

    if (past > 0 && !is_leap(from, to)) {
        ghost.feet.x += fixed_scale(PX(to->x - from->x), past, span);
        ghost.feet.y += fixed_scale(PX(to->y - from->y), past, span);
    }
    if (past > 0 && from->rotor.is_thrown && to->rotor.is_thrown) {
        ghost.rotor.x = (int16_t)(from->rotor.x + (to->rotor.x - from->rotor.x) * past / span);
        ghost.rotor.y = (int16_t)(from->rotor.y + (to->rotor.y - from->rotor.y) * past / span);
    }
    return ghost;
}

static int16_t offset_in_pixels(Fixed to, Fixed from)
{
    return (int16_t)int_clamp(fixed_floor(to - from), INT16_MIN, INT16_MAX);
}

Ghost ghost_from_world(const World *world)
{
    const Robot *robot = &world->robot;
    const ThrownRotor *thrown = &world->thrown;
    Ghost ghost = {{robot->body.x, robot->body.y + robot->body.sink},
                   robot->facing,
                   robot->pose,
                   {.kind = robot->rotor_kind}};

    if (thrown->charge > 0 && robot->rotor == 0)
        ghost.rotor =
            (RotorLook){thrown->kind, true, offset_in_pixels(thrown->shot.x, ghost.feet.x),
                        offset_in_pixels(thrown->shot.y, ghost.feet.y)};
    return ghost;
}

/* The relative path from an absolute folder to an absolute path. */
static const char *path_from(Arena *arena, const char *folder, const char *path)
{
    const char *start = arena_format(arena, "%s/", strcmp(folder, "/") == 0 ? "" : folder);
    size_t shared = 0;

    for (size_t i = 0; start && start[i] && start[i] == path[i]; i++)
        shared = start[i] == '/' ? i + 1 : shared;

    const char *way = start ? path + shared : NULL;
    for (size_t i = shared; way && start[i]; i++)
        way = start[i] == '/' ? arena_format(arena, "../%s", way) : way;
    return way;
}

static const char *folder_of(Arena *arena, const char *path)
{
    const char *absolute = path_absolute(arena, path);

    return absolute ? path_folder(arena, absolute) : NULL;
}

bool replay_save(const Replay *replay, Diagnostics *diag, const char *path)
{
    if (!replay_format_for(replay))
        return diag_error(diag, (Place){path, 0},
                          "no replay format can hold this run's buttons or poses; report this as "
                          "a bug");

    Arena arena = {0};
    Replay placed = *replay;
    Bytes bytes;
    const char *folder = replay->level_is_file ? folder_of(&arena, path) : NULL;
    const char *nearby = folder ? path_from(&arena, folder, replay->level) : NULL;

    snprintf(placed.nearby, sizeof placed.nearby, "%s", nearby ? nearby : "");

    const bool is_saved = replay_encode(&placed, &arena, &bytes)
                              ? file_write(diag, path, bytes.data, bytes.size)
                              : diag_out_of_memory(diag, (Place){path, 0});
    arena_free(&arena);
    return is_saved;
}

bool replay_load(Replay *replay, Diagnostics *diag, const char *path)
{
    Arena arena = {0};
    Bytes bytes;

    *replay = (Replay){0};

    const bool is_loaded = file_read(&arena, diag, path, REPLAY_FILE_LIMIT, &bytes) &&
                           replay_decode(replay, diag, path, bytes);
    arena_free(&arena);
    return is_loaded;
}

const char *replay_find_level(const Replay *replay, Arena *arena, const char *path)
{
    const char *folder = replay->nearby[0] ? folder_of(arena, path) : NULL;
    const char *nearby = folder ? path_join(arena, folder, replay->nearby) : NULL;

    return nearby && file_exists(nearby) ? nearby : replay->level;
}
