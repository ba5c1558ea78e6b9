/* `rotorfall sheet`: what the game sees in a sprite sheet. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "view/export/contact_sheet.h"

static bool print_animation(const Animation *animation)
{
    const int64_t time = animation->duration;
    json_t *milliseconds = time % TIME_PER_MILLISECOND == 0
                               ? json_integer(time / TIME_PER_MILLISECOND)
                               : json_real((double)time / TIME_PER_MILLISECOND);
    json_t *line =
        json_pack("{s:s, s:i, s:o, s:b}", "name", animation->name, "frames", animation->step_count,
                  "ms", milliseconds, "loop", animation->end == ANIMATION_LOOP);
    if (!line)
        return false;
    json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(line);
    return true;
}

static bool print_animations(Diagnostics *diag, const Sheet *sheet)
{
    for (int32_t i = 0; i < sheet->set.count; i++) {
        if (!print_animation(&sheet->set.animations[i]))
            return diag_out_of_memory(diag, (Place){sheet->path, 0});
    }
    return true;
}

/* Once one animation has chained to another, `frame` counts the other's steps, so the line names
 * it. */
static void print_tick(const Sheet *sheet, int32_t asked, const Animator *animator, int32_t tick)
{
    const Rect rect = sheet->frames[animator->animation][animator->step].source;
    printf("{\"tick\":%d,\"frame\":%d,\"rect\":[%d,%d,%d,%d],\"finished\":%s", tick, animator->step,
           rect.x, rect.y, rect.width, rect.height, animator->finished ? "true" : "false");
    json_t *name = animator->animation == asked
                       ? NULL
                       : json_string(sheet->set.animations[animator->animation].name);
    if (name) {
        printf(",\"animation\":");
        json_dumpf(name, stdout, JSON_ENCODE_ANY);
        json_decref(name);
    }
    printf("}\n");
}

/* With a negative `ticks` it shows one cycle, and the tick that follows. */
static bool print_timeline(Diagnostics *diag, const Sheet *sheet, const char *name, int32_t ticks)
{
    const int32_t index = sheet_need_animation(diag, (Place){sheet->path, 0}, sheet, name);
    if (index < 0)
        return false;
    if (ticks < 0) {
        const int64_t cycle =
            (sheet->set.animations[index].duration + TIME_PER_TICK - 1) / TIME_PER_TICK;
        ticks = cycle < TICK_LIMIT ? (int32_t)cycle + 1 : TICK_LIMIT;
    }
    Animator animator = animator_start(index);
    for (int32_t tick = 0; tick < ticks && !ferror(stdout); tick++) {
        print_tick(sheet, index, &animator, tick);
        animator_advance(&animator, &sheet->set, TIME_PER_TICK, NULL);
    }
    return true;
}

static bool save_contact_sheet(Loader *loader, const Sheet *sheet, const char *path)
{
    const char *stem = path_stem(loader->arena, sheet->path);
    const int32_t kind = stem ? kind_find(stem) : -1;
    Pixels pixels;
    if (!contact_sheet_paint(loader, sheet, kind >= 0 ? kinds[kind]->box : (Box){0}, &pixels))
        return false;
    const bool saved = image_save_png(loader->diag, path, &pixels);
    free(pixels.colors);
    return saved;
}

static ExitStatus run_sheet(const Invocation *call)
{
    const char *animation = invocation_option(call, "--animation");
    const char *picture = invocation_option(call, "-o");
    int32_t ticks = -1;
    if (!invocation_integer(call, "--ticks", 0, TICK_LIMIT, &ticks))
        return EXIT_USAGE;
    if (ticks >= 0 && !animation)
        return invocation_misuse(call, "--ticks plays one animation; name it with --animation");

    Loader loader = invocation_loader(call);
    const char *file = call->arguments[0];
    loader.typed_path = file;
    const bool is_name = !strpbrk(file, "./\\") && !file_exists(file);
    const Sheet *sheet =
        is_name ? sheet_load_named(&loader, (Place){0}, file) : sheet_load(&loader, file);
    if (!sheet || (picture && !save_contact_sheet(&loader, sheet, picture)))
        return EXIT_FAILED;
    const bool printed = animation ? print_timeline(call->diag, sheet, animation, ticks)
                                   : print_animations(call->diag, sheet);
    return printed ? EXIT_DONE : EXIT_FAILED;
}

static const Option options[] = {
    {"-o", "PNG", "Draw a contact sheet, with the collision shapes and pivots", OPTION_OUTPUT},
    {"--animation", "NAME", "Print the frame that this animation shows on each tick", 0},
    {"--ticks", "N", "How many ticks to print (default: one cycle)", 0},
    {0}};

const Command command_sheet = {.name = "sheet",
                               .arguments = "FILE",
                               .help =
                                   "List the animations of a sheet, or of a sprite such as robot",
                               .least_arguments = 1,
                               .most_arguments = 1,
                               .options = options,
                               .run = run_sheet};
