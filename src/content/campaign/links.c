/* What leads to each level. */
#include "content/campaign/reader.h"

enum { CIRCLE_NAMES = 8 }; /* How many of a circle's levels a message names. */

static bool can_lead_to(const CampaignLevel *from, const CampaignLevel *level)
{
    return from->root == level->root && from->role != ROLE_EXTRA;
}

static void report_bad_link(const CampaignReader *reader, const CampaignLevel *level,
                            const char *id)
{
    Diagnostics *diag = reader->loader->diag;
    const CampaignLevel *from = campaign_reader_find(reader, id);
    Suggestion suggestion = {.unknown = id};

    if (from) {
        diag_error(diag, (Place){level->list, 0},
                   "level \"%s\" comes after \"%s\", which %s; name another level", level->id, id,
                   from->root != level->root ? "is in another campaign"
                                             : "is an extra, and leads to none");
        return;
    }
    for (int32_t i = 0; i < reader->count && diag->errors < DIAG_MESSAGE_LIMIT; i++) {
        if (can_lead_to(&reader->levels[i], level) && &reader->levels[i] != level)
            suggestion_offer(&suggestion, reader->levels[i].id);
    }
    diag_error(diag, (Place){level->list, 0},
               "level \"%s\" comes after the unknown level \"%.60s\"; %s", level->id, id,
               suggestion_advice(&suggestion, "give the id of a level in the list"));
}

/* NULL if it is the first of its campaign. */
static const CampaignLevel *main_level_before(const CampaignReader *reader,
                                              const CampaignLevel *level)
{
    for (const CampaignLevel *before = level; before > reader->levels;) {
        if ((--before)->role == ROLE_MAIN && before->root == level->root)
            return before;
    }
    return NULL;
}

static void link_level(const CampaignReader *reader, CampaignLevel *level)
{
    const TableEntry *given = table_find(&reader->afters, level->id);
    const CampaignLevel *usual =
        level->role == ROLE_SECRET ? NULL : main_level_before(reader, level);
    const TextList ids = given ? *(const TextList *)given->value
                               : (TextList){usual ? &usual->id : NULL, usual != NULL};
    int32_t *after = ARENA_NEW(reader->loader->arena, int32_t, ids.count);

    if (!after)
        diag_out_of_memory(reader->loader->diag, (Place){level->list, 0});
    level->after = after;
    for (int32_t i = 0; after && i < ids.count; i++) {
        const CampaignLevel *from = campaign_reader_find(reader, ids.items[i]);

        if (from && can_lead_to(from, level))
            after[level->after_count++] = (int32_t)(from - reader->levels);
        else
            report_bad_link(reader, level, ids.items[i]);
    }
}

/* A level of a search that goes back along `after`, and how many of its links have been tried. */
typedef struct Step {
    int32_t level, tried;
} Step;

typedef enum Visit { UNVISITED, ON_THE_PATH, VISITED } Visit;

/* The path runs back from `level`, which is on it, to a level that comes after `level`. */
static void report_circle(const CampaignReader *reader, Arena *scratch, const Step *path,
                          int32_t depth, int32_t level)
{
    const CampaignLevel *last = &reader->levels[path[depth - 1].level];
    const char *names = "";
    int32_t first = depth - 1;

    while (path[first].level != level)
        first--;
    for (int32_t i = first; names && i < depth && i - first < CIRCLE_NAMES; i++)
        names =
            arena_format(scratch, "%s after \"%.40s\"", names, reader->levels[path[i].level].id);
    diag_error(reader->loader->diag, (Place){last->list, 0},
               "levels follow one another in a circle: \"%.40s\"%s%s; change an \"after\"",
               last->id, names ? names : "", depth - first > CIRCLE_NAMES ? " and so on" : "");
}

static void find_circles(const CampaignReader *reader)
{
    Arena scratch = {0};
    Visit *visits = ARENA_NEW(&scratch, Visit, reader->count);
    Step *path = ARENA_NEW(&scratch, Step, reader->count);

    if (!visits || !path)
        diag_out_of_memory(reader->loader->diag, reader->place);
    for (int32_t start = 0; visits && path && start < reader->count; start++) {
        int32_t depth = visits[start] == UNVISITED;

        path[0] = (Step){start, 0};
        while (depth > 0) {
            Step *step = &path[depth - 1];
            const CampaignLevel *level = &reader->levels[step->level];
            const int32_t before =
                step->tried < level->after_count ? level->after[step->tried++] : -1;

            visits[step->level] = before < 0 ? VISITED : ON_THE_PATH;
            if (before < 0)
                depth--;
            else if (visits[before] == ON_THE_PATH)
                report_circle(reader, &scratch, path, depth, before);
            else if (visits[before] == UNVISITED)
                path[depth++] = (Step){before, 0};
        }
    }
    arena_free(&scratch);
}

void campaign_link(CampaignReader *reader)
{
    for (int32_t i = 0; i < reader->count; i++) {
        if (reader->levels[i].role != ROLE_EXTRA)
            link_level(reader, &reader->levels[i]);
    }
    find_circles(reader);
}
