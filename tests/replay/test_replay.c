#include <string.h>

#include "replay/playback.h"
#include "replay/replay_format.h"
#include "support/recording.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Scene *course(void **state)
{
    return scene_from_rows(state, "            H              ", " P  o  C          C      E ",
                           "88888888888888888888   8888");
}

static Bytes encoded(const Replay *replay)
{
    Bytes bytes = {0};

    assert_true(replay_encode(replay, test_arena(), &bytes));
    return bytes;
}

/* It lights a checkpoint, changes an assist, falls down the pit and comes back. */
static Replay *eventful_run(Scene *scene)
{
    Replay *replay = recording_start(scene);

    recording_hold(replay, scene, 20, BUTTON_RIGHT);
    recording_hold(replay, scene, 180, BUTTON_RIGHT | ASSIST_INVINCIBLE);
    recording_hold(replay, scene, 61, BUTTON_LEFT);
    assert_int_equal(scene->world.deaths, 1);
    return replay;
}

static const char *refusal(Bytes bytes)
{
    Diagnostics *diag = test_diag();
    Replay replay;

    assert_false(replay_decode(&replay, diag, "run.replay", bytes));
    assert_null(replay.inputs);
    assert_int_equal(diag->errors, 1);
    assert_message(diag, "run.replay: error: ");
    return diag->text;
}

static void mend_checksum(Bytes bytes)
{
    const uint64_t checksum = replay_checksum(bytes.data, bytes.size - CHECKSUM_SIZE);

    for (size_t i = 0; i < CHECKSUM_SIZE; i++)
        bytes.data[bytes.size - CHECKSUM_SIZE + i] = (char)(checksum >> 8 * i);
}

static void a_saved_replay_plays_out_as_it_was_recorded(void **state)
{
    Scene *scene = course(state);
    Replay *recorded = eventful_run(scene);
    Replay *loaded = test_replay();
    World world;

    recorded->assisted = ASSISTED_SLOW_MOTION;
    assert_true(replay_save(recorded, test_diag(), scratch_path("run.replay")));
    assert_true(replay_load(loaded, test_diag(), scratch_path("run.replay")));

    assert_string_equal(loaded->level, "scene");
    assert_int_equal(loaded->assisted, ASSISTED_SLOW_MOTION);
    assert_int_equal(loaded->ticks, 261);
    assert_memory_equal(loaded->inputs, recorded->inputs, 261 * sizeof(Buttons));
    assert_int_equal(loaded->split_count, 2);
    assert_memory_equal(loaded->splits, recorded->splits, 2 * sizeof(Split));
    assert_int_equal(playback_changes(loaded, &scene->level), 0);
    assert_true(playback_run(loaded, &scene->level, &world));
    assert_int_equal(world_hash(&world, &scene->level), world_hash(&scene->world, &scene->level));
}

static void a_replay_can_start_from_a_save(void **state)
{
    Scene *scene = course(state);
    Replay *loaded = test_replay();
    World world;

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);

    const Checkpoint saved = scene->world.saved;
    world_resume(&scene->world, &scene->level, &saved, 5000, 7);

    Replay *replay = recording_start(scene);
    recording_hold(replay, scene, 100, BUTTON_LEFT);
    assert_true(replay_decode(loaded, test_diag(), "run.replay", encoded(replay)));
    assert_true(playback_run(loaded, &scene->level, &world));
    assert_int_equal(world.tick, 5100);
    assert_int_equal(world.deaths, 7);
    assert_int_equal(world.now.nuts, 1);
    assert_int_equal(loaded->split_count, 0);
}

static void a_split_is_the_tick_on_which_its_checkpoint_was_lit(void **state)
{
    Scene *scene = course(state);
    const Replay *replay = eventful_run(scene);

    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    assert_int_equal(replay_split(replay, scene->world.saved.place)->tick, scene->world.tick);
    assert_null(replay_split(replay, scene->level.start));
}

static void a_minute_of_mashing_takes_under_10_kib(void **state)
{
    Scene *scene = course(state);
    Replay *replay = recording_start(scene);

    recording_mash(replay, scene, MINUTE, 1);
    assert_int_equal(replay->ticks, MINUTE);
    assert_in_range(encoded(replay).size, 1, 10 * 1024 - 1);
}

static void a_recording_outgrows_its_first_room(void **state)
{
    Scene *scene = scene_from_rows(state, " P ", "888");
    Replay *replay = recording_start(scene);
    const int32_t room = replay->capacity;
    World world;

    recording_mash(replay, scene, room + 100, 2);
    assert_int_equal(replay->ticks, room + 100);
    assert_true(playback_run(replay, &scene->level, &world));
}

static void playback_stops_at_the_first_checked_tick_that_differs(void **state)
{
    Scene *scene = course(state);
    Replay *replay = eventful_run(scene);
    World world;

    replay->inputs[258] = BUTTON_JUMP;
    assert_false(playback_run(replay, &scene->level, &world));
    assert_int_equal(world.tick, 261);
    replay->inputs[40] = BUTTON_LEFT;
    assert_false(playback_run(replay, &scene->level, &world));
    assert_int_equal(world.tick, 60);
}

static void a_ghost_keeps_to_the_robot_and_does_not_slide_to_a_respawn(void **state)
{
    Scene *scene = course(state);
    Replay *replay = test_replay();
    World world;

    assert_true(replay_decode(replay, test_diag(), "run.replay", encoded(eventful_run(scene))));
    for (playback_start(replay, &scene->level, &world); !playback_is_over(replay, &world);) {
        playback_step(replay, &scene->level, &world, NULL);

        const Ghost ghost = replay_ghost(replay, world.tick);
        if (ghost.pose != POSE_DEAD || world.status == STATUS_DEAD) {
            assert_between(ghost.feet.x - world.robot.body.x, -PX(6), PX(6));
            assert_between(ghost.feet.y - world.robot.body.y, -PX(10), PX(10));
        }
    }
    assert_int_equal(replay_ghost(replay, UINT32_MAX).feet.x, PX(fixed_floor(world.robot.body.x)));
    assert_int_equal(replay_ghost(replay, UINT32_MAX).facing, -1);
}

static void a_replay_cut_at_any_length_is_refused(void **state)
{
    const Bytes whole = encoded(eventful_run(course(state)));

    assert_contains(refusal((Bytes){whole.data, 0}), "empty");
    for (size_t size = 1; size < whole.size; size++)
        assert_contains(refusal((Bytes){arena_text(test_arena(), whole.data, size), size}),
                        "cut short");
    assert_contains(refusal((Bytes){whole.data, whole.size + 1}), "damaged");
}

static void damage_to_any_byte_is_called_damage(void **state)
{
    const Bytes bytes = encoded(eventful_run(course(state)));

    for (size_t at = 0; at < bytes.size; at++) {
        uint8_t *byte = (uint8_t *)&bytes.data[at];
        const uint8_t flip = (uint8_t)(1 << at % 8);

        *byte ^= flip;
        assert_contains(refusal(bytes), "damaged");
        *byte ^= flip;
    }
}

/* The sanitizers judge the ones that are read. */
static void nonsense_under_a_good_checksum_is_refused_or_harmless(void **state)
{
    Scene *scene = course(state);
    const Bytes bytes = encoded(eventful_run(scene));
    int32_t refused = 0;

    for (size_t at = ENVELOPE_HEAD_SIZE; at < bytes.size - CHECKSUM_SIZE; at++) {
        Diagnostics diag = {0};
        Replay replay;
        World world;

        bytes.data[at] = (char)~bytes.data[at];
        mend_checksum(bytes);
        if (replay_decode(&replay, &diag, "run.replay", bytes)) {
            playback_run(&replay, &scene->level, &world);
            assert_between(replay_ghost(&replay, 100).pose, POSE_IDLE, POSE_DEAD);
        }
        refused += diag.errors;
        replay_free(&replay);
        bytes.data[at] = (char)~bytes.data[at];
    }
    assert_true(refused > 100);
}

static void a_newer_format_is_refused_as_newer(void **state)
{
    const Bytes bytes = encoded(eventful_run(course(state)));

    bytes.data[MAGIC_SIZE] = REPLAY_FORMAT + 1;
    mend_checksum(bytes);
    assert_contains(refusal(bytes), "use a newer Rotorfall");
}

/* Sets one byte of a format 1 file, and returns why the file is then refused. */
static const char *refusal_with(Bytes bytes, size_t at, uint8_t value)
{
    const Bytes copy = {ARENA_NEW(test_arena(), char, bytes.size), bytes.size};

    assert_non_null(copy.data);
    memcpy(copy.data, bytes.data, bytes.size);
    copy.data[at] = (char)value;
    mend_checksum(copy);
    return refusal(copy);
}

/* The game may give these values a meaning later, but not in a file of format 1. */
static void format_1_refuses_a_later_button_pose_or_gun(void **state)
{
    const Replay *replay = eventful_run(course(state));
    const Bytes bytes = encoded(replay);
    /* The offsets follow the table in docs/replays.md. */
    const size_t start = ENVELOPE_HEAD_SIZE + 1 + 2 + strlen(replay->level) + 2 + 1 + 4 + 16 + 4;
    const size_t gun = start + 32;
    const size_t pose = gun + 4 + 1 + 1 + 8 + 20;
    const size_t input = pose + 9 + 4;

    assert_int_equal(bytes.data[MAGIC_SIZE], 1);
    assert_contains(refusal_with(bytes, gun, 3), "its starting gun is wrong");
    assert_contains(refusal_with(bytes, pose, LOOK_FAR | 10), "its pose is wrong");
    assert_contains(refusal_with(bytes, input, 0x80), "its list of inputs is wrong");
    assert_contains(refusal_with(bytes, MAGIC_SIZE, 0), "its format number is wrong");
}

static void a_run_that_no_format_can_hold_is_not_saved(void **state)
{
    Replay *replay = eventful_run(course(state));
    Diagnostics *diag = test_diag();

    replay->inputs[5] |= 0x8000;
    assert_false(replay_save(replay, diag, scratch_path("run.replay")));
    assert_message(diag, "no replay format can hold");
    replay->inputs[5] = 0;
    replay->path[5].pose = LOOK_POSE;
    assert_false(replay_save(replay, diag, scratch_path("run.replay")));
    assert_false(file_exists(scratch_path("run.replay")));
}

static void another_sort_of_file_is_not_called_a_replay(void **state)
{
    char script[] = "30 right\n20 right jump\n";

    assert_contains(refusal((Bytes){script, strlen(script)}), "not a replay");
}

/* This holds however the rules change, so the fixture is never made again. */
static void the_first_format_still_opens_with_its_time_and_ghost(void **state)
{
    const char *path = "tests/replay/fixtures/format-1.replay";
    Replay *replay = test_replay();

    assert_true(replay_load(replay, test_diag(), path));
    assert_int_equal(replay->result.status, STATUS_COMPLETE);
    assert_int_equal(replay->result.nuts, 1);
    assert_int_equal(replay_end_tick(replay), 132);
    assert_int_equal(replay->split_count, 1);
    assert_int_equal(replay->inputs[90], BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(replay_ghost(replay, 31).feet.x, PX(205));
    assert_int_equal(replay_ghost(replay, 31).feet.y, PX(440));
    assert_int_equal(replay_ghost(replay, 90).pose, POSE_JUMP);
    assert_true(file_exists(replay_find_level(replay, test_arena(), path)));
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_saved_replay_plays_out_as_it_was_recorded), TEST(a_replay_can_start_from_a_save),
        TEST(a_split_is_the_tick_on_which_its_checkpoint_was_lit),
        TEST(a_minute_of_mashing_takes_under_10_kib), TEST(a_recording_outgrows_its_first_room),
        TEST(playback_stops_at_the_first_checked_tick_that_differs),
        TEST(a_ghost_keeps_to_the_robot_and_does_not_slide_to_a_respawn),
        TEST(a_replay_cut_at_any_length_is_refused), TEST(damage_to_any_byte_is_called_damage),
        TEST(nonsense_under_a_good_checksum_is_refused_or_harmless),
        TEST(a_newer_format_is_refused_as_newer), TEST(format_1_refuses_a_later_button_pose_or_gun),
        TEST(a_run_that_no_format_can_hold_is_not_saved),
        TEST(another_sort_of_file_is_not_called_a_replay),
        TEST(the_first_format_still_opens_with_its_time_and_ghost));
}
