#include "content/kind/reader.h"

#include <math.h>

const JsonNode *reader_find(const KindReader *reader, const char *section, const char *key)
{
    for (int32_t i = 0; i < reader->layer_count; i++) {
        const JsonNode *root = reader->layers[i].root;
        const JsonNode *node = json_tree_find(section ? json_tree_find(root, section) : root, key);

        if (node)
            return node;
    }
    return NULL;
}

const char *reader_text(const KindReader *reader, const JsonNode *node, const char *fallback)
{
    node = json_tree_as(reader->diag, node, JSON_STRING, "text in quotes");
    return node ? node->text : fallback;
}

bool reader_flag(const KindReader *reader, const JsonNode *node, bool fallback)
{
    node = json_tree_as(reader->diag, node, JSON_TRUE, "true or false");
    return node ? node->type == JSON_TRUE : fallback;
}

bool reader_pixels(const KindReader *reader, const JsonNode *node, const char *form, int32_t low,
                   int32_t high, Fixed *values, int32_t count)
{
    bool is_good = node && node->type == JSON_ARRAY && node->count == count;

    for (int32_t i = 0; is_good && i < count; i++) {
        double number = 0;

        is_good = text_to_real(node->items[i].text, &number) && number >= low && number <= high;
        if (is_good)
            values[i] = (Fixed)lround(number * FIXED_ONE);
    }
    if (node && !is_good)
        diag_error(reader->diag, node->place, "\"%s\" must be %s, each from %d to %d", node->key,
                   form, low, high);
    return is_good;
}

int32_t reader_items(const KindReader *reader, const JsonNode *node, int32_t limit,
                     const JsonNode **items)
{
    *items = node && node->type == JSON_ARRAY ? node->items : node;
    if (!node || node->type != JSON_ARRAY)
        return node != NULL;
    if (node->count <= limit)
        return node->count;
    diag_error(reader->diag, node->place, "\"%.60s\" has %d items; give it %d at most", node->key,
               node->count, limit);
    return 0;
}

int32_t reader_state(const KindReader *reader, const JsonNode *node)
{
    Suggestion suggestion = {.unknown = reader_text(reader, node, NULL)};

    if (!suggestion.unknown)
        return 0;
    for (int32_t i = 0; i < reader->behaviour->state_count; i++) {
        if (text_equal(reader->states[i]->key, suggestion.unknown))
            return i;
    }
    for (int32_t i = 0; i < reader->behaviour->state_count; i++)
        suggestion_offer(&suggestion, reader->states[i]->key);
    diag_error(reader->diag, node->place, "unknown state \"%.60s\"; %s", suggestion.unknown,
               suggestion_advice(&suggestion, "name one that is in \"states\""));
    return 0;
}

int32_t reader_role(KindReader *reader, Place place, const char *animation)
{
    KindFile *file = reader->file;

    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT; role++) {
        if (!file->kind.animations[role]) {
            file->kind.animations[role] = animation;
            file->look.roles[role].place = place;
        }
        if (text_equal(file->kind.animations[role], animation))
            return role;
    }
    diag_error(reader->diag, place, "\"%.60s\" is one animation too many; a kind plays %d at most",
               animation, KIND_ANIMATION_LIMIT);
    return 0;
}

int32_t reader_choice(const KindReader *reader, Place place, const char *noun, const char *text,
                      const char *const *choices)
{
    Suggestion suggestion = {.unknown = text};

    for (int32_t i = 0; choices[i]; i++) {
        if (text_equal(choices[i], text))
            return i;
        suggestion_offer(&suggestion, choices[i]);
    }
    diag_error(reader->diag, place, "unknown %s \"%.60s\"; %s", noun, text,
               suggestion_advice(&suggestion, "docs/kinds.md lists them"));
    return -1;
}
