/* A kind's `states`, with the `do` and `when` that all of them share. */
#include <string.h>

#include "content/kind/reader.h"
#include "content/tuning.h"

enum { WORD_LIMIT = 32, ACTION_LIMIT = 16, RULE_LIMIT = 16, TARGET_LIMIT = 16 };

typedef struct Words {
    char *items[WORD_LIMIT];
    int32_t count;
} Words;

typedef struct Transitions {
    Transition *items;
    int32_t count;
} Transitions;

static bool split(const KindReader *reader, Place place, const char *text, Words *words)
{
    static const char blanks[] = " \t\n";
    char *rest = arena_text(reader->arena, text, strlen(text));

    if (!rest)
        return diag_out_of_memory(reader->diag, place);
    for (words->count = 0; *(rest += strspn(rest, blanks));) {
        if (words->count == WORD_LIMIT)
            return diag_error(reader->diag, place, "this has more than %d words; split it",
                              WORD_LIMIT);
        words->items[words->count++] = rest;
        rest += strcspn(rest, blanks);
        if (*rest)
            *rest++ = '\0';
    }
    return true;
}

static bool split_node(const KindReader *reader, const JsonNode *node, Words *words)
{
    const char *text = reader_text(reader, node, NULL);

    return text && split(reader, node->place, text, words);
}

static const Phrase *find_movement(const Phrase *actions, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (actions[i].word->traits & MOVES)
            return &actions[i];
    }
    return NULL;
}

static Phrases read_actions(KindReader *reader, const JsonNode *list)
{
    const JsonNode *items = NULL;
    const int32_t count = reader_items(reader, list, ACTION_LIMIT, &items);
    Phrase *actions = ARENA_NEW(reader->arena, Phrase, count);
    Phrases read = {actions, 0};

    if (!actions)
        diag_out_of_memory(reader->diag, reader->file->place);
    for (int32_t i = 0; actions && i < count; i++) {
        const Phrase *movement = find_movement(actions, read.count);
        Phrase *action = &actions[read.count];
        Words words = {0};

        if (!split_node(reader, &items[i], &words) ||
            !phrase_read(reader, items[i].place, action_words, words.items, words.count, action))
            continue;
        if (movement && (action->word->traits & MOVES))
            diag_error(reader->diag, items[i].place,
                       "%s and %s both move it; give each a state of its own", movement->word->name,
                       action->word->name);
        if ((action->word->traits & REMOVES) && reader->file->base == KIND_DATA_BOSS)
            diag_error(reader->diag, items[i].place,
                       "a boss cannot %s, or its fight would never end; use hide",
                       action->word->name);
        read.count++;
    }
    return read;
}

/* How many of the words come before `joint`, or all of them. */
static int32_t count_until(char *const *words, int32_t count, const char *joint)
{
    int32_t length = 0;

    while (length < count && !text_equal(words[length], joint))
        length++;
    return length;
}

/* Conditions with `and` between them. */
static Phrases read_conditions(KindReader *reader, Place place, char *const *words, int32_t count)
{
    Phrase *conditions = ARENA_NEW(reader->arena, Phrase, count + 1);
    Phrases read = {conditions, 0};

    if (!conditions)
        diag_out_of_memory(reader->diag, place);
    for (int32_t at = 0, length = 0; conditions && at <= count; at += length + 1) {
        length = count_until(words + at, count - at, "and");

        const bool is_negated = length > 0 && text_equal(words[at], "not");
        if (phrase_read(reader, place, condition_words, words + at + is_negated,
                        length - is_negated, &conditions[read.count]))
            conditions[read.count++].is_negated = is_negated;
    }
    return read;
}

static void add_transition(const KindReader *reader, Transitions *all, Transition transition)
{
    Transition *items = arena_grow(reader->arena, all->items, (size_t)all->count, sizeof *items);

    if (!items) {
        diag_out_of_memory(reader->diag, reader->file->place);
        return;
    }
    all->items = items;
    items[all->count++] = transition;
}

/* One member of a `when`. Each side of an `or` is a transition of its own. */
static void read_rule(KindReader *reader, const JsonNode *rule, Transitions *all)
{
    const JsonNode *names = NULL;
    const int32_t count = reader_items(reader, rule, TARGET_LIMIT, &names);
    uint8_t *targets = ARENA_NEW(reader->arena, uint8_t, count);
    Words words = {0};

    if (rule->type == JSON_ARRAY && rule->count == 0)
        diag_error(reader->diag, rule->place, "\"%.60s\" leads to an empty list; name a state",
                   rule->key);
    if (!targets)
        diag_out_of_memory(reader->diag, rule->place);
    if (!targets || count == 0 || !split(reader, rule->place, rule->key, &words))
        return;
    for (int32_t i = 0; i < count; i++)
        targets[i] = (uint8_t)reader_state(reader, &names[i]);
    for (int32_t at = 0, length = 0; at <= words.count; at += length + 1) {
        length = count_until(words.items + at, words.count - at, "or");
        add_transition(reader, all,
                       (Transition){read_conditions(reader, rule->place, words.items + at, length),
                                    targets, count});
    }
}

static void read_when(KindReader *reader, const JsonNode *when, Transitions *all)
{
    when = json_tree_as(reader->diag, when, JSON_OBJECT,
                        "an object, such as {\"after 30\": \"rest\"}");
    if (when && when->count > RULE_LIMIT)
        diag_error(reader->diag, when->place, "\"when\" has %d rules; give it %d at most",
                   when->count, RULE_LIMIT);
    for (int32_t i = 0; when && when->count <= RULE_LIMIT && i < when->count; i++)
        read_rule(reader, &when->items[i], all);
}

/* Its own come first. Its movement is its own, or else the shared one, or else `wait`. */
static void join_actions(const KindReader *reader, Phrases own, Phrases shared, State *state)
{
    Phrase *actions = ARENA_NEW(reader->arena, Phrase, own.count + shared.count + 1);
    int32_t count = 0;

    if (!actions) {
        diag_out_of_memory(reader->diag, reader->file->place);
        return;
    }
    for (int32_t i = 0; i <= own.count + shared.count; i++) {
        const Phrase action = i < own.count                  ? own.items[i]
                              : i < own.count + shared.count ? shared.items[i - own.count]
                                                             : (Phrase){.word = action_words};

        if (action.word->traits & state->traits & MOVES)
            continue;
        actions[count++] = action;
        state->traits |= action.word->traits;
    }
    state->actions = (Phrases){actions, count};
}

static bool needs_counter(const Transitions *all)
{
    for (int32_t i = 0; i < all->count; i++) {
        for (int32_t n = 0; n < all->items[i].conditions.count; n++) {
            if (all->items[i].conditions.items[n].word->traits & COUNTS)
                return true;
        }
    }
    return false;
}

typedef struct Shared {
    Phrases actions;
    Transitions transitions;
    int32_t counter_count;
} Shared;

static State read_state(KindReader *reader, int32_t index, Shared *shared)
{
    static const char *const keys[] = {"animation", "do", "when", NULL};
    const JsonNode *named = reader->states[index];
    const JsonNode *node = json_tree_as(reader->diag, named, JSON_OBJECT, "a state, in { }");
    const JsonNode *plays = json_tree_find(node, "animation");
    const char *animation = reader_text(reader, plays, index == 0 ? "idle" : NULL);
    State state = {.name = named->key, .role = NO_ROLE, .counter = NO_COUNTER};
    Transitions all = {0};

    json_tree_check_keys(reader->diag, node, keys);
    if (animation)
        state.role = reader_role(reader, plays ? plays->place : named->place, animation);
    join_actions(reader, read_actions(reader, json_tree_find(node, "do")), shared->actions, &state);
    for (int32_t i = 0; i < shared->transitions.count; i++) {
        const Transition *transition = &shared->transitions.items[i];

        if (!memchr(transition->targets, index, (size_t)transition->target_count))
            add_transition(reader, &all, *transition);
    }
    read_when(reader, json_tree_find(node, "when"), &all);
    state.transitions = all.items;
    state.transition_count = all.count;
    if (needs_counter(&all) && (state.counter = shared->counter_count++) == COUNTER_LIMIT)
        diag_error(reader->diag, named->place, "more than %d states test \"times\"; use fewer",
                   COUNTER_LIMIT);
    return state;
}

/* A state takes the place of its base's state of that name. */
static void list_states(KindReader *reader)
{
    int32_t *count = &reader->behaviour->state_count;

    for (int32_t layer = reader->layer_count - 1; layer >= 0; layer--) {
        const JsonNode *states =
            json_tree_as(reader->diag, json_tree_find(reader->layers[layer].root, "states"),
                         JSON_OBJECT, "an object, with a member for each state");

        for (int32_t i = 0; states && i < states->count; i++) {
            int32_t place = 0;

            while (place < *count && !text_equal(reader->states[place]->key, states->items[i].key))
                place++;
            if (place == STATE_LIMIT) {
                diag_error(reader->diag, states->items[i].place,
                           "there are more than %d states; use fewer", STATE_LIMIT);
                return;
            }
            reader->states[place] = &states->items[i];
            *count = int_max(*count, place + 1);
        }
        if (states && *count == 0)
            diag_error(reader->diag, states->place,
                       "\"states\" is empty; add one, such as \"rest\": {}");
    }
}

static void put_start_first(KindReader *reader)
{
    const int32_t start = reader_state(reader, reader_find(reader, NULL, "start"));
    const JsonNode *first = reader->states[0];

    reader->states[0] = reader->states[start];
    reader->states[start] = first;
}

static void read_downed(KindReader *reader)
{
    const Phrases actions = read_actions(reader, reader_find(reader, NULL, "downed"));

    reader->behaviour->when_downed = actions;
    for (int32_t i = 0; i < actions.count; i++) {
        if (!(actions.items[i].word->traits & POSTHUMOUS))
            diag_error(reader->diag, reader->places[actions.items[i].source],
                       "%s cannot be in \"downed\"; use one of: spawn, dismiss, effect",
                       actions.items[i].word->name);
    }
}

/* Each item is a weapon, and perhaps its damage. */
static void read_hurt_by(const KindReader *reader)
{
    static const Figure amount = {.name = "damage", .type = FIGURE_WHOLE, .low = 1, .high = 999};
    const JsonNode *list = reader_find(reader, NULL, "hurt_by");
    const JsonNode *items = NULL;
    const int32_t count = reader_items(reader, list, HARM_COUNT, &items);
    int32_t *damage = reader->behaviour->damage;

    for (int32_t harm = 0; harm < HARM_COUNT; harm++)
        damage[harm] = list ? 0 : USUAL_DAMAGE;
    for (int32_t i = 0; i < count; i++) {
        Words words = {0};
        const int32_t harm = split_node(reader, &items[i], &words)
                                 ? reader_choice(reader, items[i].place, "weapon",
                                                 words.count > 0 ? words.items[0] : "", harm_names)
                                 : -1;
        if (harm < 0)
            continue;
        damage[harm] = USUAL_DAMAGE;
        if (words.count > 1)
            tuning_set(reader->diag, items[i].place, harm_names[harm], &amount,
                       words.count == 2 ? words.items[1] : items[i].text, &damage[harm]);
    }
}

void states_read(KindReader *reader)
{
    Behaviour *behaviour = reader->behaviour;
    Shared shared = {0};

    list_states(reader);
    put_start_first(reader);

    State *states = ARENA_NEW(reader->arena, State, behaviour->state_count);
    if (!states) {
        diag_out_of_memory(reader->diag, reader->file->place);
        return;
    }
    shared.actions = read_actions(reader, reader_find(reader, NULL, "do"));
    read_when(reader, reader_find(reader, NULL, "when"), &shared.transitions);
    for (int32_t i = 0; i < behaviour->state_count && reader->diag->errors <= DIAG_MESSAGE_LIMIT;
         i++)
        states[i] = read_state(reader, i, &shared);
    behaviour->states = states;
    read_downed(reader);
    read_hurt_by(reader);
}
