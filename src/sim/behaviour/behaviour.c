#include "sim/behaviour/behaviour.h"

#include "base/hash.h"
#include "sim/behaviour/vocabulary.h"

const Phrase *state_movement(const State *state)
{
    const Phrase *action = state->actions.items;

    while (!(action->word->traits & MOVES))
        action++;
    return action;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static const char *figure_name(const Kind *kind, int32_t index)
{
    const Figure *figure = kind->figures;

    while (figure->index != (size_t)index)
        figure++;
    return figure->name;
}

static uint64_t hash_phrase(uint64_t hash, const Kind *kind, const Phrase *phrase)
{
    const Parameter *parameters = phrase->word->parameters;

    hash = hash_add(hash_text(hash, phrase->word->name), phrase->is_negated);
    for (int32_t i = 0; i < PARAMETER_LIMIT && parameters[i].name; i++) {
        const Parameter *parameter = &parameters[i];
        const Operand operand = phrase->operands[parameter->slot];

        if (parameter->type == PARAMETER_KIND)
            hash = hash_text(hash, kind->behaviour->made[operand.value]);
        else if (operand.sign != 0)
            hash = hash_text(hash_unless_neutral(hash, parameter->name, operand.sign, 0),
                             figure_name(kind, operand.value));
        else
            hash = hash_unless_neutral(hash, parameter->name, operand.value, parameter->usual);
    }
    return hash;
}

static uint64_t hash_phrases(uint64_t hash, const Kind *kind, Phrases phrases)
{
    int32_t count = 0;

    for (int32_t i = 0; i < phrases.count; i++) {
        if (phrases.items[i].word->traits & GLOWS)
            continue;
        hash = hash_phrase(hash, kind, &phrases.items[i]);
        count++;
    }
    return hash_add(hash, count);
}

static uint64_t hash_state(uint64_t hash, const Kind *kind, const State *state)
{
    hash = hash_phrases(hash_add(hash, state->role), kind, state->actions);
    for (int32_t i = 0; i < state->transition_count; i++) {
        const Transition *transition = &state->transitions[i];

        hash = hash_phrases(hash, kind, transition->conditions);
        hash = hash_bytes(hash, transition->targets, (size_t)transition->target_count);
    }
    return hash_add(hash, state->transition_count);
}

uint64_t behaviour_hash(uint64_t hash, const Kind *kind)
{
    const Behaviour *behaviour = kind->behaviour;
    const Box armour = behaviour->armour;
    const int32_t facts[] = {behaviour->width, behaviour->height, behaviour->flies, armour.left,
                             armour.top,       armour.right,      armour.bottom};

    hash = hash_values(hash, facts, COUNT_OF(facts));
    for (int32_t harm = 0; harm < HARM_COUNT; harm++)
        hash = hash_unless_neutral(hash, harm_names[harm], behaviour->damage[harm], USUAL_DAMAGE);
    hash = hash_bytes(hash, behaviour->phase_starts, (size_t)kind->phase_count);
    for (int32_t i = 0; i < behaviour->state_count; i++)
        hash = hash_state(hash, kind, &behaviour->states[i]);
    return hash_phrases(hash, kind, behaviour->when_downed);
}
