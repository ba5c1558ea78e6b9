/* What the player is shown of a boss: its health bar and, from its kind's file, its name and its
 * talk. */
#ifndef VIEW_BOSS_CARD_H
#define VIEW_BOSS_CARD_H

#include "view/view.h"

/* Orders the portraits of the stage's bosses. */
void boss_card_order(View *view);
/* Says the taunt, each phase's line and the last word, as their time comes. */
void boss_card_tick(View *view, const World *world, const Events *events);
/* The bar, along the bottom. During the entrance, the name on a card above it. */
void boss_card_draw(const View *view, const Frame *frame);

#endif
