#include "app/challenge/challenge.h"

#include "app/save/challenge_file.h"

static void choose_rival(Challenge *challenge)
{
    const ChallengeRecords *records = &challenge->records;
    const Segments course = challenge->course.segments;

    challenge->rival = records_best(records, course);
    if (challenge->rival.count > 0)
        return;
    for (int32_t i = 0; i < records->best_count; i++) {
        if (segments_shared(records->bests[i], course) >= segments_shared(challenge->rival, course))
            challenge->rival = records->bests[i];
    }
}

/* Takes the first segments from `start`, and leaves the rest blank. */
static void fill_run(Challenge *challenge, Segments start)
{
    for (int32_t i = 0; i < challenge->run.count; i++)
        challenge->run.items[i] = (i < start.count ? start : challenge->course.segments).items[i];
    challenge->won = int_max(start.count - 1, 0);
}

bool challenge_open(Challenge *challenge, const Library *library, ChallengeKind kind)
{
    Arena *arena = &challenge->arena;

    *challenge = (Challenge){.kind = kind, .store = library->store};
    challenge->file =
        challenge_file_name(arena, library->roots, library->shown_root, challenge_info[kind].id);
    if (!challenge->file)
        return false;
    challenge->records = challenge_file_load(challenge->store, arena, challenge->file);
    challenge->course = course_find(arena, library, kind, &challenge->records);

    const Segments course = challenge->course.segments;
    const Segments saved = challenge->records.under_way;
    challenge->run.items = ARENA_NEW(arena, Segment, course.count + 1);
    if (!challenge->run.items)
        return false;
    challenge->run.count = course.count;
    challenge->has_run = saved.count > 1 && segments_shared(saved, course) == saved.count;
    fill_run(challenge, challenge->has_run ? saved : (Segments){0});
    choose_rival(challenge);
    return true;
}

void challenge_close(Challenge *challenge)
{
    challenge_save(challenge);
    arena_free(&challenge->arena);
    *challenge = (Challenge){0};
}

/* Adds the run under way to the news. One with no split yet is not kept: resuming it would only
 * carry over its time. */
static void save(Challenge *challenge, ChallengeRecords news)
{
    if (challenge->won > 0 && !challenge_is_finished(challenge))
        news.under_way = (Segments){challenge->run.items, challenge->won + 1};
    records_merge(&challenge->records, &challenge->arena, &news);
    challenge_file_add(challenge->store, challenge->file, &news);
    challenge->is_unsaved = false;
}

void challenge_save(Challenge *challenge)
{
    if (challenge->is_unsaved)
        save(challenge, (ChallengeRecords){0});
}

void challenge_restart(Challenge *challenge)
{
    fill_run(challenge, (Segments){0});
    choose_rival(challenge);
    challenge->has_run = true;
    challenge->is_new_best = false;
    save(challenge, (ChallengeRecords){.attempts = 1});
}

void challenge_begin_level(Challenge *challenge)
{
    challenge->carried = challenge->run.items[challenge->won];
}

void challenge_note(Challenge *challenge, const World *world, bool is_assisted)
{
    const Segment now = {.ticks = (int32_t)world->tick,
                         .hits = world->hits,
                         .deaths = world->deaths,
                         .is_assisted = is_assisted};

    challenge->run.items[challenge->won] = segment_plus(challenge->carried, now);
    challenge->is_unsaved = challenge->won > 0;
}

void challenge_split(Challenge *challenge)
{
    ChallengeRecords news = {.best_segments = {&challenge->run.items[challenge->won], 1}};

    challenge->won++;
    if (challenge_is_finished(challenge)) {
        const Segments best = records_best(&challenge->records, challenge->run);

        challenge->is_new_best = best.count == 0 || segment_beats(challenge_total(challenge),
                                                                  segments_total(best, best.count));
        news.bests = &challenge->run;
        news.best_count = 1;
    }
    save(challenge, news);
}

Segment challenge_total(const Challenge *challenge)
{
    return segments_total(challenge->run, challenge->run.count);
}

int32_t challenge_rival_split(const Challenge *challenge, int32_t index)
{
    return index < segments_shared(challenge->rival, challenge->run)
               ? segments_total(challenge->rival, index + 1).ticks
               : -1;
}

bool challenge_is_best_segment(const Challenge *challenge, Segment segment)
{
    const Segment *best = records_best_segment(&challenge->records, segment);

    return !best || !segment_beats(*best, segment);
}

int32_t challenge_sum_of_best(const Challenge *challenge)
{
    Segment sum = {0};

    for (int32_t i = 0; i < challenge->run.count; i++) {
        const Segment *best = records_best_segment(&challenge->records, challenge->run.items[i]);

        if (!best)
            return -1;
        sum = segment_plus(sum, *best);
    }
    return sum.ticks;
}
