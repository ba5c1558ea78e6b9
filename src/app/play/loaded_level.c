#include "app/play/loaded_level.h"

#include <stdlib.h>

LoadedLevel *loaded_level_open(const StageRequest *request, FILE *stream)
{
    LoadedLevel *loaded = calloc(1, sizeof *loaded);

    if (!loaded)
        return NULL;
    loaded->diag.stream = stream;
    loaded->is_good = stage_load(&loaded->stage, request, &loaded->diag);
    return loaded;
}

bool loaded_level_bake_art(LoadedLevel *loaded, Canvas *canvas, ViewOptions options)
{
    loaded->is_good = loaded->is_good && view_open(&loaded->view, canvas, &loaded->stage, options);
    return loaded->is_good;
}

void loaded_level_free_art(LoadedLevel *loaded)
{
    view_close(&loaded->view);
}

void loaded_level_close(LoadedLevel *loaded)
{
    if (!loaded)
        return;
    loaded_level_free_art(loaded);
    stage_free(&loaded->stage);
    free(loaded);
}
