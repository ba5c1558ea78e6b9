/* The order of a line that mixes directions, by the main rules of Unicode's algorithm. A line runs
 * the way of its first letter. Words of the other direction, and whatever stands between them, make
 * a run inside it. Numbers run left to right. Characters that set a direction are ignored. */
#ifndef UI_DIRECTION_H
#define UI_DIRECTION_H

#include "content/font/face.h"

bool direction_is_right_to_left(Span text);

/* Cuts the next run off a line that has this direction, and says whether it goes the other way. */
Span direction_next_run(Span *line, bool is_right_to_left, bool *is_reversed);

#endif
