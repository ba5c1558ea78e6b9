/* Finds every problem in some files or packs, by loading them as the game would. A problem in a
 * shared tileset or sheet is reported once, however many files use it. */
#ifndef CONTENT_CHECK_CHECK_H
#define CONTENT_CHECK_CHECK_H

#include "content/tuning.h"

/* What a file turns out to be. */
typedef enum Subject {
    SUBJECT_LEVEL,
    SUBJECT_SHEET,
    SUBJECT_KIND,
    SUBJECT_TILESET,
    SUBJECT_TEMPLATE,
    SUBJECT_BACKDROP,
    SUBJECT_TUNING,
    SUBJECT_CAMPAIGN,
    SUBJECT_PACK_INFO,
    SUBJECT_TRANSLATION,
    SUBJECT_IMAGE,
    SUBJECT_SOUND,
    SUBJECT_FONT,
    SUBJECT_OTHER,
    SUBJECT_COUNT
} Subject;

typedef struct CheckRequest {
    const char *const *paths; /* Files, folders and level ids. With none, all of `roots`. */
    int32_t path_count;
    Roots roots;
    Rules rules;
    ImageDecoder *decode;
    bool skips_play; /* Leaves out the slow checks that simulate play. They only warn. */
} CheckRequest;

typedef struct CheckReport {
    int32_t counts[SUBJECT_COUNT]; /* The files that were checked. */
    int32_t errors, warnings;
} CheckReport;

CheckReport check_run(const CheckRequest *request, FILE *messages);

#endif
