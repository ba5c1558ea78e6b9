/* Which kinds are files: kinds/NAME.json, in the topmost root that has it. */
#ifndef CONTENT_KIND_NAMES_H
#define CONTENT_KIND_NAMES_H

#include "base/table.h"
#include "content/parse/json_tree.h"
#include "sim/move_set.h"

enum { KIND_NAME_LIMIT = 39 };

typedef struct KindNames {
    Loader *loader;
    Table table;        /* Every name, with a value that is not NULL if a pack has the file. */
    const char **names; /* The game's own, then each pack's, in the order of their folders. */
    int32_t count;
} KindNames;

/* Lists the folders, and reads no file. */
KindNames kind_names_list(Loader *loader);
/* Whether a map with these moves can place this kind. The game's own meant nothing in release 1, so
 * they need moves. A pack's do not, but its file must not be something else. */
bool kind_names_have(const KindNames *names, MoveSet moves, const char *name);
void kind_names_offer(const KindNames *names, MoveSet moves, Suggestion *suggestion);
/* The file, or NULL. Either way, live reload watches for it. */
const char *kind_file_path(Loader *loader, const char *name);

/* Why a kind cannot have this name, or NULL if it can. */
const char *kind_name_fault(const char *name);
/* A pack of release 1 may keep anything in a folder called kinds. */
bool kind_file_is_something_else(const Loader *loader, const char *path);

#endif
