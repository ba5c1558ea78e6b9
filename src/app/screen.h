/* A screen is one page of the game, such as the title or play. The App keeps them in a stack. A
 * screen's own struct starts with a Screen, and comes from calloc, so a screen's constructor
 * returns NULL when memory runs out. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/input/input.h"
#include "app/outcome.h"
#include "ui/ui.h"

typedef struct App App;
typedef struct Screen Screen;

/* One thing that the player did, whatever the device. */
typedef struct Gesture {
    MenuKey key;
    bool pause, lost;  /* As in InputNews. */
    SDL_Scancode code; /* A key that went down, for the keys that cannot be remapped. */
    bool points;       /* The mouse moved, or was clicked. */
    bool clicks;
    SDL_FPoint mouse; /* In the view. */
} Gesture;

/* Any function may be NULL, but for `draw`. */
typedef struct ScreenType {
    const char *name;
    bool is_overlay;   /* The screen below is drawn first. */
    bool runs_beneath; /* It goes on ticking under an overlay. */
    bool is_play;      /* It takes buttons and not menu keys, and the game's speed applies. */

    /* Bakes its art, and drops it again. A change of canvas does both in turn. */
    bool (*bake_art)(Screen *screen, App *app);
    void (*free_art)(Screen *screen);
    void (*reveal)(Screen *screen, App *app); /* It has come to the top. */
    void (*gesture)(Screen *screen, App *app, const Gesture *gesture);
    void (*tick)(Screen *screen, App *app);
    /* Called often wherever it is in the stack. Returns true if it must be drawn again. */
    bool (*poll)(Screen *screen, App *app);
    void (*draw)(Screen *screen, App *app, float blend);
    void (*close)(Screen *screen, App *app);
} ScreenType;

struct Screen {
    const ScreenType *type;
    const char *name; /* Its type's, unless the type serves several screens. */
    uint32_t ticks;   /* How many it has had. */
    bool is_still;    /* For now, it changes only when the player does something. */
    bool is_quiet;    /* The music waits while it is on top. */
    ScreenOutcome
        outcome; /* Set by `gesture` or `tick`, and cleared when the flow has acted on it. */
};

static inline bool area_holds(Area area, SDL_FPoint point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

#endif
