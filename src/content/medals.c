#include "content/medals.h"

#include <math.h>

#include "base/text.h"
#include "sim/world.h"

enum { LONGEST_SECONDS = TICK_LIMIT / TICKS_PER_SECOND, NOT_A_TIME = -1 };

/* An absent or empty property is 0. */
static int32_t ticks_of(const Property *property)
{
    double seconds = 0;

    if (property && *property->value &&
        !(text_to_real(property->value, &seconds) && seconds >= 0 && seconds <= LONGEST_SECONDS))
        return NOT_A_TIME;
    return (int32_t)lround(seconds * TICKS_PER_SECOND);
}

MedalTimes medal_times_read(Diagnostics *diag, Properties properties)
{
    const Property *par = properties_find(properties, "par");
    const Property *silver = properties_find(properties, "silver_time");
    const Property *gold = properties_find(properties, "gold_time");
    const MedalTimes times = {ticks_of(par), ticks_of(silver), ticks_of(gold)};

    if (times.par == NOT_A_TIME) {
        diag_error(diag, par->place, "\"par\" is %.40s; make it a number of seconds from 0 to %d",
                   par->value, LONGEST_SECONDS);
        return (MedalTimes){0};
    }
    if ((times.silver == 0 && times.gold == 0) ||
        (times.gold > 0 && times.gold < times.silver && times.silver < times.par))
        return times;
    diag_warning(diag, (gold ? gold : silver)->place,
                 "the times for silver and gold are ignored; give \"gold_time\", \"silver_time\" "
                 "and \"par\" in seconds, each longer than the one before");
    return (MedalTimes){.par = times.par};
}

int32_t medal_time(MedalTimes times, Medal medal)
{
    return medal == MEDAL_BRONZE   ? times.par
           : medal == MEDAL_SILVER ? times.silver
           : medal == MEDAL_GOLD   ? times.gold
                                   : 0;
}

Medal medal_for(MedalTimes times, uint32_t ticks)
{
    Medal medal = MEDAL_GOLD;

    while (medal > MEDAL_NONE &&
           (medal_time(times, medal) == 0 || ticks > (uint32_t)medal_time(times, medal)))
        medal--;
    return medal;
}
