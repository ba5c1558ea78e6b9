/* What the slot in use has bought in the workshop, and who has come there. */
#ifndef APP_SAVE_WARDROBE_H
#define APP_SAVE_WARDROBE_H

#include "app/save/library.h"

/* Whether the workshop can be visited: in a slot, and from the game's own map. */
bool wardrobe_is_open(const Library *library);
/* The nuts that are left to spend. Two copies of the game can spend the same ones, and it then
 * stays at 0 until they are made up. */
int32_t wardrobe_nuts(const Library *library);
bool wardrobe_owns(const Library *library, const Ware *ware);
/* Its index among the wares of that kind. */
int32_t wardrobe_worn(const Library *library, WareKind kind);
/* With no slot, the robot's own. */
Outfit wardrobe_outfit(const Library *library);
/* Buys it first, if need be. False if that costs too much. */
bool wardrobe_wear(Library *library, WareKind kind, const Ware *ware);

bool wardrobe_has_guest(const Library *library, const Guest *guest);
/* False for a hint whose secret has been found. */
bool wardrobe_would_say(const Library *library, const Guest *guest, const Remark *remark);

#endif
