#include "app/play/demo.h"

#include "replay/playback.h"

enum { SECRET_MARGIN = 5 * CELL, FEWEST_TICKS = 5 * TICKS_PER_SECOND };

static bool is_secret(const Spawn *spawn)
{
    if (spawn->trigger)
        return spawn->text || spawn->trigger->fade != NO_FADE;
    return spawn->kind == KIND_CORE || spawn->kind == KIND_TALKER || spawn->kind == KIND_WARP ||
           spawn->next;
}

bool demo_is_near_secret(const World *world, const Level *level)
{
    const Box near = box_grown(world_view(world), SECRET_MARGIN, SECRET_MARGIN);

    for (int32_t i = 0; i < level->spawn_count; i++) {
        if (is_secret(&level->spawns[i]) && box_overlaps(near, level->spawns[i].area))
            return true;
    }
    return false;
}

void demo_find(Demo *demo, const Replay *replay, const Level *level)
{
    World world;
    int32_t flown = 0;
    int32_t most_flown = 0;

    playback_start(replay, level, &world);
    *demo = (Demo){world, replay_end_tick(replay)};

    World first = world;
    while (level->moves && !playback_is_over(replay, &world) && world.status == STATUS_PLAYING) {
        const bool was_near = demo_is_near_secret(&world, level);

        if (!was_near && flown > most_flown && world.tick - first.tick >= FEWEST_TICKS) {
            *demo = (Demo){first, world.tick};
            most_flown = flown;
        }
        playback_step(replay, level, &world, NULL);
        flown = was_near ? 0 : flown + world.robot.gliding;
        if (was_near)
            first = world;
    }
}
