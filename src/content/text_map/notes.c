#include "content/text_map/notes.h"

#include <string.h>

#include "content/text_map/legend.h"
#include "sim/terrain.h"

typedef struct Counts {
    int32_t letters; /* In words. A row of one letter is more likely ground with no legend. */
    int32_t cells;   /* Walls and objects, on the lines that have no words or numbers. */
} Counts;

bool notes_have_usual_name(const char *path)
{
    static const char *const words[] = {"readme",  "read me", "license",   "licence", "copying",
                                        "credits", "authors", "changelog", "notes",   "todo"};
    const char *name = path_name(path);

    for (int32_t i = 0; i < COUNT_OF(words) && path_has_extension(name, ".txt"); i++) {
        char start[sizeof "changelog"];

        (void)snprintf(start, sizeof start, "%.*s", (int)strlen(words[i]), name);
        if (text_equal_any_case(start, words[i]))
            return true;
    }
    return false;
}

static bool is_letter_or_digit(uint32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character > '\x7f';
}

/* Ledges and spikes are left out, since a heading is underlined with their characters. */
static bool is_cell(Symbol symbol)
{
    return symbol.role == SYMBOL_OBJECT ||
           (symbol.role == SYMBOL_TERRAIN && (terrain_info[symbol.value].flags & TERRAIN_BLOCKS));
}

static void count_line(const Legend *legend, const char *at, Counts *counts)
{
    Counts line = {0};

    for (uint32_t previous = ' '; *at != '\0' && *at != '\n';) {
        const uint32_t character = text_next_character(&at);
        const Symbol symbol = legend->symbols[character];

        line.letters += symbol.role == SYMBOL_UNKNOWN && is_letter_or_digit(character) &&
                        is_letter_or_digit(previous) && character != previous;
        line.cells += is_cell(symbol);
        previous = character;
    }
    counts->letters += line.letters;
    counts->cells += line.letters == 0 ? line.cells : 0;
}

static bool count_file(const char *path, Counts *counts)
{
    Arena scratch = {0};
    Diagnostics quiet = {0};
    Loader loader = {.arena = &scratch, .diag = &quiet};
    Bytes text;
    Legend legend;
    const bool is_read =
        loader_read_text(&loader, &scratch, path, &text) &&
        legend_read(&loader, &scratch, text.data, &legend, &(Blueprint){.path = path});

    for (const char *line = text.data; is_read && *line != '\0'; line = line_after(line)) {
        if (*line != '!')
            count_line(&legend, line, counts);
    }
    arena_free(&scratch);
    return is_read;
}

Notes notes_judge(const char *path)
{
    const bool is_named = notes_have_usual_name(path);
    Counts counts = {0};

    if (!path_has_extension(path, ".txt") || !count_file(path, &counts))
        return NOTES_NONE;
    if (counts.cells == 0 && (is_named || counts.letters > 0))
        return NOTES_CERTAIN;
    return is_named && counts.letters > counts.cells ? NOTES_LIKELY : NOTES_NONE;
}
