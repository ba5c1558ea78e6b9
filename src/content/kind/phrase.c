/* One action or condition: its word, a value with no name if it takes one, then name=value pairs.
 */
#include <string.h>

#include "content/kind/reader.h"
#include "content/tuning.h"

static const Word *find_word(const KindReader *reader, Place place, const Word *vocabulary,
                             const char *name)
{
    Suggestion suggestion = {.unknown = name};
    char all[512] = "";

    for (const Word *word = vocabulary; word->name; word++) {
        if (text_equal(word->name, name))
            return word;
    }
    for (const Word *word = vocabulary; word->name; word++) {
        suggestion_offer(&suggestion, word->name);
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s",
                 *all ? ", " : "use one of: ", word->name);
    }
    diag_error(reader->diag, place, "unknown %s \"%.60s\"; %s",
               vocabulary == action_words ? "action" : "condition", name,
               suggestion.nearest ? suggestion_advice(&suggestion, "") : all);
    return NULL;
}

static Figure as_figure(const char *name, const Parameter *parameter, int32_t sign)
{
    return (Figure){.name = name,
                    .type = (FigureType)parameter->type,
                    .low = sign > 0 ? parameter->low : -parameter->high,
                    .high = sign > 0 ? parameter->high : -parameter->low,
                    .help = "Its states use it"};
}

static bool report_undeclared(const KindReader *reader, Place place, const char *name)
{
    Suggestion suggestion = {.unknown = name};

    for (int32_t i = 0; i < reader->layer_count; i++) {
        const JsonNode *figures = json_tree_find(reader->layers[i].root, "figures");

        for (int32_t n = 0; figures && n < int_min(figures->count, OWN_FIGURE_LIMIT); n++)
            suggestion_offer(&suggestion, figures->items[n].key);
    }
    return diag_error(reader->diag, place, "\"%.60s\" is neither a number nor in \"figures\"; %s",
                      name,
                      suggestion.nearest ? suggestion_advice(&suggestion, "") : "add it there");
}

static bool is_reserved(const Kind *base, const char *name)
{
    static const char *const properties[] = {"sprite", "tint", "facing", "path",
                                             "spin",   "wave", "size"};

    for (int32_t i = 0; i < COUNT_OF(properties); i++) {
        if (text_equal(name, properties[i]))
            return true;
    }
    return tuning_find(base, name) != NULL;
}

/* A figure takes its type from the parameters that use it, and the range that they all allow. So no
 * map and no tuning can give an action a value that it was not written for. */
static bool use_figure(KindReader *reader, Place place, const Parameter *parameter,
                       const char *text, Operand *operand)
{
    const int32_t sign = *text == '-' ? -1 : 1;
    const char *name = text + (sign < 0);
    const JsonNode *declared = reader_find(reader, "figures", name);
    const Kind *base = kinds[reader->file->base];
    Kind *kind = &reader->file->kind;
    const Figure *known = tuning_find(kind, name);
    const int32_t place_in_list = known ? (int32_t)(known - kind->figures) : kind->figure_count;

    if (is_reserved(base, name) || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return diag_error(
            reader->diag, place,
            "\"%.60s\" cannot be a figure of its states; choose a name in a to z, 0 to 9 "
            "and _ that objects do not have already",
            name);
    if (!declared)
        return report_undeclared(reader, place, name);
    if (place_in_list == base->figure_count + OWN_FIGURE_LIMIT)
        return diag_error(reader->diag, place, "\"%.60s\" is one figure too many; use %d at most",
                          name, OWN_FIGURE_LIMIT);

    Figure wanted = as_figure(declared->key, parameter, sign);
    Figure *figure = &reader->figures[place_in_list];
    if (known) {
        wanted.low = int_max(wanted.low, figure->low);
        wanted.high = int_min(wanted.high, figure->high);
    }
    if ((known && wanted.type != figure->type) || wanted.low > wanted.high)
        return diag_error(
            reader->diag, place,
            "\"%.60s\" is also used for another sort of value; give each its own figure", name);
    wanted.index = (size_t)place_in_list;
    *figure = wanted;
    kind->figure_count += !known;
    *operand = (Operand){place_in_list, sign};
    return true;
}

static bool read_set(const KindReader *reader, Place place, const Parameter *parameter, char *text,
                     Operand *operand)
{
    operand->value = 0;
    for (char *rest = NULL; text; text = rest) {
        rest = strchr(text, ',');
        if (rest)
            *rest++ = '\0';

        const int32_t choice = reader_choice(reader, place, "weapon", text, parameter->choices);
        if (choice < 0)
            return false;
        operand->value |= 1 << choice;
    }
    return true;
}

static bool read_kind(const KindReader *reader, Place place, const char *name, Operand *operand)
{
    const char **made = reader->behaviour->made;

    for (operand->value = 0; operand->value < MADE_KIND_LIMIT; operand->value++) {
        if (!made[operand->value]) {
            made[operand->value] = name;
            reader->file->made_places[operand->value] = place;
        }
        if (text_equal(made[operand->value], name))
            return true;
    }
    return diag_error(reader->diag, place, "\"%.60s\" is one kind too many; spawn %d at most", name,
                      MADE_KIND_LIMIT);
}

static bool read_value(KindReader *reader, Place place, const Parameter *parameter, char *text,
                       Phrase *phrase)
{
    Operand *operand = &phrase->operands[parameter->slot];
    const char first = text[*text == '-'];
    const Figure figure = as_figure(parameter->name, parameter, 1);

    if (parameter->type == PARAMETER_KIND)
        return read_kind(reader, place, text, operand);
    if (parameter->type == PARAMETER_SET)
        return read_set(reader, place, parameter, text, operand);
    if (parameter->type == PARAMETER_CHOICE) {
        char noun[64];

        snprintf(noun, sizeof noun, "\"%s\" for %s:", parameter->name, phrase->word->name);
        operand->value = reader_choice(reader, place, noun, text, parameter->choices);
        return operand->value >= 0;
    }
    if (((first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_') &&
        !text_equal(text, "true") && !text_equal(text, "false"))
        return use_figure(reader, place, parameter, text, operand);
    return tuning_set(reader->diag, place, phrase->word->name, &figure, text, &operand->value);
}

/* `text` is name=value, and is cut in two. `given` has a bit for each Slot so far. */
static bool read_pair(KindReader *reader, Place place, char *text, Phrase *phrase, uint32_t *given)
{
    const Parameter *parameters = phrase->word->parameters;
    char *value = strchr(text, '=');
    Suggestion suggestion = {.unknown = text};

    if (value)
        *value++ = '\0';
    for (int32_t i = 0; i < PARAMETER_LIMIT && parameters[i].name; i++) {
        const uint32_t bit = 1U << parameters[i].slot;

        if (value && text_equal(parameters[i].name, text)) {
            if (*given & bit)
                return diag_error(reader->diag, place, "\"%s\" of %s is given twice; keep one",
                                  text, phrase->word->name);
            *given |= bit;
            return read_value(reader, place, &parameters[i], value, phrase);
        }
        if (parameters[i].slot != SLOT_MAIN)
            suggestion_offer(&suggestion, parameters[i].name);
    }
    if (!*suggestion.choices)
        return diag_error(reader->diag, place, "%s takes no \"%.60s\"; remove it",
                          phrase->word->name, text);
    return diag_error(reader->diag, place,
                      "%s takes no \"%.60s\"; write name=value with no spaces, for any of: %s",
                      phrase->word->name, text, suggestion.choices);
}

static bool keep_place(KindReader *reader, Place place, Phrase *phrase)
{
    Place *places =
        arena_grow(reader->arena, reader->places, (size_t)reader->place_count, sizeof *places);

    if (!places)
        return diag_out_of_memory(reader->diag, place);
    phrase->source = reader->place_count++;
    places[phrase->source] = place;
    reader->file->places = reader->places = places;
    return true;
}

bool phrase_read(KindReader *reader, Place place, const Word *vocabulary, char *const *words,
                 int32_t count, Phrase *phrase)
{
    *phrase = (Phrase){.word = find_word(reader, place, vocabulary, count > 0 ? words[0] : "")};
    if (!phrase->word || !keep_place(reader, place, phrase))
        return false;

    const Parameter *parameters = phrase->word->parameters;
    const bool needs_main = parameters[0].name && parameters[0].slot == SLOT_MAIN;
    uint32_t given = 0;
    bool is_good = true;

    for (int32_t i = 0; i < PARAMETER_LIMIT && parameters[i].name; i++)
        phrase->operands[parameters[i].slot].value = parameters[i].usual;
    for (int32_t i = 1; i < count; i++) {
        if (i == 1 && needs_main && !strchr(words[i], '=')) {
            given = 1U << SLOT_MAIN;
            is_good &= read_value(reader, place, parameters, words[i], phrase);
        } else {
            is_good &= read_pair(reader, place, words[i], phrase, &given);
        }
    }
    if (needs_main && !(given & 1U << SLOT_MAIN))
        return diag_error(reader->diag, place,
                          "%s needs its %s; write that straight after the word", phrase->word->name,
                          parameters[0].name);
    return is_good;
}
