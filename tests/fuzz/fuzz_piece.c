/* A piece of Endless sky, joined to itself and to one of the game's. */
#include "content/endless/pieces.h"
#include "fuzz/fuzz.h"
#include "platform/folder.h"

void fuzz_one(Bytes input)
{
    const Loader *loader = fuzz_loader();
    const StageRequest request = {.level = PIECE_PREFIX "1-fuzz+1-valley+1-fuzz",
                                  .roots = loader->roots,
                                  .decode = loader->decode};
    Stage stage;

    REQUIRE(folder_create(loader->diag, path_join(fuzz_arena(), fuzz_folder(), PIECES_FOLDER)));
    fuzz_write(PIECES_FOLDER "/1-fuzz.txt", input);
    if (stage_load(&stage, &request, loader->diag)) {
        REQUIRE(stage.level.rows == SKY_ROWS);
        fuzz_level(&stage.level);
    }
    stage_free(&stage);
}
