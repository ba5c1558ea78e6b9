/* Checking that a map in a retired folder can be found, and needs to be there. */
#include "content/retired.h"
#include "content/check/checker.h"

static bool is_still_current(Checker *checker, const RetiredMap *map, uint64_t layout_hash)
{
    const StageRequest request = {.level = map->id,
                                  .rules = checker->request->rules,
                                  .roots = {checker->roots.folders, map->root + 1},
                                  .decode = checker->request->decode};
    Diagnostics quiet = {0};
    Stage current;
    const bool is_same =
        stage_load(&current, &request, &quiet) && current.level.layout_hash == layout_hash;
    stage_free(&current);
    return is_same;
}

void check_retired(Checker *checker, const Stage *stage)
{
    const Place place = {stage->path, 0};
    const RetiredMaps maps = stage->campaign.retired;
    if (checker->in_background || stage->entry ||
        !retired_former_path(&checker->arena, stage->path))
        return;

    if (retired_release_of(stage->path) == 0)
        diag_warning(&checker->diag, place,
                     "no replay or save will find this retired map; name it ID-N, after its "
                     "level's id and its release, as in 1-2-1.tmx");
    for (int32_t i = 0; i < maps.count; i++) {
        if (path_is_same(maps.items[i].path, stage->path) &&
            is_still_current(checker, &maps.items[i], stage->level.layout_hash))
            diag_warning(&checker->diag, place,
                         "level \"%s\" still has this layout, yet its times will be shown as old; "
                         "retire a map only when its terrain or objects change",
                         maps.items[i].id);
    }
}
