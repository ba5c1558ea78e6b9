/* Kinds that are made up at random from the whole vocabulary, with values at the ends of their
 * ranges. The sanitizers do much of the checking. */
#include "content/stage.h"
#include "sim/behaviour/vocabulary.h"
#include "sim/wake.h"
#include "soak/soak.h"
#include "support/monkey.h"
#include "support/pack.h"

enum { STATES = 5, TICKS = 1500 };

static const char map[] =
    "! moves: flight throw rotors\n! a = a\n! b = b\n! B = boss\n! / = slope_up\n"
    "                       b  8\n"
    "         b                8\n"
    " P r   a     a  /8        8              B           E\n"
    "888888888888888888  88888888888888888888888888888888888\n";

static const char *any_of(Monkey *monkey, const char *const *names)
{
    int32_t count = 0;

    while (names[count])
        count++;
    return names[monkey_roll(monkey, count)];
}

static const char *value_for(Monkey *monkey, const Parameter *parameter)
{
    static const char *const made[] = {"a",       "b",      "heliboy", "diver",    "bomber",
                                       "walker",  "hopper", "turret",  "shielder", "bomb",
                                       "battery", "rotor",  NULL};
    const int32_t values[] = {parameter->low, parameter->high,
                              int_clamp(3, parameter->low, parameter->high),
                              int_clamp(40, parameter->low, parameter->high)};

    if (parameter->type == PARAMETER_KIND)
        return any_of(monkey, made);
    return parameter->choices ? any_of(monkey, parameter->choices)
                              : test_format("%d", values[monkey_roll(monkey, COUNT_OF(values))]);
}

/* Of a word whose traits within `mask` are `traits`. */
static const char *phrase(Monkey *monkey, const Word *words, uint32_t mask, uint32_t traits)
{
    int32_t count = 0;
    const Word *word = NULL;

    while (words[count].name)
        count++;
    while (!word || (word->traits & mask) != traits)
        word = &words[monkey_roll(monkey, count)];

    const char *text = word->name;
    for (int32_t i = 0; i < PARAMETER_LIMIT && word->parameters[i].name; i++) {
        const Parameter *parameter = &word->parameters[i];

        if (parameter->slot == SLOT_MAIN || monkey_roll(monkey, 2))
            text = test_format("%s %s=%s", text, parameter->name, value_for(monkey, parameter));
    }
    return text;
}

static void write_kind(Monkey *monkey, const char *name, const char *keys, uint32_t barred)
{
    const char *states = "";

    for (int32_t i = 0; i < STATES; i++) {
        const char *actions = test_format("'%s'", phrase(monkey, action_words, MOVES, MOVES));

        for (int32_t n = 0; n < 3; n++)
            actions =
                test_format("%s,'%s'", actions, phrase(monkey, action_words, MOVES | barred, 0));

        const char *condition = phrase(monkey, condition_words, 0, 0);
        states = test_format(
            "%s%s's%d':{'do':[%s],'when':{'%s':'s%d','not hit and after 50':['s%d','s0']}}", states,
            i ? "," : "", i, actions, condition, (i + 2) % STATES, (i + 1) % STATES);
    }

    const int32_t side = monkey_roll(monkey, 2) ? 4 : 255;
    pack_write(test_format("kinds/%s.json", name),
               test_format("{'sprite':'hopper','size':[%d,%d],'flies':%s,%s,'states':{%s}}", side,
                           40, monkey_roll(monkey, 2) ? "true" : "false", keys, states));
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

/* A copy that is taken midway must come to the same end, as rewind needs. */
static void play(const Level *level, Point start, Monkey monkey)
{
    World world;
    World copy;

    world_start(&world, level, start);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const Buttons buttons = monkey_buttons(&monkey) | ASSIST_INVINCIBLE;
        int32_t spawned = 0;

        if (tick == TICKS / 2)
            copy = world;
        world_step(&world, level, buttons, &(Events){0});
        if (tick >= TICKS / 2)
            world_step(&copy, level, buttons, NULL);
        for (int32_t i = 0; i < world.actor_count; i++)
            spawned += world.actors[i].maker != 0;
        assert_true(pools_hold(&world));
        assert_in_range(spawned, 0, MADE_LIMIT);
    }
    assert_int_equal(world_hash(&world, level), world_hash(&copy, level));
}

static void any_kind_that_loads_is_safe_to_play(void **state)
{
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);
    const StageRequest request = {.level = scratch_write("map.txt", map),
                                  .roots = pack_loader()->roots};

    assert_non_null(stage);
    test_defer(free_stage, stage);
    for (int32_t round = 0; round < soak_length(40, 1000); round++) {
        Monkey monkey = {.random = (uint32_t)round * 2654435761U};
        Diagnostics *diag = test_diag();

        write_kind(&monkey, "a", "'figures':{'count':3},'downed':['spawn a']", 0);
        write_kind(&monkey, "b",
                   "'rotor':'dart','figures':{'count':16,'spacing':20,'return_ticks':9}", 0);
        write_kind(&monkey, "boss",
                   "'rotor':'lifter','figures':{'health':5,'ends_level':false},'boss':{'phases':[{}"
                   ",{'start':'s3'}]}",
                   REMOVES);
        stage_free(stage);
        if (!stage_load(stage, &request, diag))
            fail_msg("round %d: %s", round, diag->text);
        play(&stage->level, stage->level.start, monkey);
        play(&stage->level, (Point){36 * CELL, stage->level.start.y}, monkey);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(any_kind_that_loads_is_safe_to_play));
}
