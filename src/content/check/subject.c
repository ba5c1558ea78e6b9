/* Identifies a file's type. Maps, sheets and the rest share the extensions .xml and .json. */
#include "content/check/checker.h"
#include "content/kind/names.h"
#include "content/pack_info.h"
#include "content/parse/json.h"
#include "content/parse/xml.h"

typedef struct Clue {
    const char *text;
    Subject subject;
} Clue;

static const Clue extensions[] = {
    {".tmx", SUBJECT_LEVEL},   {".tmj", SUBJECT_LEVEL},   {".txt", SUBJECT_LEVEL},
    {".tsx", SUBJECT_TILESET}, {".tsj", SUBJECT_TILESET}, {".tx", SUBJECT_TEMPLATE},
    {".tj", SUBJECT_TEMPLATE}, {".png", SUBJECT_IMAGE},   {".gif", SUBJECT_IMAGE},
    {".jpg", SUBJECT_IMAGE},   {".jpeg", SUBJECT_IMAGE},  {".bmp", SUBJECT_IMAGE},
    {".ogg", SUBJECT_SOUND},   {".wav", SUBJECT_SOUND},   {".ttf", SUBJECT_FONT},
    {".otf", SUBJECT_FONT},    {".ttc", SUBJECT_FONT},    {".po", SUBJECT_TRANSLATION}};

static const Clue names[] = {{"tuning.json", SUBJECT_TUNING},
                             {"tuning-classic.json", SUBJECT_TUNING},
                             {"campaign.json", SUBJECT_CAMPAIGN}};

static const Clue xml_roots[] = {{"animations", SUBJECT_SHEET},
                                 {"map", SUBJECT_LEVEL},
                                 {"tileset", SUBJECT_TILESET},
                                 {"template", SUBJECT_TEMPLATE}};

/* The first match wins. The order matters, because a map also has `layers` and `tilewidth`. */
static const Clue json_keys[] = {{"frames", SUBJECT_SHEET},    {"meta", SUBJECT_SHEET},
                                 {"tilesets", SUBJECT_LEVEL},  {"orientation", SUBJECT_LEVEL},
                                 {"object", SUBJECT_TEMPLATE}, {"tilewidth", SUBJECT_TILESET},
                                 {"levels", SUBJECT_CAMPAIGN}, {"layers", SUBJECT_BACKDROP}};

/* The game reads any file in these folders as that type, whatever its contents. */
static const Clue folders[] = {{"sprites", SUBJECT_SHEET}, {"backdrops", SUBJECT_BACKDROP}};

static Subject match(const Clue *clues, int32_t count, const char *text)
{
    for (int32_t i = 0; i < count && text; i++) {
        if (text_equal_any_case(clues[i].text, text))
            return clues[i].subject;
    }
    return SUBJECT_OTHER;
}

static Subject xml_subject(Loader *loader, const char *path)
{
    Arena scratch = {0};
    const XmlNode *root = xml_load(loader, &scratch, path);
    const Subject subject = match(xml_roots, COUNT_OF(xml_roots), root ? root->name : NULL);
    arena_free(&scratch);
    return subject;
}

static Subject json_subject(Loader *loader, const char *path)
{
    json_t *root = json_file_load(loader, path);
    Subject subject = SUBJECT_OTHER;
    for (int32_t i = 0; i < COUNT_OF(json_keys) && subject == SUBJECT_OTHER; i++) {
        if (json_object_get(root, json_keys[i].text))
            subject = json_keys[i].subject;
    }
    for (int32_t id = 0; id < KIND_COUNT && subject == SUBJECT_OTHER; id++) {
        if (json_object_get(root, kinds[id]->name))
            subject = SUBJECT_TUNING;
    }
    json_decref(root);
    return subject;
}

Subject check_subject_by_extension(const char *path)
{
    for (int32_t i = 0; i < COUNT_OF(extensions); i++) {
        if (path_has_extension(path, extensions[i].text))
            return extensions[i].subject;
    }
    return SUBJECT_OTHER;
}

/* Only the one at the top of a pack is read. Elsewhere the name may be a map's or a sheet's. */
static bool is_pack_info(const Loader *loader, const char *path)
{
    if (!text_equal_any_case(path_name(path), PACK_INFO_FILE))
        return false;
    for (int32_t root = 0; root < loader->roots.count; root++) {
        if (path_is_same(path_folder(loader->arena, path), loader->roots.folders[root]))
            return true;
    }
    return false;
}

Subject check_subject(Loader *loader, const char *path)
{
    const bool is_xml = path_has_extension(path, ".xml");
    if (!is_xml && !path_has_extension(path, ".json"))
        return check_subject_by_extension(path);

    if (is_pack_info(loader, path))
        return SUBJECT_PACK_INFO;

    const char *folder = path_folder(loader->arena, path);
    const char *absolute = folder ? path_absolute(loader->arena, folder) : NULL;
    const bool is_in_kinds =
        !is_xml && absolute && text_equal_any_case(path_name(absolute), "kinds");
    if (is_in_kinds && !kind_file_is_something_else(loader, path))
        return SUBJECT_KIND;

    Subject subject = match(names, COUNT_OF(names), path_name(path));
    if (subject == SUBJECT_OTHER)
        subject = is_xml ? xml_subject(loader, path) : json_subject(loader, path);
    if (subject != SUBJECT_OTHER)
        return subject;
    return is_in_kinds ? SUBJECT_KIND
                       : match(folders, COUNT_OF(folders), folder ? path_name(folder) : NULL);
}
