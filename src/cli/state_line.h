/* A world as one line of JSON, in world pixels. docs/command-line.md lists the fields. */
#ifndef CLI_STATE_LINE_H
#define CLI_STATE_LINE_H

#include "sim/world.h"

/* Prints to standard output. */
void state_line_print(const World *world, const Level *level);

#endif
