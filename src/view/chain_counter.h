/* The count of a chain, which flies beside the robot. */
#ifndef VIEW_CHAIN_COUNTER_H
#define VIEW_CHAIN_COUNTER_H

#include "ui/ui.h"
#include "view/frame.h"

enum { SHORTEST_CHAIN = 2 };

/* Its times are the world's ticks, so it follows a pause, a rewind and a seek. */
typedef struct ChainCounter {
    uint32_t caught_at, ended_at;
    int32_t ended_length;
    float side; /* From -1, left of the robot, to 1. */
} ChainCounter;

/* `events` may be NULL. */
void chain_counter_tick(ChainCounter *counter, const World *world, const Events *events);
/* The canvas must be looking at the level. */
void chain_counter_draw(const ChainCounter *counter, const Ui *ui, const Frame *frame);

#endif
