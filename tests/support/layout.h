/* Checks the text on the game's screen, in the pseudo-language. */
#ifndef SUPPORT_LAYOUT_H
#define SUPPORT_LAYOUT_H

#include "app/app.h"

/* Draws a frame. Returns a line for each text that is not translated, is cut short, runs off its
 * plate or the screen, or lies over other text. With LAYOUT_PICTURES set to a folder, it saves the
 * frame there as NAME.png. */
const char *layout_faults(App *app, const char *name);
/* All the text of that frame, in the order that it was drawn. */
const char *layout_text(void);

#endif
