/* A pack's pack.json. It never stops the pack, and its id never leads out of the data folder. */
#include <string.h>

#include "app/save/progress_names.h"
#include "content/pack_info.h"
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Diagnostics diag = {0};

    fuzz_write(PACK_INFO_FILE, input);

    const PackInfo info = pack_info_load(fuzz_arena(), &diag, fuzz_folder());
    const char *name = progress_pack_name(fuzz_arena(), fuzz_folder());
    REQUIRE(diag.errors == 0);
    REQUIRE(!info.title || text_valid_size(info.title, strlen(info.title)) == strlen(info.title));
    REQUIRE(name && *name != '.' && !strpbrk(name, "/\\:+") && strlen(name) < 80);
}
