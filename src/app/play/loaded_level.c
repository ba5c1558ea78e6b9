#include "app/play/loaded_level.h"

#include <stdlib.h>

Venue *venue_open(const StageRequest *request, FILE *stream)
{
    Venue *venue = calloc(1, sizeof *venue);

    if (!venue)
        return NULL;
    venue->diag.stream = stream;
    venue->is_good = stage_load(&venue->stage, request, &venue->diag);
    return venue;
}

bool venue_dress(Venue *venue, Canvas *canvas, ViewOptions options)
{
    venue->is_good = venue->is_good && view_open(&venue->view, canvas, &venue->stage, options);
    return venue->is_good;
}

void venue_undress(Venue *venue)
{
    view_close(&venue->view);
}

void venue_close(Venue *venue)
{
    if (!venue)
        return;
    venue_undress(venue);
    stage_free(&venue->stage);
    free(venue);
}
