#include <jansson.h>

#include "cli/command.h"
#include "content/check/unused.h"

static bool print_level(const Invocation *call, const CampaignLevel *level)
{
    const char *path = text_as_utf8(call->arena, level->path);
    json_t *line =
        json_pack("{s:s, s:s, s:s, s:b, s:s}", "id", text_as_utf8(call->arena, level->id), "name",
                  text_as_utf8(call->arena, level->name), "path", path, "boss", level->boss, "role",
                  level->extra ? "extra" : "main");

    if (!line)
        return diag_out_of_memory(call->diag, (Place){level->path, 0});
    if (path != level->path)
        diag_warning(call->diag, (Place){path, 0},
                     "the path is not UTF-8, so it is listed with \\x for some bytes; rename the "
                     "file or its folder");
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(line);
    return true;
}

static ExitStatus run_levels(const Invocation *call)
{
    Loader loader = invocation_loader(call);
    Campaign campaign;

    if (!campaign_load(&loader, &campaign) || !campaign_read_names(&loader, &campaign))
        return EXIT_FAILED;
    check_unused_maps(&loader, &campaign);
    for (int32_t i = 0; i < campaign.count; i++) {
        if (!print_level(call, &campaign.levels[i]))
            return EXIT_FAILED;
    }
    return EXIT_DONE;
}

const Command command_levels = {
    .name = "levels",
    .arguments = "",
    .help = "List the campaign's levels, as a line of JSON each",
    .run = run_levels,
};
