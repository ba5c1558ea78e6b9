/* The pack.json of a new pack. */
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "cli/pack/parts.h"
#include "content/pack_info.h"
#include "platform/clock.h"

/* The folder's stamp holds the date, and the clock tells apart packs made within one second. */
static uint64_t new_id(const char *folder)
{
    const uint64_t place = hash_bytes(HASH_START, folder, strlen(folder));

    return hash_add(hash_add(place, (int64_t)file_stamp(folder)), clock_now());
}

void pack_add_info(PackWriter *pack)
{
    const char *folder = path_absolute(pack->arena, pack->folder);
    const char *title = folder ? text_as_utf8(pack->arena, path_name(folder)) : NULL;
    json_t *info = title ? json_pack("{s:o, s:s, s:s, s:s, s:[]}", "id",
                                     json_sprintf("%016" PRIx64, new_id(folder)), "title", title,
                                     "author", "", "version", "1.0", "credits")
                         : NULL;
    char *text = json_dumps(info, JSON_INDENT(2));

    if (text) {
        pack_begin(pack, PACK_INFO_FILE);
        pack_print(pack, "%s\n", text);
    } else {
        diag_out_of_memory(pack->diag, (Place){pack->folder, 0});
    }
    free(text);
    json_decref(info);
}
