/* A screen is one page of the game, such as the title or play. The App keeps them in a stack. A
 * screen's own struct starts with a Screen, and comes from calloc, so a screen's constructor
 * returns NULL when memory runs out. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/input/input.h"
#include "app/outcome.h"
#include "base/translate.h"
#include "ui/ui.h"

typedef struct App App;
typedef struct Screen Screen;

/* One thing that the player did, whatever the device. */
typedef struct Gesture {
    MenuKey key;
    bool pause, skip, retry, lost; /* As in InputResult. */
    SDL_Scancode code;             /* A key that went down, for the keys that cannot be remapped. */
    bool points;                   /* The mouse moved, or was clicked. */
    bool clicks;
    SDL_FPoint mouse; /* From the playfield's top left corner. */
} Gesture;

/* Every function except `draw` may be NULL. */
typedef struct ScreenType {
    const char *name;
    bool is_overlay;   /* The screen below is drawn first. */
    bool runs_beneath; /* It goes on ticking under an overlay. */
    bool is_play;      /* It takes buttons and not menu keys, and the game's speed applies. */

    /* Create and free the screen's sprites. When the canvas changes, they are freed and baked
     * again. */
    bool (*bake_art)(Screen *screen, App *app);
    void (*free_art)(Screen *screen);
    /* Whether the files that its art came from have changed, so that baking again might fail. */
    bool (*has_stale_art)(const Screen *screen);
    void (*reveal)(Screen *screen,
                   App *app); /* It has come to the top, or the language has changed. */
    void (*gesture)(Screen *screen, App *app, const Gesture *gesture);
    void (*tick)(Screen *screen, App *app);
    /* Called every frame, even under other screens. Returns true if it must be drawn again. */
    bool (*poll)(Screen *screen, App *app);
    void (*draw)(Screen *screen, App *app, float blend);
    void (*close)(Screen *screen, App *app);
} ScreenType;

struct Screen {
    const ScreenType *type;
    const char *name; /* Its type's, unless the type serves several screens. */
    uint32_t ticks;   /* How many times it has ticked. */
    bool is_still;    /* It needs drawing only after input. */
    bool is_quiet;    /* The music pauses while it is on top. */
    ScreenOutcome
        outcome; /* Set by `gesture` or `tick`, and cleared when the flow has acted on it. */
};

static inline bool area_holds(Area area, SDL_FPoint point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

#endif
