/* The longer cases of flow_follow that belong to the boss rush, the timed run and Endless sky. */
#ifndef APP_CHALLENGE_FLOW_H
#define APP_CHALLENGE_FLOW_H

#include "app/app.h"

/* False if the challenge is locked, or does not open. */
bool challenge_flow_show_scoreboard(App *app, ChallengeKind kind);
void challenge_flow_ask_for_run(App *app);
void challenge_flow_start_run(App *app);
void challenge_flow_go_on(App *app);
void challenge_flow_pause(App *app);
void challenge_flow_leave_run(App *app);

void challenge_flow_fly(App *app, int32_t seed);
void challenge_flow_fly_new(App *app);
void challenge_flow_leave_sky(App *app);

#endif
