/* Tells a test where text and plates are drawn, so that it can check a layout. */
#ifndef UI_OBSERVER_H
#define UI_OBSERVER_H

#include "gfx/canvas.h"

typedef struct Drawn {
    Area area;        /* From the picture's top left corner. A text's is as tall as its capitals. */
    const char *text; /* NULL for a plate. It has no terminator. */
    size_t length;
    bool is_cut_short;
} Drawn;

typedef void Observer(Drawn drawn);

/* NULL for none. */
void observer_set(Observer *observer);
/* Takes the area in the coordinates that it was drawn in. */
void observer_tell(const Canvas *canvas, Drawn drawn);

#endif
