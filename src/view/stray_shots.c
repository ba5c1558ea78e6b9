#include "view/stray_shots.h"

#include "sim/ground.h"
#include "sim/shots.h"

enum { SPRITE_REACH = PX(24) }; /* From a shot's centre to the end of its picture. */

static Shot moved(Shot shot)
{
    shot.x += shot.vx;
    shot.y += shot.vy;
    return shot;
}

static Box box_of_shot(const Shot *shot, bool is_enemys)
{
    return is_enemys ? enemy_shot_box(shot) : shot_box(shot);
}

/* Takes over those that the tick ended for leaving the playfield, as they were before it. */
static void adopt(StrayShots *strays, const Shots *shots, bool is_enemys)
{
    for (int32_t i = 0; i < shots->count && strays->count < STRAY_LIMIT; i++) {
        const Shot next = moved(shots->items[i]);

        if (!box_overlaps(box_of_shot(&next, is_enemys), strays->playfield))
            strays->items[strays->count++] =
                (StrayShot){shots->items[i], is_enemys, STRAY_FADE_TICKS};
    }
}

/* Returns whether it flies on. */
static bool fly(StrayShot *stray, const World *world, const Level *level, Box picture,
                Events *sparks)
{
    const Shot shot = stray->shot = moved(stray->shot);
    const Box box = box_of_shot(&shot, stray->is_enemys);

    if (!box_holds(box_grown(picture, SPRITE_REACH, SPRITE_REACH), shot.x, shot.y))
        return false;
    if (ground_obstacle_top(world, level, box) != NO_SURFACE) {
        if (sparks->count < COUNT_OF(sparks->items))
            sparks->items[sparks->count++] = (Event){
                .type = EVENT_SHOT_WALL, .x = shot.x - shot.vx / 2, .y = shot.y - shot.vy / 2};
        return false;
    }
    if (stray->strength < STRAY_FADE_TICKS || box_holds(world_view(world), shot.x, shot.y))
        stray->strength--;
    return stray->strength > 0;
}

void stray_shots_tick(StrayShots *strays, const World *world, const Level *level, Box picture,
                      Events *sparks)
{
    int32_t kept = 0;

    /* After a rewind or a seek, or in a standstill, the shots that were seen belong to another
     * time. */
    if (world->tick == strays->tick + 1 && !world->is_still) {
        adopt(strays, &strays->shots, false);
        adopt(strays, &strays->enemy_shots, true);
    } else {
        strays->count = 0;
    }
    for (int32_t i = 0; i < strays->count; i++) {
        if (fly(&strays->items[i], world, level, picture, sparks))
            strays->items[kept++] = strays->items[i];
    }
    strays->count = kept;
    strays->tick = world->tick;
    strays->playfield = world_view(world);
    strays->shots = world->shots;
    strays->enemy_shots = world->enemy_shots;
}
