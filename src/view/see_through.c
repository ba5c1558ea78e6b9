#include "view/see_through.h"

#include <math.h>

#include "view/picture.h"

/* It starts to fade this far from what matters, and this long before. */
enum { CLEARANCE = 10, LOOK_AHEAD_TICKS = 8 };
enum { HOLD_TICKS = 20 };

static int32_t hidden_by(Overlay overlay, float clearance, int32_t ticks_ahead)
{
    const Area picture = picture_area(overlay.canvas, overlay.level, overlay.world);
    const Area screen = canvas_screen(overlay.canvas);
    Area area = area_grown(overlay.area, clearance);

    area.x += picture.x - screen.x;
    area.y += picture.y - screen.y;
    return overlay.sightline(overlay.world, overlay.level, area, ticks_ahead);
}

int32_t overlay_will_hide(Overlay overlay)
{
    return hidden_by(overlay, CLEARANCE, LOOK_AHEAD_TICKS);
}

void see_through_tick(SeeThrough *state, Overlay overlay)
{
    state->hold_ticks =
        overlay_will_hide(overlay) > 0 ? HOLD_TICKS : int_max(state->hold_ticks - 1, 0);
    state->amount = state->hold_ticks > 0
                        ? fminf(1 - see_through_solidity(state, overlay) + 0.3F, 1)
                        : fmaxf(state->amount - 0.1F, 0);
}

float see_through_solidity(const SeeThrough *state, Overlay overlay)
{
    return hidden_by(overlay, 0, 0) > 0 ? 0 : 1 - state->amount;
}
