#include "support/layout.h"

#include <stdlib.h>
#include <string.h>

#include "content/language/pseudo.h"
#include "support/player.h"
#include "ui/observer.h"

enum { DRAWN_LIMIT = 1024 };

static Drawn items[DRAWN_LIMIT];
static int32_t count;

static void keep(Drawn drawn)
{
    assert_true(count < DRAWN_LIMIT);
    drawn.text = drawn.text ? arena_text(test_arena(), drawn.text, drawn.length) : NULL;
    items[count++] = drawn;
}

static bool overlaps(Area a, Area b)
{
    return a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool is_within(Area inner, Area outer)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* A letter by itself is a key, and a path, a name or a level's id is the same in every language. */
static bool is_untranslated(const char *text)
{
    static const char *const names[] = {"Rotorfall", "LB", "RB", "RT", "classic", "school-"};

    if (strlen(text) == strlen("1-S") && text[1] == '-')
        return false;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (strncmp(text, names[i], strlen(names[i])) == 0 && !strchr(text, ' '))
            return false;
    }

    const char *plain = strpbrk(text, PSEUDO_ACCENTED);
    const char *path = strstr(text, scratch_folder());
    return strlen(text) > 1 && plain && !(path && path < plain);
}

static const char *fault_of(int32_t index, Area screen)
{
    const Area area = items[index].area;

    if (is_untranslated(items[index].text))
        return "is not translated";
    if (items[index].is_cut_short)
        return "is cut short";
    if (!is_within(area, screen))
        return "runs off the screen";
    /* What lies under its plate is hidden. A heading stands across the plate's top edge. */
    for (int32_t i = index - 1; i >= 0; i--) {
        Area other = items[i].area;

        if (!overlaps(area, other))
            continue;
        if (items[i].text)
            return test_format("lies over \"%s\"", items[i].text);
        other.y -= area.height / 2;
        other.height += area.height / 2;
        return is_within(area, other) ? NULL : "runs off its plate";
    }
    return NULL;
}

static void save_picture(const App *app, const char *path)
{
    Pixels pixels = {.width = VIEW_WIDTH, .height = VIEW_HEIGHT};

    pixels.colors = ARENA_NEW(test_arena(), Color, VIEW_WIDTH * VIEW_HEIGHT);
    assert_int_equal(SDL_RenderReadPixels(app->window.video.renderer, NULL,
                                          SDL_PIXELFORMAT_ARGB8888, pixels.colors,
                                          VIEW_WIDTH * sizeof(Color)),
                     0);
    for (int32_t i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++)
        pixels.colors[i] |= UINT32_C(0xff000000);
    assert_true(image_save_png(test_diag(), path, &pixels));
}

const char *layout_faults(App *app, const char *name)
{
    const Canvas *canvas = &app->window.canvas;
    const char *folder = getenv("LAYOUT_PICTURES");
    const char *faults = "";

    count = 0;
    app->must_draw = true;
    observer_set(keep);
    player_wait(app, 1);
    observer_set(NULL);
    if (folder)
        save_picture(app, test_format("%s/%s.png", folder, name));
    for (int32_t i = 0; i < count; i++) {
        const char *fault = items[i].text && items[i].text[strspn(items[i].text, " ")]
                                ? fault_of(i, (Area){0, 0, canvas->width, canvas->height})
                                : NULL;

        if (fault)
            faults = test_format("%s%s: \"%s\" %s\n", faults, name, items[i].text, fault);
    }
    return faults;
}

const char *layout_text(void)
{
    const char *text = "";

    for (int32_t i = 0; i < count; i++)
        text = test_format("%s%s", text, items[i].text ? items[i].text : "");
    return text;
}
