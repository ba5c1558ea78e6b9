#include "app/save/flight_rank.h"

#include <string.h>

#include "content/endless/sky_course.h"

bool replay_is_flight(const Replay *replay)
{
    return !replay->level_is_file &&
           strncmp(replay->level, COURSE_PREFIX, strlen(COURSE_PREFIX)) == 0;
}

int32_t flight_metres(const Replay *flight)
{
    int64_t furthest = flight->result.robot.x;

    for (int32_t i = 0; i < replay_path_count(flight); i++)
        furthest = flight->path[i].x > furthest ? flight->path[i].x : furthest;
    return (int32_t)((furthest - flight->path[0].x) / CELL_PIXELS);
}

bool flight_beats(const Replay *flight, const Replay *best)
{
    if ((flight->assisted != 0) != (best->assisted != 0))
        return flight->assisted == 0;
    if (flight->result.status == STATUS_COMPLETE && best->result.status == STATUS_COMPLETE &&
        flight->layout_hash == best->layout_hash)
        return flight->ticks < best->ticks;
    return flight_metres(flight) > flight_metres(best);
}
