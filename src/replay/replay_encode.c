#include <string.h>

#include "replay/replay_format.h"

/* With `data` NULL, it only counts the bytes. */
typedef struct Writer {
    uint8_t *data;
    size_t size;
    const ReplayFormat *format;
} Writer;

static void put(Writer *out, int32_t width, int64_t value)
{
    for (int32_t i = 0; i < width; i++, out->size++) {
        if (out->data)
            out->data[out->size] = (uint8_t)((uint64_t)value >> 8 * i);
    }
}

static void put_characters(Writer *out, const char *text)
{
    while (*text)
        put(out, 1, *text++);
}

static void put_text(Writer *out, const char *text)
{
    put(out, 2, (int64_t)strlen(text));
    put_characters(out, text);
}

/* Writes an offset from `before`, or absolute coordinates if that is NULL or too far away. */
static void put_point(Writer *out, const PathPoint *point, const PathPoint *before)
{
    const bool is_far = !before || int_abs(point->x - before->x) > INT8_MAX ||
                        int_abs(point->y - before->y) > INT8_MAX;

    put(out, 1, point->pose | (point->facing < 0 ? LOOK_LEFT : 0) | (is_far ? LOOK_FAR : 0));
    put(out, is_far ? 4 : 1, is_far ? point->x : point->x - before->x);
    put(out, is_far ? 4 : 1, is_far ? point->y : point->y - before->y);
    if (out->format->rotor_count > 0)
        put(out, 1, point->rotor.kind | (point->rotor.is_thrown ? LOOK_THROWN : 0));
    if (point->rotor.is_thrown) {
        put(out, 2, point->rotor.x);
        put(out, 2, point->rotor.y);
    }
}

static void put_origin(Writer *out, const Replay *replay)
{
    put(out, 1, replay->level_is_file);
    put_text(out, replay->level);
    put_text(out, replay->nearby);
    put(out, 1, replay->rules);
    put(out, 4, replay->sim_version);
    put(out, 8, (int64_t)replay->layout_hash);
    put(out, 8, (int64_t)replay->rules_hash);
    put(out, 4, replay->assisted);
}

static void put_start(Writer *out, const ReplayStart *start)
{
    const Checkpoint *checkpoint = &start->checkpoint;
    const int64_t fields[] = {start->tick,         start->deaths,     checkpoint->place.x,
                              checkpoint->place.y, checkpoint->score, checkpoint->nuts,
                              checkpoint->cores,   checkpoint->lit,   checkpoint->gun};
    int32_t words = COUNT_OF(checkpoint->bits);

    for (int32_t i = 0; i < COUNT_OF(fields); i++)
        put(out, 4, fields[i]);
    while (words > 0 && checkpoint->bits[words - 1] == 0)
        words--;
    put(out, 1, words);
    for (int32_t i = 0; i < words; i++)
        put(out, 8, (int64_t)checkpoint->bits[i]);
}

static void put_result(Writer *out, const ReplayResult *result)
{
    const int32_t counts[] = {result->score, result->nuts, result->cores, result->deaths,
                              result->hits};

    put(out, 1, result->status);
    put(out, 8, (int64_t)result->hash);
    for (int32_t i = 0; i < COUNT_OF(counts); i++)
        put(out, 4, counts[i]);
    put_point(out, &result->robot, NULL);
}

static bool high_byte_changes(const Replay *replay, int32_t tick)
{
    return replay->inputs[tick] >> 8 != (tick > 0 ? replay->inputs[tick - 1] >> 8 : 0);
}

/* The high byte holds the assists, which seldom change, so only its changes are stored. */
static void put_inputs(Writer *out, const Replay *replay)
{
    int32_t changes = 0;

    for (int32_t tick = 0; tick < replay->ticks; tick++) {
        put(out, 1, replay->inputs[tick]);
        changes += high_byte_changes(replay, tick);
    }
    put(out, 4, changes);
    for (int32_t tick = 0; tick < replay->ticks; tick++) {
        if (high_byte_changes(replay, tick)) {
            put(out, 4, tick);
            put(out, 1, replay->inputs[tick] >> 8);
        }
    }
}

static void put_replay(Writer *out, const Replay *replay, size_t file_size)
{
    put_characters(out, REPLAY_MAGIC);
    put(out, 4, out->format->number);
    put(out, 4, (int64_t)file_size);
    put_origin(out, replay);
    put_start(out, &replay->start);
    put_result(out, &replay->result);
    put(out, 4, replay->ticks);
    put_inputs(out, replay);
    for (int32_t i = 0; i < replay_hash_count(replay); i++)
        put(out, 4, replay->hashes[i]);
    for (int32_t i = 0; i < replay_path_count(replay); i++)
        put_point(out, &replay->path[i], i > 0 ? &replay->path[i - 1] : NULL);
    put(out, 2, replay->split_count);
    for (int32_t i = 0; i < replay->split_count; i++) {
        put(out, 4, replay->splits[i].tick);
        put(out, 4, replay->splits[i].place.x);
        put(out, 4, replay->splits[i].place.y);
    }
    /* The sections that a later format adds go here, each behind a test of out->format->number. */
}

bool replay_encode(const Replay *replay, Arena *arena, Bytes *bytes)
{
    Writer measure = {.format = replay_format_for(replay)};

    if (!measure.format)
        return false;
    put_replay(&measure, replay, 0);

    const size_t size = measure.size + CHECKSUM_SIZE;
    Writer out = {.data = ARENA_NEW(arena, uint8_t, size + 1), .format = measure.format};
    if (!out.data)
        return false;
    put_replay(&out, replay, size);
    put(&out, CHECKSUM_SIZE, (int64_t)replay_checksum(out.data, out.size));
    *bytes = (Bytes){(char *)out.data, size};
    return true;
}
