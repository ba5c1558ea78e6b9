/* A long sitting takes no more memory than a short one. A leak checker would miss whatever piles
 * up and is only freed when the game quits, so these count the heap while it runs. */
#include <stdlib.h>

#include "soak/soak.h"
#include "support/pack.h"
#include "support/player.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Far less than a level takes, or one of its pictures. */
enum { SLACK_BYTES = 32 << 10, LOOK_TICKS = 3 };

#if defined __SANITIZE_ADDRESS__ || defined __clang__ && defined __linux__
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-*,readability-identifier-naming) */
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);
#endif

/* glibc keeps a few freed blocks of each small size, and counts them as in use. With all those
 * places full, they count the same every time. */
static void fill_the_allocators_cache(void)
{
    enum { STEP = 16, LARGEST = 1040 };
    void *volatile blocks[16];

    for (size_t size = STEP; size <= LARGEST; size += STEP) {
        for (int32_t i = 0; i < COUNT_OF(blocks); i++)
            blocks[i] = malloc(size);
        for (int32_t i = 0; i < COUNT_OF(blocks); i++)
            free(blocks[i]);
    }
}

static size_t heap_in_use(void)
{
#if defined __SANITIZE_ADDRESS__ || defined __clang__ && defined __linux__
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
#endif
#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 33
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    skip();
    return 0;
#endif
}

/* The test's own memory is left out. */
static int64_t game_memory(void)
{
    fill_the_allocators_cache();
    return (int64_t)(heap_in_use() - test_arena()->size);
}

static void assert_flat(int64_t before, int64_t after)
{
    if (after > before + SLACK_BYTES)
        fail_msg("the heap grew from %lld to %lld bytes", (long long)before, (long long)after);
}

static void enter(App *app, const char *level)
{
    assert_true(stack_reset(app, play_screen(app, &(PlayRequest){.level = level})));
    player_hold(app, SDL_SCANCODE_RIGHT, LOOK_TICKS);
}

/* What a level keeps depends on the sprites that it shares with the one before, so each measure
 * comes after the same two. */
static int64_t memory_in_classic(App *app)
{
    enter(app, "1-1");
    enter(app, "classic");
    return game_memory();
}

static void changing_level_leaves_memory_flat(void **state)
{
    App *app = player_start();
    Campaign campaign;

    assert_true(campaign_load(pack_loader(), &campaign));

    const int64_t before = memory_in_classic(app);
    for (int32_t change = 0; change < soak_length(3, 200); change++)
        enter(app, campaign.levels[change % campaign.count].id);
    assert_flat(before, memory_in_classic(app));
}

/* A good edit, a broken one, and then the map as it was. */
static void edit_and_undo(App *app)
{
    const PlayScreen *play = player_play_screen(app);

    pack_map("map.tmx", START_AND_EXIT "<object id='3' type='heliboy' x='200' y='80'/>",
             "<property name='backdrop' value='sunset'/><property name='music' value='none'/>");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(play->loaded->stage.level.spawn_count, 2);

    scratch_write("map.tmx", "<map");
    player_wait(app, LOOK_TICKS);
    assert_non_null(play->watch_mode->broken);

    pack_map("map.tmx", START_AND_EXIT, "");
    player_wait(app, LOOK_TICKS);
    assert_int_equal(play->loaded->stage.level.spawn_count, 1);
}

static void live_reloads_leave_memory_flat(void **state)
{
    App *app = player_start_playing(
        (PlayRequest){.level = pack_map("map.tmx", START_AND_EXIT, ""), .watches = true});

    player_wait(app, LOOK_TICKS);
    edit_and_undo(app);

    const int64_t before = game_memory();
    for (int32_t reloads = 0; reloads < soak_length(4, 200); reloads += 2)
        edit_and_undo(app);
    assert_flat(before, game_memory());
}

int main(void)
{
    return RUN_TESTS(TEST(changing_level_leaves_memory_flat), TEST(live_reloads_leave_memory_flat));
}
