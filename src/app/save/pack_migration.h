/* When a pack gains an id, its records and ghosts are still under its folder's name.
 *
 * Another pack may have had that name, or may have it still. So they are copied and not moved,
 * only for levels that the pack has, only if they were made on its maps, and to one id only.
 * pack-ids.json in the data folder notes which id took which levels. */
#ifndef APP_SAVE_PACK_MIGRATION_H
#define APP_SAVE_PACK_MIGRATION_H

#include "app/save/store.h"

/* Does that for every slot, and for each pack of `roots` that needs it. After a failure it leaves a
 * notice, and the next call tries again. */
void packs_migrate(Store *store, Roots roots);

#endif
