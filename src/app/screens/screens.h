/* The screens that need no header of their own. Each is NULL when memory runs out. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

Screen *title_screen(void);
Screen *slots_screen(App *app);
/* `level` is the id to select. With NULL, it is the one that the player would play next. */
Screen *map_screen(const App *app, const char *level);
Screen *packs_screen(App *app);
Screen *pack_levels_screen(void);
Screen *options_screen(void);
Screen *assists_screen(void);
Screen *controls_screen(Device device);
Screen *totals_screen(void);
/* After the ending it leads on to the choice of levels, and otherwise back. */
Screen *credits_screen(bool follows_ending);

/* Pictures with captions. `then` is called after the last, or on a skip. NULL if there are none. */
typedef void Sequel(App *app, const CampaignLevel *level);
Screen *story_screen(Story story, const CampaignLevel *level, Sequel *then);

/* A question with two answers. The first is selected, so make it the harmless one. */
typedef struct Question {
    const char *heading, *text;
    const char *answers[2];
    /* Called once the question has left the screen. Not called if the player backs out. */
    void (*answered)(App *app, void *subject, int32_t answer);
    void *subject;
} Question;

Screen *question_screen(const Question *question);

#endif
