#include "app/authoring/campaign_reload.h"

enum { POLL_TICKS = 15 };

bool campaign_reload_poll(App *app, const Screen *screen, const Loader *art)
{
    if (screen->ticks % POLL_TICKS != 0)
        return false;

    const bool is_list_stale = loader_is_stale(&app->library.loader);
    if (!is_list_stale && !loader_is_stale(art))
        return false;

    Diagnostics diag = {.stream = app->diag->stream};
    app->must_draw = true;
    if (is_list_stale && !library_reload(&app->library, &diag)) {
        app_notice_failure(app, &diag);
        return false;
    }
    app_notice(app, COLOR_GREEN, "%s", tr("Reloaded"));
    return true;
}
