/* Uses what has loaded: a file that is accepted must also be safe to play. */
#include "content/level/build.h"
#include "content/map_file.h"
#include "fuzz/fuzz.h"
#include "support/monkey.h"

enum { VISITS = 6, VISIT_TICKS = 120, ANIMATION_TICKS = 50 };

const Stage *fuzz_zoo(void)
{
    static const char *const folders[] = {"assets"};
    static Diagnostics diag;
    static Stage zoo;

    diag.stream = stderr;
    if (!zoo.id)
        REQUIRE(stage_load(&zoo, &(StageRequest){.level = ZOO_PATH, .roots = {folders, 1}}, &diag));
    return &zoo;
}

void fuzz_world(World *world, const Level *level, int32_t ticks)
{
    Monkey monkey = {.random = (uint32_t)world_hash(world, level)};
    Events events;

    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(world, level, monkey_buttons(&monkey), &events);
        REQUIRE(pools_hold(world));
    }
}

void fuzz_level(const Level *level)
{
    Monkey monkey = {.random = (uint32_t)(level->layout_hash ^ level->rules_hash)};
    World world;

    world_start(&world, level, level->start);
    fuzz_world(&world, level, VISIT_TICKS);
    for (int32_t visit = 0; visit < int_min(level->spawn_count, VISITS); visit++) {
        const Spawn *spawn = &level->spawns[monkey_roll(&monkey, level->spawn_count)];
        const Box bounds = level_bounds(level);
        const Point beside = {int_clamp(spawn->x - 2 * CELL, CELL / 2, bounds.right - CELL / 2),
                              int_clamp(spawn->y, 0, bounds.bottom)};

        world_start(&world, level, beside);
        fuzz_world(&world, level, VISIT_TICKS);
    }
}

static bool lies_in(Rect source, const Image *image)
{
    return source.x >= 0 && source.y >= 0 && source.x + source.width <= image->width &&
           source.y + source.height <= image->height;
}

static void require_tile_to_fit(const Scenery *scenery, const Tile *tile)
{
    REQUIRE(!tile->image || lies_in(tile->source, tile->image));
    REQUIRE(tile->frame_count == 0 || tile->cycle_milliseconds > 0);
    for (int32_t i = 0; i < tile->frame_count; i++)
        REQUIRE(tile->frames[i].tile < (uint32_t)scenery->tile_count);
}

static bool is_tile(const Scenery *scenery, TileRef tile)
{
    return (tile & TILE_INDEX) == 0 || (tile & TILE_INDEX) < (uint32_t)scenery->tile_count;
}

/* The view takes all of this on trust. */
static void require_scenery_to_be_drawable(const Scenery *scenery)
{
    REQUIRE(scenery->cell_width > 0 && scenery->cell_height > 0);
    for (int32_t i = 0; i < scenery->tile_count; i++)
        require_tile_to_fit(scenery, &scenery->tiles[i]);
    for (int32_t i = 0; i < scenery->layer_count; i++) {
        const SceneryLayer *layer = &scenery->layers[i];

        for (int32_t n = 0; n < layer->extent.width * layer->extent.height; n++)
            REQUIRE(is_tile(scenery, layer->cells[n]));
        for (int32_t n = 0; n < layer->prop_count; n++)
            REQUIRE(is_tile(scenery, layer->props[n].tile));
    }
}

static const int32_t *const *usual_figures(void)
{
    static const char *const folders[] = {"assets"};
    static const int32_t *figures[KIND_COUNT];
    static Diagnostics diag;
    static Arena arena;
    Loader loader = {.arena = &arena, .diag = &diag, .roots = {folders, 1}};

    if (!figures[KIND_ROBOT])
        REQUIRE(tuning_load(&loader, RULES_STANDARD, figures));
    return figures;
}

void fuzz_map(Loader *loader, const char *path, const int32_t *const *figures)
{
    const Sheet *sheets[KIND_LIMIT] = {0};
    Blueprint blueprint = {0};
    Level level = {0};
    const LevelRecipe recipe = {&blueprint, figures ? figures : usual_figures(), false,
                                RULES_STANDARD};

    if (map_file_load(loader, path, &blueprint))
        require_scenery_to_be_drawable(&blueprint.scenery);
    else
        REQUIRE(loader->diag->errors > 0);
    if (blueprint.is_whole && level_build(loader, &recipe, &level, sheets) &&
        loader->diag->errors == 0)
        fuzz_level(&level);
}

static void run_animation(const Sheet *sheet, int32_t index)
{
    Animator animator = animator_start(index);
    AnimationEvents events = {0};

    for (int32_t tick = 0; tick < ANIMATION_TICKS; tick++) {
        const SheetFrame *frame = &sheet->frames[animator.animation][animator.step];

        REQUIRE(lies_in(frame->source, frame->image));
        animator_advance(&animator, &sheet->set, TIME_PER_TICK, &events);
    }
    animator_seek(&animator, &sheet->set, (int64_t)TICK_LIMIT * TIME_PER_TICK);
}

void fuzz_sheet(const char *name, Bytes contents)
{
    static char map[] = "! w = walker\n P  w\n888888\n";
    Loader *loader = fuzz_loader();
    const Sheet *sheet = sheet_load(loader, fuzz_write(name, contents));

    REQUIRE(sheet || loader->diag->errors > 0);
    if (!sheet)
        return;
    for (int32_t i = 0; i < int_min(sheet->set.count, VISITS); i++)
        run_animation(sheet, i);
    if (animation_find(&sheet->set, "walk") >= 0)
        fuzz_map(loader, fuzz_write("map.txt", (Bytes){map, sizeof map - 1}), NULL);
}
