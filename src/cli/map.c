/* `rotorfall map`: a picture of a whole level. */
#include <stdlib.h>

#include "cli/command.h"
#include "view/plain_map.h"

/* A plain picture needs only the map, so it can be of one that could not be played. */
static bool paint_plain(const Invocation *call, Pixels *pixels)
{
    Loader loader = invocation_loader(call);
    Campaign campaign;
    Blueprint blueprint;

    if (!campaign_load(&loader, &campaign))
        return false;

    const CampaignLevel *entry = campaign_find(&campaign, call->arguments[0]);

    return blueprint_load(&loader, entry ? entry->path : call->arguments[0], &blueprint) &&
           plain_map_paint(&blueprint, call->diag, pixels);
}

static ExitStatus run(const Invocation *call)
{
    Pixels pixels = {0};
    const bool is_saved = paint_plain(call, &pixels) &&
                          image_save_png(call->diag, invocation_option(call, "-o"), &pixels);

    free(pixels.colors);
    return is_saved ? EXIT_DONE : EXIT_FAILED;
}

static const Option options[] = {
    {"-o", "PNG", "Where to save the picture", true},
    {"--plain", NULL, "Only the map's own layers, at its own size, as Tiled would export them",
     true},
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
