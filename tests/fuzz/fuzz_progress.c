/* A saved slot. Its run under way is resumed in the zoo, and what is then saved must load. */
#include "app/save/progress.h"
#include "fuzz/fuzz.h"

/* The zoo as a campaign level, with the id and the layout that the seed names. */
static Stage zoo_in_a_campaign(void)
{
    static const CampaignLevel entry = {.id = "zoo", .name = "Zoo", .path = "assets/zoo.txt"};
    Stage stage = *fuzz_zoo();

    stage.entry = &entry;
    stage.level.layout_hash = 0;
    return stage;
}

static bool resume_and_save(Progress *progress)
{
    const Stage stage = zoo_in_a_campaign();
    bool assisted = false;
    const ReplayStart start = progress_resume(progress, &stage, &assisted);
    World world;

    world_resume(&world, &stage.level, &start.checkpoint, start.tick, start.deaths);
    fuzz_world(&world, &stage.level, 100);
    return world.tick % 2 == 0 ? progress_note(progress, &stage, &world, assisted)
                               : progress_finish(progress, &stage, &world, assisted);
}

void fuzz_one(Bytes input)
{
    const Roots roots = {(const char *const[]){"assets"}, 1};
    Diagnostics diag = {0};
    Progress progress;
    Store store;

    fuzz_write("slot1/campaign.json", input);
    store_open(&store, &diag, fuzz_folder());
    progress_open(&progress, &store, 0, roots);
    if (progress_summary(&progress).state == STORE_FOUND && resume_and_save(&progress)) {
        progress_close(&progress);
        diag = (Diagnostics){0};
        progress_open(&progress, &store, 0, roots);
        REQUIRE(diag.warnings == 0);
    }
    progress_close(&progress);
    store_close(&store);
    remove(path_join(fuzz_arena(), fuzz_folder(), "slot1/campaign.json.bak"));
    remove(path_join(fuzz_arena(), fuzz_folder(), "slot1/campaign.json.damaged-1"));
}
