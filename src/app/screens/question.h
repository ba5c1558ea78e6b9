/* A question with two answers. */
#ifndef APP_SCREENS_QUESTION_H
#define APP_SCREENS_QUESTION_H

#include "app/screen.h"

typedef struct Answer {
    const char *label;
    ScreenOutcome outcome;
} Answer;

/* Its texts are in English, and are translated as they are shown. */
typedef struct Question {
    const char *heading, *text;
    Answer answers[2]; /* The first starts selected, so make it the harmless one. */
} Question;

/* Reports the outcome of the answer that is chosen. */
Screen *question_screen(const Question *question);

#endif
