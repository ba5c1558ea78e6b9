/* The part of level_finish that prepares Level.triggers. */
#ifndef SIM_TRIGGER_TABLE_H
#define SIM_TRIGGER_TABLE_H

#include "sim/level.h"

/* Lists each wave, finds which triggers affect play, and maps the cells that collapse. False if
 * memory ran out. */
bool trigger_table_link(Level *level, Arena *arena);
/* Each numbers its bits from `first`, and returns the next free one. */
int32_t trigger_table_number_play(Level *level, int32_t first);
int32_t trigger_table_number_looks(Level *level, int32_t first);
/* Adds the triggers that affect play. */
uint64_t trigger_table_hash(uint64_t hash, const Level *level);

#endif
