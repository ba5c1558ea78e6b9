#include "app/save/challenge_records.h"

#include <string.h>

#include "base/fixed.h"
#include "base/text.h"

static int32_t add_counts(int32_t one, int32_t other)
{
    return int_min(one + other, SEGMENT_COUNT_LIMIT);
}

Segment segment_plus(Segment segment, Segment more)
{
    segment.ticks = add_counts(segment.ticks, more.ticks);
    segment.hits = add_counts(segment.hits, more.hits);
    segment.deaths = add_counts(segment.deaths, more.deaths);
    segment.is_assisted |= more.is_assisted;
    return segment;
}

Segment segments_total(Segments segments, int32_t count)
{
    Segment total = {0};

    for (int32_t i = 0; i < count; i++)
        total = segment_plus(total, segments.items[i]);
    return total;
}

bool segment_beats(Segment segment, Segment other)
{
    return segment.is_assisted != other.is_assisted ? other.is_assisted
                                                    : segment.ticks < other.ticks;
}

static bool is_same_map(Segment one, Segment other)
{
    return one.edition == other.edition && text_equal(one.level, other.level);
}

int32_t segments_shared(Segments one, Segments other)
{
    int32_t count = 0;

    while (count < one.count && count < other.count &&
           is_same_map(one.items[count], other.items[count]))
        count++;
    return count;
}

/* These two give the count if there is none. */
static int32_t find_best(const ChallengeRecords *records, Segments course)
{
    int32_t index = 0;

    while (index < records->best_count &&
           (records->bests[index].count != course.count ||
            segments_shared(records->bests[index], course) < course.count))
        index++;
    return index;
}

static int32_t find_segment(Segments segments, Segment segment)
{
    int32_t index = 0;

    while (index < segments.count && !is_same_map(segments.items[index], segment))
        index++;
    return index;
}

Segments records_best(const ChallengeRecords *records, Segments course)
{
    const int32_t index = find_best(records, course);

    return index < records->best_count ? records->bests[index] : (Segments){0};
}

const Segment *records_best_segment(const ChallengeRecords *records, Segment segment)
{
    const int32_t index = find_segment(records->best_segments, segment);

    return index < records->best_segments.count ? &records->best_segments.items[index] : NULL;
}

static bool copy_segment(Segment *to, Arena *arena, Segment from)
{
    from.level = arena_text(arena, from.level, strlen(from.level));
    if (from.level)
        *to = from;
    return from.level != NULL;
}

/* With room for `spare` more. `to` is left alone when memory runs out. */
static bool copy_segments(Segments *to, Arena *arena, Segments from, int32_t spare)
{
    Segment *items = ARENA_NEW(arena, Segment, from.count + spare + 1);

    for (int32_t i = 0; items && i < from.count; i++) {
        if (!copy_segment(&items[i], arena, from.items[i]))
            return false;
    }
    if (items)
        *to = (Segments){items, from.count};
    return items != NULL;
}

static bool merge_bests(ChallengeRecords *records, Arena *arena, const ChallengeRecords *news)
{
    Segments *bests = ARENA_NEW(arena, Segments, records->best_count + news->best_count + 1);

    if (!bests)
        return false;
    for (int32_t i = 0; i < records->best_count; i++)
        bests[i] = records->bests[i];
    records->bests = bests;
    for (int32_t i = 0; i < news->best_count; i++) {
        const Segments run = news->bests[i];
        const int32_t index = find_best(records, run);
        const bool is_kept = index == records->best_count
                                 ? index < SEGMENT_LIMIT
                                 : segment_beats(segments_total(run, run.count),
                                                 segments_total(bests[index], run.count));

        if (is_kept && !copy_segments(&bests[index], arena, run, 0))
            return false;
        records->best_count += is_kept && index == records->best_count;
    }
    return true;
}

static bool merge_segments(Segments *best, Arena *arena, Segments news)
{
    if (!copy_segments(best, arena, *best, news.count))
        return false;
    for (int32_t i = 0; i < news.count; i++) {
        const int32_t index = find_segment(*best, news.items[i]);
        const bool is_kept = index == best->count
                                 ? index < SEGMENT_LIMIT
                                 : segment_beats(news.items[i], best->items[index]);

        if (is_kept && !copy_segment(&best->items[index], arena, news.items[i]))
            return false;
        best->count += is_kept && index == best->count;
    }
    return true;
}

bool records_merge(ChallengeRecords *records, Arena *arena, const ChallengeRecords *news)
{
    records->attempts = add_counts(records->attempts, news->attempts);
    return merge_bests(records, arena, news) &&
           merge_segments(&records->best_segments, arena, news->best_segments) &&
           copy_segments(&records->under_way, arena, news->under_way, 0);
}
