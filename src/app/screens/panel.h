/* An overlay with a heading and a menu. Most screens are panels. */
#ifndef APP_SCREENS_PANEL_H
#define APP_SCREENS_PANEL_H

#include "app/app.h"
#include "app/screens/menu.h"

typedef struct Panel Panel;

typedef struct PanelSpec {
    const char *name;
    const char *heading; /* In English, as a Panel's is. It is translated as it is drawn. */
    const char *hints;   /* Likewise. NULL for the usual prompts. */
    float width;         /* It widens for longer words. */
    float top_room;      /* For `decorate`, above the rows. */
    int32_t help_lines;  /* Room below the rows for their help. Longer help gets more. */
    bool is_centred;
    bool is_quiet;
    OutcomeKind back; /* What the back key reports, if not OUTCOME_BACK. */

    void (*fill)(Panel *panel, App *app); /* Adds the rows. Called after every change. */
    void (*choose)(Panel *panel, App *app, const Row *row, int32_t step);
    /* These may be NULL. */
    void (*decorate)(const Panel *panel, App *app);
    void (*close)(Panel *panel, App *app);
} PanelSpec;

/* A panel with state of its own puts a Panel first in its struct. */
struct Panel {
    Screen screen;
    const PanelSpec *spec;
    const char *heading;
    float top_room;  /* The spec's, unless `fill` changes it. */
    float top_width; /* `fill` may set what `decorate` needs. */
    Area frame;
    Menu menu;
};

void *panel_new(const PanelSpec *spec, size_t size);
#define PANEL_NEW(Type, spec) ((Type *)panel_new((spec), sizeof(Type)))

/* A `choose` for a panel whose rows' ids are the OutcomeKinds to report. */
void panel_report_row(Panel *panel, App *app, const Row *row, int32_t step);

/* The parts of a panel's ScreenType, for a screen that has a type of its own. */
void panel_refill(Screen *screen, App *app);
void panel_gesture(Screen *screen, App *app, const Gesture *gesture);
void panel_draw(Screen *screen, App *app, float blend);

/* For `decorate`: draws an icon and a label on the left of a line, and a value on the right. */
void panel_draw_figure(const Panel *panel, const Ui *ui, int32_t line, const char *icon,
                       const char *label, const char *figure);
float panel_line_y(const Panel *panel, int32_t line);

#endif
