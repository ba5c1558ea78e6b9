#include "app/screens/story.h"

#include "app/app.h"

typedef struct StoryScreen {
    Screen screen;
    Story story;
    ScreenOutcome when_seen;
    int32_t page;
    SpriteSet sprite_set;
    const Sprite *picture;
} StoryScreen;

enum { CAPTION_MIDDLE = 416 };

/* A picture that fails to load is reported, and its caption is shown without it. */
static bool story_bake_art(Screen *screen, App *app)
{
    StoryScreen *story = (StoryScreen *)screen;
    Loader loader = {&story->sprite_set.arena, app->diag, .roots = app->library.roots};

    story->sprite_set = (SpriteSet){.canvas = &app->window.canvas, .diag = app->diag};

    const Image *image = loader_image(&loader, story->story.pages[story->page].image, 0);
    story->picture = image ? sprite_set_order_image(&story->sprite_set, image,
                                                    (Area){0, 0, VIEW_WIDTH, VIEW_HEIGHT})
                           : NULL;
    sprite_set_bake(&story->sprite_set);
    return true;
}

static void story_free_art(Screen *screen)
{
    sprite_set_free(&((StoryScreen *)screen)->sprite_set);
}

static void turn_to(StoryScreen *story, App *app, int32_t page)
{
    if (page < 0)
        return;
    sound_play(app->sound, "menu_select", 0);
    if (page == story->story.count) {
        story->screen.outcome = story->when_seen;
        return;
    }
    story->page = page;
    story_free_art(&story->screen);
    story_bake_art(&story->screen, app);
    app->stack.transition_ticks = TRANSITION_TICKS;
}

static void story_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    StoryScreen *story = (StoryScreen *)screen;

    if (gesture->key == MENU_BACK || gesture->pause)
        turn_to(story, app, story->story.count);
    else if (gesture->key == MENU_ACCEPT || gesture->key == MENU_RIGHT || gesture->clicks)
        turn_to(story, app, story->page + 1);
    else if (gesture->key == MENU_LEFT)
        turn_to(story, app, story->page - 1);
}

static void story_draw(Screen *screen, App *app, float blend)
{
    const StoryScreen *story = (const StoryScreen *)screen;
    const Ui *ui = &app->ui;
    const Paragraph caption = {&ui->medium, story->story.pages[story->page].caption,
                               VIEW_WIDTH - 60, ALIGN_CENTRE, COLOR_WHITE};

    (void)blend;
    canvas_fill(ui->canvas, canvas_area(ui->canvas), COLOR_INK);
    sprite_draw(ui->canvas, story->picture, 0, 0);
    if (stack_top(&app->stack) != screen)
        return;
    ui_write(ui, &caption, VIEW_WIDTH / 2.0F, CAPTION_MIDDLE - ui_measure(ui, &caption).height / 2);
    ui_write(ui,
             &(Paragraph){&ui->small, "{accept} Next    {back} Skip", VIEW_WIDTH, ALIGN_RIGHT,
                          COLOR_WHITE},
             VIEW_WIDTH - 12, VIEW_HEIGHT - 33);
}

static const ScreenType story_type = {
    .name = "story",
    .bake_art = story_bake_art,
    .free_art = story_free_art,
    .gesture = story_gesture,
    .draw = story_draw,
};

Screen *story_screen(Story story, ScreenOutcome when_seen)
{
    StoryScreen *screen = story.count > 0 ? SCREEN_NEW(StoryScreen, &story_type) : NULL;

    if (!screen)
        return NULL;
    screen->screen.is_still = true;
    screen->story = story;
    screen->when_seen = when_seen;
    return &screen->screen;
}
