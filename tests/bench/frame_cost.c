/* Plays a replay as fast as it can, drawing each tick into memory, and prints what that costs.
 *
 *     frame_cost REPLAY LEVEL [TICKS] */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "replay/playback.h"
#include "view/export/offscreen.h"
#include "view/hud.h"

/* Each frame counts at its quickest, since the rest of the machine can only slow it down. */
enum { PASSES = 15 };

typedef struct Bench {
    Replay replay;
    Stage stage;
    Offscreen *offscreen;
    World before, now;
    Events events;
} Bench;

static double cpu_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_frame(Bench *bench)
{
    const View *view = &bench->offscreen->view;
    const double began = cpu_ms();

    bench->now = bench->before;
    playback_step(&bench->replay, &bench->stage.level, &bench->now, &bench->events);

    const Frame frame = view_frame(view, &bench->before, &bench->now, 0.5F);
    view_draw_world(view, &frame);
    hud_draw(view, &frame);
    return cpu_ms() - began;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void play(Bench *bench, double *costs, int32_t ticks)
{
    playback_start(&bench->replay, &bench->stage.level, &bench->before);
    time_frame(
        bench); /* The very first also maps the canvas's memory, which is part of starting. */
    for (int32_t tick = 0; tick < ticks; tick++) {
        const double cost = time_frame(bench);

        costs[tick] = costs[tick] > 0 && costs[tick] < cost ? costs[tick] : cost;
        view_tick(&bench->offscreen->view, &bench->now, &bench->events, NULL);
        bench->before = bench->now;
    }
}

static void print_costs(double *costs, int32_t ticks)
{
    int32_t worst = 0;

    for (int32_t tick = 0; tick < ticks; tick++)
        worst = costs[tick] > costs[worst] ? tick : worst;
    qsort(costs, (size_t)ticks, sizeof *costs, ascending);
    printf("median_ms=%.3f worst_ms=%.3f worst_tick=%d ", costs[ticks / 2], costs[ticks - 1],
           worst + 1);
}

/* Each pass needs a view of its own, to draw the same frames. */
static bool open_offscreen(Bench *bench)
{
    offscreen_close(bench->offscreen);
    bench->offscreen = offscreen_open(&bench->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    return bench->offscreen != NULL;
}

static bool measure(Bench *bench, const char *level, int32_t ticks, Diagnostics *diag)
{
    const char *folders[] = {"assets"};
    const StageRequest request = {level, .rules = (Rules)bench->replay.rules, .roots = {folders, 1},
                                  .decode = image_decode, .layout_hash = bench->replay.layout_hash};
    const double began = cpu_ms();
    struct rusage usage;

    if (!stage_load(&bench->stage, &request, diag) || !open_offscreen(bench))
        return false;

    const double load_ms = cpu_ms() - began;
    double *costs = ARENA_NEW(&bench->stage.arena, double, ticks);
    if (!costs || ticks < 1)
        return false;
    play(bench, costs, ticks);
    getrusage(RUSAGE_SELF, &usage);
    for (int32_t pass = 1; pass < PASSES; pass++) {
        if (!open_offscreen(bench))
            return false;
        play(bench, costs, ticks);
    }
    print_costs(costs, ticks);
    printf("load_ms=%.0f peak_mib=%.1f\n", load_ms, (double)usage.ru_maxrss / 1024);
    return true;
}

int main(int count, char **arguments)
{
    Diagnostics diag = {.stream = stderr};
    Bench bench = {0};

    if (count < 3 || !replay_load(&bench.replay, &diag, arguments[1]))
        return EXIT_FAILURE;

    const int32_t most = count > 3 ? (int32_t)strtol(arguments[3], NULL, 10) : TICK_LIMIT;
    const bool measured = measure(&bench, arguments[2], int_min(most, bench.replay.ticks), &diag);
    offscreen_close(bench.offscreen);
    stage_free(&bench.stage);
    replay_free(&bench.replay);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
