/* A challenge's table: a row for each level, on as many pages as that takes. It shows the run, or
 * with none the best. */
#ifndef APP_CHALLENGE_SPLIT_TABLE_H
#define APP_CHALLENGE_SPLIT_TABLE_H

#include "app/challenge/challenge.h"
#include "ui/ui.h"

enum { SPLIT_TABLE_WIDTH = 520 };

int32_t split_table_page_count(const Challenge *challenge);
/* The page that has this level. */
int32_t split_table_page_of(const Challenge *challenge, int32_t index);
void split_table_draw(const Ui *ui, const Challenge *challenge, Area area, int32_t page);

#endif
