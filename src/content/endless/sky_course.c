#include "content/endless/sky_course.h"

#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "content/endless/join.h"
#include "content/endless/skies.h"
#include "platform/date.h"

/* What follows the prefix, or NULL. */
static const char *after(const char *id, const char *prefix)
{
    return strncmp(id, prefix, strlen(prefix)) == 0 ? id + strlen(prefix) : NULL;
}

bool sky_course_is_named(const char *id)
{
    return after(id, COURSE_PREFIX) || after(id, PIECE_PREFIX);
}

const char *sky_course_id(char id[COURSE_ID_SIZE], int32_t seed)
{
    (void)snprintf(id, COURSE_ID_SIZE, COURSE_PREFIX "%d", seed);
    return id;
}

static bool choose_by_seed(Loader *loader, const char *id, SkyCourse *course, PieceOrder *order)
{
    const char *seed = after(id, COURSE_PREFIX);
    const size_t digits = strspn(seed, "0123456789");
    const bool is_today = text_equal(seed, "today");
    PieceSet set;

    if (!is_today && (digits == 0 || digits > SEED_DIGITS || (seed[digits] && seed[digits] != ':')))
        return diag_error(loader->diag, (Place){id, 0},
                          "this names no course; write " COURSE_PREFIX
                          "today, or a number of up to "
                          "%d digits, as in " COURSE_PREFIX "2718",
                          SEED_DIGITS);
    if (!pieces_load(loader, &set))
        return false;
    course->is_whole = true;
    course->seed = is_today ? date_today() : (int32_t)strtol(seed, NULL, 10);
    course->set = set.hash;
    course->id =
        arena_format(loader->arena, COURSE_PREFIX "%d:%08x", course->seed, (unsigned)set.hash);
    if (!course->id)
        return diag_out_of_memory(loader->diag, (Place){id, 0});
    if (seed[digits] == ':' && !text_equal(seed + digits, strrchr(course->id, ':')))
        diag_warning(loader->diag, (Place){id, 0},
                     "this course was joined from other pieces than these, which are the set %08x; "
                     "use the same --mod and release as then",
                     (unsigned)set.hash);
    *order = piece_order(&set, course->seed);
    return true;
}

static bool choose_by_name(Loader *loader, const char *id, PieceOrder *order)
{
    for (const char *names = after(id, PIECE_PREFIX);; names++) {
        const size_t length = strcspn(names, "+");
        const char *name = arena_text(loader->arena, names, length);
        SkyPiece *piece = ARENA_NEW(loader->arena, SkyPiece, 1);

        if (!name || !piece)
            return diag_out_of_memory(loader->diag, (Place){id, 0});
        if (length == 0 || order->count == COURSE_PIECES)
            return diag_error(loader->diag, (Place){id, 0},
                              "name from 1 to %d pieces, with + between them", COURSE_PIECES);
        if (!piece_load(loader, name, piece))
            return false;
        order->pieces[order->count++] = piece;
        names += length;
        if (!*names)
            return true;
    }
}

SkyCourse sky_course_load(Loader *loader, const char *id, Blueprint *blueprint, Backdrop *backdrop)
{
    static const Property properties[] = {{.name = "name", .value = TR_MARK("Endless sky")},
                                          {.name = "moves", .value = "flight throw rotors"}};
    SkyCourse course = {.id = id};
    PieceOrder order = {0};
    MapObject *triggers = ARENA_NEW(loader->arena, MapObject, SKY_COUNT);

    *blueprint = (Blueprint){.path = id, .properties = {properties, COUNT_OF(properties)}};
    if (after(id, COURSE_PREFIX) ? !choose_by_seed(loader, id, &course, &order)
                                 : !choose_by_name(loader, id, &order))
        return course;

    const int32_t trigger_count = triggers ? skies_triggers(&order, id, triggers) : 0;

    blueprint->is_whole =
        (triggers && pieces_join(loader->arena, &order, triggers, trigger_count, blueprint) &&
         skies_dress(loader, &order, blueprint)) ||
        diag_out_of_memory(loader->diag, (Place){id, 0});
    skies_load_backdrop(loader, &order, backdrop);
    return course;
}
