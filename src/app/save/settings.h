/* What the player has chosen on this machine: settings.json in the data folder.
 *
 * Settings is a plain struct. An options screen changes its fields, within the ranges here, and
 * calls settings_save when it closes. Any trouble is left in Store.notice. */
#ifndef APP_SAVE_SETTINGS_H
#define APP_SAVE_SETTINGS_H

#include "app/input/bindings.h"
#include "app/save/store.h"
#include "content/language/code.h"

/* All in percent. */
enum { VOLUME_MOST = 100, SPEED_LEAST = 50, SPEED_MOST = 100 };
enum { DEAD_ZONE_LEAST = 5, DEAD_ZONE_MOST = 90 };

/* Each works by itself, and none locks anything. */
typedef struct Assists {
    int32_t speed; /* From SPEED_LEAST to SPEED_MOST. */
    bool invincible, endless_rotor, rewind, auto_fire;
    bool toggle_glide; /* A press starts and ends a glide or a cling, in place of holding. */
    bool aim_help;     /* ASSIST_AIM. */
} Assists;

typedef struct Settings {
    bool fullscreen, vsync;
    int32_t window_width, window_height;  /* Both 0 to let the game choose. */
    int32_t music_volume, effects_volume; /* From 0 to VOLUME_MOST. */
    bool timer, ghost;
    bool gold_ghost; /* The ghost is the level's gold one, where it has one. */
    bool shake, flashes, high_contrast;
    bool rumble;
    int32_t dead_zone;     /* From DEAD_ZONE_LEAST to DEAD_ZONE_MOST. */
    LanguageCode language; /* Empty to follow the system. */
    Assists assists;
    Bindings bindings;
} Settings;

Settings settings_default(void);
/* Never fails: whatever is missing has its default, and so has a bad value, after a warning. */
Settings settings_load(Store *store);
/* Saves what has changed since the last load or save, and keeps what another copy of the game has
 * saved meanwhile. Returns false after leaving a notice, and the Store then keeps the change. */
bool settings_save(const Settings *settings, Store *store);

#endif
