#include <jansson.h>

#include "base/table.h"
#include "cli/command.h"
#include "content/check/unused.h"

/* Frees it too. False if it is NULL. */
static bool print_line(json_t *line)
{
    if (!line)
        return false;
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(line);
    return true;
}

static bool print_level(const Invocation *call, const CampaignLevel *level)
{
    const char *path = text_as_utf8(call->arena, level->path);
    json_t *line =
        json_pack("{s:s, s:s, s:s, s:b, s:s}", "id", text_as_utf8(call->arena, level->id), "name",
                  text_as_utf8(call->arena, level->name), "path", path, "boss", level->boss, "role",
                  level_role_names[level->role]);

    if (!line)
        return diag_out_of_memory(call->diag, (Place){level->path, 0});
    if (path != level->path)
        diag_warning(call->diag, (Place){path, 0},
                     "the path is not UTF-8, so it is listed with \\x for some bytes; rename the "
                     "file or its folder");
    return print_line(line);
}

/* Only a map itself says what its exits open. */
static bool print_exits(const Invocation *call, const char *id)
{
    Stage stage;
    const bool is_loaded = invocation_load_stage(call, id, &stage) == EXIT_DONE;
    const Level *level = &stage.level;
    Table printed = {0};
    bool has_memory = true;

    for (int32_t i = 0; is_loaded && has_memory && i < level->spawn_count; i++) {
        const char *next = level->spawns[i].next;

        if (next && !table_find(&printed, next))
            has_memory = table_put(&printed, &stage.arena, next, NULL) &&
                         print_line(json_pack("{s:s, s:s}", "id", text_as_utf8(call->arena, id),
                                              "next", text_as_utf8(call->arena, next)));
    }
    stage_free(&stage);
    return is_loaded && (has_memory || diag_out_of_memory(call->diag, (Place){id, 0}));
}

static ExitStatus run_levels(const Invocation *call)
{
    Loader loader = invocation_loader(call);
    Campaign campaign;

    if (!campaign_load(&loader, &campaign) || !campaign_read_names(&loader, &campaign))
        return EXIT_FAILED;
    check_unused_maps(&loader, &campaign);
    for (int32_t i = 0; i < campaign.count; i++) {
        if (invocation_option(call, "--exits") ? !print_exits(call, campaign.levels[i].id)
                                               : !print_level(call, &campaign.levels[i]))
            return EXIT_FAILED;
    }
    return EXIT_DONE;
}

static const Option options[] = {
    {"--exits", NULL, "List instead each exit that opens another level", 0},
    {0},
};

const Command command_levels = {
    .name = "levels",
    .arguments = "",
    .help = "List the campaign's levels, as a line of JSON each",
    .options = options,
    .run = run_levels,
};
