/* The example pack is clean, and can be won by each of its exits. */
#include <jansson.h>
#include <string.h>

#include "support/program.h"

#define PACK "examples/honey-thief"
#define SOLVE(...) \
    route_of(RUN_ROTORFALL("solve", __VA_ARGS__, "--mod", PACK, "-o", scratch_path("won.replay")))

/* The hidden room lies beyond the wall that ends the orchard, at this x. */
enum { HIDDEN_ROOM_X = 6000 };

typedef struct Route {
    const char *end; /* The last state line. */
    bool enters_room, meets_toadstool, meets_wasp, beats_boss;
    json_int_t last_phase;
} Route;

static Route route_of(Outcome solved)
{
    assert_status(solved, 0);

    Outcome trace = RUN_ROTORFALL("verify", scratch_path("won.replay"), "--mod", PACK, "--trace");
    Route route = {.end = solved.out,
                   .meets_toadstool = strstr(trace.out, "\"kind\":\"toadstool\"") != NULL,
                   .meets_wasp = strstr(trace.out, "\"kind\":\"wasp\"") != NULL};

    assert_status(trace, 0);
    assert_contains(solved.out, "\"status\":\"complete\"");
    for (const char *line = strtok(trace.out, "\n"); line; line = strtok(NULL, "\n")) {
        json_t *state = json_loads(line, 0, NULL);
        const json_t *boss = json_object_get(state, "boss");
        const json_t *x = json_object_get(json_object_get(state, "robot"), "x");

        route.enters_room |= json_number_value(x) > HIDDEN_ROOM_X;
        if (json_is_object(boss)) {
            route.last_phase = json_integer_value(json_object_get(boss, "phase"));
            route.beats_boss = json_integer_value(json_object_get(boss, "health")) == 0;
        }
        json_decref(state);
    }
    return route;
}

static void it_checks_clean(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", PACK);

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "2 levels, 4 sheets, 3 kinds");
}

static void the_way_with_every_core_enters_the_room_and_beats_the_queen(void **state)
{
    const Route route = SOLVE("orchard", "--all", "--no-hits");

    assert_true(route.meets_toadstool && route.meets_wasp);
    assert_true(route.enters_room);
    assert_int_equal(route.last_phase, 3);
    assert_true(route.beats_boss);
    assert_contains(route.end, "\"cores\":3");
    assert_contains(route.end, "\"boss\":null");
    assert_lacks(route.end, "\"next\"");
}

static void the_secret_exit_is_in_the_room_and_opens_the_larder(void **state)
{
    const Route route = SOLVE("orchard", "--exit", "larder");

    assert_true(route.enters_room);
    assert_int_equal(route.last_phase, 0);
    assert_contains(route.end, "\"next\":\"larder\"");
}

static void the_larder_is_won_with_every_core(void **state)
{
    assert_contains(SOLVE("larder", "--all").end, "\"cores\":3");
}

int main(void)
{
    return RUN_TESTS(TEST(it_checks_clean),
                     TEST(the_way_with_every_core_enters_the_room_and_beats_the_queen),
                     TEST(the_secret_exit_is_in_the_room_and_opens_the_larder),
                     TEST(the_larder_is_won_with_every_core));
}
