/* Loads the level that a command line names. */
#include "cli/command.h"
#include "platform/outputs.h"

/* Faults in the list are not reported here, because stage_load reports them. */
static bool is_in_main_campaign(const Invocation *call, const char *level)
{
    Diagnostics quiet = {0};
    Loader loader = invocation_loader(call);
    Campaign campaign = {0};

    loader.diag = &quiet;
    if (!campaign_load(&loader, &campaign))
        return false;

    const CampaignLevel *entry = campaign_find(&campaign, level);
    return entry && entry->root == 0 && entry->role != ROLE_EXTRA;
}

static ExitStatus load(const Invocation *call, StageRequest request, Stage *stage)
{
    request.rules = call->rules;
    request.roots = call->roots;
    request.decode = image_decode;
    *stage = (Stage){0};
    if (call->rules == RULES_CLASSIC && is_in_main_campaign(call, request.level))
        return invocation_misuse(
            call,
            "the campaign's level %s is built for the standard jump and shots, and --rules classic "
            "is only for the level \"classic\", packs and map files",
            request.level);
    if (!stage_load(stage, &request, call->diag))
        return EXIT_FAILED;

    /* A ghost or a run under way may load any of these later. */
    for (int32_t i = 0; i < stage->retired.count; i++)
        outputs_note_input(stage->retired.items[i].path);
    return outputs_are_safe() ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus invocation_load_stage(const Invocation *call, const char *level, Stage *stage)
{
    return load(call, (StageRequest){.level = level, .is_typed = true}, stage);
}

ExitStatus invocation_load_layout(const Invocation *call, const char *level, uint64_t layout_hash,
                                  Stage *stage)
{
    const bool is_typed = invocation_option(call, "--level") != NULL;

    return load(call,
                (StageRequest){.level = level, .is_typed = is_typed, .layout_hash = layout_hash},
                stage);
}

ExitStatus invocation_start(const Invocation *call, const Stage *stage, Point *start)
{
    const Box bounds = level_bounds(&stage->level);

    *start = stage->level.start;
    if (!invocation_point(call, "--at", start))
        return EXIT_USAGE;
    if (invocation_option(call, "--at") &&
        !box_holds(box_grown(bounds, 1, PX(VIEW_HEIGHT)), start->x, start->y)) {
        diag_error(call->diag, (Place){stage->path, 0},
                   "--at %s is outside the level; give a point within its %d by %d pixels",
                   invocation_option(call, "--at"), fixed_floor(bounds.right),
                   fixed_floor(bounds.bottom));
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
