#include "app/translator.h"

#include <SDL.h>
#include <string.h>

static const char *variable(const char *name)
{
    const char *value = SDL_getenv(name);

    return value && *value ? value : NULL;
}

/* The system's languages, as a list for catalog_choose. SDL does not follow gettext's order of the
 * variables, so it is asked only where none is set. NULL when memory runs out. */
static const char *system_languages(Arena *arena)
{
    const char *list = variable("LANGUAGE");
    const char *locale = variable("LC_ALL");

    locale = locale ? locale : variable("LC_MESSAGES");
    locale = locale ? locale : variable("LANG");
    if (locale && (text_equal(locale, "C") || text_equal(locale, "POSIX")))
        return "";
    if (list || locale)
        return arena_format(arena, "%s:%s", list ? list : "", locale ? locale : "");

    SDL_Locale *preferred = SDL_GetPreferredLocales();
    list = "";
    for (const SDL_Locale *each = preferred; list && each && each->language; each++)
        list = arena_format(arena, "%s:%s%s%s", list, each->language, each->country ? "_" : "",
                            each->country ? each->country : "");
    SDL_free(preferred);
    return list;
}

/* `roots`, over the installed packs that are not among them. */
static Roots with_installed_packs(Loader *loader, const Store *store, Roots roots)
{
    const char *packs = store_path(store, loader->arena, "packs");
    const char **names =
        packs && loader_depend(loader, packs) ? folder_list(loader->arena, packs) : NULL;
    int32_t count = 0;

    while (names && names[count])
        count++;

    const char **folders = ARENA_NEW(loader->arena, const char *, count + roots.count);
    count = 0;
    for (; folders && names && *names; names++) {
        const char *folder = path_join(loader->arena, packs, *names);
        bool is_wanted = folder != NULL;

        for (int32_t root = 0; root < roots.count && is_wanted; root++)
            is_wanted = !path_is_same(folder, roots.folders[root]);
        if (is_wanted)
            folders[count++] = folder;
    }
    for (int32_t root = 0; folders && root < roots.count; root++) {
        folders[count] =
            arena_text(loader->arena, roots.folders[root], strlen(roots.folders[root]));
        count += folders[count] != NULL;
    }
    return (Roots){folders, count};
}

/* Which of the first `count` roots have a translation into the language. */
static Roots packs_with(const Loader *loader, int32_t count, LanguageCode code)
{
    const char **folders = ARENA_NEW(loader->arena, const char *, loader->roots.count);
    Roots found = {folders, 0};

    for (int32_t root = 0; folders && root < count && !text_equal(code.text, ENGLISH_CODE);
         root++) {
        Loader pack = {loader->arena, &(Diagnostics){0},
                       .roots = {&loader->roots.folders[root], 1}};

        if (*catalog_choose(catalog_list(&pack), code.text).text)
            folders[found.count++] = loader->roots.folders[root];
    }
    return found;
}

static void keep_texts(Translator *translator)
{
    const Table *translations = &translator->translations;

    for (size_t i = 0; i < translations->capacity; i++) {
        TableEntry *entry = &translations->entries[i];
        const TableEntry *kept =
            entry->key ? table_put(&translator->texts, &translator->kept, entry->value, NULL)
                       : NULL;

        entry->value = kept ? kept->key : "";
    }
}

void translator_load(Translator *translator, const Store *store, Roots roots, const char *wanted,
                     FILE *stream)
{
    Loader *loader = &translator->loader;

    arena_free(&translator->arena);
    translator->diag = (Diagnostics){.stream = stream};
    *loader = (Loader){.arena = &translator->arena, .diag = &translator->diag};
    loader->roots = with_installed_packs(loader, store, roots);
    translator->languages = catalog_list(loader);
    translator->code = catalog_choose(translator->languages, wanted);
    if (!*translator->code.text) {
        const char *system = system_languages(loader->arena);

        translator->code = catalog_choose(translator->languages, system ? system : "");
    }
    if (!*translator->code.text)
        translator->code = (LanguageCode){ENGLISH_CODE};
    translator->translations = catalog_load(loader, translator->code);
    translator->packs = packs_with(loader, loader->roots.count - roots.count, translator->code);
    keep_texts(translator);
    translate_with(&translator->translations);
}

bool translator_is_stale(const Translator *translator, Roots roots, bool looks_at_files)
{
    const Roots loaded = translator->loader.roots;

    return (loaded.count > 0 &&
            !text_equal(loaded.folders[loaded.count - 1], roots.folders[roots.count - 1])) ||
           (looks_at_files && loader_is_stale(&translator->loader));
}

void translator_close(Translator *translator)
{
    translate_with(NULL);
    arena_free(&translator->arena);
    arena_free(&translator->kept);
    *translator = (Translator){0};
}

const char *translator_language_name(const Translator *translator)
{
    return table_find(&translator->translations, LANGUAGE_NAME) ||
                   text_equal(translator->code.text, ENGLISH_CODE)
               ? tr(LANGUAGE_NAME)
               : translator->code.text;
}
