#include "app/play/ghost_race.h"

#include "app/authoring/route_preview.h"
#include "app/save/progress.h"
#include "base/translate.h"
#include "gfx/ribbon.h"
#include "replay/playback.h"

enum { SPLIT_TICKS = 3 * TICKS_PER_SECOND };

/* One from another map or other rules would fly through walls, or at another speed. */
static bool load_gold(Replay *gold, Store *store, const Stage *stage)
{
    Arena scratch = {0};
    Diagnostics errors = {0};
    const char *path = stage->times.gold > 0 ? stage_gold_ghost(stage, &scratch) : NULL;
    const bool is_loaded = path && file_exists(path) && replay_load(gold, &errors, path);

    store_relay(store, &errors);
    arena_free(&scratch);
    return is_loaded && playback_changes(gold, &stage->level) == 0;
}

/* NULL if there is none. */
static const Replay *replay_of(const GhostRace *race, Rival rival)
{
    if (rival == RIVAL_GOLD && race->has_gold)
        return &race->gold;
    return rival != RIVAL_NONE && race->has_best ? &race->best : NULL;
}

void ghost_race_load(GhostRace *race, Store *store, const Stage *stage)
{
    ghost_race_free(race);
    race->has_best = progress_load_ghost(store, stage, &race->best);
    race->has_gold = load_gold(&race->gold, store, stage);
}

void ghost_race_free(GhostRace *race)
{
    replay_free(&race->best);
    replay_free(&race->gold);
    race->has_best = race->has_gold = false;
    race->shown_until = 0;
}

void ghost_race_split(GhostRace *race, Rival rival, const World *world)
{
    const Replay *replay = replay_of(race, rival);
    const Split *split = replay ? replay_split(replay, world->saved.place) : NULL;

    if (!split)
        return;
    race->lead = (int32_t)split->tick - (int32_t)world->tick;
    race->shown_until = world->tick + SPLIT_TICKS;
}

void ghost_race_finish(const GhostRace *race, Store *store, const Stage *stage, const Replay *run)
{
    if (run->start.tick == 0 && !stage->is_retired &&
        (!race->has_best || progress_ghost_beats(run, &race->best)))
        progress_save_ghost(store, stage, run);
}

/* The gold ghost leaves a line, so that a player who has lost sight of it can still learn its way.
 */
static void draw_line_behind(const Replay *replay, const Canvas *canvas, uint32_t tick)
{
    enum { POINTS = 60, HEIGHT = 30 };
    RibbonPoint ribbon[POINTS];
    int32_t count = 0;

    for (uint32_t at = tick; count < POINTS && at >= REPLAY_PATH_TICKS && at <= tick; count++) {
        const Point feet = replay_ghost(replay, at).feet;
        const float left = 1 - (float)count / POINTS;

        ribbon[count] =
            (RibbonPoint){pixels_of(feet.x), pixels_of(feet.y) - HEIGHT, 2 + 2 * left, 0.8F * left};
        /* A warp draws no line. */
        if (count > 0 && SDL_fabsf(ribbon[count].x - ribbon[count - 1].x) +
                                 SDL_fabsf(ribbon[count].y - ribbon[count - 1].y) >
                             pixels_of(3 * CELL))
            break;
        at -= 1 + (at - 1) % REPLAY_PATH_TICKS;
    }
    ribbon_draw(canvas, ribbon, count, COLOR_GOLD);
}

void ghost_race_draw_ghost(const GhostRace *race, Rival rival, const View *view, const Frame *frame)
{
    const Replay *replay = replay_of(race, rival);

    if (!replay || frame->now->tick > replay_end_tick(replay))
        return;
    if (replay == &race->gold)
        draw_line_behind(replay, view->canvas, frame->before->tick);
    ghost_draw(view, frame, replay_ghost(replay, frame->before->tick),
               replay_ghost(replay, frame->now->tick),
               replay == &race->gold ? COLOR_GOLD : COLOR_CYAN);
}

void ghost_race_draw_split(const GhostRace *race, const Ui *ui, const World *world)
{
    const int32_t hundredths = int_abs(race->lead) * 100 / TICKS_PER_SECOND;
    char seconds[24];

    if (world->tick >= race->shown_until || world->tick + SPLIT_TICKS < race->shown_until)
        return;
    (void)snprintf(seconds, sizeof seconds, "%d.%02d", hundredths / 100, hundredths % 100);

    /* Translators: {1} is the seconds between the player and the ghost. */
    const char *text =
        race->lead >= 0 ? TR_FORMAT("{1} ahead", seconds) : TR_FORMAT("{1} behind", seconds);
    canvas_anchor(ui->canvas, 1, -1);
    font_draw(ui->canvas, &ui->medium, VIEW_WIDTH - 16, 66, ALIGN_RIGHT,
              race->lead >= 0 ? COLOR_GREEN : COLOR_PINK, text);
    canvas_look_at(ui->canvas, 0, 0);
}
