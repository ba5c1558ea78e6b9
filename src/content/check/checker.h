/* What the parts of `check` share. check.c chooses the files, subject.c identifies each one, file.c
 * loads it, and messages.c drops repeated messages. */
#ifndef CONTENT_CHECK_CHECKER_H
#define CONTENT_CHECK_CHECKER_H

#include "base/table.h"
#include "content/check/check.h"
#include "content/font/font_files.h"
#include "content/pack_info.h"
#include "content/stage.h"

/* What the check of a campaign needs to know of a map. */
typedef struct LevelOutline {
    int32_t cores;
    TextList exits; /* The `next` of each exit that has one. */
} LevelOutline;

typedef struct Checker {
    const CheckRequest *request;
    Arena arena;
    Roots roots; /* The request's, and the pack that is being checked. */
    /* The game's own files are loaded under a pack, which may break them, but are not counted. */
    bool in_background;
    Table visited;  /* The real paths checked with the current roots. */
    Table decoded;  /* The real paths of the images and sounds checked, with any roots. */
    Table outlines; /* A LevelOutline for the real path of each map that has loaded. */
    CheckReport report;
    FontFiles fonts; /* Of the current roots. See check_fonts. */
    bool has_opened_fonts;

    Diagnostics diag; /* Its stream holds messages back until check_flush. */
    FILE *messages;
    Table said;
} Checker;

void check_open_messages(Checker *checker, FILE *messages);
/* Prints and counts the messages since the last flush that have not been seen before. */
void check_flush(Checker *checker);
void check_close_messages(Checker *checker);

/* Identifies a file by its name, folder and contents. Reports one that is too broken to
 * identify. */
Subject check_subject(Loader *loader, const char *path);
/* SUBJECT_OTHER where the extension does not settle it. */
Subject check_subject_by_extension(const char *path);

/* A new loader over the current roots, with an empty cache. */
Loader check_loader(Checker *checker, Arena *arena);
/* Whether this is the first time that `table` meets the file, by any path. */
bool check_first_visit(Checker *checker, Table *table, const char *path);
/* A file of no known type is skipped, unless the user named it. */
void check_file(Checker *checker, const char *path, bool was_named);
void check_kind(const Checker *checker, Loader *loader, const char *path);
/* Reads each kind that is a file and has a section of tuning, which checks that section. */
void check_tuned_kinds(const Checker *checker, Loader *loader);
/* Warns wherever the level can overrun a pool of the World. */
void check_pools(Diagnostics *diag, const char *path, const Level *level);
/* Warns of each start or checkpoint where a robot that stands still soon dies. */
void check_respawns(Diagnostics *diag, const Stage *stage);
/* `level` is an id or a path. */
void check_level(Checker *checker, const char *level);
/* Keeps the stage's outline, and reports each exit whose `next` is not in its campaign. */
void check_exits(Checker *checker, const Stage *stage);
/* These two are of the levels and pages whose `list` is `path`. The first measures their pictures
 * and loads their sheets. The second needs their maps to have been checked. */
void check_listed_files(Loader *loader, const Campaign *campaign, const char *path);
void check_levels_can_open(Checker *checker, const Campaign *campaign, const char *path);
/* Does nothing unless the stage is a map in a retired folder, loaded by its path. */
void check_retired(Checker *checker, const Stage *stage);

/* Warns of the characters that no font has. Call it for whatever a player can read. `what` names
 * the text, as in "the level's name". `text` may be NULL. */
void check_text(Checker *checker, Place place, const char *what, const char *text);
void check_level_text(Checker *checker, const Stage *stage);
void check_campaign_text(Checker *checker, const char *path, const CampaignLevel *level);
void check_pack_text(Checker *checker, const char *path, const PackInfo *info);
/* Opens them on first use, and reports their faults. */
const FontFiles *check_fonts(Checker *checker);
void check_close_fonts(Checker *checker);
/* Its faults are warnings, since a pack plays without its font. */
void check_font_file(Diagnostics *diag, const char *path);

#endif
