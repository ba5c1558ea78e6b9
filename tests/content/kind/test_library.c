#include "content/kind/kind_file.h"
#include "content/stage.h"
#include "sim/actor.h"
#include "support/pack.h"

#define BUG                                                                                      \
    "{'base':'walker','sprite':'hopper','animations':{'walk':'idle','turn':'idle'},'figures':{'" \
    "speed':3,'health':7}}"
#define STATES "{'sprite':'hopper','figures':{'pace':2},\n'states':{\n"

static void free_stage(void *stage)
{
    stage_free(stage);
}

/* Its messages are in its loader. */
static Stage *load(const char *path)
{
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    assert_non_null(stage);
    test_defer(free_stage, stage);
    stage_load(stage, &(StageRequest){.level = path, .roots = pack_loader()->roots}, test_diag());
    return stage;
}

static Stage *load_with(const char *name)
{
    return load(scratch_write("map.txt", test_format("! x = %s\n P   x\n88888888\n", name)));
}

static Stage *load_object(const char *kind, const char *properties)
{
    return load(pack_map(
        "map.tmx",
        test_format(START_AND_EXIT
                    "<object id='3' type='%s' x='160' y='160'><properties>%s</properties></object>",
                    kind, properties),
        ""));
}

static int32_t figure(const Stage *stage, const char *name)
{
    const Spawn *spawn = stage->level.spawns;

    return spawn->figures[tuning_find(spawn->definition, name)->index];
}

static uint64_t hash_after_a_second(const Stage *stage)
{
    World world;

    assert_int_equal(stage->loader.diag->errors, 0);
    world_start(&world, &stage->level, stage->level.start);
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++)
        world_step(&world, &stage->level, 0, NULL);
    return world_hash(&world, &stage->level) ^ stage->level.layout_hash ^ stage->level.rules_hash;
}

static void figures_are_laid_from_the_base_up(void **state)
{
    pack_write("kinds/bug.json", BUG);
    pack_write("kinds/big.json", "{'base':'bug','figures':{'health':9}}");
    pack_write(
        "tuning.json",
        "{'walker':{'leash':11,'speed':1},'bug':{'points':12,'health':1},'big':{'speed':4}}");

    const Stage *stage = load_with("big");
    assert_no_messages(stage->loader.diag);
    assert_int_equal(stage->level.spawns->kind, KIND_WALKER);
    assert_string_equal(stage->level.spawns->definition->name, "big");
    assert_contains(stage->sheets[stage->level.spawns->variant]->path, "hopper.xml");
    assert_int_equal(figure(stage, "leash"), PX(11));
    assert_int_equal(figure(stage, "points"), 12);
    assert_int_equal(figure(stage, "health"), 9);
    assert_int_equal(figure(stage, "speed"), PX(4));
}

static void every_kind_that_a_map_places_can_be_a_base(void **state)
{
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!(kinds[id]->flags & IS_PLACED))
            continue;
        pack_write("kinds/x.json", test_format("{'base':'%s','tint':'#ff0000'}", kinds[id]->name));

        const Stage *stage = load(scratch_write(
            "map.txt", "! moves: flight throw\n! x = x\n! ? = switch\n P   x ?\n888888888888\n"));
        assert_int_equal(stage->level.kind_data[KIND_COUNT].kind, id);
        assert_lacks(stage->loader.diag->text, "x.json");
    }
}

static void a_hash_depends_on_the_kinds_in_use_and_on_nothing_else(void **state)
{
    pack_write("kinds/m.json", STATES "'a':{'do':['patrol pace','spawn z']}}}");
    pack_write("kinds/z.json", BUG);
    const uint64_t hash = hash_after_a_second(load_with("m"));

    pack_write("kinds/a.json", BUG);
    pack_write("kinds/broken.json", "{'base':");
    pack_write("kinds/m.json",
               "{'states':{'other':{'do':['patrol  speed=pace leash=8000','spawn "
               "z']}},'tint':'#ff0000','help':'?','figures':{'pace':2},'sprite':'hopper'}");
    assert_int_equal(hash_after_a_second(load_with("m")), hash);

    const uint64_t rules = load_with("m")->level.rules_hash;
    pack_write("kinds/m.json", STATES "'a':{'do':['patrol pace leash=7000','spawn z']}}}");
    assert_int_not_equal(load_with("m")->level.rules_hash, rules);
    assert_int_not_equal(load_with("a")->level.layout_hash, load_with("z")->level.layout_hash);
}

static void a_level_holds_as_many_kinds_as_the_limit_says(void **state)
{
    const char *objects = "";

    for (int32_t i = 0; i <= VARIANT_LIMIT; i++) {
        pack_write(test_format("kinds/k%d.json", i), BUG);
        if (i == VARIANT_LIMIT)
            assert_int_equal(
                load(pack_map("map.tmx", test_format(START_AND_EXIT "%s", objects), ""))
                    ->level.kind_count,
                KIND_LIMIT);
        objects = test_format("%s<object id='%d' type='k%d' x='160' y='160'/>", objects, i + 3, i);
    }
    assert_message(
        load(pack_map("map.tmx", test_format(START_AND_EXIT "%s", objects), ""))->loader.diag,
        "more than 160 kinds");
    assert_int_equal(load_with("k7")->level.kind_count, KIND_COUNT + 1);
}

static void an_old_map_and_an_old_pack_mean_what_they_did(void **state)
{
    pack_write("kinds/tree.json", "{'sprite':'oak','height':3}");

    assert_int_equal(load_with("tree")->level.spawn_count, 0);
    assert_int_equal(load_with("tree")->loader.diag->errors, 0);
    assert_int_equal(load_with("wingman")->level.spawn_count, 0);
    assert_message(load_with("wingman")->loader.diag, "a kind only in a map with moves");
}

static void saving_or_adding_a_kind_makes_the_level_stale(void **state)
{
    const Stage *stage = load_with("bug");

    assert_false(loader_is_stale(&stage->loader));
    pack_write("kinds/bug.json", BUG);
    assert_true(loader_is_stale(&stage->loader));

    stage = load_with("bug");
    pack_write("kinds/unused.json", BUG);
    assert_false(loader_is_stale(&stage->loader));
    pack_write("kinds/bug.json", BUG " ");
    assert_true(loader_is_stale(&stage->loader));
}

static void an_object_has_its_own_look(void **state)
{
    const Stage *plain = load_object("walker", "");
    const Stage *tinted =
        load_object("walker", "<property name='tint' type='color' value='#ff80c0ff'/>");
    const Stage *turned = load_object("walker", "<property name='facing' value='right'/>");
    World world;

    assert_int_equal(tinted->sheets[tinted->level.spawns[1].variant]->tint, 0xff80c0ff);
    assert_int_equal(hash_after_a_second(tinted), hash_after_a_second(plain));
    world_start(&world, &turned->level, turned->level.start);
    assert_int_equal(world.actors[0].facing, 1);
    assert_int_not_equal(turned->level.layout_hash, plain->level.layout_hash);
    assert_int_not_equal(
        load_object("walker", "<property name='sprite' value='giant'/>")->level.rules_hash,
        plain->level.rules_hash);
    assert_message(load_object("walker", "<property name='tint' value='red'/>")->loader.diag,
                   "#RRGGBB");
    assert_message(load_object("walker", "<property name='facing' value='up'/>")->loader.diag,
                   "left or right");
    assert_message(load_object("walker", "<property name='sprite' value='nope'/>")->loader.diag,
                   "no sprite sheet \"nope\"");
}

static void a_sheet_of_idle_and_walk_serves_any_kind_with_one_warning(void **state)
{
    static const char sheet[] = "<animations image='b.bmp'><animation name='idle'><framerect "
                                "left='0' top='0' right='8' bottom='8'/></animation>"
                                "<animation name='walk'><framerect left='0' top='0' right='8' "
                                "bottom='8'/></animation></animations>";
    pack_picture("sprites/b.bmp", 8, 8);
    pack_write("sprites/b.xml", sheet);

    const Stage *stage = load_object("diver", "<property name='sprite' value='b'/>");
    assert_int_equal(stage->loader.diag->errors, 0);
    assert_int_equal(stage->loader.diag->warnings, 1);
    assert_message(stage->loader.diag,
                   "\"walk\" for \"fly\", \"idle\" for \"warn\", \"walk\" for \"dive\"");

    const char *const repainted[] = {"hopper", "giant"};
    for (int32_t i = 0; i < COUNT_OF(repainted); i++) {
        const char *path = pack_write(test_format("sprites/%s.xml", repainted[i]), sheet);

        stage = load_object(repainted[i], "");
        assert_int_equal(stage->loader.diag->errors, 0);
        assert_string_equal(stage->sheets[kind_find(repainted[i])]->path, path);
        assert_message(stage->loader.diag, "\"idle\" for \"warn\"");
    }

    pack_write("kinds/hen.json", "{'base':'weathercock',\n'sprite':'b'}");
    assert_message(load_object("hen", "")->loader.diag, "hen.json:2: warning: b.xml lacks");
}

static void each_fault_is_reported_with_its_line_and_cause(void **state)
{
    static const char *const cases[][2] = {
        {STATES "'a':{'when':{'hit':'fle'}},'flee':{}}}",
         "x.json:3: error: unknown state \"fle\"; did you mean \"flee\"?"},
        {STATES "'a':{'do':[\n'aim',\n'explode']}}}",
         "x.json:5: error: unknown action \"explode\"; use one of: wait, walk,"},
        {STATES "'a':{'when':{\n'hit and angry':'a'}}}}",
         "x.json:4: error: unknown condition \"angry\"; use one of: always, after,"},
        {STATES "'a':{'when':{'hit and':'a'}}}}", "unknown condition \"\""},
        {STATES "'a':{'actions':1}}}",
         "x.json:3: error: unknown key \"actions\"; use one of: animation, do, when"},
        {STATES "'a':{'animation':'lep'}}}", "x.json:3: warning: hopper.xml lacks animations"},
        {STATES "'a':{'do':['walk']}}}", "walk needs its speed"},
        {STATES "'a':{'do':['walk 99']}}}",
         "\"speed\" of walk is 99; make it a number from 0 to 20"},
        {STATES "'a':{'do':['walk pase']}}}",
         "\"pase\" is neither a number nor in \"figures\"; did you mean \"pace\"?"},
        {STATES "'a':{'do':['walk 1','fall']}}}", "walk and fall both move it"},
        {STATES "'a':{'do':['shoot 3 to=robot']}}}",
         "shoot takes no \"to\"; write name=value with no spaces, for any of: at, angle,"},
        {STATES "'a':{'do':['shoot 3 at=sky']}}}", "use one of: ahead, robot, mark, up, down"},
        {STATES "'a':{'do':['walk pace'],'when':{'after pace':'a'}}}}",
         "\"pace\" is also used for another sort of value"},
        {STATES "'a':{'do':['walk -pace']}}}",
         "x.json:1: error: \"pace\" of x is 2; make it a number from -20 to 0"},
        {STATES "'a':{}}}", "x.json:1: warning: no state uses the figure \"pace\""},
        {STATES "'a':{'do':['spawn door']}}}", "x.json:3: error: a door cannot be spawned"},
        {STATES "'a':{'do':['spawn wakler']}}}",
         "x.json:3: error: unknown kind \"wakler\"; did you mean \"walker\"?"},
        {STATES "'a':{'do':['vanish']}},'boss':{}}", "a boss cannot vanish"},
        {STATES "}}", "\"states\" is empty"},
        {"{'states':{'a':{}}}", "there is no sprite sheet \"x\""},
        {"{'base':'y'}", "y.json:2: error: \"base\" goes round in a circle: x -> y -> x;"},
        {"{'base':'bomb'}", "a map cannot place a bomb"},
        {"{'base':7}", "\"base\" has 7; give text in quotes"},
        {"{'figures':{}}", "the kind has no \"base\" and no \"states\""},
        {"{'base':'walker',\n'sprit':'a'}",
         "x.json:2: error: unknown key \"sprit\"; did you mean \"sprite\"?"},
        {"{'base':'walker','states':{}}", "takes no \"states\""},
        {"{'base':'walker','figures':{\n'sped':1}}",
         "x.json:2: error: x has no figure \"sped\"; did you mean \"speed\"?"},
        {"{'base':'walker','animations':{'run':'walk'}}", "unknown animation \"run\""},
        {"{'base':'walker','animations':{\n'turn':'spin'}}",
         "x.json:2: error: walker.xml has no animation \"spin\"; use one of: walk, turn"},
        {"{'base':'walker','placed':false}", "a map cannot place a x"},
        {"{'base':'walker','size':[1]}", "\"size\" must be [width, height], each from 4 to 255"},
    };

    pack_write("kinds/y.json", "{\n'base':'x'}");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        pack_write("kinds/x.json", cases[i][0]);
        assert_message(load_with("x")->loader.diag, cases[i][1]);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(figures_are_laid_from_the_base_up), TEST(every_kind_that_a_map_places_can_be_a_base),
        TEST(a_hash_depends_on_the_kinds_in_use_and_on_nothing_else),
        TEST(a_level_holds_as_many_kinds_as_the_limit_says),
        TEST(an_old_map_and_an_old_pack_mean_what_they_did),
        TEST(saving_or_adding_a_kind_makes_the_level_stale), TEST(an_object_has_its_own_look),
        TEST(a_sheet_of_idle_and_walk_serves_any_kind_with_one_warning),
        TEST(each_fault_is_reported_with_its_line_and_cause));
}
