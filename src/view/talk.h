/* What is being said: a queue of speeches, cut into pages of up to three lines that turn by
 * themselves. It never stops play, and the simulation knows nothing of it. talk_strip.h shows it.
 *
 *     talk_say(&view->talk, (Speech){"The Commodore", &portrait, .text = "You again?"});
 */
#ifndef VIEW_TALK_H
#define VIEW_TALK_H

#include "audio/sound.h"
#include "ui/ui.h"
#include "view/frame.h"
#include "view/see_through.h"

enum { TALK_QUEUE_LIMIT = 8, TALK_PAGE_SIZE = 512, TALK_TEXT_WIDTH = 364 };

typedef enum TalkDock { DOCK_TOP, DOCK_BOTTOM_LEFT, DOCK_BOTTOM_RIGHT, DOCK_COUNT } TalkDock;

/* All three must last as long as the view. The texts are given in English, and translated. */
typedef struct Speech {
    const char *name; /* May be NULL. */
    /* Its animation `portrait`, or else its first, is fitted to the frame. May be NULL. */
    const SheetArt *portrait;
    const char *text;  /* An empty line starts a page, and so does a fourth line. */
    const Spawn *from; /* The object that says it, which then cannot queue twice. May be NULL. */
} Speech;

/* A zeroed Talk is silent. */
typedef struct Talk {
    Speech queue[TALK_QUEUE_LIMIT]; /* The first is being said. Its `text` is what is left. */
    int32_t count;
    char page[TALK_PAGE_SIZE]; /* Empty until talk_tick takes the next. */
    int32_t page_ticks, reading_ticks;
    bool was_said[TRIGGER_LIMIT]; /* For each trigger, in this run. */

    /* For talk_strip.c. */
    TalkDock dock;
    int32_t blocked_ticks; /* How long something has been under it. */
    SeeThrough see_through;
} Talk;

/* It cuts short the speech before it, once that one's page has had a fair time. With
 * TALK_QUEUE_LIMIT waiting, it takes the last one's place. */
void talk_say(Talk *talk, Speech speech);
/* Whether this object is talking now. */
bool talk_is_from(const Talk *talk, const Spawn *spawn);
/* Turns the page at once. */
void talk_skip(Talk *talk);
/* Drops all that is being said or waits. */
void talk_stop(Talk *talk);
/* Whether another page follows the one that shows. */
bool talk_has_more(const Talk *talk);
/* A page as it is laid out. */
Paragraph talk_paragraph(const Ui *ui, const char *text);

/* `sound` may be NULL. */
void talk_tick(Talk *talk, const Ui *ui, Sound *sound);

#endif
