/* Checks one file: loads it as the game would, then looks for problems that play tolerates. */
#include <stdlib.h>
#include <string.h>

#include "content/check/checker.h"
#include "content/kind/names.h"
#include "content/language/catalog.h"
#include "content/pack_info.h"
#include "content/parse/po.h"
#include "content/stage.h"
#include "content/tiled/tileset.h"

enum { SOUND_FILE_LIMIT = 256 << 20, ROBOT_PICTURE_HEIGHT = 64 };

Loader check_loader(Checker *checker, Arena *arena)
{
    return (Loader){.arena = arena,
                    .diag = &checker->diag,
                    .roots = checker->roots,
                    .decode = checker->request->decode};
}

bool check_first_visit(Checker *checker, Table *table, const char *path)
{
    const char *real = path_real(&checker->arena, path);
    if (table_find(table, real ? real : path))
        return false;
    return table_put(table, &checker->arena, real ? real : path, NULL) ||
           diag_out_of_memory(&checker->diag, (Place){path, 0});
}

static void count(Checker *checker, Subject subject)
{
    checker->report.counts[subject] += !checker->in_background;
}

static void check_image(Checker *checker, const char *path)
{
    Image image = {.path = path};
    Pixels pixels;
    if (image_measure(&checker->diag, path, &image.width, &image.height) &&
        checker->request->decode(&checker->diag, &image, &pixels))
        free(pixels.colors);
}

/* Decoding a sound needs the mixer, so this checks only the file's signature. */
static void check_sound(Checker *checker, const char *path)
{
    Arena scratch = {0};
    Bytes bytes;
    if (file_read(&scratch, &checker->diag, path, SOUND_FILE_LIMIT, &bytes) &&
        strncmp(bytes.data, "OggS", 4) != 0 && strncmp(bytes.data, "RIFF", 4) != 0)
        diag_error(&checker->diag, (Place){path, 0},
                   "this is not an Ogg or a WAV file; export it again as one of those");
    arena_free(&scratch);
}

static void check_medium(Checker *checker, const char *path, Subject subject)
{
    if (checker->in_background || !check_first_visit(checker, &checker->decoded, path))
        return;
    count(checker, subject);
    if (subject == SUBJECT_IMAGE)
        check_image(checker, path);
    else if (subject == SUBJECT_FONT)
        check_font_file(&checker->diag, path);
    else
        check_sound(checker, path);
}

/* Loading reads only the headers of images, so those that it found are decoded now. */
static void check_media_used(Checker *checker, Loader *loader)
{
    for (int32_t i = 0; i < loader->dependency_count; i++) {
        const char *path = loader->dependencies[i].path;
        const Subject subject = check_subject_by_extension(path);
        if ((subject == SUBJECT_IMAGE || subject == SUBJECT_SOUND) && file_exists(path))
            check_medium(checker, path, subject);
    }
}

void check_level(Checker *checker, const char *level)
{
    const StageRequest request = {.level = level,
                                  .rules = checker->request->rules,
                                  .roots = checker->roots,
                                  .decode = checker->request->decode,
                                  .strict = true};
    Stage stage;
    count(checker, SUBJECT_LEVEL);
    if (stage_load(&stage, &request, &checker->diag)) {
        check_retired(checker, &stage);
        check_level_text(checker, &stage);
        check_exits(checker, &stage);
        check_pools(&checker->diag, stage.path, &stage.level);
        /* It is slow, and neither the game's maps under a pack nor retired ones can be edited. */
        if (!checker->request->skips_play && !checker->in_background &&
            !retired_former_path(&checker->arena, stage.path))
            check_respawns(&checker->diag, &stage);
    }
    check_media_used(checker, &stage.loader);
    stage_free(&stage);
    check_flush(checker);
}

/* A sheet of no kind, such as `effects`, has no list of required animations. So a pack's copy must
 * have every animation that the game's copy has. */
static void check_replacement(const Loader *loader, const Sheet *sheet, const char *name)
{
    Diagnostics unheard = {0};
    Loader game = {.arena = loader->arena,
                   .diag = &unheard,
                   .roots = {loader->roots.folders, 1},
                   .decode = loader->decode};
    const Sheet *original = sheet_load_named(&game, (Place){0}, name);
    for (int32_t i = 0; original && i < original->set.count; i++) {
        const char *needed = original->set.animations[i].name;
        if (animation_find(&sheet->set, needed) < 0)
            diag_error(loader->diag, (Place){sheet->path, 0},
                       "the animation \"%s\" is missing; add it, as the game's own %s sheet has it",
                       needed, name);
    }
}

/* A robot that is drawn at another pixel size is easily exported without its scale. */
static void check_robot_size(Diagnostics *diag, const Sheet *sheet)
{
    const Kind *robot = kinds[KIND_ROBOT];
    const SheetFrame *frame = sheet->frames[animation_find(&sheet->set, robot->animations[0])];
    const int32_t usual = fixed_floor(robot->box.bottom - robot->box.top);
    const int32_t height = (int32_t)frame->height;

    if (3 * height < 2 * usual || height > 4 * usual)
        diag_warning(
            diag, (Place){sheet->path, 0},
            "the robot is drawn %d px tall in the world, where its usual shape is %d; give "
            "the sheet a scale of about %.2g, which in Aseprite is a layer's user data",
            height, usual, frame->source.height / (double)ROBOT_PICTURE_HEIGHT);
}

static void check_sheet(const Checker *checker, Loader *loader, const char *path)
{
    const char *name = path_stem(loader->arena, path);
    const char *folder = path_folder(loader->arena, path);
    if (!name || !folder) {
        diag_out_of_memory(loader->diag, (Place){path, 0});
        return;
    }
    const int32_t kind = kind_find(name);
    /* Play passes over a pack's image that does not suit the game's sheet of a later kind. */
    if (checker->in_background && kind >= RELEASE_1_KIND_COUNT) {
        sheet_load_for_kind(loader, (Place){path, 0}, kinds[kind]);
        return;
    }
    const Sheet *sheet = sheet_load_as(loader, path, sheet_reserved_for(name));
    if (sheet && kind >= RELEASE_1_KIND_COUNT)
        sheet_suits(loader->diag, sheet, kinds[kind]);
    if (sheet && kind == KIND_ROBOT)
        check_robot_size(loader->diag, sheet);
    if (sheet && kind < 0 && !kind_file_path(loader, name) &&
        text_equal(path_name(folder), "sprites"))
        check_replacement(loader, sheet, name);
}

static void check_tileset(Loader *loader, const char *path)
{
    const XmlNode *root = document_load(loader, loader->arena, path, "tileset");
    Tileset tileset;
    if (!root || !tileset_read(loader, loader->arena, root, &tileset))
        return;
    for (int32_t i = 0; i < tileset.entry_count && !tileset.image; i++)
        tileset_picture(loader, &tileset, tileset.entries[i].id, &(Tile){0});
}

static void check_backdrop(Loader *loader, const char *path)
{
    const Place place = {path, 0};
    Backdrop backdrop;
    backdrop_load(loader, path, &backdrop);
    const Sheet *effects = backdrop.motes ? sheet_load_named(loader, place, "effects") : NULL;
    if (effects)
        sheet_need_animation(loader->diag, place, effects, backdrop.motes);
}

static void check_list(Checker *checker, Loader *loader, const char *path)
{
    Campaign campaign;
    /* Only what this list names counts as its media, so the lists under it get their own loader. */
    Loader lists = check_loader(checker, loader->arena);
    const bool is_sound = campaign_load_file(&lists, path, &campaign);
    for (int32_t i = 0; i < campaign.count; i++) {
        const CampaignLevel *level = &campaign.levels[i];
        if (level->list != path)
            continue;
        check_campaign_text(checker, path, level);
        if (file_exists(level->path) && check_first_visit(checker, &checker->visited, level->path))
            check_level(checker, level->path);
    }
    check_listed_files(loader, &campaign, path);
    if (is_sound && !checker->in_background)
        check_levels_can_open(checker, &campaign, path);
}

static void check_pack_info(Checker *checker, const Loader *loader, const char *path)
{
    const PackInfo info = pack_info_load_file(loader->arena, loader->diag, path);
    check_pack_text(checker, path, &info);
}

static void check_translation(Checker *checker, Loader *loader, const char *path)
{
    Loader quiet = {loader->arena, &(Diagnostics){0}, .roots = loader->roots};
    const PoFile file = po_load(&quiet, loader->arena, path);

    catalog_load_file(loader, path, &(Table){0});
    for (int32_t i = 0; i < file.count; i++)
        check_text(checker, (Place){path, file.entries[i].line}, "this translation",
                   file.entries[i].text);
}

static void check_data(Checker *checker, Loader *loader, const char *path, Subject subject)
{
    const int32_t *figures[KIND_COUNT];
    if (subject == SUBJECT_SHEET)
        check_sheet(checker, loader, path);
    else if (subject == SUBJECT_KIND)
        check_kind(checker, loader, path);
    else if (subject == SUBJECT_TILESET)
        check_tileset(loader, path);
    else if (subject == SUBJECT_TEMPLATE)
        document_load(loader, loader->arena, path, "template");
    else if (subject == SUBJECT_BACKDROP)
        check_backdrop(loader, path);
    else if (subject == SUBJECT_CAMPAIGN)
        check_list(checker, loader, path);
    else if (subject == SUBJECT_PACK_INFO)
        check_pack_info(checker, loader, path);
    else if (subject == SUBJECT_TRANSLATION && !checker->in_background)
        check_translation(checker, loader, path);
    else if (subject == SUBJECT_TUNING && tuning_check_file(loader, path) &&
             tuning_load(loader, RULES_STANDARD, figures))
        check_tuned_kinds(checker, loader);
    count(checker, subject);
    check_media_used(checker, loader);
}

void check_file(Checker *checker, const char *path, bool was_named)
{
    if (!check_first_visit(checker, &checker->visited, path))
        return;
    Arena arena = {0};
    Loader loader = check_loader(checker, &arena);
    const int32_t errors = loader.diag->errors;
    const Subject subject = check_subject(&loader, path);
    const bool is_broken = loader.diag->errors > errors;

    if (subject == SUBJECT_LEVEL)
        check_level(checker, path);
    else if (subject == SUBJECT_IMAGE || subject == SUBJECT_SOUND || subject == SUBJECT_FONT)
        check_medium(checker, path, subject);
    else if (subject != SUBJECT_OTHER || is_broken)
        check_data(checker, &loader, path, subject);
    else if (was_named)
        diag_error(&checker->diag, (Place){path, 0},
                   "this is no file that the game reads; give a map, a tileset, a sheet, a kind, a "
                   "backdrop, tuning, a campaign list, a translation, an image or a pack's folder");
    arena_free(&arena);
    check_flush(checker);
}
