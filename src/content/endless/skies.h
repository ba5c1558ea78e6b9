/* How a course looks and sounds: a day, a night and a storm pass as it goes. None of it affects
 * play.
 */
#ifndef CONTENT_ENDLESS_SKIES_H
#define CONTENT_ENDLESS_SKIES_H

#include "content/backdrop.h"
#include "content/endless/order.h"

enum { SKY_COUNT = 5 };

/* The triggers that change the light and the music. Returns how many the course reaches. */
int32_t skies_triggers(const PieceOrder *order, const char *path, MapObject triggers[SKY_COUNT]);
/* Each sky's layers, over those of the next. Reports its faults to the loader. */
void skies_load_backdrop(Loader *loader, const PieceOrder *order, Backdrop *backdrop);
/* Gives a joined map its clouds, rings and props. Returns false when memory runs out. */
bool skies_dress(Loader *loader, const PieceOrder *order, Blueprint *blueprint);

#endif
