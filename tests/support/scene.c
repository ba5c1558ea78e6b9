#include "support/scene.h"

#include <string.h>

#include "content/map_file.h"
#include "support/pack.h"

static const char legend[] = "! / = slope_up\n"
                             "! \\ = slope_down\n"
                             "! ( = slope_up_low\n"
                             "! [ = slope_up_high\n"
                             "! ] = slope_down_high\n"
                             "! ) = slope_down_low\n"
                             "! % = crumble\n"
                             "! X = crate\n"
                             "! < = conveyor_left\n"
                             "! > = conveyor_right\n"
                             "! ~ = molten\n"
                             "! C = checkpoint\n"
                             "! + = battery\n"
                             "! * = core\n"
                             "! 3 = spread\n"
                             "! 1 = piercing\n"
                             "! d = diver\n"
                             "! b = bomber\n"
                             "! w = walker\n"
                             "! h = hopper\n"
                             "! t = turret\n"
                             "! s = shielder\n"
                             "! c = cover\n"
                             "! J = spring\n"
                             "! F = fan\n"
                             "! V = vent\n"
                             "! W = gust\n"
                             "! - = platform\n"
                             "! L = lift\n"
                             "! U = deck\n"
                             "! K = crusher\n"
                             "! D = door\n"
                             "! ? = switch\n"
                             "! @ = shredder\n"
                             "! G = giant\n"
                             "! Q = press\n"
                             "! | = rope\n"
                             "! O = crank\n";

enum { PROPERTY_LIMIT = 16 };

static void expect_no_errors(const Scene *scene)
{
    if (scene->loader.diag->errors > 0)
        fail_msg("%s", scene->loader.diag->text);
}

void scene_start_at(Scene *scene, Fixed x, Fixed y)
{
    world_start(&scene->world, &scene->level, (Point){x, y});
    scene->floor_y = scene->body->y;
    memset(scene->heard, 0, sizeof scene->heard);
}

static void rebuild(Scene *scene)
{
    const LevelRecipe recipe = {&scene->blueprint, scene->figures, false, RULES_STANDARD};
    const Sheet *sheets[KIND_LIMIT];

    level_build(&scene->loader, &recipe, &scene->level, sheets);
    expect_no_errors(scene);
    scene->level.right_edge_wins = false;
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
}

void scene_use_rules(Scene *scene, Rules rules)
{
    tuning_load(&scene->loader, rules, scene->figures);
    expect_no_errors(scene);
    rebuild(scene);
}

Scene *scene_load(void **state, const char *const *rows)
{
    return scene_load_masks(state, NULL, rows);
}

Scene *scene_load_masks(void **state, ImageDecoder *decode, const char *const *rows)
{
    Scene *scene = ARENA_NEW(test_arena(), Scene, 1);
    const char *text = legend;

    assert_non_null(scene);
    *state = scene;
    scene->robot = &scene->world.robot;
    scene->body = &scene->robot->body;
    scene->loader = (Loader){.arena = test_arena(),
                             .diag = test_diag(),
                             .roots = pack_loader()->roots,
                             .decode = decode};
    for (; *rows; rows++)
        text = test_format("%s%s\n", text, *rows);
    map_file_load(&scene->loader, scratch_write("scene.txt", text), &scene->blueprint);
    expect_no_errors(scene);

    scene->objects = ARENA_NEW(test_arena(), MapObject, scene->blueprint.object_count);
    assert_non_null(scene->objects);
    for (int32_t i = 0; i < scene->blueprint.object_count; i++) {
        scene->objects[i] = scene->blueprint.objects[i];
        scene->objects[i].id = i + 1;
    }
    scene->blueprint.objects = scene->objects;
    scene_use_rules(scene, RULES_STANDARD);
    return scene;
}

Scene *scene_in_the_sky(void **state, const char *moves, const char *air, const char *row)
{
    enum { ROWS = 60, ROBOT_ROW = 20, ROBOT_COLUMN = 60, COLUMNS = 160 };
    const char *rows[ROWS + 2] = {test_format("! moves: %s", moves)};
    char *floor = test_format("%*s", COLUMNS, "");

    memset(floor, '8', COLUMNS);
    for (int32_t i = 1; i < ROWS; i++)
        rows[i] = i == ROBOT_ROW ? test_format("%-*sP%s", ROBOT_COLUMN, "8", row) : "8";
    rows[ROWS] = floor;

    Scene *scene = scene_load(state, rows);
    scene_set(scene, KIND_START, test_format("air=%s", air));
    return scene;
}

static bool is_of_kind(const MapObject *object, KindId kind)
{
    return strcmp(object->kind, kinds[kind]->name) == 0 ||
           (kind >= KIND_DATA_ENEMY && kind <= KIND_DATA_BOSS && kind_find(object->kind) < 0);
}

static MapObject *nth_object(const Scene *scene, KindId kind, int32_t nth)
{
    for (int32_t i = 0; i < scene->blueprint.object_count; i++) {
        if (is_of_kind(&scene->objects[i], kind) && nth-- == 0)
            return &scene->objects[i];
    }
    fail_msg("the scene has no such %s", kinds[kind]->name);
    return NULL;
}

int32_t scene_id(const Scene *scene, KindId kind, int32_t nth)
{
    return nth_object(scene, kind, nth)->id;
}

static Properties with_settings(Properties old, const char *settings)
{
    Property *items = ARENA_NEW(test_arena(), Property, old.count + PROPERTY_LIMIT);
    Properties all = {items, 0};
    char *rest = test_format("%s", settings);

    assert_non_null(items);
    for (; all.count < old.count; all.count++)
        items[all.count] = old.items[all.count];
    while (*rest) {
        assert_true(all.count < old.count + PROPERTY_LIMIT);

        const char *name = strtok_r(rest, "=", &rest);
        const char *value = strtok_r(rest, " ", &rest);
        assert_non_null(value);
        items[all.count++] = (Property){name, value, {"settings", 0}};
        if (!rest)
            break;
    }
    return all;
}

void scene_set(Scene *scene, KindId kind, const char *settings)
{
    const MapObject *end = scene->objects + scene->blueprint.object_count;

    for (MapObject *object = nth_object(scene, kind, 0); object < end; object++) {
        if (is_of_kind(object, kind))
            object->properties = with_settings(object->properties, settings);
    }
    rebuild(scene);
}

void scene_set_nth(Scene *scene, KindId kind, int32_t nth, const char *settings)
{
    MapObject *object = nth_object(scene, kind, nth);

    object->properties = with_settings(object->properties, settings);
    rebuild(scene);
}

void scene_stretch(Scene *scene, KindId kind, int32_t columns, int32_t rows)
{
    const MapObject *end = scene->objects + scene->blueprint.object_count;

    for (MapObject *object = nth_object(scene, kind, 0); object < end; object++) {
        if (!is_of_kind(object, kind))
            continue;
        object->area.right = object->area.left + columns * CELL;
        object->area.top = object->area.bottom - rows * CELL;
    }
    rebuild(scene);
}

void scene_set_path(Scene *scene, KindId kind, const Point *corners, int32_t count, bool closed)
{
    MapObject *object = nth_object(scene, kind, 0);
    Point *path = ARENA_NEW(test_arena(), Point, count);

    assert_non_null(path);
    for (int32_t i = 0; i < count; i++)
        path[i] = (Point){object->area.left + CELL / 2 + corners[i].x,
                          object->area.bottom + corners[i].y};
    object->path = path;
    object->path_count = count;
    object->path_closed = closed;
    rebuild(scene);
}

void scene_tune(Scene *scene, KindId kind, const char *settings)
{
    const Properties changes = with_settings((Properties){0}, settings);
    int32_t *values = tuning_copy(test_arena(), kinds[kind], scene->figures[kind]);

    for (int32_t i = 0; i < changes.count; i++) {
        const Property *change = &changes.items[i];
        const Figure *figure = tuning_find(kinds[kind], change->name);

        assert_non_null(figure);
        tuning_set(scene->loader.diag, change->place, kinds[kind]->name, figure, change->value,
                   values);
    }
    scene->figures[kind] = values;
    rebuild(scene);
}

void scene_step(Scene *scene, Buttons held)
{
    world_step(&scene->world, &scene->level, held, &scene->events);
    for (int32_t i = 0; i < scene->events.count; i++)
        scene->heard[scene->events.items[i].type]++;
}

void scene_hold(Scene *scene, int32_t ticks, Buttons held)
{
    for (int32_t tick = 0; tick < ticks; tick++)
        scene_step(scene, held);
}

void scene_step_waiting(Scene *scene, Buttons held, int32_t waited, const char *condition,
                        const char *file, int line)
{
    if (waited == 60 * TICKS_PER_SECOND) {
        print_error("a minute passed without %s, and the robot is at %d,%d\n", condition,
                    fixed_floor(scene->body->x), fixed_floor(scene->body->y));
        _fail(file, line);
    }
    scene_step(scene, held);
}

int32_t scene_await(Scene *scene, Buttons held, EventType type)
{
    const uint32_t start = scene->world.tick;
    const int32_t before = scene->heard[type];

    scene_hold_until(scene, held, scene->heard[type] > before);
    return (int32_t)(scene->world.tick - start);
}

void scene_retry(Scene *scene)
{
    scene_step(scene, 0);
    scene_await(scene, BUTTON_RETRY, EVENT_RESPAWN);
}

int32_t scene_count(const Scene *scene, KindId kind)
{
    int32_t count = 0;

    for (int32_t i = 0; i < scene->world.actor_count; i++)
        count += scene->world.actors[i].kind == kind;
    return count;
}

Actor *scene_actor(Scene *scene, KindId kind)
{
    for (int32_t i = 0; i < scene->world.actor_count; i++) {
        if (scene->world.actors[i].kind == kind)
            return &scene->world.actors[i];
    }
    fail_msg("no %s is awake at tick %u", kinds[kind]->name, scene->world.tick);
    return NULL;
}

const char *scene_animation(const Scene *scene, const Actor *actor)
{
    return scene->level.kind_data[actor->variant].set.animations[actor->animator.animation].name;
}

Sim scene_sim(Scene *scene)
{
    return (Sim){.world = &scene->world, .level = &scene->level};
}

void scene_check_between(int32_t value, int32_t low, int32_t high, const char *what,
                         const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %d, not from %d to %d\n", what, value, low, high);
    _fail(file, line);
}
