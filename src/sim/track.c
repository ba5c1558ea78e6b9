#include "sim/track.h"

enum { RAMP_TICKS = 16, LENGTH_LIMIT = INT32_MAX / 2, RUN_TICK_LIMIT = 30000 };

static int32_t leg_count(const Spawn *spawn)
{
    return int_max(spawn->path_count - !spawn->path_closed, 1);
}

static Point corner(const Spawn *spawn, int32_t n)
{
    return spawn->path[n < spawn->path_count ? n : 0];
}

static Fixed leg_length(Point from, Point to)
{
    const Fixed dx = to.x - from.x;
    const Fixed dy = to.y - from.y;

    return dx == 0 || dy == 0 ? int_abs(dx + dy) : fixed_length(dx, dy);
}

bool track_measure(Spawn *spawn, Arena *arena)
{
    int64_t *leg_starts = ARENA_NEW(arena, int64_t, leg_count(spawn) + 1);

    for (int32_t n = 0; leg_starts && n < leg_count(spawn); n++)
        leg_starts[n + 1] = leg_starts[n] + leg_length(corner(spawn, n), corner(spawn, n + 1));
    spawn->leg_starts = leg_starts;
    return leg_starts != NULL;
}

Fixed track_length(const Spawn *spawn, Point offset)
{
    const int64_t length =
        spawn->path ? spawn->leg_starts[leg_count(spawn)] : leg_length((Point){0}, offset);

    return length < LENGTH_LIMIT ? (Fixed)length : LENGTH_LIMIT;
}

static Point along_leg(Point from, Point to, Fixed along, Fixed length)
{
    if (along >= length)
        return to;
    return (Point){from.x + fixed_scale(to.x - from.x, along, length),
                   from.y + fixed_scale(to.y - from.y, along, length)};
}

/* The last leg that starts at or before `distance`. */
static int32_t leg_at(const Spawn *spawn, Fixed distance)
{
    int32_t low = 0;

    for (int32_t high = leg_count(spawn) - 1; low < high;) {
        const int32_t middle = (low + high + 1) / 2;
        if (spawn->leg_starts[middle] <= distance)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

Point track_point(const Spawn *spawn, Point offset, Fixed distance)
{
    if (!spawn->path)
        return along_leg((Point){spawn->x, spawn->y},
                         (Point){spawn->x + offset.x, spawn->y + offset.y}, distance,
                         track_length(spawn, offset));

    const int32_t leg = leg_at(spawn, distance);
    const int64_t *start = &spawn->leg_starts[leg];
    return along_leg(corner(spawn, leg), corner(spawn, leg + 1), (Fixed)(distance - start[0]),
                     (Fixed)(start[1] - start[0]));
}

static bool is_beyond(Fixed value, Fixed one, Fixed other, int64_t margin)
{
    return value < int_min(one, other) - margin || value > int_max(one, other) + margin;
}

Fixed track_nearest_within(const Spawn *spawn, Point point, Fixed radius)
{
    int64_t least = (int64_t)radius + 1;
    int64_t nearest = -1;

    for (int32_t leg = 0; leg < leg_count(spawn); leg++) {
        const Point from = corner(spawn, leg);
        const Point to = corner(spawn, leg + 1);
        if (is_beyond(point.x, from.x, to.x, radius) || is_beyond(point.y, from.y, to.y, radius))
            continue;

        const Fixed length = leg_length(from, to);
        /* Half of a dot product, so that the sum cannot overflow. */
        const int64_t half = ((int64_t)point.x - from.x) * (to.x - from.x) / 2 +
                             ((int64_t)point.y - from.y) * (to.y - from.y) / 2;
        const int64_t projected = half <= 0 ? 0 : half / int_max(length / 2, 1);
        const Fixed along = projected < length ? (Fixed)projected : length;
        const Fixed gap = leg_length(along_leg(from, to, along, length), point);

        if (gap < least) {
            least = gap;
            nearest = spawn->leg_starts[leg] + along;
        }
    }
    return nearest < LENGTH_LIMIT ? (Fixed)nearest : LENGTH_LIMIT;
}

Fixed track_nearest(const Spawn *spawn, Point point)
{
    return int_max(track_nearest_within(spawn, point, INT32_MAX), 0);
}

/* Each corner becomes a curve from the middle of the leg before it to the middle of the next. */
bool track_round(Spawn *spawn, Arena *arena)
{
    enum { PIECES = 12 };
    const int32_t corners = spawn->path_count;
    Point *points = ARENA_NEW(arena, Point, corners * (PIECES + 1));
    int32_t count = 0;

    for (int32_t n = 0; points && n < corners; n++) {
        const Point at = spawn->path[n];
        const Point before = spawn->path[(n + corners - 1) % corners];
        const Point after = corner(spawn, n + 1);
        const Point from = {midway(before.x, at.x), midway(before.y, at.y)};
        const Point to = {midway(at.x, after.x), midway(at.y, after.y)};

        if (!spawn->path_closed && (n == 0 || n == corners - 1)) {
            points[count++] = at;
            continue;
        }
        for (int32_t i = 0; i <= PIECES; i++)
            points[count++] =
                along_leg(along_leg(from, at, i, PIECES), along_leg(at, to, i, PIECES), i, PIECES);
    }
    spawn->path = points;
    spawn->path_count = count;
    return points != NULL;
}

int32_t track_ticks(Fixed length, Fixed speed)
{
    return int_clamp(length / int_max(speed, 1), 1, RUN_TICK_LIMIT);
}

Fixed track_eased(Fixed length, int32_t tick, int32_t ticks)
{
    const int32_t ramp = int_min(RAMP_TICKS, ticks / 2);
    const int32_t left = ticks - tick;

    if (tick <= 0 || left <= 0)
        return tick <= 0 ? 0 : length;
    if (tick < ramp)
        return fixed_scale(length, tick * tick, 2 * ramp * (ticks - ramp));
    if (left < ramp)
        return length - fixed_scale(length, left * left, 2 * ramp * (ticks - ramp));
    return fixed_scale(length, 2 * tick - ramp, 2 * (ticks - ramp));
}

int32_t track_cycle_tick(uint32_t tick, int32_t period, int32_t phase)
{
    return (int32_t)((tick + (uint32_t)(period * phase / 100)) % (uint32_t)period);
}
