#include "app/challenge_flow.h"

#include "app/screens/challenges.h"
#include "app/screens/fight_card.h"
#include "app/screens/play.h"
#include "app/screens/question.h"
#include "app/screens/run_pause.h"
#include "app/screens/scoreboard.h"
#include "app/screens/sky_menu.h"
#include "app/screens/title.h"
#include "base/hash.h"
#include "platform/clock.h"

/* The boss rush and the timed run */

bool challenge_flow_show_scoreboard(App *app, ChallengeKind kind)
{
    challenge_close(&app->challenge);
    return challenge_open(&app->challenge, &app->library, kind) && !app->challenge.course.lock &&
           stack_push(app, scoreboard_screen(app));
}

/* A run that is put down shows how it stands. */
void challenge_flow_leave_run(App *app)
{
    const ChallengeKind kind = app->challenge.kind;

    challenge_save(&app->challenge);
    if (stack_reset(app, title_screen()) &&
        stack_push(app, challenges_screen(app, (int32_t)kind)) &&
        !challenge_is_finished(&app->challenge))
        challenge_flow_show_scoreboard(app, kind);
}

/* The next level, or the result. A level that does not load leaves the run put down. */
void challenge_flow_go_on(App *app)
{
    Challenge *challenge = &app->challenge;

    if (challenge_is_finished(challenge)) {
        app_play_track(app, "ending");
        stack_push(app, scoreboard_screen(app));
        return;
    }

    const PlayRequest request = {.level = challenge->course.levels[challenge->won]->id,
                                 .challenge = challenge};
    if (!stack_reset(app, play_screen(app, &request)))
        challenge_flow_leave_run(app);
    else if (challenge->kind == CHALLENGE_BOSS_RUSH)
        stack_push(app, fight_card_screen(current_play(app)));
}

void challenge_flow_start_run(App *app)
{
    challenge_restart(&app->challenge);
    challenge_flow_go_on(app);
}

/* Asks only if there are splits to lose. */
void challenge_flow_ask_for_run(App *app)
{
    static const Question question = {
        TR_MARK("New run?"),
        TR_MARK("The run that is under way will go. Its best segments are kept."),
        {{TR_MARK("Keep it"), {.kind = OUTCOME_BACK}},
         {TR_MARK("New run"), {.kind = OUTCOME_NEW_RUN_CONFIRMED}}}};

    if (app->challenge.won == 0 || challenge_is_finished(&app->challenge))
        challenge_flow_start_run(app);
    else
        stack_push(app, question_screen(&question));
}

void challenge_flow_pause(App *app)
{
    if (stack_push(app, run_pause_screen(current_play(app)->leg.is_won)))
        sound_play(app->sound, "pause", 0);
}

/* Endless sky */

void challenge_flow_fly(App *app, int32_t seed)
{
    char id[COURSE_ID_SIZE];

    stack_reset(app, play_screen(app, &(PlayRequest){.level = sky_course_id(id, seed)}));
}

/* Its seed is short enough to say aloud, and never that of a day. */
void challenge_flow_fly_new(App *app)
{
    enum { SHORT_SEEDS = 1000000 };

    challenge_flow_fly(app, (int32_t)((hash_add(HASH_START, clock_now()) >> 32) % SHORT_SEEDS));
}

/* The flight is saved first, for the menu to show. */
void challenge_flow_leave_sky(App *app)
{
    PlayScreen *play = current_play(app);

    sky_run_end(&play->sky, &app->store, &play->run);
    if (stack_reset(app, title_screen()) &&
        stack_push(app, challenges_screen(app, CHALLENGES_SKY_ROW)))
        stack_push(app, sky_menu_screen(app));
}
