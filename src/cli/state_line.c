#include "cli/state_line.h"

#include <inttypes.h>
#include <stdio.h>

#include "sim/bosses/boss.h"

/* Prints the exact value, which has at most eight decimals, whatever the locale. */
static void print_pixels(const char *name, Fixed value)
{
    printf("\"%s\":%s%d", name, value < 0 ? "-" : "", int_abs(value) / FIXED_ONE);
    int32_t fraction = int_abs(value) % FIXED_ONE;
    if (fraction != 0)
        putchar('.');
    for (; fraction != 0; fraction = fraction * 10 % FIXED_ONE)
        putchar('0' + fraction * 10 / FIXED_ONE);
}

static void print_point(const char *x_name, const char *y_name, Fixed x, Fixed y)
{
    print_pixels(x_name, x);
    putchar(',');
    print_pixels(y_name, y);
}

/* Prints a JSON string. A sheet's author can name an animation anything, so it may need
 * escaping. */
static void print_text(const char *text)
{
    putchar('"');
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        printf(*c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    putchar('"');
}

static void print_animator(const Level *level, int32_t kind, const Animator *animator)
{
    printf(",\"animation\":");
    print_text(level->kind_data[kind].set.animations[animator->animation].name);
    printf(",\"frame\":%d", animator->step);
}

static void print_robot(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;

    printf("\"robot\":{");
    print_point("x", "y", robot->body.x, robot->body.y);
    putchar(',');
    print_point("vx", "vy", robot->body.vx, robot->body.vy);
    printf(",\"grounded\":%s,\"facing\":%d,\"pose\":\"%s\",\"health\":%d,\"rotor\":%d",
           robot->body.grounded ? "true" : "false", robot->facing,
           kinds[KIND_ROBOT]->animations[robot->pose], robot->health, robot->rotor);
    printf(",\"rotor_kind\":\"%s\"",
           rotor_names[robot->rotor == 0 ? world->thrown.kind : robot->rotor_kind]);
    print_animator(level, KIND_ROBOT, &robot->animator);
    putchar('}');
}

static void print_boss(const Level *level, const Actor *boss)
{
    if (boss)
        printf("\"boss\":{\"health\":%d,\"phase\":%d},", boss->health, boss_phase(level, boss) + 1);
    else
        printf("\"boss\":null,");
}

typedef struct ActorList {
    const Level *level;
    int32_t count;
} ActorList;

static void print_actor(void *context, const Actor *actor)
{
    ActorList *list = context;

    if (actor->hidden)
        return;
    printf("%s{\"kind\":\"%s\",", list->count++ > 0 ? "," : "",
           actor_definition(list->level, actor)->name);
    print_point("x", "y", actor->body.x, actor->body.y);
    printf(",\"health\":%d", actor->health);
    print_animator(list->level, actor->variant, &actor->animator);
    putchar('}');
}

void state_line_print(const World *world, const Level *level)
{
    static const char *const statuses[] = {
        [STATUS_PLAYING] = "playing", [STATUS_DEAD] = "dead", [STATUS_COMPLETE] = "complete"};
    ActorList list = {level, 0};

    printf("{\"tick\":%" PRIu32 ",\"status\":\"%s\",\"hash\":\"%016" PRIx64 "\",", world->tick,
           statuses[world->status], world_hash(world, level));
    printf("\"score\":%d,\"deaths\":%d,\"hits\":%d,\"cores\":%d,\"shots\":%d,\"enemy_shots\":%d,",
           world->now.score, world->deaths, world->hits, world->now.cores, world->shots.count,
           world->enemy_shots.count);
    printf("\"chain\":%d,", world->chain.length);
    if (world_exit_next(world, level)) {
        printf("\"next\":");
        print_text(world_exit_next(world, level));
        putchar(',');
    }
    print_boss(level, boss_in_fight(world));
    print_robot(world, level);
    printf(",\"camera\":{");
    print_point("x", "y", world->camera.x, world->camera.y);
    printf("},\"actors\":[");
    for (int32_t i = 0; i < world->actor_count; i++)
        print_actor(&list, &world->actors[i]);
    world_visit_fixtures(world, level, world_awake_box(world), print_actor, &list);
    puts("]}");
}
