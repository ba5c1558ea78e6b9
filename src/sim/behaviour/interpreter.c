#include "sim/behaviour/interpreter.h"

#include "sim/behaviour/figures.h"
#include "sim/moves/ram.h"
#include "sim/robot_move.h"

/* An age that has run the timer down goes back by a number that most rhythms divide. */
enum { TIMER_START = INT16_MAX, TIMER_LAP = 25200 };

static const Behaviour *behaviour_of(const Level *level, const Actor *actor)
{
    return actor_definition(level, actor)->behaviour;
}

const State *behaviour_state(const Level *level, const Actor *actor)
{
    const Behaviour *behaviour = behaviour_of(level, actor);

    return behaviour && actor->state >= FIRST_STATE ? &behaviour->states[actor->state - FIRST_STATE]
                                                    : NULL;
}

uint32_t behaviour_traits(const Level *level, const Actor *actor)
{
    const State *state = behaviour_state(level, actor);

    return state ? state->traits : 0;
}

int32_t behaviour_order(const Level *level, const Actor *actor)
{
    const State *state = behaviour_state(level, actor);

    for (int32_t i = 0; state && i < state->actions.count; i++) {
        const Phrase *action = &state->actions.items[i];

        if (action->word->traits & ORDERS)
            return operand_value(action->operands[SLOT_MAIN], actor_figures(level, actor));
    }
    return 0;
}

bool behaviour_is_far(const Level *level, const Actor *actor)
{
    return (behaviour_traits(level, actor) & WHIRLS) && actor->distance >= PX(180);
}

static Context context_of(Sim *sim, Actor *actor)
{
    const Behaviour *behaviour = behaviour_of(sim->level, actor);

    return (Context){.sim = sim,
                     .actor = actor,
                     .behaviour = behaviour,
                     .state = &behaviour->states[int_max(actor->state - FIRST_STATE, 0)],
                     .figures = actor_figures(sim->level, actor)};
}

void behaviour_enter(Sim *sim, Actor *actor, int32_t state)
{
    const State *entered = &behaviour_of(sim->level, actor)->states[state];

    if (actor->hidden && !(entered->traits & HIDES))
        actor->count = GRACE_TICKS;
    actor->hidden = entered->traits & HIDES;
    actor_enter(sim, actor, FIRST_STATE + state,
                entered->role == NO_ROLE ? actor->role : entered->role, TIMER_START);
    if (entered->counter != NO_COUNTER && actor_repeats(actor, entered->counter) < REPEAT_LIMIT)
        actor->repeats += 1U << 4 * entered->counter;
}

/* A warning counts only if all of it is seen, and a charge starts only in view. */
static int32_t take_age(const Context *context)
{
    Actor *actor = context->actor;

    actor->timer = (int16_t)(actor->timer == 0 ? TIMER_LAP : actor->timer);

    const bool must_be_seen = (context->state->traits & WARNS) ||
                              (actor->timer == TIMER_START - 1 &&
                               (state_movement(context->state)->word->traits & ATTACKS));
    if (must_be_seen && !enemy_is_in_view(context->sim, actor))
        actor->timer = TIMER_START;
    return TIMER_START - actor->timer;
}

static bool is_due(const Context *context)
{
    const uint32_t traits = context->phrase->word->traits;
    const int32_t every = argument(context, SLOT_EVERY);

    if (!(traits & ONCE))
        return true;
    if (context->age < 1 || (every > 0 ? (context->age - 1) % every != 0 : context->age > 1))
        return false;
    return !(traits & ATTACKS) || enemy_is_in_view(context->sim, context->actor);
}

/* Returns false if an action has taken the actor out of its state. */
static bool act(Context *context, Phrases actions)
{
    const Actor *actor = context->actor;
    const uint8_t state = actor->state;

    for (int32_t i = 0; i < actions.count; i++) {
        context->phrase = &actions.items[i];
        if (context->phrase->word->act && is_due(context))
            context->phrase->word->act(context);
        if (actor->gone || actor->state != state)
            return false;
    }
    return true;
}

static bool all_hold(Context *context, Phrases conditions)
{
    for (int32_t i = 0; i < conditions.count; i++) {
        context->phrase = &conditions.items[i];
        if (context->phrase->word->holds(context) == context->phrase->is_negated)
            return false;
    }
    return true;
}

static void take(const Context *context, const Transition *transition)
{
    const int32_t last = transition->target_count - 1;

    for (int32_t i = 0; i < transition->conditions.count; i++) {
        const Phrase *condition = &transition->conditions.items[i];

        if ((condition->word->traits & COUNTS) && !condition->is_negated)
            context->actor->repeats &= ~((uint32_t)REPEAT_LIMIT << 4 * context->state->counter);
    }
    behaviour_enter(context->sim, context->actor,
                    transition->targets[last > 0 ? sim_random(context->sim, 0, last) : 0]);
}

void behaviour_step(Sim *sim, Actor *actor)
{
    Context context = context_of(sim, actor);
    const State *state = context.state;

    actor->count = count_down(actor->count);
    context.age = take_age(&context);
    if (!act(&context, state->actions))
        return;
    for (int32_t i = 0; i < state->transition_count; i++) {
        if (all_hold(&context, state->transitions[i].conditions)) {
            take(&context, &state->transitions[i]);
            break;
        }
    }
    actor->move = 0;
}

bool behaviour_travel(Sim *sim, Actor *actor, bool is_placing)
{
    Context context = context_of(sim, actor);

    context.phrase = state_movement(context.behaviour->states);
    context.is_placing = is_placing;
    if (!(context.phrase->word->traits & TRAVELS))
        return false;
    context.phrase->word->act(&context);
    actor->move = 0;
    return true;
}

void behaviour_go_down(Sim *sim, Actor *actor)
{
    Context context = context_of(sim, actor);

    context.age = 1;
    act(&context, context.behaviour->when_downed);
}

void behaviour_leave(Sim *sim, Actor *actor)
{
    const EnemyDataFigures *figures = actor_figures(sim->level, actor);

    if (figures->return_ticks == 0) {
        actor_remove(sim, actor);
        return;
    }
    actor->gone = false;
    actor->health = 0;
    actor->body.vx = actor->body.vy = 0;
    actor_enter(sim, actor, STATE_AWAY, 0, figures->return_ticks);
}

static Harm harm_of(const Sim *sim)
{
    static const Harm harms[] = {[WEAPON_GUN] = HARM_SHOT,
                                 [WEAPON_DIVE] = HARM_DIVE,
                                 [WEAPON_RAM] = HARM_DART,
                                 [WEAPON_ROTOR] = HARM_THROW,
                                 [WEAPON_BOMB] = HARM_BOMB};
    const Harm harm = harms[sim->blow.weapon];

    return harm == HARM_DART && sim->world->robot.sliding ? HARM_SLIDE : harm;
}

/* The robot's own body lands these, on every tick that it is there. */
static bool is_bodily(Harm harm)
{
    return harm == HARM_DIVE || harm == HARM_DART || harm == HARM_SLIDE;
}

static bool comes_from(Side side, const Actor *actor, Harm harm, Box box)
{
    const Fixed ahead = (box.left + (box.right - box.left) / 2 - actor->body.x) * actor->facing;
    const bool is_from_above = harm == HARM_DIVE || harm == HARM_BOMB;

    if (side == SIDE_FRONT || side == SIDE_BACK)
        return !is_from_above && (side == SIDE_FRONT ? ahead > 0 : ahead < 0);
    return side == SIDE_ALL || is_from_above;
}

static bool is_guarded(const State *state, const Actor *actor, Harm harm, Box box)
{
    if (harm == HARM_THROW && (actor->move & FELT_CUT))
        return false;
    for (int32_t i = 0; i < state->actions.count; i++) {
        const Phrase *action = &state->actions.items[i];

        if ((action->word->traits & GUARDS) && (action->operands[SLOT_AT].value >> harm & 1) &&
            comes_from((Side)action->operands[SLOT_MAIN].value, actor, harm, box))
            return true;
    }
    return false;
}

int32_t behaviour_damage(const Sim *sim, const Actor *actor, Box box)
{
    const State *state = behaviour_state(sim->level, actor);
    const Harm harm = harm_of(sim);
    const int32_t damage = behaviour_of(sim->level, actor)->damage[harm];
    const int32_t full = ((const EnemyFigures *)actor_figures(sim->level, actor))->health;

    if (actor->hidden || behaviour_is_far(sim->level, actor) ||
        (harm == HARM_DIVE && state && (state->traits & SPIKED)) ||
        (is_bodily(harm) && actor->count > 0 && actor->health < full))
        return BLOW_MISSES;
    /* Nothing bounces a dart or a slide, so it runs on into what it cannot hurt. */
    if (!state || damage == 0 || is_guarded(state, actor, harm, box))
        return harm == HARM_DART || harm == HARM_SLIDE ? BLOW_MISSES : BLOW_IS_BLOCKED;
    if (damage != USUAL_DAMAGE)
        return damage;
    return is_bodily(harm) && actor->kind == KIND_DATA_BOSS ? 1 : 1 + sim->blow.extra_damage;
}

void behaviour_feel(const Sim *sim, Actor *actor, bool was_hurt)
{
    actor->move |= was_hurt ? FELT_HIT : FELT_BLOCK;
    if (is_bodily(harm_of(sim)))
        actor->count = GRACE_TICKS;
}

bool behaviour_hurts(const Sim *sim, const Actor *actor)
{
    const Robot *robot = &sim->world->robot;
    const State *state = behaviour_state(sim->level, actor);
    const bool is_above =
        robot_centre(robot).y < actor->body.y - PX(behaviour_of(sim->level, actor)->height) / 2;

    if (!state || actor->hidden || actor->count > 0 || behaviour_is_far(sim->level, actor))
        return false;
    if (is_above && (state->traits & SPIKED))
        return true;
    return !(state->traits & HARMLESS) && !(is_above && robot_is_plunging(robot));
}
