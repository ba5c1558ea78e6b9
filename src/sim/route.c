#include "sim/route.h"

enum { RAMP_TICKS = 16, LENGTH_LIMIT = INT32_MAX / 2, RUN_TICK_LIMIT = 30000 };

static int32_t leg_count(const Spawn *spawn)
{
    return spawn->path ? spawn->path_count - !spawn->path_closed : 1;
}

static Point corner(const Spawn *spawn, Point offset, int32_t n)
{
    if (spawn->path)
        return spawn->path[n % spawn->path_count];
    return (Point){spawn->x + n * offset.x, spawn->y + n * offset.y};
}

static Fixed leg_length(Point from, Point to)
{
    const Fixed dx = to.x - from.x;
    const Fixed dy = to.y - from.y;

    return dx == 0 || dy == 0 ? int_abs(dx + dy) : fixed_length(dx, dy);
}

Fixed route_length(const Spawn *spawn, Point offset)
{
    Fixed length = 0;

    for (int32_t n = 0; n < leg_count(spawn); n++)
        length += int_min(leg_length(corner(spawn, offset, n), corner(spawn, offset, n + 1)),
                          LENGTH_LIMIT - length);
    return length;
}

Point route_walk(RouteWalk *walk, const Spawn *spawn, Point offset, Fixed distance)
{
    for (; walk->leg < leg_count(spawn); walk->leg++) {
        const Point from = corner(spawn, offset, walk->leg);
        const Point to = corner(spawn, offset, walk->leg + 1);
        const Fixed length = leg_length(from, to);
        const Fixed along = distance - walk->behind;

        if (along < length)
            return (Point){from.x + fixed_scale(to.x - from.x, along, length),
                           from.y + fixed_scale(to.y - from.y, along, length)};
        walk->behind += length;
    }
    return corner(spawn, offset, leg_count(spawn));
}

Point route_point(const Spawn *spawn, Point offset, Fixed distance)
{
    return route_walk(&(RouteWalk){0}, spawn, offset, distance);
}

int32_t route_ticks(Fixed length, Fixed speed)
{
    return int_clamp(length / int_max(speed, 1), 1, RUN_TICK_LIMIT);
}

Fixed route_eased(Fixed length, int32_t tick, int32_t ticks)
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

int32_t route_cycle_tick(uint32_t tick, int32_t period, int32_t phase)
{
    return (int32_t)((tick + (uint32_t)(period * phase / 100)) % (uint32_t)period);
}
