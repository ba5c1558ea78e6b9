#include "app/play/ghost_race.h"

#include "app/authoring/route_preview.h"
#include "app/save/progress.h"
#include "base/translate.h"

enum { SPLIT_TICKS = 3 * TICKS_PER_SECOND };

void ghost_race_load(GhostRace *race, Store *store, const Stage *stage)
{
    ghost_race_free(race);
    race->has_best = progress_load_ghost(store, stage, &race->best);
}

void ghost_race_free(GhostRace *race)
{
    replay_free(&race->best);
    race->has_best = false;
    race->shown_until = 0;
}

void ghost_race_split(GhostRace *race, const World *world)
{
    const Split *split = race->has_best ? replay_split(&race->best, world->saved.place) : NULL;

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

void ghost_race_draw_ghost(const GhostRace *race, const View *view, const Frame *frame)
{
    if (race->has_best && frame->now->tick <= replay_end_tick(&race->best))
        ghost_draw(view, frame, replay_ghost(&race->best, frame->before->tick),
                   replay_ghost(&race->best, frame->now->tick), COLOR_CYAN);
}

void ghost_race_draw_split(const GhostRace *race, const Ui *ui, const World *world)
{
    const int32_t hundredths = int_abs(race->lead) * 100 / TICKS_PER_SECOND;
    char seconds[24];

    if (world->tick >= race->shown_until || world->tick + SPLIT_TICKS < race->shown_until)
        return;
    (void)snprintf(seconds, sizeof seconds, "%d.%02d", hundredths / 100, hundredths % 100);

    /* Translators: {1} is the seconds between the player and their best run. */
    const char *text =
        race->lead >= 0 ? TR_FORMAT("{1} ahead", seconds) : TR_FORMAT("{1} behind", seconds);
    canvas_anchor(ui->canvas, 1, -1);
    font_draw(ui->canvas, &ui->medium, VIEW_WIDTH - 16, 66, ALIGN_RIGHT,
              race->lead >= 0 ? COLOR_GREEN : COLOR_PINK, text);
    canvas_look_at(ui->canvas, 0, 0);
}
