#include "app/challenge/course.h"

#include <string.h>

const ChallengeInfo challenge_info[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_BOSS_RUSH] = {"boss-rush", TR_MARK("Boss rush"),
                             TR_MARK("Every boss that you have beaten, on one clock")},
    [CHALLENGE_TIMED_RUN] = {"timed-run", TR_MARK("Timed run"),
                             TR_MARK("The whole game against the clock, with splits")},
};

/* It only reads the slots. */
typedef struct Slots {
    Progress items[SLOT_COUNT];
} Slots;

/* The player has chosen none of them, so there is no notice that one cannot be saved to. */
static void open_slots(Slots *slots, const Library *library)
{
    Store *store = library->store;
    char notice[sizeof store->notice];

    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        memcpy(notice, store->notice, sizeof notice);
        progress_open(&slots->items[slot], store, slot, library->roots);

        const StoreState state = progress_summary(&slots->items[slot]).state;
        if (state == STORE_NEWER || state == STORE_UNREADABLE)
            memcpy(store->notice, notice, sizeof notice);
    }
}

static bool is_finished(const Slots *slots, const CampaignLevel *level)
{
    for (const Progress *slot = slots->items; slot < slots->items + SLOT_COUNT; slot++) {
        if (progress_summary(slot).state == STORE_FOUND && progress_level(slot, level).finished)
            return true;
    }
    return false;
}

static bool has_been_timed(const ChallengeRecords *records, const char *id)
{
    for (int32_t i = 0; i < records->best_segments.count; i++) {
        if (text_equal(records->best_segments.items[i].level, id))
            return true;
    }
    return false;
}

static void list_levels(Course *course, Arena *arena, const Library *library, ChallengeKind kind,
                        const Slots *slots, const ChallengeRecords *records)
{
    Segments *segments = &course->segments;

    for (const CampaignLevel *level = NULL;
         segments->count < SEGMENT_LIMIT && (level = library_next(library, level, false));) {
        const char *utf8 = text_as_utf8(arena, level->id);
        const char *id = utf8 ? arena_text(arena, utf8, strlen(utf8)) : NULL;

        if (!id || !(kind == CHALLENGE_BOSS_RUSH ? level->boss : level->role == ROLE_MAIN))
            continue;
        if (kind == CHALLENGE_BOSS_RUSH && !has_been_timed(records, id) &&
            !is_finished(slots, level)) {
            course->will_grow = true;
            continue;
        }
        course->levels[segments->count] = level;
        segments->items[segments->count++] = (Segment){id, .edition = level->edition};
    }
}

static const char *lock_of(const Course *course, ChallengeKind kind, const Slots *slots,
                           const ChallengeRecords *records)
{
    const int32_t count = course->segments.count;

    if (kind == CHALLENGE_BOSS_RUSH && course->will_grow && count < 2)
        return TR_MARK("Beat two bosses, in any slot, to open it");
    if (kind == CHALLENGE_BOSS_RUSH)
        return count < 2 ? TR_MARK("This campaign has too few bosses") : NULL;
    if (count < 2)
        return TR_MARK("This campaign has too few levels");
    return records->attempts > 0 || is_finished(slots, course->levels[count - 1])
               ? NULL
               : TR_MARK("Finish the campaign, in any slot, to open it");
}

static int32_t count_bosses(const Library *library)
{
    int32_t count = 0;

    for (const CampaignLevel *level = NULL; (level = library_next(library, level, false));)
        count += level->boss;
    return count;
}

Course course_find(Arena *arena, const Library *library, ChallengeKind kind,
                   const ChallengeRecords *records)
{
    const int32_t most = library->campaign.count + 1;
    Course course = {.levels = ARENA_NEW(arena, const CampaignLevel *, most),
                     .segments.items = ARENA_NEW(arena, Segment, most)};
    Slots slots;

    open_slots(&slots, library);
    if (course.levels && course.segments.items &&
        (kind != CHALLENGE_BOSS_RUSH || count_bosses(library) > 1))
        list_levels(&course, arena, library, kind, &slots, records);
    course.lock = lock_of(&course, kind, &slots, records);
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        progress_close(&slots.items[slot]);
    return course;
}
