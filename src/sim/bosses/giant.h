/* What the giant's fight, in giant.c, shares with its set pieces, in giant_show.c. */
#ifndef SIM_BOSSES_GIANT_H
#define SIM_BOSSES_GIANT_H

#include "sim/bosses/boss.h"

typedef struct GiantFigures {
    BossFigures boss;
    Fixed speed, charge_speed, shot_speed;
    int32_t warn_ticks, rest_ticks, stalk_ticks, stun_ticks, escort_ticks;
} GiantFigures;

enum { PLAY_FLY, PLAY_WARN, PLAY_WARN_BOMBS, PLAY_WARN_CHARGE, PLAY_STUNNED, PLAY_DYING };

/* How far its skids are above the floor. */
enum {
    LOW = PX(14),
    CHARGE_HEIGHT = PX(42), /* Over a ducked robot. */
    HIGH = PX(190)          /* Over a jumping one. */
};
enum {
    INSET = PX(110), /* From its station to the end of the arena. */
    SKID_X = PX(80)
};

/* Its place at the end that has it facing this way. */
Point giant_station(const Sim *sim, const Actor *actor, int32_t facing, Fixed height);
/* Its rotor kicks up dust under both ends of its skids, which shows where it will land. */
void giant_blow_dust(Sim *sim, const Actor *actor);
/* Falls like a stone. Returns whether it is on the floor. */
bool giant_plummet(Sim *sim, Actor *actor);

/* For its BossScript. */
void giant_appear(Sim *sim, Actor *actor);
void giant_perform(Sim *sim, Actor *actor);

#endif
