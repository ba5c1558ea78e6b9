#include <string.h>

#include "replay/replay_format.h"

enum {
    /* Pixels from the origin: past any level, and well within a Fixed. */
    COORDINATE_LIMIT = LEVEL_SIDE_LIMIT * CELL_PIXELS + 65536,
    /* Low enough that 24 more hours of play cannot overflow an int32_t. */
    COUNT_LIMIT = 1000000000
};

/* After a fault every read gives 0, so callers check `fault` once, at the end. */
typedef struct Reader {
    const uint8_t *data;
    size_t at, size;
    const char *fault; /* The first field that was wrong. */
    const ReplayFormat *format;
} Reader;

static void require(Reader *in, bool is_right, const char *field)
{
    if (!is_right && !in->fault)
        in->fault = field;
}

static uint64_t get(Reader *in, int32_t width)
{
    uint64_t value = 0;

    require(in, in->size - in->at >= (size_t)width, "length");
    for (int32_t i = 0; i < width && !in->fault; i++)
        value |= (uint64_t)in->data[in->at++] << 8 * i;
    return value;
}

static int32_t get_count(Reader *in, int32_t width, int32_t limit, const char *field)
{
    const uint64_t value = get(in, width);

    require(in, value <= (uint64_t)limit, field);
    return in->fault ? 0 : (int32_t)value;
}

/* A signed number that is added to `base`. The sum lies within `limit` of zero. */
static int32_t get_coordinate(Reader *in, int32_t width, int32_t base, int32_t limit)
{
    const int64_t sign = INT64_C(1) << (8 * width - 1);
    const int64_t value = base + ((int64_t)get(in, width) ^ sign) - sign;

    require(in, value >= -limit && value <= limit, "position");
    return in->fault ? 0 : (int32_t)value;
}

static Point get_place(Reader *in)
{
    const Fixed x = get_coordinate(in, 4, 0, PX(COORDINATE_LIMIT));

    return (Point){x, get_coordinate(in, 4, 0, PX(COORDINATE_LIMIT))};
}

static void get_text(Reader *in, char text[REPLAY_NAME_SIZE])
{
    const int32_t length = get_count(in, 2, REPLAY_NAME_SIZE - 1, "level name");

    for (int32_t i = 0; i < length; i++) {
        text[i] = (char)get(in, 1);
        require(in, text[i] != '\0', "level name");
    }
}

static RotorLook get_rotor(Reader *in)
{
    const uint64_t look = get(in, 1);
    RotorLook rotor = {.kind = look & LOOK_ROTOR, .is_thrown = look & LOOK_THROWN};

    require(in, rotor.kind < in->format->rotor_count, "rotor");
    if (rotor.is_thrown) {
        rotor.x = (int16_t)get_coordinate(in, 2, 0, COORDINATE_LIMIT);
        rotor.y = (int16_t)get_coordinate(in, 2, 0, COORDINATE_LIMIT);
    }
    return rotor;
}

static PathPoint get_point(Reader *in, PathPoint before)
{
    const uint64_t look = get(in, 1);
    const bool is_far = look & LOOK_FAR;
    PathPoint point = {.facing = look & LOOK_LEFT ? -1 : 1, .pose = look & LOOK_POSE};

    require(in, point.pose < in->format->pose_count, "pose");
    point.x = get_coordinate(in, is_far ? 4 : 1, is_far ? 0 : before.x, COORDINATE_LIMIT);
    point.y = get_coordinate(in, is_far ? 4 : 1, is_far ? 0 : before.y, COORDINATE_LIMIT);
    if (in->format->rotor_count > 0)
        point.rotor = get_rotor(in);
    return point;
}

static void get_origin(Reader *in, Replay *replay)
{
    replay->level_is_file = get_count(in, 1, 1, "sort of level");
    get_text(in, replay->level);
    get_text(in, replay->nearby);
    replay->rules = get_count(in, 1, 1, "choice of rules");
    replay->sim_version = (uint32_t)get(in, 4);
    replay->layout_hash = get(in, 8);
    replay->rules_hash = get(in, 8);
    replay->assisted = (uint32_t)get(in, 4);
}

static void get_start(Reader *in, ReplayStart *start)
{
    Checkpoint *checkpoint = &start->checkpoint;

    start->tick = (uint32_t)get_count(in, 4, COUNT_LIMIT, "starting tick");
    start->deaths = get_count(in, 4, COUNT_LIMIT, "starting deaths");
    checkpoint->place = get_place(in);
    checkpoint->score = get_count(in, 4, COUNT_LIMIT, "starting score");
    checkpoint->nuts = get_count(in, 4, in->format->bit_count, "starting nuts");
    checkpoint->cores = get_count(in, 4, in->format->bit_count, "starting cores");
    checkpoint->lit = get_count(in, 4, in->format->bit_count, "starting checkpoint");
    checkpoint->gun = get_count(in, 4, in->format->gun_count - 1, "starting gun");

    const int32_t words = get_count(in, 1, in->format->bit_count / 64, "list of things taken");
    for (int32_t i = 0; i < words; i++)
        checkpoint->bits[i] = get(in, 8);
}

static void get_result(Reader *in, ReplayResult *result)
{
    int32_t *const counts[] = {&result->score, &result->nuts, &result->cores, &result->deaths,
                               &result->hits};

    result->status = (uint8_t)get_count(in, 1, STATUS_COMPLETE, "result");
    result->hash = get(in, 8);
    for (int32_t i = 0; i < COUNT_OF(counts); i++)
        *counts[i] = get_count(in, 4, INT32_MAX, "result");
    result->robot = get_point(in, (PathPoint){0});
}

static void get_inputs(Reader *in, Replay *replay)
{
    int32_t from = 0;
    Buttons high = 0;

    for (int32_t tick = 0; tick < replay->ticks; tick++)
        replay->inputs[tick] = (Buttons)get(in, 1);
    for (int32_t left = get_count(in, 4, replay->ticks, "list of assists"); left >= 0; left--) {
        const int32_t to =
            left > 0 ? get_count(in, 4, replay->ticks - 1, "list of assists") : replay->ticks;

        require(in, to >= from, "list of assists");
        for (; from < to; from++)
            replay->inputs[from] |= high;
        high = (Buttons)(left > 0 ? get(in, 1) << 8 : 0);
    }
    for (int32_t tick = 0; tick < replay->ticks; tick++)
        require(in, (replay->inputs[tick] & ~in->format->buttons) == 0, "list of inputs");
}

static void get_ticks(Reader *in, Replay *replay)
{
    get_inputs(in, replay);
    for (int32_t i = 0; i < replay->ticks / in->format->hash_ticks; i++)
        replay->hashes[i] = (uint32_t)get(in, 4);
    for (int32_t i = 0; i <= replay->ticks / in->format->path_ticks; i++)
        replay->path[i] = get_point(in, i > 0 ? replay->path[i - 1] : (PathPoint){0});
    replay->split_count = get_count(in, 2, in->format->bit_count, "list of checkpoints");
    for (int32_t i = 0; i < replay->split_count; i++) {
        replay->splits[i].tick =
            (uint32_t)get_count(in, 4, (int32_t)replay_end_tick(replay), "list of checkpoints");
        replay->splits[i].place = get_place(in);
    }
}

static bool report_damage(Diagnostics *diag, Place place, const char *field)
{
    return diag_error(diag, place, "the replay is damaged: its %s is wrong; use another copy of it",
                      field);
}

/* Verifies the checksum before *format is trusted, so that damage is never taken for a newer file.
 */
static bool read_envelope(Diagnostics *diag, Place place, Bytes bytes, uint32_t *format)
{
    Reader in = {.data = (const uint8_t *)bytes.data, .at = MAGIC_SIZE, .size = bytes.size};

    if (bytes.size == 0)
        return diag_error(diag, place, "the file is empty; use another copy of the replay");
    if (memcmp(bytes.data, REPLAY_MAGIC, bytes.size < MAGIC_SIZE ? bytes.size : MAGIC_SIZE) != 0)
        return diag_error(diag, place,
                          "this is not a replay, or its start is damaged; name a file that "
                          "--record or solve wrote");
    if (bytes.size < ENVELOPE_HEAD_SIZE + CHECKSUM_SIZE)
        return diag_error(diag, place,
                          "the replay is cut short after %zu bytes; use another copy of it",
                          bytes.size);

    *format = (uint32_t)get(&in, 4);

    const size_t size = (size_t)get(&in, 4);
    if (bytes.size < size)
        return diag_error(diag, place,
                          "the replay is cut short or damaged: it has %zu of %zu bytes; use "
                          "another copy of it",
                          bytes.size, size);
    if (bytes.size > size)
        return report_damage(diag, place, "length");
    in.at = size - CHECKSUM_SIZE;
    if (get(&in, CHECKSUM_SIZE) != replay_checksum(bytes.data, size - CHECKSUM_SIZE))
        return report_damage(diag, place, "checksum");
    return true;
}

bool replay_is_newer(Bytes bytes)
{
    Diagnostics quiet = {0};
    uint32_t format = 0;

    return read_envelope(&quiet, (Place){0}, bytes, &format) && format > REPLAY_FORMAT;
}

/* NULL after an error. */
static const ReplayFormat *read_format(Diagnostics *diag, Place place, Bytes bytes)
{
    uint32_t number = 0;

    if (!read_envelope(diag, place, bytes, &number))
        return NULL;
    if (number > REPLAY_FORMAT)
        diag_error(diag, place,
                   "the replay has format %u, and this build reads up to %d; use a newer Rotorfall",
                   (unsigned)number, REPLAY_FORMAT);
    else if (number == 0)
        report_damage(diag, place, "format number");
    return replay_format_numbered(number);
}

static bool get_replay(Reader *in, Replay *replay, Diagnostics *diag, Place place)
{
    get_origin(in, replay);
    get_start(in, &replay->start);
    get_result(in, &replay->result);

    const uint64_t ticks = get(in, 4);
    if (ticks > TICK_LIMIT)
        return diag_error(diag, place, "the replay lasts more than 24 hours; record a shorter one");
    require(in, ticks <= in->size - in->at, "length");
    if (in->fault)
        return report_damage(diag, place, in->fault);

    replay->ticks = (int32_t)ticks;
    if (!replay_reserve(replay, replay->ticks))
        return diag_out_of_memory(diag, place);
    get_ticks(in, replay);
    /* The sections that a later format adds go here, each behind a test of in->format->number. */
    require(in, in->at == in->size, "length");
    return !in->fault || report_damage(diag, place, in->fault);
}

bool replay_decode(Replay *replay, Diagnostics *diag, const char *path, Bytes bytes)
{
    const Place place = {path, 0};
    const ReplayFormat *format = read_format(diag, place, bytes);

    *replay = (Replay){0};
    if (!format)
        return false;

    Reader in = {.data = (const uint8_t *)bytes.data,
                 .at = ENVELOPE_HEAD_SIZE,
                 .size = bytes.size - CHECKSUM_SIZE,
                 .format = format};
    if (get_replay(&in, replay, diag, place))
        return true;
    replay_free(replay);
    return false;
}
