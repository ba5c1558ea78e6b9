#include "app/endless/sky_run.h"

#include "view/hud_layout.h"

Distance distance_of(const Replay *flight)
{
    return (Distance){flight_metres(flight), flight->assisted != 0};
}

const char *distance_text(char text[FILLED_TEXT_SIZE], Distance distance)
{
    /* Translators: a distance in metres. */
    const char *pattern = distance.is_assisted ? tr("{1} m assisted") : tr("{1} m");

    return text_fill(text, FILLED_TEXT_SIZE, pattern,
                     (const char *const[]){NUMBER_TEXT(distance.metres), NULL});
}

static FlightLog log_of(Store *store, const Stage *stage)
{
    return (FlightLog){store, stage->loader.roots, stage->sky.set};
}

void sky_run_begin(SkyRun *sky, GhostRace *race, Store *store, const Stage *stage)
{
    Replay best;

    *sky = (SkyRun){0};
    ghost_race_free(race);
    race->has_best = flights_load(log_of(store, stage), stage->sky.seed, &race->best);
    if (race->has_best)
        sky->course_best = distance_of(&race->best);
    if (flights_load(log_of(store, stage), ANY_SEED, &best))
        sky->best = distance_of(&best);
    replay_free(&best);
}

bool sky_run_has_fallen(const World *world)
{
    enum { LINGER_TICKS = 24 };

    /* A pack's tuning may respawn it sooner. */
    return world->deaths > 0 &&
           (world->status != STATUS_DEAD || world->robot.dead_ticks >= LINGER_TICKS);
}

static bool keep_if_best(FlightLog log, int32_t seed, const Replay *flight)
{
    Replay old;
    const bool is_best = !flights_load(log, seed, &old) || flight_beats(flight, &old);

    replay_free(&old);
    if (is_best)
        flights_save(log, seed, flight);
    return is_best;
}

void sky_run_end(SkyRun *sky, Store *store, const Run *run)
{
    if (sky->has_ended)
        return;
    sky->has_ended = true;
    sky->flown = distance_of(&run->replay);
    if (sky->flown.metres == 0)
        return;
    sky->beats_course_best =
        keep_if_best(log_of(store, run->stage), run->stage->sky.seed, &run->replay);
    sky->beats_best = keep_if_best(log_of(store, run->stage), ANY_SEED, &run->replay);
}

static void draw_mark(const View *view, const Frame *frame, int32_t metres, Color color,
                      const char *label)
{
    enum { DASH = 20, LABEL_ROOM = 200, LABEL_Y = 112 };
    const Area seen = canvas_area(view->canvas);
    const float x = pixels_of(frame->level->start.x) + (float)metres * CELL_PIXELS;

    if (metres == 0 || x < seen.x - LABEL_ROOM || x > seen.x + seen.width + LABEL_ROOM)
        return;
    canvas_fill(view->canvas, (Area){x - 9, seen.y, 18, seen.height}, color_faded(color, 0.2F));
    for (int32_t y = -DASH; y < frame->level->rows * CELL_PIXELS + DASH; y += 2 * DASH) {
        canvas_fill(view->canvas, (Area){x - 3, (float)y - 1, 6, DASH + 2}, COLOR_INK);
        canvas_fill(view->canvas, (Area){x - 2, (float)y, 4, DASH}, color);
    }
    if (!view->options.is_under_menu)
        ui_tab(&view->ui, x, seen.y + LABEL_Y, ALIGN_CENTRE, color, label);
}

void sky_run_draw_marks(const SkyRun *sky, const View *view, const Frame *frame)
{
    if (sky->course_best.metres != sky->best.metres)
        draw_mark(view, frame, sky->course_best.metres, COLOR_CYAN, tr("Best on this course"));
    draw_mark(view, frame, sky->best.metres, COLOR_GOLD, tr("Best of all"));
}

static bool has_just_passed(const Run *run, Distance mark)
{
    const Level *level = &run->stage->level;

    return mark.metres > 0 && sky_metres(level, run->before.robot.body.x) <= mark.metres &&
           sky_metres(level, run->now.robot.body.x) > mark.metres;
}

void sky_run_tick(const SkyRun *sky, const Run *run, Sound *sound)
{
    if (has_just_passed(run, sky->best))
        sound_play(sound, "medal", 0);
    else if (has_just_passed(run, sky->course_best))
        sound_play(sound, "checkpoint", 0);
}

void sky_run_draw_target(const SkyRun *sky, const View *view, const World *world)
{
    const int32_t metres = sky_metres(&view->stage->level, world->robot.body.x);
    const bool is_short = metres <= sky->course_best.metres && sky->course_best.metres > 0;
    const Distance target = is_short ? sky->course_best : sky->best;

    if (target.metres == 0 || view->options.is_under_menu)
        return;
    canvas_anchor(view->canvas, 1, -1);
    font_draw(view->canvas, &view->ui.small, VIEW_WIDTH - HUD_MARGIN - 6, HUD_HEIGHT + 14,
              ALIGN_RIGHT, metres > target.metres ? COLOR_GOLD : COLOR_WHITE,
              metres > target.metres ? tr("Furthest yet!")
                                     : TR_FORMAT("Best {1}", DISTANCE_TEXT(target)));
    canvas_look_at(view->canvas, 0, 0);
}
