#include "app/challenge/leg.h"

#include "app/challenge/fight.h"
#include "sim/bosses/boss.h"

Checkpoint leg_begin(Leg *leg, Challenge *challenge, const Level *level)
{
    *leg = (Leg){.challenge = challenge,
                 .index = challenge->won,
                 .boss = challenge->kind == CHALLENGE_BOSS_RUSH ? fight_boss(level) : NULL};
    challenge_begin_level(challenge);
    return leg->boss ? fight_start(level, leg->boss) : (Checkpoint){.place = level->start};
}

void leg_tick(Leg *leg, const World *world, const Level *level, bool is_assisted)
{
    if (leg->is_won)
        return;
    challenge_note(leg->challenge, world, is_assisted);
    leg->is_won =
        world->status == STATUS_COMPLETE || (leg->boss && fight_is_won(world, level, leg->boss));
    if (leg->is_won)
        challenge_split(leg->challenge);
}

bool leg_has_played_out(const Leg *leg, const World *world)
{
    return leg->is_won && world->status != STATUS_COMPLETE && !boss_in_fight(world);
}
