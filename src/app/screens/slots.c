#include "app/screens/slots.h"

#include "app/screens/panel.h"

typedef struct SlotsScreen {
    Panel panel;
    SlotSummary summaries[SLOT_COUNT];
    char help[SLOT_COUNT][FILLED_TEXT_SIZE];
    bool is_erasing, offers_challenges;
} SlotsScreen;

enum { ERASE = SLOT_COUNT, CHALLENGES };

static void read_slots(SlotsScreen *slots, App *app)
{
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        Progress progress = {0};

        progress_open(&progress, &app->store, slot, app->library.roots);
        slots->summaries[slot] = progress_summary(&progress);
        progress_close(&progress);
    }
}

/* Extras has those of the campaign that Play leads to. Any other's are here, once one is open. */
static bool offers_challenges(const Library *library)
{
    bool is_open = false;

    if (library->shows_school || (library->roots.count == library->base.count &&
                                  library->shown_root == library_home_root(library)))
        return false;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT && !is_open; kind++) {
        Challenge challenge;

        is_open = challenge_open(&challenge, library, kind) && !challenge.course.lock;
        challenge_close(&challenge);
    }
    return is_open;
}

static void describe(const SlotSummary *summary, Row *row, char *help, size_t size)
{
    if (summary->state == STORE_EMPTY) {
        row_set_value(row, "%s", tr("New game"));
        SDL_utf8strlcpy(help, tr("Saves by itself, at every checkpoint"), size);
    } else if (summary->state == STORE_FOUND) {
        /* Translators: how many levels are finished, and how many cores are found. */
        row_set_value(row, "%s",
                      TR_FORMAT("Levels {1}   Cores {2}", NUMBER_TEXT(summary->finished),
                                NUMBER_TEXT(summary->cores)));
        SDL_utf8strlcpy(help,
                        TR_FORMAT("Time {1}     Deaths {2}     Medals {3}",
                                  ui_clock(CLOCK_TEXT, (uint32_t)summary->ticks, false),
                                  NUMBER_TEXT(summary->deaths), NUMBER_TEXT(summary->medals)),
                        size);
    } else {
        row_set_value(row, "%s",
                      summary->state == STORE_NEWER ? tr("From a newer version")
                                                    : tr("Cannot be read"));
        SDL_utf8strlcpy(help, tr("It is left untouched, so play here is not saved"), size);
    }
}

static void fill(Panel *panel, App *app)
{
    SlotsScreen *slots = (SlotsScreen *)panel;
    bool has_any = false;

    (void)app;
    panel->heading = slots->is_erasing ? TR_MARK("Erase which?") : TR_MARK("Choose a slot");
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        /* Translators: a slot holds one saved game. */
        const char *label = TR_FORMAT("Slot {1}", NUMBER_TEXT(slot + 1));
        Row *row = menu_add(&panel->menu, ROW_BUTTON, slot, label, slots->help[slot]);
        describe(&slots->summaries[slot], row, slots->help[slot], sizeof slots->help[slot]);
        row->is_dim = slots->is_erasing && slots->summaries[slot].state != STORE_FOUND;
        has_any |= slots->summaries[slot].state == STORE_FOUND;
    }
    if (slots->offers_challenges)
        menu_add(&panel->menu, ROW_BUTTON, CHALLENGES, tr("Challenges"), NULL)->is_dim =
            slots->is_erasing;
    if (has_any)
        menu_add(&panel->menu, ROW_BUTTON, ERASE,
                 slots->is_erasing ? tr("Erase nothing") : tr("Erase a slot…"), NULL);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    SlotsScreen *slots = (SlotsScreen *)panel;

    (void)app;
    (void)step;
    if (row->id == ERASE)
        slots->is_erasing = !slots->is_erasing;
    else if (row->id == CHALLENGES)
        panel->screen.outcome.kind = OUTCOME_SHOWN_CHALLENGES;
    else
        panel->screen.outcome = (ScreenOutcome){
            slots->is_erasing ? OUTCOME_ERASE_CHOSEN : OUTCOME_SLOT_CHOSEN, .slot = row->id};
}

static const PanelSpec spec = {
    .name = "slots", .width = 520, .help_lines = 1, .fill = fill, .choose = choose};

Screen *slots_screen(App *app)
{
    SlotsScreen *slots = PANEL_NEW(SlotsScreen, &spec);

    if (slots) {
        read_slots(slots, app);
        slots->offers_challenges = offers_challenges(&app->library);
    }
    return (Screen *)slots;
}

void slots_stop_erasing(Screen *screen, App *app)
{
    SlotsScreen *slots = (SlotsScreen *)screen;

    slots->is_erasing = false;
    read_slots(slots, app);
    panel_refill(screen, app);
}

void slots_erase(Screen *screen, App *app, int32_t slot)
{
    Progress progress = {0};

    progress_open(&progress, &app->store, slot, app->library.roots);
    progress_erase(&progress);
    progress_close(&progress);
    slots_stop_erasing(screen, app);
}
