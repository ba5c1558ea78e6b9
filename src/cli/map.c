/* `rotorfall map`: a picture of a whole level. */
#include <stdlib.h>

#include "cli/command.h"
#include "content/map_file.h"
#include "view/export/overview.h"
#include "view/export/plain_map.h"

/* A plain picture needs only the map, so it also works for a level that cannot be played. */
static bool paint_plain(const Invocation *call, Pixels *pixels)
{
    Loader loader = invocation_loader(call);
    Campaign campaign;
    Blueprint blueprint;

    if (!campaign_load(&loader, &campaign))
        return false;

    const CampaignLevel *entry = campaign_find(&campaign, call->arguments[0]);

    return map_file_load(&loader, entry ? entry->path : call->arguments[0], &blueprint) &&
           plain_map_paint(&blueprint, call->diag, pixels);
}

static ExitStatus paint_level(const Invocation *call, Pixels *pixels)
{
    Stage stage;
    ExitStatus status = invocation_load_stage(call, call->arguments[0], &stage);

    if (status == EXIT_DONE) {
        World world;
        float scale = 1;

        world_start(&world, &stage.level, stage.level.start);
        if (!overview_paint(&stage, &world, call->diag, pixels, &scale))
            status = EXIT_FAILED;
    }
    stage_free(&stage);
    return status;
}

static ExitStatus run(const Invocation *call)
{
    Pixels pixels = {0};
    ExitStatus status = EXIT_FAILED;

    if (!invocation_option(call, "--plain"))
        status = paint_level(call, &pixels);
    else if (paint_plain(call, &pixels))
        status = EXIT_DONE;
    if (status == EXIT_DONE && !image_save_png(call->diag, invocation_option(call, "-o"), &pixels))
        status = EXIT_FAILED;
    free(pixels.colors);
    return status;
}

static const Option options[] = {
    {"-o", "PNG", "Where to save the picture", OPTION_REQUIRED | OPTION_OUTPUT},
    {"--plain", NULL, "Only the map's own layers, at its own size, as Tiled would export them", 0},
    {0},
};

const Command command_map = {
    .name = "map",
    .arguments = "LEVEL",
    .help = "Picture a whole level",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
