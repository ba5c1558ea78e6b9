#include "sim/air/zone.h"

#include "sim/triggers.h"

bool zone_is_there(const World *world, const Level *level, const Spawn *zone)
{
    return !(zone->control && world_has_bit(world, zone->control->bit)) &&
           !spawn_is_waiting(world, level, zone);
}

static int64_t size_of(Box box)
{
    return (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

const Spawn *zone_at(const World *world, const Level *level, KindId kind, Point point)
{
    const Fixed y = int_clamp(point.y, 0, level_bounds(level).bottom - 1);
    const Spawn *found = NULL;

    for (int32_t i = 0; i < level->zone_count; i++) {
        const Spawn *zone = level->zones[i];

        if (zone->kind == kind && box_holds(zone->area, point.x, y) &&
            zone_is_there(world, level, zone) &&
            (!found || size_of(zone->area) < size_of(found->area)))
            found = zone;
    }
    return found;
}
