/* What the king's fight, in king.c, shares with his set pieces, in king_show.c. */
#ifndef SIM_BOSSES_KING_SHOW_H
#define SIM_BOSSES_KING_SHOW_H

#include "sim/bosses/boss.h"

typedef struct KingFigures {
    BossFigures boss;
    Fixed speed, dash_speed, shot_speed;
    int32_t warn_ticks, dash_warn_ticks, guard_ticks, stun_ticks, escort_ticks;
} KingFigures;

enum { PLAY_GUARD, PLAY_FLY, PLAY_WARN, PLAY_WARN_DASH, PLAY_DASH, PLAY_STUNNED, PLAY_DYING };

/* How far his feet are below the top of the storey. */
enum { HIGH = PX(250), LEVEL = PX(300), LOW = PX(460) };

/* The end of the sky that he is at or, from the middle, the one further from the robot. */
Fixed king_end(const Sim *sim, const Actor *actor);
/* Bobs toward his station. Returns whether he is there. */
bool king_hold_station(const Sim *sim, Actor *actor, const KingFigures *figures);

/* For his BossScript. */
void king_appear(Sim *sim, Actor *actor);
void king_perform(Sim *sim, Actor *actor);

#endif
