/* Everything that is needed to show one stage. It draws two worlds blended by a fraction, and turns
 * events into particles, shake and sound. After view_open nothing is loaded, and nothing is
 * allocated but the picture of a letter that has not been shown yet. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "audio/sound.h"
#include "content/stage.h"
#include "view/actors/robot_motion.h"
#include "view/air/stillness.h"
#include "view/backdrop_art.h"
#include "view/chain_counter.h"
#include "view/particles.h"
#include "view/room_art.h"
#include "view/scenery_art.h"
#include "view/stray_shots.h"
#include "view/talk.h"
#include "view/trails.h"

enum { GAUGE_FLASH_TICKS = 30 };

typedef enum HudPart { HUD_ROBOT_STATE, HUD_TALLY, HUD_TITLE, HUD_PART_COUNT } HudPart;

/* All false by default. */
typedef struct ViewOptions {
    bool no_shake, no_flashes;
    bool dim_backdrop; /* Read by view_open. */
    bool exact_timer;
    uint32_t run_ticks;   /* Unless it is 0, the HUD's clock shows this and not the level's time. */
    bool no_text;         /* No signs, scores or chains, which would show through a menu. */
    bool is_under_menu;   /* No talk, level's name or boss's card. */
    bool is_bottom_taken; /* The screen has a bar of its own there, so the HUD keeps off. */
    SDL_FPoint top_left_taken;   /* The size of what the screen has there. Signs keep off it. */
    bool shapes;                 /* Shows bodies, shapes and terrain as the simulation sees them. */
    const Roots *language_packs; /* Read by view_open, for their fonts. May be NULL. */
    Outfit outfit;               /* Read by view_open. */
} ViewOptions;

typedef struct View {
    Canvas *canvas;
    const Stage *stage;
    ViewOptions options;
    SpriteSet sprite_set;
    Ui ui;
    BackdropArt backdrop;
    SceneryArt scenery;
    SheetArt kind_art[KIND_LIMIT], effects, shots;
    SheetArt boss_portraits[VARIANT_LIMIT];
    const Spawn *taunting_boss; /* The last to have had its say. */
    SheetArt throw_mark;        /* Only in a level with the throw. */

    Particles particles;
    Talk talk;
    SeeThrough hud[HUD_PART_COUNT];
    StrayShots strays;
    RobotMotion robot_motion;
    Trails trails;
    WornTrail worn_trail;
    int32_t nut_count; /* In the level. */
    uint32_t ticks;
    uint32_t arrived_at, won_at; /* When the robot last appeared, and when it won. */
    uint32_t fight_ticks;        /* How long an arena has held the robot. */
    float shake;                 /* Pixels. */
    float squash;                /* Positive flattens the robot, and negative stretches it. */
    float wind;                  /* From -1, a full blow to the left, to 1. */
    double rain_shift;           /* How far the wind has carried the rain. */

    /* Only for a level with triggers, talkers or rooms. */
    struct LightMap *light_map;
    struct Portrait *portraits;
    SheetArt wave_mark;
    RoomArt rooms;
    const Spawn *talker; /* The one that the robot is near. */
    uint32_t rumbled_at;

    /* Only for a level with `moves`. */
    SheetArt move_effects, move_icons;
    ChainCounter chain;
    Stillness stillness;
    uint32_t world_tick; /* The last that view_tick saw. */
    float rush;          /* robot_rush, smoothed for the sound of the wind. */
    int32_t gauge_flash; /* Ticks left of the flash for a throw with no rotor. */
    bool was_throw_held;
    bool is_in_full_swoop; /* One that is high enough for its top to be marked. */
} View;

/* Loads and bakes the stage's art, and reports to the stage's loader. `view` must not move
 * afterward. Call view_close even if this fails. */
bool view_open(View *view, Canvas *canvas, Stage *stage, ViewOptions options);
void view_close(View *view);

/* Call once after each world_step. `events` and `sound` may be NULL. */
void view_tick(View *view, const World *world, const Events *events, Sound *sound);
/* Advances only the scenery and particles, for a tick in which the world is paused or rewinding. */
void view_idle(View *view);
Frame view_frame(const View *view, const World *before, const World *now, float blend);

/* Draws the level and everything in it. Leaves the canvas looking at the level, for overlays. */
void view_draw_world(const View *view, const Frame *frame);

#endif
