#include "view/trigger_effects.h"

#include <math.h>

#include "sim/actor.h"
#include "sim/scroll.h"
#include "sim/triggers.h"
#include "view/collapse_effects.h"

/* A sheet that a `portrait` names. */
typedef struct Portrait {
    const char *name;
    SheetArt art;
    struct Portrait *next;
} Portrait;

static const SheetArt *find_portrait(const View *view, const char *name)
{
    for (const Portrait *portrait = view->portraits; portrait; portrait = portrait->next) {
        if (text_equal(portrait->name, name))
            return &portrait->art;
    }
    return NULL;
}

static bool load_portrait(View *view, Loader *loader, const char *name)
{
    const Sheet *sheet = sheet_load_named(loader, (Place){view->stage->path, 0}, name);
    Portrait *portrait = SPRITE_SET_NEW(&view->sprite_set, Portrait, 1);

    if (sheet && portrait) {
        *portrait = (Portrait){.name = name, .next = view->portraits};
        sheet_art_order_one(&portrait->art, &view->sprite_set, sheet,
                            int_max(animation_find(&sheet->set, "portrait"), 0));
        view->portraits = portrait;
    }
    return sheet != NULL;
}

bool trigger_effects_load(View *view, Loader *loader)
{
    const Level *level = &view->stage->level;
    bool has_waves = false;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        has_waves |= spawn->wave != NULL;
        if (spawn->portrait && !find_portrait(view, spawn->portrait) &&
            !load_portrait(view, loader, spawn->portrait))
            return false;
    }
    return !has_waves ||
           sheet_art_load(&view->wave_mark, &view->sprite_set, loader, "wave_mark", FACES_RIGHT);
}

/* A talker is its own portrait, unless it names another. */
static void say(View *view, const Spawn *spawn)
{
    talk_say(&view->talk, (Speech){spawn->speaker,
                                   spawn->portrait ? find_portrait(view, spawn->portrait)
                                                   : &view->kind_art[spawn->variant],
                                   spawn->text, spawn});
}

typedef struct TalkerSearch {
    const Level *level;
    const Spawn *known, *found;
} TalkerSearch;

static void consider_talker(void *context, const Actor *fixture)
{
    TalkerSearch *search = context;

    if (fixture->kind == KIND_TALKER && !(search->found && search->found == search->known))
        search->found = actor_spawn(search->level, fixture);
}

/* Each talks once for each time that the robot comes near. */
static void meet_talkers(View *view, const World *world)
{
    TalkerSearch search = {&view->stage->level, view->talker, NULL};

    world_visit_fixtures(world, search.level, body_box(&world->robot.body), consider_talker,
                         &search);
    if (search.found && search.found != view->talker)
        say(view, search.found);
    view->talker = search.found;
}

/* A trigger that fires again only because of a death or a rewind does not repeat itself. */
static void hear_trigger(View *view, int32_t index)
{
    const Trigger *trigger = &view->stage->level.triggers[index];

    if (trigger->figures->repeat || !view->talk.was_said[index])
        say(view, trigger->spawn);
    view->talk.was_said[index] = true;
}

static void shake(View *view, const World *world, const Trigger *trigger, Sound *sound)
{
    enum { RUMBLE_TICKS = 36, DYING_TICKS = 20, PIXELS = 6 };
    const int32_t age = trigger_age(world, &view->stage->level, trigger);
    const int32_t left = trigger->figures->shake_ticks - age;

    if (age < 0 || left <= 0)
        return;
    view->shake = fmaxf(view->shake, PIXELS * fminf((float)left / DYING_TICKS + 0.3F, 1));
    if (age % RUMBLE_TICKS == 0)
        sound_play(sound, "rumble", 0);
}

void trigger_effects_tick(View *view, const World *world, const Events *events, Sound *sound)
{
    const Level *level = &view->stage->level;

    if (world->status == STATUS_COMPLETE)
        return;
    for (int32_t i = 0; events && i < events->count; i++) {
        if (events->items[i].type == EVENT_TRIGGER)
            hear_trigger(view, events->items[i].value);
    }
    for (int32_t i = 0; i < level->trigger_count && !world->is_still; i++)
        shake(view, world, &level->triggers[i], sound);
    if (!world->is_still)
        collapse_effects_tick(view, world, sound);
    meet_talkers(view, world);
}

/* Each closes in on its place as the warning runs out. */
static void draw_wave_marks(const View *view, const Frame *frame, const Trigger *wave)
{
    const int32_t age = trigger_age(frame->now, frame->level, wave);

    for (int32_t i = 0; age >= 0 && age < wave->figures->warn_ticks && i < wave->member_count;
         i++) {
        const Spawn *member = wave->members[i];
        const uint32_t flags = kinds[member->kind]->flags;
        const float left = 1 - ((float)age + frame->blend) / (float)wave->figures->warn_ticks;
        const float stretch = 0.6F * left * left * left;

        if (!(flags & IS_ZONE) && !world_has_bit(frame->now, member->bit))
            sprite_draw_styled(view->canvas,
                               sheet_art_named(&view->wave_mark,
                                               flags & IS_ENEMY ? "enemy" : "other", frame->ticks),
                               pixels_of(member->x), pixels_of(member->y) - 0.6F * CELL_PIXELS,
                               (Style){.stretch_x = stretch, .stretch_y = stretch});
    }
}

/* The edge that is nearest to the robot glows, more as the hit comes nearer. */
static void draw_pinning_edge(const Canvas *canvas, const World *world)
{
    enum { BANDS = 8, BAND = 6 };
    const Box view = world_view(world);
    const Box robot = body_box(&world->robot.body);
    const Fixed gaps[] = {robot.left - view.left, view.right - robot.right, robot.top - view.top,
                          view.bottom - robot.bottom};
    const float strength = 0.06F + 0.1F * (float)world->scroll.pinned_ticks / PINNED_TICKS;
    const Area seen = canvas_area(canvas);
    int32_t side = 0;

    for (int32_t i = 1; i < COUNT_OF(gaps); i++)
        side = gaps[i] < gaps[side] ? i : side;
    for (int32_t band = 1; band <= BANDS; band++) {
        const float depth = (float)(band * BAND) + (side < 2 ? seen.width - VIEW_WIDTH : 0) / 2;
        const Area areas[] = {{seen.x, seen.y, depth, seen.height},
                              {seen.x + seen.width - depth, seen.y, depth, seen.height},
                              {seen.x, seen.y, seen.width, depth},
                              {seen.x, seen.y + seen.height - depth, seen.width, depth}};

        canvas_fill(canvas, areas[side], color_faded(COLOR_PINK, strength));
    }
}

void trigger_effects_draw(const View *view, const Frame *frame)
{
    for (int32_t i = 0; i < frame->level->trigger_count; i++)
        draw_wave_marks(view, frame, &frame->level->triggers[i]);
    if (frame->now->scroll.pinned_ticks > 0 && frame->now->status == STATUS_PLAYING)
        draw_pinning_edge(view->canvas, frame->now);
}
