#include "app/screens/story.h"

#include "app/authoring/campaign_reload.h"

typedef struct StoryScreen {
    Screen screen;
    Arena arena;
    const char *id; /* Of the level, to find it again after a reload. */
    const CampaignLevel *level;
    StoryKind kind;
    OutcomeKind when_seen;
    int32_t page;
    SpriteSet sprite_set;
    Loader loader;
    const Sprite *picture;
    Area frame; /* Around a picture that does not fill the screen. Otherwise it has no width. */
} StoryScreen;

enum {
    CAPTION_MIDDLE = 416,
    CAPTION_BOTTOM = 446,
    CAPTION_WIDTH = VIEW_WIDTH - 60,
    TEXT_CARD_WIDTH = 600,
    TITLE_HEIGHT = 70,
    TOP_ROOM = 30
};

static const StoryPage *page_of(const StoryScreen *story)
{
    return &story->level->stories[story->kind].pages[story->page];
}

/* A long caption is set smaller, so that it leaves room for its picture. */
static Paragraph caption_of(const Ui *ui, const StoryPage *page, bool has_picture)
{
    Paragraph caption = {&ui->medium, tr(page->caption),
                         has_picture ? CAPTION_WIDTH : TEXT_CARD_WIDTH, ALIGN_CENTRE, COLOR_WHITE};

    if (ui_measure(ui, &caption).height > (has_picture ? 130.0F : 300.0F)) {
        caption.font = &ui->small;
        caption.width = CAPTION_WIDTH;
    }
    return caption;
}

static float caption_top(float height)
{
    return SDL_min(CAPTION_MIDDLE - height / 2, CAPTION_BOTTOM - height);
}

/* The largest area of the image's shape between the title and the caption. */
static Area frame_for(const Ui *ui, const StoryPage *page, const Image *image)
{
    const Paragraph caption = caption_of(ui, page, true);
    const float top = (float)(TOP_ROOM + (*page->title ? TITLE_HEIGHT - 14 : 0));
    const float room = SDL_max(caption_top(ui_measure(ui, &caption).height) - 14 - top, 80);
    const float scale = SDL_min(CAPTION_WIDTH / (float)image->width, room / (float)image->height);
    const float width = SDL_max(SDL_roundf((float)image->width * scale), 1);
    const float height = SDL_max(SDL_roundf((float)image->height * scale), 1);

    return (Area){SDL_floorf((VIEW_WIDTH - width) / 2), SDL_floorf(top + (room - height) / 2),
                  width, height};
}

/* A picture that fails to load is reported, and the words are shown without it. */
static bool story_bake_art(Screen *screen, App *app)
{
    StoryScreen *story = (StoryScreen *)screen;
    const StoryPage *page = page_of(story);

    story->sprite_set = (SpriteSet){.canvas = &app->window.canvas, .diag = app->diag};
    story->loader = (Loader){&story->sprite_set.arena, app->diag, .roots = app->library.roots};
    story->picture = NULL;
    story->frame = (Area){0};

    const Image *image = page->image ? loader_image(&story->loader, page->image, 0) : NULL;
    if (image) {
        Area area;

        if (!ui_fills_screen(image, &area))
            story->frame = area = frame_for(&app->ui, page, image);
        story->picture = sprite_set_order_image(&story->sprite_set, image, area);
    }
    sprite_set_bake(&story->sprite_set);
    return true;
}

static void story_free_art(Screen *screen)
{
    sprite_set_free(&((StoryScreen *)screen)->sprite_set);
}

/* Past the last page, the story is over. */
static void show_page(StoryScreen *story, App *app, int32_t page)
{
    if (page >= story->level->stories[story->kind].count) {
        story->screen.outcome = (ScreenOutcome){story->when_seen, .level = story->level};
        return;
    }
    story->page = page;
    story_free_art(&story->screen);
    story_bake_art(&story->screen, app);
}

static void turn_to(StoryScreen *story, App *app, int32_t page)
{
    if (page < 0)
        return;
    sound_play(app->sound, "menu_select", 0);
    show_page(story, app, page);
    if (story->screen.outcome.kind == OUTCOME_NONE)
        app->stack.transition_ticks = TRANSITION_TICKS;
}

static void story_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    StoryScreen *story = (StoryScreen *)screen;

    if (gesture->key == MENU_BACK || gesture->pause)
        turn_to(story, app, INT32_MAX);
    else if (gesture->key == MENU_ACCEPT || gesture->key == MENU_RIGHT || gesture->clicks)
        turn_to(story, app, story->page + 1);
    else if (gesture->key == MENU_LEFT)
        turn_to(story, app, story->page - 1);
}

static void story_tick(Screen *screen, App *app)
{
    StoryScreen *story = (StoryScreen *)screen;

    if (!campaign_reload_poll(app, screen, &story->loader))
        return;
    story->level = campaign_find(&app->library.campaign, story->id);

    const int32_t count = story->level ? story->level->stories[story->kind].count : 0;
    if (count > 0) {
        show_page(story, app, int_min(story->page, count - 1));
    } else {
        story->level = NULL;
        screen->outcome.kind = OUTCOME_STORY_REMOVED;
    }
}

/* Dusk, with a few stars. */
static void draw_sky(const Canvas *canvas)
{
    enum { BAND = 4, STARS = 70 };
    const Area all = canvas_screen(canvas);

    canvas_fill(canvas, all, COLOR_INK);
    for (int32_t y = 0; y < VIEW_HEIGHT + SCREEN_MARGIN_Y; y += BAND) {
        const float depth = (float)y / VIEW_HEIGHT;

        canvas_fill(canvas, (Area){all.x, (float)y, all.width, BAND},
                    color_faded(UINT32_C(0xff5a4690), 0.7F * depth * depth));
    }
    for (int32_t i = 1; i <= STARS; i++) {
        const Area star = {(float)(i * i * 7919 % 853 - SCREEN_MARGIN_X),
                           (float)(i * i * 104729 % 401), 0, 0};

        canvas_panel(canvas, area_grown(star, i % 7 ? 1 : 2), 2,
                     color_faded(COLOR_MIST, 0.12F + 0.07F * (float)(i % 4)));
    }
}

static void draw_rule(const Canvas *canvas, float y)
{
    const float middle = VIEW_WIDTH / 2.0F;

    canvas_panel(canvas, (Area){middle - 110, y - 1, 94, 2}, 1, COLOR_SLATE);
    canvas_panel(canvas, (Area){middle + 16, y - 1, 94, 2}, 1, COLOR_SLATE);
    canvas_panel(canvas, (Area){middle - 4, y - 4, 8, 8}, 4, COLOR_GOLD);
}

static void draw_title(const Ui *ui, const StoryPage *page, float y)
{
    font_draw_fitted(ui->canvas, &ui->large, VIEW_WIDTH / 2.0F, y, ALIGN_CENTRE, COLOR_GOLD,
                     tr(page->title), CAPTION_WIDTH);
}

static void draw_text_card(const Ui *ui, const StoryPage *page)
{
    const Paragraph caption = caption_of(ui, page, false);
    const float height = ui_measure(ui, &caption).height;
    const float above = *page->title ? TITLE_HEIGHT : 0;
    const float top = SDL_max(SDL_floorf((CAPTION_BOTTOM - height + above) / 2), above + TOP_ROOM);

    draw_title(ui, page, top - TITLE_HEIGHT);
    draw_rule(ui->canvas, top - 22);
    ui_write(ui, &caption, VIEW_WIDTH / 2.0F, top);
    if (!*page->title)
        draw_rule(ui->canvas, top + height + 22);
}

static void draw_words(const StoryScreen *story, const Ui *ui)
{
    const StoryPage *page = page_of(story);
    const Paragraph caption = caption_of(ui, page, true);

    if (sprite_is_blank(story->picture)) {
        draw_text_card(ui, page);
        return;
    }
    draw_title(ui, page, 44);
    ui_write(ui, &caption, VIEW_WIDTH / 2.0F, caption_top(ui_measure(ui, &caption).height));
}

static void story_draw(Screen *screen, App *app, float blend)
{
    const StoryScreen *story = (const StoryScreen *)screen;
    const Ui *ui = &app->ui;
    const Area all = canvas_screen(ui->canvas);

    (void)blend;
    draw_sky(ui->canvas);
    if (story->frame.width > 0) {
        canvas_panel(ui->canvas, area_grown(story->frame, 7), 8, COLOR_MIST);
        canvas_panel(ui->canvas, area_grown(story->frame, 3), 4, COLOR_INK);
        sprite_draw(ui->canvas, story->picture, 0, 0);
    } else {
        sprite_draw_extended(ui->canvas, story->picture, 0, 0);
    }
    if (stack_top(&app->stack) != screen || !story->level)
        return;
    draw_words(story, ui);
    ui_page_dots(ui, all.x + 22, VIEW_HEIGHT - 19, story->page,
                 story->level->stories[story->kind].count);
    ui_write(ui,
             &(Paragraph){&ui->small, tr("{accept} Next    {back} Skip"), VIEW_WIDTH, ALIGN_RIGHT,
                          COLOR_WHITE},
             all.x + all.width - 12, VIEW_HEIGHT - 33);
}

static void story_close(Screen *screen, App *app)
{
    (void)app;
    arena_free(&((StoryScreen *)screen)->arena);
}

static const ScreenType story_type = {
    .name = "story",
    .bake_art = story_bake_art,
    .free_art = story_free_art,
    .gesture = story_gesture,
    .tick = story_tick,
    .draw = story_draw,
    .close = story_close,
};

Screen *story_screen(const CampaignLevel *level, StoryKind kind, OutcomeKind when_seen)
{
    Arena arena = {0};
    const char *id = level->stories[kind].count > 0 ? arena_format(&arena, "%s", level->id) : NULL;
    StoryScreen *story = id ? SCREEN_NEW(StoryScreen, &story_type) : NULL;

    if (!story) {
        arena_free(&arena);
        return NULL;
    }
    story->screen.is_still = true;
    story->arena = arena;
    story->id = id;
    story->level = level;
    story->kind = kind;
    story->when_seen = when_seen;
    return &story->screen;
}
