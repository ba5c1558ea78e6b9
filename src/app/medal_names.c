#include "app/medal_names.h"

#include "sim/units.h"
#include "ui/ui.h"

const char *medal_icon(Medal medal, MedalSize size, bool is_only_medal)
{
    static const char *const names[MEDAL_COUNT][3] = {{NULL},
                                                      {"bronze", "bronze_small", "bronze_tiny"},
                                                      {"silver", "silver_small", "silver_tiny"},
                                                      {"gold", "gold_small", "gold_tiny"}};

    return medal == MEDAL_BRONZE && is_only_medal ? "medal" : names[medal][size];
}

const char *medal_goal(char text[FILLED_TEXT_SIZE], MedalTimes times, Medal won)
{
    /* Translators: {1} is the time to beat for a medal. */
    static const char *const goals[] = {TR_MARK("Bronze needs {1}"), TR_MARK("Silver needs {1}"),
                                        TR_MARK("Gold needs {1}")};
    const uint32_t ticks = (uint32_t)medal_time(times, (Medal)(won + 1));

    *text = '\0';
    if (ticks > 0)
        SDL_utf8strlcpy(text,
                        TR_FORMAT(has_only_par(times) ? TR_MARK("A medal needs {1}") : goals[won],
                                  ui_clock(CLOCK_TEXT, ticks, ticks % TICKS_PER_SECOND != 0)),
                        FILLED_TEXT_SIZE);
    return text;
}
