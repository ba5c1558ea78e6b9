/* Opens the game's window, visits every screen on a clock of its own, and saves a picture of each,
 * and then one of each moment of a replay that it is given. It takes the game's shared options.
 *
 *     tour shoot FOLDER [REPLAY:TICK]... [--moments-only] --window WxH --data-dir EMPTY */
#include <stdlib.h>
#include <string.h>

#include "app/flow.h"
#include "app/save/challenge_file.h"
#include "app/screens/title.h"
#include "app/screens/viewer.h"
#include "cli/command_line.h"
#include "cli/desktop.h"
#include "replay/playback.h"
#include "view/hud.h"

typedef struct Tour {
    const Invocation *call;
    App *app;
    int32_t taken;
} Tour;

/* A step of the tour. With a name, the screen that it leads to is pictured. */
typedef struct Stop {
    OutcomeKind outcome;
    const char *name;
} Stop;

static const Stop stops[] = {
    {OUTCOME_NONE, "title"},
    {OUTCOME_OPTIONS, "options"},
    {OUTCOME_ASSISTS, "assists"},
    {OUTCOME_DEVICES, "controls"},
    {OUTCOME_KEYBOARD, "keyboard"},
    {OUTCOME_PAD, "controller"},
    {OUTCOME_MAP_LEFT, NULL},
    {OUTCOME_CREDITS, "credits"},
    {OUTCOME_EXTRAS, "extras"},
    {OUTCOME_PLAY, "slots"},
    {OUTCOME_ERASE_CHOSEN, "question"},
    {OUTCOME_SLOT_CHOSEN, "story"},
    {OUTCOME_INTRO_SEEN, "play"},
    {OUTCOME_PAUSED, "pause"},
    {OUTCOME_BACK, NULL},
    {OUTCOME_LEVEL_WON, "results"},
    {OUTCOME_LEVEL_LEFT, "map"},
    {OUTCOME_WORKSHOP_CHOSEN, "workshop"},
    {OUTCOME_WORKSHOP_LEFT, NULL},
    {OUTCOME_REWARD_SEEN, "totals"},
    {OUTCOME_MAP_LEFT, NULL},
    {OUTCOME_SCHOOL_CHOSEN, NULL},
    {OUTCOME_SLOT_CHOSEN, "levels"},
    {OUTCOME_CHALLENGES, "challenges"},
    {OUTCOME_CHALLENGE_CHOSEN, "scoreboard"},
    {OUTCOME_NEW_RUN_CHOSEN, "fight-card"},
    {OUTCOME_RUN_PAUSED, "run-pause"},
};

/* SDL does not promise that a frame outlives its showing, but in software and on llvmpipe it does.
 * Reading it then takes in the bars and the stretching. */
static void save_window(Tour *tour, const char *name)
{
    const Invocation *call = tour->call;
    SDL_Renderer *renderer = tour->app->window.video.renderer;
    const char *path =
        arena_format(call->arena, "%s/%02d-%s.png", call->arguments[0], ++tour->taken, name);
    Pixels pixels = {0};

    SDL_GetRendererOutputSize(renderer, &pixels.width, &pixels.height);

    const size_t count = (size_t)pixels.width * (size_t)pixels.height;
    pixels.colors = malloc(sizeof(Color) * count);
    if (!path || !pixels.colors ||
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels.colors,
                             pixels.width * (int)sizeof(Color)) != 0) {
        diag_error(call->diag, (Place){0}, "cannot read the window (%s)", SDL_GetError());
    } else {
        for (size_t i = 0; i < count; i++)
            pixels.colors[i] |= UINT32_C(0xff000000);
        image_save_png(call->diag, path, &pixels);
    }
    free(pixels.colors);
}

/* Only one frame is drawn, since an emulated GPU is slow. */
static void picture_screen(Tour *tour, const char *name)
{
    enum { SETTLING_TICKS = 100 };
    App *app = tour->app;

    for (int32_t i = 0; i < SETTLING_TICKS; i++)
        stack_tick(app);
    window_begin_frame(&app->window);
    stack_draw(app, 1);
    window_end_frame(&app->window);
    save_window(tour, name);
}

/* A time against each boss opens the boss rush. */
static void open_boss_rush(App *app, Arena *arena)
{
    const char *name =
        challenge_file_name(arena, app->library.roots, 0, challenge_info[CHALLENGE_BOSS_RUSH].id);

    for (const CampaignLevel *level = NULL;
         name && (level = library_next(&app->library, level, false));) {
        Segment segment = {level->id, level->edition, .ticks = 60 * TICKS_PER_SECOND};

        if (level->boss)
            challenge_file_add(&app->store, name,
                               &(ChallengeRecords){.best_segments = {&segment, 1}});
    }
}

static void visit_screens(Tour *tour)
{
    App *app = tour->app;
    Replay replay = {0};

    open_boss_rush(app, tour->call->arena);
    stack_push(app, title_screen());
    for (int32_t i = 0; i < COUNT_OF(stops) && app->stack.count > 0; i++) {
        flow_follow(app, (ScreenOutcome){stops[i].outcome, .level = app->library.campaign.levels});
        stack_close_removed(app);
        if (stops[i].name)
            picture_screen(tour, stops[i].name);
    }
    if (replay_load(&replay, app->diag, "assets/title.replay") &&
        stack_reset(app, viewer_screen(app, &replay, replay.level)))
        picture_screen(tour, "viewer");
    stack_clear(app);
    stack_close_removed(app);
    replay_free(&replay);
}

/* As `rotorfall verify --screenshot` draws it. */
static void draw_moment(Tour *tour, View *view, const Replay *replay, int32_t ticks)
{
    const Level *level = &view->stage->level;
    World world;
    Events events;

    playback_start(replay, level, &world);
    for (int32_t i = 0; i < ticks && !playback_is_over(replay, &world); i++) {
        playback_step(replay, level, &world, &events);
        view_tick(view, &world, &events, NULL);
    }

    const Frame frame = view_frame(view, &world, &world, 1);
    window_begin_frame(&tour->app->window);
    view_draw_world(view, &frame);
    hud_draw(view, &frame);
    window_end_frame(&tour->app->window);
}

static void visit_moment(Tour *tour, const char *moment)
{
    const Invocation *call = tour->call;
    const size_t colon = strcspn(moment, ":");
    const char *path = arena_text(call->arena, moment, colon);
    const int32_t ticks = moment[colon] ? (int32_t)strtol(moment + colon + 1, NULL, 10) : 0;
    Replay replay = {0};
    Stage stage;
    View view = {0};

    if (!path || !replay_load(&replay, call->diag, path))
        return;
    if (invocation_load_layout(call, replay_find_level(&replay, call->arena, path),
                               replay.layout_hash, &stage) == EXIT_DONE &&
        view_open(&view, &tour->app->window.canvas, &stage, (ViewOptions){0})) {
        view.ui.prompts = &tour->app->prompts;
        draw_moment(tour, &view, &replay, ticks);
        save_window(tour, path_stem(call->arena, path));
    }
    view_close(&view);
    stage_free(&stage);
    replay_free(&replay);
}

/* The whole tour happens before the loop starts, which is then told to quit. */
static Screen *take_tour(App *app, const void *call)
{
    Tour tour = {call, app, 0};

    SDL_PumpEvents();
    if (!invocation_option(call, "--moments-only"))
        visit_screens(&tour);
    for (int32_t i = 1; i < tour.call->argument_count; i++)
        visit_moment(&tour, tour.call->arguments[i]);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return title_screen();
}

static ExitStatus run(const Invocation *call)
{
    const ExitStatus status = desktop_run(call, take_tour, call);

    return call->diag->errors > 0 ? EXIT_FAILED : status;
}

int main(int count, char **arguments)
{
    static const Option options[] = {{"--moments-only", NULL, "Skip the screens", 0}, {0}};
    static const Command shoot = {.name = "shoot",
                                  .arguments = "FOLDER [REPLAY:TICK]...",
                                  .help = "Save a picture of every screen",
                                  .least_arguments = 1,
                                  .most_arguments = INT32_MAX,
                                  .options = options,
                                  .run = run};
    Diagnostics diag = {.stream = stderr};
    const Program program = {(const Command *const[]){&shoot, NULL}, "shoot", "", stdout, &diag};

    return (int)command_line_run(&program, (const char *const *)arguments + (count > 0));
}
