#include "app/screens/question.h"

#include "app/screens/panel.h"

typedef struct QuestionScreen {
    Panel panel;
    Question question;
} QuestionScreen;

static void fill(Panel *panel, App *app)
{
    const Question *question = &((QuestionScreen *)panel)->question;

    (void)app;
    for (int32_t i = 0; i < COUNT_OF(question->answers); i++)
        menu_add(&panel->menu, ROW_BUTTON, i, tr(question->answers[i].label), NULL);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    const Question *question = &((QuestionScreen *)panel)->question;

    (void)app;
    (void)step;
    panel->screen.outcome = question->answers[row->id].outcome;
}

static void decorate(const Panel *panel, App *app)
{
    const Paragraph text = {&app->ui.small, tr(((const QuestionScreen *)panel)->question.text),
                            panel->menu.area.width, ALIGN_CENTRE, COLOR_WHITE};

    ui_write(&app->ui, &text, VIEW_WIDTH / 2.0F,
             panel->menu.area.y - 34 - ui_measure(&app->ui, &text).height / 2);
}

static const PanelSpec spec = {
    .name = "question",
    .width = 460,
    .top_room = 66,
    .is_centred = true,
    .fill = fill,
    .choose = choose,
    .decorate = decorate,
};

Screen *question_screen(const Question *question)
{
    QuestionScreen *screen = PANEL_NEW(QuestionScreen, &spec);

    if (screen) {
        screen->question = *question;
        screen->panel.heading = question->heading;
    }
    return (Screen *)screen;
}
