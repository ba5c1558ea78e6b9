#include "solver/playtest/plan_check.h"

#include <string.h>

#include "solver/moves.h"
#include "solver/planner.h"
#include "solver/playtest/input_jitter.h"

enum {
    CENTRED_TICKS = 120, /* What lies further ahead will be planned again anyway. */
    AFTERMATH_TICKS = 75,
    SLACK = 30, /* Room for a slip is worth this much of a score. */
    CHARGE_SLACK = 30,
    WIDEST_SHIFT = 3 * SLIP_TICKS
};

int32_t plan_check_score(const PlanCheck *check)
{
    const Guide *guide = check->guide;
    World world = *check->world;
    int32_t leg = check->leg;
    int32_t score = 0;

    for (int32_t at = 0; at < check->ticks && world.status == STATUS_PLAYING; at++) {
        score += move_step_warily(&world, guide->level, check->inputs[at], CARE_CLUMSY);
        leg = guide_advance(guide, &world, leg);
    }
    score += (world.hits - check->world->hits) * COST_OF_A_HIT;
    if (world.status == STATUS_COMPLETE)
        return score;
    if (world.status == STATUS_DEAD || !planner_may_stop(&world, guide->level))
        return HOPELESS;
    return score + guide_estimate(guide, &world, leg);
}

/* The input at `at`, if the change of buttons at `edge` came `shift` ticks later. */
static Buttons shifted(const Buttons *inputs, int32_t at, int32_t edge, int32_t shift)
{
    const Buttons changed = inputs[edge - 1] ^ inputs[edge];

    if (at >= edge + shift && at < edge)
        return (Buttons)((inputs[at] & ~changed) | (inputs[edge] & changed));
    if (at >= edge && at < edge + shift)
        return (Buttons)((inputs[at] & ~changed) | (inputs[edge - 1] & changed));
    return inputs[at];
}

/* The world some time after a shifted change. `world` is from before it, at the input `from`. */
static World aftermath(const PlanCheck *check, World world, int32_t from, int32_t edge,
                       int32_t shift)
{
    const int32_t end = int_min(check->ticks, edge + AFTERMATH_TICKS);

    for (int32_t at = from; at < end && world.status == STATUS_PLAYING; at++)
        world_step(&world, check->guide->level, shifted(check->inputs, at, edge, shift), NULL);
    return world;
}

/* Whether it still catches the rotor, and hits the crank. */
static bool flies_as_well(const Level *level, const World *slipped, const World *meant)
{
    const Milestones switches = search_milestones(level, false);

    return slipped->robot.rotor + slipped->thrown.charge + CHARGE_SLACK >=
               meant->robot.rotor + meant->thrown.charge &&
           search_progress(slipped, level, &switches) == search_progress(meant, level, &switches);
}

static bool is_as_good(const Level *level, const World *slipped, const World *meant)
{
    if (level->moves && !flies_as_well(level, slipped, meant))
        return false;
    return slipped->deaths == meant->deaths && slipped->hits <= meant->hits &&
           slipped->robot.body.y <= meant->robot.body.y + 3 * CELL / 2;
}

/* How far to move a change, so that there is room for a slip on both sides if there can be. */
static int32_t best_shift(const PlanCheck *check, const World *world, int32_t from, int32_t edge)
{
    const World meant = aftermath(check, *world, from, edge, 0);
    int32_t room[2] = {0, 0};

    for (int32_t side = 0; side < 2; side++) {
        for (int32_t shift = SLIP_TICKS - 1; shift <= WIDEST_SHIFT; shift += 2) {
            const World slipped = aftermath(check, *world, from, edge, side ? shift : -shift);

            if (!is_as_good(check->guide->level, &slipped, &meant))
                break;
            room[side] = shift;
        }
    }
    return int_clamp((room[1] - room[0]) / 2, from - edge, check->ticks - edge);
}

/* Keeps the move only if the whole plan is none the worse for it. Returns the score. */
static int32_t move_edge(const PlanCheck *check, int32_t edge, int32_t shift, int32_t score)
{
    Buttons *first = check->inputs + int_min(edge, edge + shift);
    const size_t size = (size_t)int_abs(shift) * sizeof(Buttons);
    Buttons before[WIDEST_SHIFT];
    Buttons after[WIDEST_SHIFT] = {0};

    for (int32_t i = 0; i < int_abs(shift); i++)
        after[i] = shifted(check->inputs, int_min(edge, edge + shift) + i, edge, shift);
    memcpy(before, first, size);
    memcpy(first, after, size);

    const int32_t new_score = plan_check_score(check);
    if (new_score - SLACK <= score)
        return new_score;
    memcpy(first, before, size);
    return score;
}

void plan_check_centre(const PlanCheck *check)
{
    const Buttons *inputs = check->inputs;
    World world = *check->world;
    int32_t score = plan_check_score(check);
    int32_t played = 0;

    for (int32_t edge = 1; edge < int_min(check->ticks, CENTRED_TICKS); edge++) {
        if (((inputs[edge] ^ inputs[edge - 1]) & ~BUTTON_FIRE) == 0)
            continue;
        for (; played < edge - WIDEST_SHIFT; played++)
            world_step(&world, check->guide->level, inputs[played], NULL);

        const int32_t shift = best_shift(check, &world, played, edge);
        if (shift != 0)
            score = move_edge(check, edge, shift, score);
        edge += int_max(shift, 0);
    }
}
