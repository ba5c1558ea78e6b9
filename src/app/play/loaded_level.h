/* A stage together with its art: all that one level needs loaded. It lives on the heap, so that a
 * reload can build a whole new one and swap it in only if it is good. */
#ifndef APP_PLAY_LOADED_LEVEL_H
#define APP_PLAY_LOADED_LEVEL_H

#include "view/view.h"

typedef struct LoadedLevel {
    Diagnostics diag; /* This load's own messages. */
    Stage stage;
    View view;
    bool is_good;
} LoadedLevel;

/* Messages also go to `stream`. A loaded level that is not good still has its messages and
 * dependencies. NULL only when memory runs out. */
LoadedLevel *loaded_level_open(const StageRequest *request, FILE *stream);
/* Bakes its art for a canvas, and returns is_good. */
bool loaded_level_bake_art(LoadedLevel *loaded, Canvas *canvas, ViewOptions options);
void loaded_level_free_art(LoadedLevel *loaded);
/* `loaded` may be NULL. */
void loaded_level_close(LoadedLevel *loaded);

#endif
