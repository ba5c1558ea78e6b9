/* Making and listing folders. */
#ifndef PLATFORM_FOLDER_H
#define PLATFORM_FOLDER_H

#include "base/arena.h"
#include "base/diag.h"

bool folder_exists(const char *path);
/* Makes the folder and any missing parents. */
bool folder_create(Diagnostics *diag, const char *path);
/* The sorted names in a folder, without hidden ones, ending in NULL. NULL if it cannot be read. */
const char **folder_list(Arena *arena, const char *path);

#endif
