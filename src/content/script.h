/* Input scripts: each line is a number of ticks, then the buttons held during them. */
#ifndef CONTENT_SCRIPT_H
#define CONTENT_SCRIPT_H

#include "content/loader.h"
#include "sim/buttons.h"

typedef struct Script {
    const Hold *holds;
    int32_t count;
} Script;

/* A path of "-" reads standard input. */
bool script_load(Loader *loader, const char *path, Script *script);
/* Writes the buttons of `ticks` ticks. A script cannot hold assists, so they are left out. */
bool script_save(Diagnostics *diag, const char *path, const Buttons *inputs, int32_t ticks);

/* As a script spells them, in the order of their bits. */
extern const char *const button_names[BUTTON_COUNT];

#endif
