#include "content/font/font_files.h"

#include "content/pack_info.h"

static const char *const as_written[] = {"", NULL};

/* Two packs may give their fonts one name, so each is looked for in its own pack alone. */
static const char *find_pack_font(Loader *loader, Diagnostics *faults, const char *folder)
{
    Loader in_pack = {loader->arena, faults, .roots = {&folder, 1}};
    const char *info = loader_find(&in_pack, PACK_INFO_FILE, as_written);
    /* The file's other faults are reported where the pack is opened. */
    const char *name =
        info ? pack_info_load_file(loader->arena, &(Diagnostics){0}, info).font : NULL;
    const char *path = name ? loader_resolve(&in_pack, (Place){info, 0}, name) : NULL;

    for (int32_t i = 0; i < in_pack.dependency_count; i++)
        loader_depend(loader, in_pack.dependencies[i].path);
    return path;
}

static void add_pack_font(FontFiles *files, Loader *loader, const char *folder)
{
    Diagnostics faults = {0};
    const char *path = find_pack_font(loader, &faults, folder);

    if (path && files->pack_count == PACK_FONT_LIMIT)
        diag_error(&faults, (Place){path, 0},
                   "only the fonts of the last %d packs are used; use fewer packs at once",
                   PACK_FONT_LIMIT);
    else if (path && (files->packs[files->pack_count] = face_open(&faults, path)))
        files->pack_count++;
    diag_relay_as_warnings(loader->diag, &faults);
}

bool font_files_open(FontFiles *files, Loader *loader, const Roots *beneath)
{
    const char *own = loader_find(loader, OWN_FONT_FILE, as_written);
    const char *sheet = loader_find(loader, FONT_SHEET_FILE, as_written);
    const char *pattern = path_join(loader->arena, loader->roots.folders[0], FONT_SHEET_FILE);

    *files = (FontFiles){.own = own ? face_open(loader->diag, own) : NULL};
    if (sheet && !(own && pattern && path_is_same(sheet, pattern)))
        files->sheet = sheet;
    for (int32_t root = loader->roots.count - 1; root >= 0; root--)
        add_pack_font(files, loader, loader->roots.folders[root]);
    for (int32_t root = beneath ? beneath->count - 1 : -1; root >= 0; root--)
        add_pack_font(files, loader, beneath->folders[root]);
    return !own || files->own;
}

void font_files_close(FontFiles *files)
{
    face_close(files->own);
    for (int32_t i = 0; i < files->pack_count; i++)
        face_close(files->packs[i]);
    *files = (FontFiles){0};
}

const Face *font_files_find(const FontFiles *files, Span text)
{
    if (face_has(files->own, text))
        return files->own;
    for (int32_t i = 0; i < files->pack_count; i++) {
        if (face_has(files->packs[i], text))
            return files->packs[i];
    }
    return NULL;
}

int32_t font_sheet_cell(uint32_t character)
{
    enum { FIRST_SYMBOL = 0x80 };
    /* Left, up, right and down arrows, ellipsis, check mark, star and dash. */
    static const uint32_t symbols[] = {0x2190, 0x2191, 0x2192, 0x2193,
                                       0x2026, 0x2713, 0x2605, 0x2013};

    for (int32_t i = 0; i < COUNT_OF(symbols); i++)
        character = character == symbols[i] ? FIRST_SYMBOL + (uint32_t)i : character;
    if (character == 0x2018 || character == 0x2019)
        character = '\'';
    if (character == 0x201c || character == 0x201d)
        character = '"';
    return character >= ' ' && character < ' ' + FONT_SHEET_CELLS ? (int32_t)character - ' ' : -1;
}
