#include "app/screens/packs.h"

#include <string.h>

#include "app/screens/panel.h"
#include "content/check/check.h"
#include "content/pack_info.h"

typedef struct Pack {
    const char *folder;           /* Its real path, which ends in its name. */
    const char *title;            /* From pack.json, or else that name. */
    const char *byline, *version; /* May be NULL. */
    int32_t root;                 /* Its index among the roots if --mod named it, and else 0. */
    const char *error;            /* Its first error, found when it is chosen. May be NULL. */
    Typeface *typeface;           /* For its title, if that needs its font. */
} Pack;

enum {
    PACK_LIMIT = 200,
    TITLE_FONT_LIMIT = 16,
    ERROR_LENGTH = 180,
    CLASSIC = -1,
    CLASSIC_WITH_ITS_RULES = -2,
    NO_PACKS = -3,
    SCHOOL = -4,
    THE_GAME = -5,
    CHALLENGES = -6
};

typedef struct PacksScreen {
    Panel panel;
    Arena arena;
    Pack packs[PACK_LIMIT];
    int32_t count, font_count;
    const char *install_help;
} PacksScreen;

/* The first error in `messages`, without the pack's own folder before the file's name. */
static const char *first_error(Arena *arena, FILE *messages, const char *folder)
{
    const size_t length = strlen(folder);
    char line[PATH_SIZE];

    while (messages && fgets(line, sizeof line, messages)) {
        const bool is_inside = strncmp(line, folder, length) == 0 && line[length] == '/';
        const size_t skipped = is_inside ? length + 1 : 0;

        line[strcspn(line, "\n")] = '\0';
        if (strstr(line, "error: ") && skipped < strlen(line)) {
            char shown[ERROR_LENGTH];
            return arena_text(arena, shown, SDL_utf8strlcpy(shown, line + skipped, sizeof shown));
        }
    }
    return NULL;
}

/* Checks a pack. That loads every level, so it is done only for the pack that is chosen. */
static const char *find_error(Arena *arena, const App *app, const char *folder)
{
    const CheckRequest request = {
        &folder,           1, {app->library.base.folders, 1}, RULES_STANDARD, image_decode,
        .skips_play = true};
    FILE *messages = tmpfile();
    const char *error = NULL;

    if (check_run(&request, messages).errors > 0) {
        const bool is_rewound = messages && fseek(messages, 0, SEEK_SET) == 0;
        error = first_error(arena, is_rewound ? messages : NULL, folder);
        error = error ? error : tr("Run rotorfall check on it to see what is wrong");
    }
    if (messages)
        (void)fclose(messages);
    return error;
}

static void add_pack(PacksScreen *screen, Diagnostics *diag, const char *folder, int32_t root)
{
    const char *real = path_real(&screen->arena, folder);
    const char *path = real ? real : folder;
    Diagnostics quiet = {0};
    /* The library has already warned of the packs that --mod named. */
    const PackInfo info = pack_info_load(&screen->arena, root > 0 ? &quiet : diag, path);
    const char *byline =
        info.author ? arena_format(&screen->arena, "%s", TR_FORMAT("By {1}", tr(info.author)))
                    : NULL;

    if (screen->count < PACK_LIMIT)
        screen->packs[screen->count++] = (Pack){path, info.title ? info.title : path_name(path),
                                                byline, info.version, .root = root};
}

/* A font may be large, so it is read only for a title that needs it. */
static void open_title_font(PacksScreen *screen, const App *app, Pack *pack)
{
    Loader loader = {&screen->arena, &(Diagnostics){0}, .roots = app->library.base};

    if (screen->font_count == TITLE_FONT_LIMIT || font_has_all(&app->ui.medium, pack->title) ||
        !pack_info_load(loader.arena, loader.diag, pack->folder).font)
        return;
    pack->typeface = typeface_open(&loader, &(Roots){&pack->folder, 1});
    screen->font_count++;
}

static void find_packs(PacksScreen *screen, const App *app)
{
    const char *packs_folder = store_path(&app->store, &screen->arena, "packs");
    const char **names = packs_folder ? folder_list(&screen->arena, packs_folder) : NULL;

    for (int32_t root = 1; root < app->library.base.count; root++)
        add_pack(screen, app->diag, app->library.base.folders[root], root);
    for (; names && *names; names++) {
        const char *folder = path_join(&screen->arena, packs_folder, *names);
        if (folder && folder_exists(folder))
            add_pack(screen, app->diag, folder, 0);
    }
    for (int32_t i = 0; i < screen->count; i++)
        open_title_font(screen, app, &screen->packs[i]);
    screen->install_help =
        packs_folder ? arena_format(&screen->arena, "%s",
                                    TR_FORMAT("Put a pack's folder in {1}",
                                              arena_format(&screen->arena, "%.150s", packs_folder)))
                     : NULL;
}

static void fill(Panel *panel, App *app)
{
    const PacksScreen *screen = (const PacksScreen *)panel;
    Menu *menu = &panel->menu;

    menu_add(menu, ROW_BUTTON, SCHOOL, tr("Flight school"),
             tr("Learn to dive, swoop and throw, and fly two more rotors"))
        ->is_dim = !library_has_school(&app->library);
    menu_add(menu, ROW_BUTTON, CHALLENGES, tr("Challenges"),
             tr("A boss rush, a timed run and the endless sky"));
    menu_add(menu, ROW_BUTTON, CLASSIC_WITH_ITS_RULES, tr("The classic scene"),
             tr("Where it all began: one jump, one shot a press, two heliboys"));
    menu_add(menu, ROW_BUTTON, CLASSIC, tr("The classic scene, with today's robot"),
             tr("The same scene, with the campaign's jump and gun"));
    for (int32_t i = 0; i < screen->count; i++) {
        const Pack *pack = &screen->packs[i];
        Row *row = menu_add(menu, ROW_BUTTON, i, tr(pack->title),
                            pack->error ? pack->error : pack->byline);

        row->typeface = pack->typeface;
        row->is_dim = pack->error != NULL;
        row_set_value(row, "%s",
                      pack->error
                          ? tr("Broken")
                          : (pack->version ? TR_FORMAT("Pack {1}", pack->version) : tr("Pack")));
    }
    if (library_home_root(&app->library) > 0)
        menu_add(menu, ROW_BUTTON, THE_GAME, tr("The game's own campaign"),
                 tr("With whatever the packs in use change in it"));
    if (screen->count == 0)
        menu_add(menu, ROW_BUTTON, NO_PACKS, tr("No packs are installed"), screen->install_help)
            ->is_dim = true;
}

/* A pack with no levels of its own repaints or retunes the campaign. */
static bool open_pack(App *app, const Pack *pack)
{
    Library *library = &app->library;
    Diagnostics diag = {.stream = app->diag->stream};

    if (!library_use_pack(library, &diag, pack->root > 0 ? NULL : pack->folder)) {
        app_notice_failure(app, &diag);
        return false;
    }
    library->shown_root = pack->root > 0 ? pack->root : library->roots.count - 1;
    if (!library_next(library, NULL, true))
        library->shown_root = 0;
    app_load_sounds(app);
    return true;
}

static void choose_pack(PacksScreen *screen, App *app, Pack *pack)
{
    pack->error = find_error(&screen->arena, app, pack->folder);
    if (pack->error)
        sound_play(app->sound, "menu_deny", 0);
    else if (open_pack(app, pack))
        screen->panel.screen.outcome.kind = OUTCOME_PACK_OPENED;
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    PacksScreen *screen = (PacksScreen *)panel;
    const Rules rules = row->id == CLASSIC_WITH_ITS_RULES ? RULES_CLASSIC : RULES_STANDARD;

    (void)step;
    if (row->id >= 0)
        choose_pack(screen, app, &screen->packs[row->id]);
    else if (row->id == SCHOOL)
        panel->screen.outcome.kind = OUTCOME_SCHOOL_CHOSEN;
    else if (row->id == CHALLENGES)
        panel->screen.outcome.kind = OUTCOME_CHALLENGES;
    else if (row->id == THE_GAME)
        panel->screen.outcome.kind = OUTCOME_GAME_CHOSEN;
    else
        panel->screen.outcome = (ScreenOutcome){OUTCOME_CLASSIC_CHOSEN, .rules = rules};
}

static void close_packs(Panel *panel, App *app)
{
    PacksScreen *screen = (PacksScreen *)panel;

    (void)app;
    for (int32_t i = 0; i < screen->count; i++)
        typeface_close(screen->packs[i].typeface);
    arena_free(&screen->arena);
}

Screen *packs_screen(App *app)
{
    static const PanelSpec spec = {.name = "packs",
                                   .heading = TR_MARK("Packs and extras"),
                                   .width = 680,
                                   .help_lines = 3,
                                   .fill = fill,
                                   .choose = choose,
                                   .close = close_packs};
    PacksScreen *screen = PANEL_NEW(PacksScreen, &spec);

    if (screen)
        find_packs(screen, app);
    return (Screen *)screen;
}
