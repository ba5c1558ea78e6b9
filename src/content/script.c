#include "content/script.h"

#include <stdlib.h>
#include <string.h>

#include "platform/encoding.h"
#include "sim/units.h"

enum {
    SCRIPT_FILE_LIMIT = 128 << 20, /* Room for a day with a line for each tick. */
    SCRIPT_ERROR_LIMIT = 50        /* After this many, it is plainly some other file. */
};

/* In the order of their bits. */
const char *const button_names[BUTTON_COUNT] = {"left", "right", "up",    "down",
                                                "jump", "fire",  "retry", "throw"};

/* Cuts the next word off *cursor, in place. NULL at the end. */
static char *next_word(char **cursor)
{
    static const char separators[] = " \t,";
    char *word = *cursor + strspn(*cursor, separators);
    char *end = word + strcspn(word, separators);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

static Buttons read_button(Diagnostics *diag, Place place, const char *word)
{
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        if (text_equal_any_case(word, button_names[i]))
            return (Buttons)(1 << i);
    }
    Suggestion suggestion = {.unknown = word};
    for (int32_t i = 0; i < BUTTON_COUNT; i++)
        suggestion_offer(&suggestion, button_names[i]);
    diag_error(diag, place, "unknown button \"%.40s\"; %s", word,
               suggestion_advice(&suggestion, "docs/data-files.md lists the buttons"));
    return 0;
}

/* A count that is past the limit comes back as one more than the limit. */
static int32_t read_ticks(Diagnostics *diag, Place place, const char *word)
{
    int64_t ticks = 0;
    if (text_to_integer(word, &ticks) && ticks >= 0)
        return ticks > TICK_LIMIT ? TICK_LIMIT + 1 : (int32_t)ticks;
    if (word[strspn(word, "0123456789")] == '\0')
        return TICK_LIMIT + 1;
    diag_error(diag, place,
               "\"%.40s\" is not a number of ticks; start the line with a whole number, as in "
               "\"30 right jump\"",
               word);
    return 0;
}

static Hold read_line(Diagnostics *diag, Place place, char *line)
{
    Hold hold = {0};
    const int32_t errors = diag->errors;
    line[strcspn(line, "#")] = '\0';
    const char *word = next_word(&line);
    if (word)
        hold.ticks = read_ticks(diag, place, word);
    for (word = next_word(&line); word && diag->errors == errors; word = next_word(&line))
        hold.buttons |= read_button(diag, place, word);
    return hold;
}

static bool read_lines(Loader *loader, Place place, char *cursor, Script *script)
{
    Diagnostics *diag = loader->diag;
    const int32_t errors = diag->errors;
    Hold *holds = NULL;
    int32_t count = 0;
    int32_t total = 0;
    for (char *line = text_next_line(&cursor); line && diag->errors - errors < SCRIPT_ERROR_LIMIT;
         line = text_next_line(&cursor)) {
        place.line++;
        const Hold hold = read_line(diag, place, line);
        if (hold.ticks == 0)
            continue;
        total += hold.ticks;
        if (total > TICK_LIMIT)
            return diag_error(diag, place,
                              "the script is longer than 24 hours (%d ticks); shorten it",
                              TICK_LIMIT);
        holds = arena_grow(loader->arena, holds, (size_t)count, sizeof *holds);
        if (!holds)
            return diag_out_of_memory(diag, place);
        holds[count++] = hold;
    }
    *script = (Script){holds, count};
    return diag->errors == errors;
}

bool script_load(Loader *loader, const char *path, Script *script)
{
    *script = (Script){0};
    const bool is_input = text_equal(path, "-");
    const Place place = {is_input ? STANDARD_INPUT_NAME : path, 0};
    Arena scratch = {0};
    Bytes text;
    const bool is_read =
        is_input ? file_read_standard_input(&scratch, loader->diag, SCRIPT_FILE_LIMIT, &text)
                 : file_read(&scratch, loader->diag, path, SCRIPT_FILE_LIMIT, &text);
    const bool loaded = is_read && text_decode(&scratch, loader->diag, place.file, &text) &&
                        read_lines(loader, place, text.data, script);
    arena_free(&scratch);
    return loaded;
}

/* Returns the length of the text. With NULL for `out`, it only measures. */
static size_t write_holds(char *out, const Buttons *inputs, int32_t ticks)
{
    size_t size = 0;
    for (int32_t start = 0, end = 0; start < ticks; start = end) {
        char line[64];
        while (end < ticks && inputs[end] == inputs[start])
            end++;
        int length = snprintf(line, sizeof line, "%d", end - start);
        for (int32_t i = 0; i < BUTTON_COUNT; i++) {
            if (inputs[start] >> i & 1)
                length +=
                    snprintf(line + length, sizeof line - (size_t)length, " %s", button_names[i]);
        }
        line[length++] = '\n';
        if (out)
            memcpy(out + size, line, (size_t)length);
        size += (size_t)length;
    }
    return size;
}

bool script_save(Diagnostics *diag, const char *path, const Buttons *inputs, int32_t ticks)
{
    char *text = malloc(write_holds(NULL, inputs, ticks) + 1);
    const bool is_saved = text ? file_write(diag, path, text, write_holds(text, inputs, ticks))
                               : diag_out_of_memory(diag, (Place){path, 0});
    free(text);
    return is_saved;
}
