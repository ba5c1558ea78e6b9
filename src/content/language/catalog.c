#include "content/language/catalog.h"

#include <stdlib.h>

#include "content/language/placeholder.h"
#include "content/language/pseudo.h"
#include "content/parse/po.h"

/* Reading a file ------------------------------------------------------------------------------- */

static const char *key_of(Arena *arena, const PoEntry *entry)
{
    return entry->context ? arena_format(arena, "%s" CONTEXT_END "%s", entry->context, entry->id)
                          : entry->id;
}

/* Each placeholder in `text`, as a key. */
static Table placeholders_of(Arena *arena, const char *text)
{
    Table found = {0};

    for (const char *at = text; (at = strchr(at, '{')); at++) {
        const char *name = arena_text(arena, at, placeholder_length(at));

        if (name && *name)
            table_put(&found, arena, name, NULL);
    }
    return found;
}

/* A placeholder that is not among `others`, or NULL. */
static const char *first_absent(const Table *placeholders, const Table *others)
{
    for (size_t i = 0; i < placeholders->capacity; i++) {
        const char *name = placeholders->entries[i].key;

        if (name && !table_find(others, name))
            return name;
    }
    return NULL;
}

static bool check_placeholders(Diagnostics *diag, Place place, const PoEntry *entry)
{
    Arena scratch = {0};
    const Table wanted = placeholders_of(&scratch, entry->id);
    const Table given = placeholders_of(&scratch, entry->text);
    const char *lost = first_absent(&wanted, &given);
    const char *added = first_absent(&given, &wanted);

    if (lost)
        diag_error(diag, place, "the translation lacks %s; copy it from the msgid as it is", lost);
    else if (added)
        diag_error(diag, place, "the translation has %s, and its msgid does not; remove it", added);
    arena_free(&scratch);
    return !lost && !added;
}

static bool is_usable(Diagnostics *diag, Place place, const PoEntry *entry)
{
    if (entry->has_plural)
        diag_warning(diag, place,
                     "an entry with plural forms is never used; give it one msgid and one msgstr");
    return !entry->has_plural && !entry->is_fuzzy && *entry->text &&
           check_placeholders(diag, place, entry);
}

static void add(Loader *loader, Table *translations, const char *key, const char *text)
{
    if (!key || !text || !table_put(translations, loader->arena, key, text))
        diag_out_of_memory(loader->diag, (Place){0});
}

void catalog_load_file(Loader *loader, const char *path, Table *translations)
{
    Arena scratch = {0};
    const PoFile file = po_load(loader, &scratch, path);
    Table seen = {0};
    Place fuzzy = {path, 0};
    int32_t fuzzy_count = 0;

    for (int32_t i = 0; i < file.count; i++) {
        const PoEntry *entry = &file.entries[i];
        const Place place = {path, entry->line};
        const char *key = key_of(&scratch, entry);
        const TableEntry *twin = key ? table_find(&seen, key) : NULL;

        if (twin)
            diag_error(loader->diag, place, "this msgid is also on line %d; keep one of them",
                       ((const PoEntry *)twin->value)->line);
        else if (!key || !table_put(&seen, &scratch, key, entry))
            diag_out_of_memory(loader->diag, place);
        else if (is_usable(loader->diag, place, entry))
            add(loader, translations, key,
                arena_text(loader->arena, entry->text, strlen(entry->text)));
        if (entry->is_fuzzy && *entry->text && fuzzy_count++ == 0)
            fuzzy = place;
    }
    if (fuzzy_count > 0)
        diag_warning(loader->diag, fuzzy,
                     "fuzzy entries are not used, and this is the first of %d; review each, and "
                     "clear its \"fuzzy\" or \"Needs work\" mark",
                     fuzzy_count);
    arena_free(&scratch);
}

static void load_as_pseudo(Loader *loader, const char *path, Table *translations)
{
    Arena scratch = {0};
    const PoFile file = po_load(loader, &scratch, path);

    for (int32_t i = 0; i < file.count; i++)
        add(loader, translations, key_of(&scratch, &file.entries[i]),
            pseudo_translate(loader->arena, file.entries[i].id));
    arena_free(&scratch);
}

/* Finding files -------------------------------------------------------------------------------- */

typedef struct Paths {
    const char **items;
    int32_t count;
} Paths;

/* The files with this extension in each root's languages folder, from the lowest root up. */
static Paths find_files(Loader *loader, const char *extension)
{
    Arena *arena = loader->arena;
    Paths paths = {0};

    for (int32_t root = 0; root < loader->roots.count; root++) {
        const char *folder = path_join(arena, loader->roots.folders[root], LANGUAGES_FOLDER);
        const char **name =
            folder && loader_depend(loader, folder) ? folder_list(arena, folder) : NULL;

        for (; name && *name; name++) {
            if (!path_has_extension(*name, extension))
                continue;

            const char *path = path_join(arena, folder, *name);
            paths.items = arena_grow(arena, paths.items, (size_t)paths.count, sizeof path);
            if (!path || !paths.items) {
                diag_out_of_memory(loader->diag, (Place){folder, 0});
                return (Paths){0};
            }
            paths.items[paths.count++] = path;
        }
    }
    return paths;
}

LanguageCode catalog_code_of(const char *path)
{
    const char *name = path_name(path);
    const size_t length = strcspn(name, ".:");
    char stem[LANGUAGE_CODE_SIZE] = "";

    if (length < sizeof stem && text_equal_any_case(name + length, ".po"))
        memcpy(stem, name, length);
    return language_code(text_equal_any_case(stem, PSEUDO_CODE) ? "" : stem);
}

static int compare_codes(const void *a, const void *b)
{
    return strcmp(((const LanguageCode *)a)->text, ((const LanguageCode *)b)->text);
}

Languages catalog_list(Loader *loader)
{
    const Paths paths = find_files(loader, ".po");
    LanguageCode *codes = ARENA_NEW(loader->arena, LanguageCode, paths.count + 1);
    Languages languages = {codes, 0};

    if (!codes) {
        diag_out_of_memory(loader->diag, (Place){0});
        return languages;
    }
    for (int32_t i = 0; i < paths.count; i++)
        codes[i] = catalog_code_of(paths.items[i]);
    codes[paths.count] = (LanguageCode){ENGLISH_CODE};
    qsort(codes, (size_t)paths.count + 1, sizeof *codes, compare_codes);
    for (int32_t i = 0; i <= paths.count; i++) {
        if (*codes[i].text && (i == paths.count || compare_codes(&codes[i], &codes[i + 1]) != 0))
            codes[languages.count++] = codes[i];
    }
    return languages;
}

LanguageCode catalog_choose(Languages languages, const char *wanted)
{
    LanguageCode best = {0};

    for (; *wanted && !*best.text; wanted += strcspn(wanted, ":"), wanted += *wanted == ':') {
        const LanguageCode code = language_code(wanted);

        if (text_equal(code.text, PSEUDO_CODE))
            return code;
        for (int32_t i = 0; i < languages.count; i++) {
            if (language_fit(languages.codes[i], code) > language_fit(best, code))
                best = languages.codes[i];
        }
    }
    return best;
}

Table catalog_load(Loader *loader, LanguageCode code)
{
    const bool is_pseudo = text_equal(code.text, PSEUDO_CODE);
    const Paths paths = find_files(loader, is_pseudo ? ".pot" : ".po");
    Table translations = {0};

    for (int32_t i = 0; i < paths.count; i++) {
        if (is_pseudo)
            load_as_pseudo(loader, paths.items[i], &translations);
        else if (language_underlies(catalog_code_of(paths.items[i]), code))
            catalog_load_file(loader, paths.items[i], &translations);
    }
    for (int32_t i = 0; i < paths.count && *code.text; i++) {
        if (text_equal(catalog_code_of(paths.items[i]).text, code.text))
            catalog_load_file(loader, paths.items[i], &translations);
    }
    return translations;
}
