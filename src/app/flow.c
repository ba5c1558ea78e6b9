/* flow_follow, at the end, lists every transition. The functions above it are its longer cases. */
#include "app/flow.h"

#include "app/challenge_flow.h"
#include "app/save/last_played.h"
#include "app/screens/challenges.h"
#include "app/screens/controls.h"
#include "app/screens/credits.h"
#include "app/screens/map.h"
#include "app/screens/options.h"
#include "app/screens/pack_levels.h"
#include "app/screens/packs.h"
#include "app/screens/pause.h"
#include "app/screens/play.h"
#include "app/screens/question.h"
#include "app/screens/results.h"
#include "app/screens/sky_menu.h"
#include "app/screens/sky_result.h"
#include "app/screens/sky_seed.h"
#include "app/screens/slots.h"
#include "app/screens/story.h"
#include "app/screens/title.h"
#include "app/screens/totals.h"
#include "app/screens/viewer.h"
#include "app/screens/workshop.h"

/* Choosing what to play */

/* The title's menu starts from the game and its --mod, whichever pack was played last. */
static void close_pack(App *app)
{
    library_use_pack(&app->library, app->diag, NULL);
    app_load_sounds(app);
}

static void open_the_game(App *app, bool shows_school)
{
    close_pack(app);
    app->library.shown_root = 0;
    app->library.shows_school = shows_school;
    stack_push(app, slots_screen(app));
}

static void play_classic(App *app, Rules rules)
{
    if (library_use_pack(&app->library, app->diag, NULL))
        stack_reset(app, play_screen(app, &(PlayRequest){.level = "classic", .rules = rules}));
}

/* The world map with `selected` selected, or a list of levels, or with no slot the title. */
static void show_levels(App *app, const char *selected)
{
    const Library *library = &app->library;

    if (library->has_slot && library_shows_map(library) &&
        stack_reset(app, map_screen(app, selected)))
        return;
    if (stack_reset(app, title_screen()) && library->has_slot && !library_shows_map(library))
        stack_push(app, pack_levels_screen(app, selected));
}

/* If the level does not load, a menu stays open, and any other screen gives way to the levels. */
static void play_level(App *app, const CampaignLevel *level)
{
    const bool has_begun = stack_reset(app, play_screen(app, &(PlayRequest){.level = level->id}));

    if (has_begun && app->library.has_slot)
        last_played_note(&app->library, level);
    else if (!has_begun && !stack_top(&app->stack)->type->is_overlay)
        show_levels(app, level->id);
}

/* False if the story has no cards. */
static bool show_story(App *app, StoryKind kind, OutcomeKind when_seen, const CampaignLevel *level)
{
    return stack_reset(app, story_screen(level, kind, when_seen));
}

/* A level's story is shown first, unless the level is finished or under way. */
static void enter_level(App *app, const CampaignLevel *level)
{
    const Library *library = &app->library;
    const bool is_new = library->has_slot && !progress_level(&library->progress, level).finished &&
                        !progress_under_way(&library->progress, level);

    if (!is_new || !show_story(app, STORY_INTRO, OUTCOME_INTRO_SEEN, level))
        play_level(app, level);
}

/* A new game goes straight to its first level. A pack shows its levels first. */
static void use_slot(App *app, int32_t slot)
{
    Library *library = &app->library;

    library_use_slot(library, slot);

    const CampaignLevel *first = library_next(library, NULL, false);
    const bool is_new = progress_summary(&library->progress).state == STORE_EMPTY;
    if (is_new)
        progress_save(&library->progress);
    if (is_new && first && library->shown_root == 0 && !library->shows_school)
        enter_level(app, first);
    else
        show_levels(app, NULL);
}

static void continue_last_played(App *app)
{
    library_use_pack(&app->library, app->diag, NULL);

    const Continuation next = last_played_continue(&app->library);
    app_load_sounds(app);
    if (next.level && next.was_entered)
        play_level(app, next.level);
    else if (next.level)
        enter_level(app, next.level);
    else /* Another copy of the game has changed the slot. */
        stack_push(app, slots_screen(app));
}

static void ask_to_erase(App *app, int32_t slot)
{
    const Question question = {TR_MARK("Erase it?"),
                               TR_MARK("All of this slot's levels, times and cores will go."),
                               {{TR_MARK("Keep it"), {.kind = OUTCOME_ERASE_DECLINED}},
                                {TR_MARK("Erase it"), {OUTCOME_ERASE_CONFIRMED, .slot = slot}}}};

    stack_push(app, question_screen(&question));
}

/* In a level */

static void show_pause(App *app)
{
    if (stack_push(app, pause_screen(current_play(app)->counts)))
        sound_play(app->sound, "pause", 0);
}

static void restart_level(App *app)
{
    PlayScreen *play = current_play(app);

    while (stack_top(&app->stack) != &play->screen)
        stack_pop(app);
    play_restart(play, app);
}

/* Asks only if there is a checkpoint to lose. */
static void ask_to_restart(App *app)
{
    static const Question question = {TR_MARK("Restart?"),
                                      TR_MARK("You will lose your checkpoint in this level."),
                                      {{TR_MARK("Keep playing"), {.kind = OUTCOME_BACK}},
                                       {TR_MARK("Restart"), {.kind = OUTCOME_RESTART_CONFIRMED}}}};

    if (current_play(app)->run.now.saved.lit == 0)
        restart_level(app);
    else
        stack_push(app, question_screen(&question));
}

static bool is_reward_earned(const App *app)
{
    const Tally tally = library_tally(&app->library);

    return tally.cores > 0 && tally_has_every_core(tally);
}

/* The level that has just been won, if its ending is to be shown. */
static const CampaignLevel *ending_after_win(const App *app)
{
    const PlayScreen *play = current_play(app);
    const CampaignLevel *won = campaign_find(&app->library.campaign, play->request.level);

    return won && won->stories[STORY_ENDING].count > 0 &&
                   stage_is_cleared(&play->loaded->stage, &play->run.now)
               ? won
               : NULL;
}

/* The level whose reward the win has earned, by giving the last core or clearing the last level. */
static const CampaignLevel *reward_after_win(const App *app)
{
    const PlayScreen *play = current_play(app);

    if (!play->counts)
        return NULL;

    const LevelRecord record = progress_level(&app->library.progress, play->loaded->stage.entry);
    const bool has_gained = record.finished != play->old_record.finished ||
                            record_core_count(record) != record_core_count(play->old_record);
    return has_gained && play->loaded->stage.entry->role != ROLE_EXTRA && is_reward_earned(app)
               ? library_reward(&app->library)
               : NULL;
}

/* May be NULL. */
static const CampaignLevel *level_after_win(const App *app)
{
    const PlayScreen *play = current_play(app);

    return library_level_after(&app->library,
                               campaign_find(&app->library.campaign, play->request.level),
                               world_exit_next(&play->run.now, &play->loaded->stage.level));
}

/* Names what continue_after_win will do. NULL if nothing follows the level. */
static const char *continue_label(const App *app)
{
    if (ending_after_win(app) || reward_after_win(app))
        return TR_MARK_IN("go to the next screen", "Continue");
    return level_after_win(app) ? TR_MARK("Next level") : NULL;
}

static void show_results(App *app)
{
    const PlayScreen *play = current_play(app);

    stack_push(app, results_screen(play, play->watch_mode ? NULL : continue_label(app)));
}

static void continue_after_win(App *app, const char *level)
{
    const CampaignLevel *ended = ending_after_win(app);
    const CampaignLevel *rewarded = reward_after_win(app);
    const CampaignLevel *next = level_after_win(app);

    if ((ended && show_story(app, STORY_ENDING, OUTCOME_ENDING_SEEN, ended)) ||
        (rewarded && show_story(app, STORY_REWARD, OUTCOME_REWARD_SEEN, rewarded)))
        app_play_track(app, "ending");
    else if (next)
        enter_level(app, next);
    else
        show_levels(app, level);
}

/* After a campaign's last level */

static bool show_final_credits(App *app)
{
    return stack_push(app, credits_screen(app, OUTCOME_FINAL_CREDITS_SEEN));
}

/* With no slot there are no totals, so the credits come at once. */
static void show_totals(App *app, const CampaignLevel *level)
{
    if (!(app->library.has_slot ? stack_push(app, totals_screen(&app->library, level))
                                : show_final_credits(app)))
        show_levels(app, level->id);
}

static void show_reward_if_earned(App *app, const CampaignLevel *level)
{
    const CampaignLevel *rewarded =
        level->stories[STORY_REWARD].count > 0 ? level : library_reward(&app->library);

    if (!rewarded || !is_reward_earned(app) ||
        !show_story(app, STORY_REWARD, OUTCOME_REWARD_SEEN, rewarded))
        show_totals(app, level);
}

/* One switch, so that the compiler reports an outcome that has no case.
 * NOLINTNEXTLINE(readability-function-size) */
void flow_follow(App *app, ScreenOutcome outcome)
{
    switch (outcome.kind) {
    case OUTCOME_NONE:
        break;
    case OUTCOME_BACK:
        stack_pop(app);
        break;
    case OUTCOME_QUIT:
        stack_clear(app);
        break;

    case OUTCOME_PLAY:
        close_pack(app);
        stack_push(app, slots_screen(app));
        break;
    case OUTCOME_EXTRAS:
        close_pack(app);
        stack_push(app, packs_screen(app));
        break;
    case OUTCOME_CREDITS:
        close_pack(app);
        stack_push(app, credits_screen(app, OUTCOME_BACK));
        break;
    case OUTCOME_OPTIONS:
        stack_push(app, options_screen());
        break;
    case OUTCOME_ASSISTS:
        stack_push(app, assists_screen());
        break;
    case OUTCOME_DEVICES:
        stack_push(app, devices_screen());
        break;
    case OUTCOME_KEYBOARD:
        stack_push(app, controls_screen(DEVICE_KEYBOARD));
        break;
    case OUTCOME_PAD:
        stack_push(app, controls_screen(DEVICE_PAD));
        break;

    case OUTCOME_LAST_PLAYED_CHOSEN:
        continue_last_played(app);
        break;
    case OUTCOME_PACK_OPENED:
        stack_push(app, slots_screen(app));
        break;
    case OUTCOME_SCHOOL_CHOSEN:
    case OUTCOME_GAME_CHOSEN:
        open_the_game(app, outcome.kind == OUTCOME_SCHOOL_CHOSEN);
        break;
    case OUTCOME_CLASSIC_CHOSEN:
        play_classic(app, outcome.rules);
        break;
    case OUTCOME_SLOT_CHOSEN:
        use_slot(app, outcome.slot);
        break;
    case OUTCOME_ERASE_CHOSEN:
        ask_to_erase(app, outcome.slot);
        break;
    case OUTCOME_ERASE_CONFIRMED:
        stack_pop(app);
        slots_erase(stack_top(&app->stack), app, outcome.slot);
        break;
    case OUTCOME_ERASE_DECLINED:
        stack_pop(app);
        slots_stop_erasing(stack_top(&app->stack), app);
        break;
    case OUTCOME_LEVEL_CHOSEN:
        enter_level(app, outcome.level);
        break;
    case OUTCOME_MAP_LEFT:
        stack_reset(app, title_screen());
        break;
    case OUTCOME_WORKSHOP_CHOSEN:
        stack_reset(app, workshop_screen(app, outcome.level));
        break;
    case OUTCOME_WORKSHOP_LEFT:
        show_levels(app, outcome.level ? outcome.level->id : NULL);
        break;
    case OUTCOME_INTRO_SEEN:
        play_level(app, outcome.level);
        break;

    case OUTCOME_PAUSED:
        show_pause(app);
        break;
    case OUTCOME_RESTART_CHOSEN:
        ask_to_restart(app);
        break;
    case OUTCOME_RACE_GOLD:
        current_play(app)->races_gold = true;
        restart_level(app);
        break;
    case OUTCOME_RESTART_CONFIRMED:
    case OUTCOME_PLAY_AGAIN:
        restart_level(app);
        break;
    case OUTCOME_LEVEL_LEFT:
        show_levels(app, current_play(app)->request.level);
        break;
    case OUTCOME_LEVEL_WON:
        show_results(app);
        break;
    case OUTCOME_CONTINUE:
        continue_after_win(app, current_play(app)->request.level);
        break;

    case OUTCOME_CHALLENGES:
        close_pack(app);
        stack_push(app, challenges_screen(app, 0));
        break;
    case OUTCOME_SHOWN_CHALLENGES:
        stack_push(app, challenges_screen(app, 0));
        break;
    case OUTCOME_CHALLENGE_CHOSEN:
        challenge_flow_show_scoreboard(app, (ChallengeKind)outcome.challenge);
        break;
    case OUTCOME_NEW_RUN_CHOSEN:
        challenge_flow_ask_for_run(app);
        break;
    case OUTCOME_NEW_RUN_CONFIRMED:
        challenge_flow_start_run(app);
        break;
    case OUTCOME_RUN_RESUMED:
    case OUTCOME_LEG_WON:
        challenge_flow_go_on(app);
        break;
    case OUTCOME_RUN_PAUSED:
        challenge_flow_pause(app);
        break;
    case OUTCOME_RUN_LEFT:
        challenge_flow_leave_run(app);
        break;

    case OUTCOME_SKY_CHOSEN:
        stack_push(app, sky_menu_screen(app));
        break;
    case OUTCOME_SEED_WANTED:
        stack_push(app, sky_seed_screen());
        break;
    case OUTCOME_COURSE_CHOSEN:
        challenge_flow_fly(app, outcome.seed);
        break;
    case OUTCOME_NEW_COURSE_CHOSEN:
        challenge_flow_fly_new(app);
        break;
    case OUTCOME_FLIGHT_PAUSED:
        if (stack_push(app, sky_pause_screen(current_play(app))))
            sound_play(app->sound, "pause", 0);
        break;
    case OUTCOME_FLIGHT_ENDED:
        stack_push(app, sky_result_screen(current_play(app)));
        break;
    case OUTCOME_REPLAY_CHOSEN:
        stack_push(app, viewer_screen(app, outcome.replay, outcome.replay->level));
        break;
    case OUTCOME_SKY_LEFT:
        challenge_flow_leave_sky(app);
        break;

    case OUTCOME_ENDING_SEEN:
        show_reward_if_earned(app, outcome.level);
        break;
    case OUTCOME_REWARD_SEEN:
        show_totals(app, outcome.level);
        break;
    case OUTCOME_TOTALS_SEEN:
        show_final_credits(app);
        break;
    case OUTCOME_FINAL_CREDITS_SEEN:
    case OUTCOME_STORY_REMOVED:
        show_levels(app, NULL);
        break;
    }
}
