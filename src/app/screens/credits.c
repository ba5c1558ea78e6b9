#include "app/screens/credits.h"

#include <string.h>

#include "app/app.h"
#include "app/screens/menu.h"

typedef enum LineKind { LINE_ROLE, LINE_NAMES, LINE_TITLE, LINE_NOTE } LineKind;

typedef struct Line {
    LineKind kind;
    const char *text; /* Translated. */
    float top;
} Line;

typedef struct CreditsScreen {
    Screen screen;
    OutcomeKind when_seen;
    const Ui *ui;
    Arena arena;
    const char *heading;
    Line *lines;
    int32_t count;
    float height; /* Of all the lines. */
    float scroll;
    bool is_scrolled_by_hand;
} CreditsScreen;

static const struct Credit {
    const char *role, *names;
} game_credits[] = {
    {TR_MARK("Code, levels, art and music"),
     TR_MARK("The Rotorfall authors, under the MIT license")},
    {TR_MARK("Built on"), TR_MARK("SDL2, expat, Jansson, zlib and zstd")},
    {TR_MARK("Sound font"), TR_MARK("FluidR3 GM, by Frank Wen and Toby Smithe")},
    {TR_MARK("Inspired by"), TR_MARK("Kilobolt's Q-Bot tutorial")},
};

enum {
    WIDTH = 640,
    TEXT_WIDTH = WIDTH - 30,
    HEADING_ROOM = 40,
    MOST_HEIGHT = 330,
    GAP = 16,
    SLIDE_TICKS = 90,
    READING_TICKS = 210
};

static Paragraph paragraph_of(const Ui *ui, const Line *line)
{
    static const Color colors[] = {COLOR_CYAN, COLOR_WHITE, COLOR_GOLD, COLOR_MIST};
    const bool is_small = line->kind == LINE_ROLE || line->kind == LINE_NOTE;

    return (Paragraph){is_small ? &ui->small : &ui->medium, line->text, TEXT_WIDTH, ALIGN_CENTRE,
                       colors[line->kind]};
}

/* Short of memory, the line is left out. */
static void add_span(CreditsScreen *credits, LineKind kind, const char *text, size_t length)
{
    const Line line = {kind, arena_text(&credits->arena, text, length), credits->height};
    Line *lines = arena_grow(&credits->arena, credits->lines, (size_t)credits->count, sizeof line);

    if (!line.text || !lines)
        return;

    const Paragraph paragraph = paragraph_of(credits->ui, &line);
    credits->lines = lines;
    lines[credits->count++] = line;
    /* A role sits close above its names. */
    credits->height += SDL_max(ui_measure(credits->ui, &paragraph).height, GAP) -
                       (kind == LINE_ROLE ? 7.0F : 0.0F);
}

static void add_line(CreditsScreen *credits, LineKind kind, const char *text)
{
    add_span(credits, kind, text, strlen(text));
}

/* Each line is "role: names", or plain words. */
static void add_pack_credit(CreditsScreen *credits, const char *text)
{
    do {
        const size_t length = strcspn(text, "\n");
        const char *colon = strstr(text, ": ");
        const size_t skipped = colon && colon < text + length ? (size_t)(colon - text) + 2 : 0;

        if (skipped > 0)
            add_span(credits, LINE_ROLE, text, skipped - 2);
        add_span(credits, LINE_NAMES, text + skipped, length - skipped);
        text += length;
    } while (*text++);
}

static void add_pack(CreditsScreen *credits, const PackInfo *pack, bool is_heading)
{
    if (!is_heading)
        add_line(credits, LINE_TITLE, tr(pack->title));
    if (pack->version)
        add_line(credits, LINE_NOTE, TR_FORMAT("Version {1}", pack->version));
    if (pack->author) {
        add_line(credits, LINE_ROLE, tr("Made by"));
        add_line(credits, LINE_NAMES, tr(pack->author));
    }
    for (int32_t i = 0; i < pack->credits.count; i++)
        add_pack_credit(credits, tr(pack->credits.items[i]));
    credits->height += credits->count > 0 ? GAP : 0;
}

static void add_all(CreditsScreen *credits, const Library *library)
{
    const int32_t shown = library->shown_root;

    credits->heading = shown > 0 ? tr(library->packs[shown].title) : "Rotorfall";
    if (shown > 0)
        add_pack(credits, &library->packs[shown], true);
    for (int32_t i = 0; shown == 0 && i < COUNT_OF(game_credits); i++) {
        add_line(credits, LINE_ROLE, tr(game_credits[i].role));
        add_line(credits, LINE_NAMES, tr(game_credits[i].names));
        credits->height += i + 1 < COUNT_OF(game_credits) ? 5 : GAP;
    }
    for (int32_t root = 1; root < library->roots.count; root++) {
        const PackInfo *pack = &library->packs[root];

        if (root != shown && (pack->author || pack->credits.count > 0))
            add_pack(credits, pack, false);
    }
    add_line(credits, LINE_TITLE, tr("Thank you for playing!"));
    if (shown > 0)
        add_line(credits, LINE_NOTE, tr("Made with Rotorfall, by the Rotorfall authors"));
}

static void scroll_by(CreditsScreen *credits, float step)
{
    credits->scroll =
        SDL_clamp(credits->scroll + step, 0, SDL_max(credits->height - MOST_HEIGHT, 0));
}

static void credits_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    CreditsScreen *credits = (CreditsScreen *)screen;

    if (gesture->key == MENU_UP || gesture->key == MENU_DOWN) {
        credits->is_scrolled_by_hand = true;
        scroll_by(credits, gesture->key == MENU_UP ? -60 : 60);
    } else if (gesture->key == MENU_ACCEPT || gesture->key == MENU_BACK || gesture->clicks) {
        sound_play(app->sound, "menu_back", 0);
        screen->outcome.kind = credits->when_seen;
    }
}

static void credits_tick(Screen *screen, App *app)
{
    CreditsScreen *credits = (CreditsScreen *)screen;

    (void)app;
    if (screen->ticks > READING_TICKS && !credits->is_scrolled_by_hand)
        scroll_by(credits, 0.5F);
}

static void credits_draw(Screen *screen, App *app, float blend)
{
    const CreditsScreen *credits = (const CreditsScreen *)screen;
    const Ui *ui = &app->ui;
    const float rest = 1 - SDL_min(((float)screen->ticks + blend) / SLIDE_TICKS, 1);
    const float shown = SDL_min(credits->height, MOST_HEIGHT);
    const float height = HEADING_ROOM + shown + 12;
    const float settled = SDL_floorf((VIEW_HEIGHT - height) / 2);
    const Area frame = {(VIEW_WIDTH - WIDTH) / 2.0F,
                        settled + rest * rest * (VIEW_HEIGHT + 40 - settled), WIDTH, height};
    const float top = frame.y + HEADING_ROOM;

    menu_draw_frame(ui, frame, credits->heading);
    canvas_clip(ui->canvas, (Area){frame.x, top, WIDTH, shown});
    for (int32_t i = 0; i < credits->count; i++) {
        const Paragraph paragraph = paragraph_of(ui, &credits->lines[i]);
        const float bottom = i + 1 < credits->count ? credits->lines[i + 1].top : credits->height;

        if (bottom + GAP > credits->scroll && credits->lines[i].top < credits->scroll + shown)
            ui_write(ui, &paragraph, VIEW_WIDTH / 2.0F,
                     top + credits->lines[i].top - credits->scroll);
    }
    canvas_unclip(ui->canvas);
    if (credits->height > shown)
        canvas_panel(ui->canvas,
                     (Area){frame.x + WIDTH - 12, top + shown * credits->scroll / credits->height,
                            4, SDL_max(shown * shown / credits->height, 4)},
                     2, COLOR_MIST);
    if (rest == 0)
        menu_draw_hints(ui, tr("{accept} Done"));
}

static void credits_close(Screen *screen, App *app)
{
    (void)app;
    arena_free(&((CreditsScreen *)screen)->arena);
}

static const ScreenType credits_type = {
    .name = "credits",
    .is_overlay = true,
    .gesture = credits_gesture,
    .tick = credits_tick,
    .draw = credits_draw,
    .close = credits_close,
};

Screen *credits_screen(const App *app, OutcomeKind when_seen)
{
    CreditsScreen *credits = SCREEN_NEW(CreditsScreen, &credits_type);

    if (!credits)
        return NULL;
    credits->when_seen = when_seen;
    credits->ui = &app->ui;
    add_all(credits, &app->library);
    return &credits->screen;
}

bool credits_have(const Screen *screen, const char *text)
{
    const CreditsScreen *credits = (const CreditsScreen *)screen;
    bool is_found = text_equal(credits->heading, text);

    for (int32_t i = 0; i < credits->count; i++)
        is_found |= text_equal(credits->lines[i].text, text);
    return is_found;
}
