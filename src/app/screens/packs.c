/* The classic scene, the packs that --mod names, and those installed in the data folder. */
#include <string.h>

#include "app/flow.h"
#include "app/screens/panel.h"
#include "app/screens/play.h"
#include "app/screens/screens.h"
#include "content/check.h"

typedef struct Pack {
    const char *folder;
    int32_t root;      /* If it is laid over the game already, and else 0. */
    const char *error; /* Its first, or NULL. */
} Pack;

enum {
    PACK_LIMIT = 200,
    ERROR_LENGTH = 180,
    CLASSIC = -1,
    CLASSIC_WITH_ITS_RULES = -2,
    NO_PACKS = -3
};

typedef struct PacksScreen {
    Panel panel;
    Arena arena;
    Pack packs[PACK_LIMIT];
    int32_t count;
    const char *invitation;
} PacksScreen;

/* The first error in `messages`, without the pack's own folder before the file's name. */
static const char *first_error(Arena *arena, FILE *messages, const char *folder)
{
    char line[PATH_SIZE];

    while (messages && fgets(line, sizeof line, messages)) {
        const size_t skipped = strncmp(line, folder, strlen(folder)) == 0 ? strlen(folder) + 1 : 0;

        line[strcspn(line, "\n")] = '\0';
        if (strstr(line, "error: ") && skipped < strlen(line)) {
            char shown[ERROR_LENGTH];
            return arena_text(arena, shown, SDL_utf8strlcpy(shown, line + skipped, sizeof shown));
        }
    }
    return NULL;
}

static void add_pack(PacksScreen *screen, const App *app, const char *folder, int32_t root)
{
    if (screen->count == PACK_LIMIT)
        return;

    const CheckRequest request = {
        &folder, 1, {app->library.base.folders, 1}, RULES_STANDARD, image_decode};
    FILE *messages = tmpfile();
    Pack *pack = &screen->packs[screen->count++];

    *pack = (Pack){folder, root, NULL};
    if (check_run(&request, messages).errors > 0) {
        const bool is_rewound = messages && fseek(messages, 0, SEEK_SET) == 0;
        const char *error = first_error(&screen->arena, is_rewound ? messages : NULL, folder);
        pack->error = error ? error : "Run rotorfall check on it to see what is wrong";
    }
    if (messages)
        (void)fclose(messages);
}

static void find_packs(PacksScreen *screen, const App *app)
{
    const char *shelf = store_path(&app->store, &screen->arena, "packs");
    const char **names = shelf ? folder_list(&screen->arena, shelf) : NULL;

    for (int32_t root = 1; root < app->library.base.count; root++)
        add_pack(screen, app, app->library.base.folders[root], root);
    for (; names && *names; names++) {
        const char *folder = path_join(&screen->arena, shelf, *names);
        if (folder && folder_exists(folder))
            add_pack(screen, app, folder, 0);
    }
    screen->invitation =
        shelf ? arena_format(&screen->arena, "Put a pack's folder in %.150s", shelf) : NULL;
}

static void fill(Panel *panel, App *app)
{
    const PacksScreen *screen = (const PacksScreen *)panel;
    Menu *menu = &panel->menu;

    (void)app;
    menu_add(menu, ROW_BUTTON, CLASSIC_WITH_ITS_RULES, "The classic scene",
             "Where it all began: one jump, one shot a press, two heliboys");
    menu_add(menu, ROW_BUTTON, CLASSIC, "The classic scene, with today's robot",
             "The same scene, with every move");
    for (int32_t i = 0; i < screen->count; i++) {
        const Pack *pack = &screen->packs[i];
        Row *row = menu_add(menu, ROW_BUTTON, i, path_name(pack->folder), pack->error);

        row->is_dim = pack->error != NULL;
        row_set_value(row, pack->error ? "Broken" : "Pack");
    }
    if (screen->count == 0)
        menu_add(menu, ROW_BUTTON, NO_PACKS, "No packs are installed", screen->invitation)->is_dim =
            true;
}

/* A pack with no levels of its own repaints or retunes the campaign. */
static void open_pack(App *app, const Pack *pack)
{
    Library *library = &app->library;
    Diagnostics diag = {.stream = app->diag->stream};

    if (!library_use_pack(library, &diag, pack->root > 0 ? NULL : pack->folder)) {
        app_notice_failure(app, &diag);
        return;
    }
    library->shown_root = pack->root > 0 ? pack->root : library->roots.count - 1;
    if (!library_next(library, NULL, true))
        library->shown_root = 0;
    app_load_sounds(app);
    stack_push(app, slots_screen(app));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    const Rules rules = row->id == CLASSIC_WITH_ITS_RULES ? RULES_CLASSIC : RULES_STANDARD;

    (void)step;
    if (row->id >= 0)
        open_pack(app, &((PacksScreen *)panel)->packs[row->id]);
    else if (library_use_pack(&app->library, app->diag, NULL))
        stack_reset(app, play_screen(app, &(PlayRequest){.level = "classic", .rules = rules}));
}

static void close_packs(Panel *panel, App *app)
{
    (void)app;
    arena_free(&((PacksScreen *)panel)->arena);
}

Screen *packs_screen(App *app)
{
    static const PanelSpec spec = {.name = "packs",
                                   .heading = "Packs and extras",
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
