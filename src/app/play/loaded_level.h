/* A stage together with its art: all that one level needs loaded. It lives on the heap, so that a
 * reload can build a whole new one and swap it in only if it is good. */
#ifndef APP_PLAY_LOADED_LEVEL_H
#define APP_PLAY_LOADED_LEVEL_H

#include "view/view.h"

typedef struct Venue {
    Diagnostics diag; /* This load's own messages. */
    Stage stage;
    View view;
    bool is_good;
} Venue;

/* Messages also go to `stream`. A venue that is not good still has its messages and dependencies.
 * NULL only when memory runs out. */
Venue *venue_open(const StageRequest *request, FILE *stream);
/* Bakes its art for a canvas, and returns is_good. */
bool venue_dress(Venue *venue, Canvas *canvas, ViewOptions options);
void venue_undress(Venue *venue);
/* `venue` may be NULL. */
void venue_close(Venue *venue);

#endif
