/* Measures any dynamically linked SDL2 game from outside, through LD_PRELOAD. It needs glibc.
 *
 * PROBE_OUT names a file to append figures to, and PROBE_LAUNCH is when the game was
 * started, in nanoseconds since the epoch. SIGUSR1 starts the sample, and SIGTERM reports and ends
 * the game. A frame's CPU time is that of every thread, from one present to the next. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SAMPLE_LIMIT = 16384 };

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void SDL_RenderPresent(void *renderer);
int SDL_PollEvent(void *event);

static double frame_ms[SAMPLE_LIMIT];
static long frames;
static double first_frame_ms, first_frame_cpu_ms, cpu_at_present, cpu_at_start, wall_at_start;
static const void *allocators[SAMPLE_LIMIT];
static atomic_long allocations;
static volatile sig_atomic_t must_start, must_stop;

static double now_ms(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void note_allocation(const void *caller)
{
    allocators[allocations++ % SAMPLE_LIMIT] = caller;
}

void *malloc(size_t size)
{
    note_allocation(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    note_allocation(__builtin_return_address(0));
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size)
{
    note_allocation(__builtin_return_address(0));
    return __libc_realloc(memory, size);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double peak_mib(void)
{
    char line[128];
    double kib = 0;
    FILE *status = fopen("/proc/self/status", "r");

    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, "VmHWM:", 6) == 0)
            kib = strtod(line + 6, NULL);
    }
    if (status)
        (void)fclose(status);
    return kib / 1024;
}

static void report_allocators(FILE *out, long count)
{
    for (long i = 0; i < count && i < SAMPLE_LIMIT; i++) {
        Dl_info place;

        (void)fprintf(out, "allocator %s\n", dladdr(allocators[i], &place) ? place.dli_fname : "?");
    }
}

static void report(void)
{
    const long allocated = allocations;
    const double seconds = (now_ms(CLOCK_MONOTONIC) - wall_at_start) / 1e3;
    const double cpu = now_ms(CLOCK_PROCESS_CPUTIME_ID) - cpu_at_start;
    const char *path = getenv("PROBE_OUT");
    FILE *out = path ? fopen(path, "a") : NULL;

    if (!out)
        return;
    qsort(frame_ms, (size_t)frames, sizeof *frame_ms, ascending);
    (void)fprintf(out,
                  "frame_ms=%.3f frame_ms_p99=%.3f fps=%.1f first_frame_ms=%.0f peak_mib=%.1f "
                  "first_frame_cpu_ms=%.0f cpu_percent=%.2f allocations=%ld\n",
                  frame_ms[frames / 2], frame_ms[frames * 99 / 100], (double)frames / seconds,
                  first_frame_ms, peak_mib(), first_frame_cpu_ms, cpu / seconds / 10, allocated);
    report_allocators(out, allocated);
    (void)fclose(out);
}

/* A paused game presents nothing, so these are looked at whenever it polls for events. */
static void obey_signals(void)
{
    if (must_start) {
        must_start = 0;
        frames = 0;
        allocations = 0;
        cpu_at_start = now_ms(CLOCK_PROCESS_CPUTIME_ID);
        wall_at_start = now_ms(CLOCK_MONOTONIC);
    }
    if (must_stop) {
        report();
        _exit(0);
    }
}

int SDL_PollEvent(void *event)
{
    static int (*real)(void *);

    if (!real)
        *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    obey_signals();
    return real(event);
}

void SDL_RenderPresent(void *renderer)
{
    static void (*real)(void *);
    const bool is_first = !real;

    if (is_first)
        *(void **)&real = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    real(renderer);

    const double cpu = now_ms(CLOCK_PROCESS_CPUTIME_ID);
    const char *launch = is_first ? getenv("PROBE_LAUNCH") : NULL;
    if (launch)
        first_frame_ms = now_ms(CLOCK_REALTIME) - strtod(launch, NULL) / 1e6;
    if (is_first) {
        first_frame_cpu_ms = cpu;
        (void)fputs("probe: first frame\n", stderr);
    }
    if (!is_first && frames < SAMPLE_LIMIT)
        frame_ms[frames++] = cpu - cpu_at_present;
    cpu_at_present = cpu;
}

static void note_signal(int number)
{
    must_start = number == SIGUSR1;
    must_stop = number == SIGTERM;
}

__attribute__((constructor)) static void listen_for_signals(void)
{
    (void)signal(SIGUSR1, note_signal);
    (void)signal(SIGTERM, note_signal);
}
