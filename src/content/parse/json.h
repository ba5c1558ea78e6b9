/* JSON files, read with Jansson. It keeps no line numbers for values, so a message about a value
 * names its key and `owner`, such as "layer 2". */
#ifndef CONTENT_PARSE_JSON_H
#define CONTENT_PARSE_JSON_H

#include <jansson.h>

#include "content/loader.h"

enum { JSON_MEMBER_LIMIT = 262144 }; /* Keys in one object, or objects in one list. */

/* The top-level object, for json_decref. NULL after an error. */
json_t *json_file_load(Loader *loader, const char *path);
/* The same for a file that has been read. */
json_t *json_text_load(Diagnostics *diag, const char *path, Bytes text);
/* The same for a new format, which is in UTF-8 only. `limit` is in bytes. */
json_t *json_file_load_utf8(Diagnostics *diag, const char *path, size_t limit);

/* An object whose members are being read. */
typedef struct JsonObject {
    Diagnostics *diag;
    const char *file;
    const char *owner; /* May be NULL at the top level. */
    json_t *object;
} JsonObject;

/* Each gives `fallback` for an absent member, and also after reporting a bad one. */
int64_t json_member_integer(const JsonObject *from, const char *key, int64_t fallback, int64_t low,
                            int64_t high);
double json_member_real(const JsonObject *from, const char *key, double fallback, double low,
                        double high);
bool json_member_flag(const JsonObject *from, const char *key, bool fallback);
const char *json_member_text(const JsonObject *from, const char *key, const char *fallback);
/* A member of the given type, or NULL. Reports one of another type. */
json_t *json_member(const JsonObject *from, const char *key, json_type type);

/* Reports each member that is not in `known` (which ends in NULL), with the nearest name. */
void json_check_keys(const JsonObject *from, const char *const *known);

#endif
