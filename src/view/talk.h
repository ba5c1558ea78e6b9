/* The talk box: a portrait, a name and a page of up to three lines. It never stops play, keeps
 * clear of the robot and the HUD, and turns its own pages. The simulation knows nothing of it.
 *
 *     talk_say(&view->talk, (Speech){"The Commodore", &portrait, .text = "You again?"});
 */
#ifndef VIEW_TALK_H
#define VIEW_TALK_H

#include "audio/sound.h"
#include "ui/ui.h"
#include "view/frame.h"

enum { TALK_QUEUE_LIMIT = 8, TALK_PAGE_SIZE = 512 };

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
    int32_t box_ticks; /* Since the box appeared where it is. */
    bool is_low;
    bool was_said[TRIGGER_LIMIT]; /* For each trigger, in this run. */
} Talk;

/* It is said after those that wait. With TALK_QUEUE_LIMIT waiting, it takes the last one's place.
 */
void talk_say(Talk *talk, Speech speech);
/* Whether this object is talking now. */
bool talk_is_from(const Talk *talk, const Spawn *spawn);
/* Turns the page at once. */
void talk_skip(Talk *talk);

/* `sound` may be NULL. */
void talk_tick(Talk *talk, const Ui *ui, const World *world, Sound *sound);
/* Expects the canvas to be looking at 0,0. */
void talk_draw(const Talk *talk, const Ui *ui, const Frame *frame);

#endif
