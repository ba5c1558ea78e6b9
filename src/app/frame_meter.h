/* How long recent frames took to make, for F3. */
#ifndef APP_FRAME_METER_H
#define APP_FRAME_METER_H

#include "ui/ui.h"

enum { METER_FRAMES = 120 };

typedef struct FrameMeter {
    float work[METER_FRAMES];     /* Milliseconds from waking to presenting. */
    float interval[METER_FRAMES]; /* Milliseconds since the frame before. */
    int32_t next;
    int64_t last_start;
} FrameMeter;

/* Times are in nanoseconds. */
void frame_meter_add(FrameMeter *meter, int64_t start, int64_t end);
void frame_meter_draw(const FrameMeter *meter, const Ui *ui);

#endif
