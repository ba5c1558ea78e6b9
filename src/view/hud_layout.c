#include "view/hud_layout.h"

#include "sim/robot.h"

float hud_health_width(const View *view)
{
    return (float)(robot_figures(&view->stage->level)->health * HUD_CELL_STEP + 14);
}

float hud_left_width(const View *view)
{
    return HUD_MARGIN + hud_health_width(view) + HUD_GAP + HUD_ROTOR_WIDTH;
}

bool hud_bottom_is_free(const View *view, const World *world)
{
    return !view->options.is_bottom_taken && view->fight_ticks == 0 &&
           world->tick >= HUD_TITLE_TICKS;
}
