#include "replay/replay_format.h"

/* A released row never changes. It holds plain numbers, because the game's enums go on growing. */
static const ReplayFormat formats[REPLAY_FORMAT] = {
    {.number = 1,
     .buttons = 0x037f, /* Left to retry, then the invincible and endless rotor assists. */
     .pose_count = 10,  /* Idle to dead. */
     .gun_count = 3,
     .bit_count = 4096,
     .hash_ticks = 30,
     .path_ticks = 3},
    {.number = 2,
     .buttons = 0x07ff, /* Adds throw and aim help. */
     .pose_count = 13,  /* Adds slide, dive and swoop. */
     .gun_count = 3,
     .rotor_count = 4,
     .bit_count = 4096,
     .hash_ticks = 30,
     .path_ticks = 3},
};

_Static_assert(POSE_DEAD == 9 && POSE_SWOOP == 12 && ROTOR_GREAT == 3 && GUN_PIERCING == 2 &&
                   STATUS_COMPLETE == 2,
               "Replay files store these values: add a new one at the end of its enum");
_Static_assert(LEVEL_BIT_LIMIT >= 4096, "A Replay must have room for format 1's bits and splits");
_Static_assert(REPLAY_HASH_TICKS == 30 && REPLAY_PATH_TICKS == 3,
               "Format 1 has these intervals: to use others, keep them in each Replay");

const ReplayFormat *replay_format_numbered(uint32_t number)
{
    return number >= 1 && number <= REPLAY_FORMAT ? &formats[number - 1] : NULL;
}

static bool can_hold_point(const ReplayFormat *format, const PathPoint *point)
{
    const bool is_plain = point->rotor.kind == ROTOR_GLIDER && !point->rotor.is_thrown;

    return point->pose < format->pose_count &&
           (is_plain || point->rotor.kind < format->rotor_count);
}

static bool can_hold(const ReplayFormat *format, const Replay *replay)
{
    const Checkpoint *start = &replay->start.checkpoint;
    bool fits = start->gun < format->gun_count && replay->split_count <= format->bit_count &&
                can_hold_point(format, &replay->result.robot);

    for (int32_t word = 0; word < COUNT_OF(start->bits); word++)
        fits &= start->bits[word] == 0 || word < format->bit_count / 64;
    for (int32_t tick = 0; tick < replay->ticks; tick++)
        fits &= (replay->inputs[tick] & ~format->buttons) == 0;
    for (int32_t i = 0; i < replay_path_count(replay); i++)
        fits &= can_hold_point(format, &replay->path[i]);
    return fits;
}

const ReplayFormat *replay_format_for(const Replay *replay)
{
    for (int32_t i = 0; i < REPLAY_FORMAT; i++) {
        if (can_hold(&formats[i], replay))
            return &formats[i];
    }
    return NULL;
}
