/* Finds the files of a pack that look as if the game would use them, though it does not. */
#ifndef CONTENT_CHECK_UNUSED_H
#define CONTENT_CHECK_UNUSED_H

#include "content/campaign.h"

/* Warns of each map under a pack's levels folder that is no level of `campaign`, and says why. */
void check_unused_maps(Loader *loader, const Campaign *campaign);
/* Warns if the sheet, music or sound `name`, a path within `root`, is hidden by another file there
 * that has the same stem. */
void check_hidden_asset(Diagnostics *diag, const char *root, const char *name);

#endif
