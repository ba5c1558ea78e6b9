#include "base/diag.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"

enum { MESSAGE_SIZE = 2048 };

/* Ends a message that did not fit with "...", between two characters. */
static void mark_as_cut(char message[MESSAGE_SIZE])
{
    size_t end = MESSAGE_SIZE - sizeof "...";

    while (end > 0 && (message[end] & 0xc0) == 0x80)
        end--;
    memcpy(message + end, "...", sizeof "...");
}

/* Messages quote files, which must not be able to break a line or drive the terminal. */
static void blank_control_characters(char *message)
{
    for (; *message; message++) {
        if ((unsigned char)*message < ' ' || *message == 0x7f)
            *message = ' ';
    }
}

static void emit(Diagnostics *diag, const char *message)
{
    const size_t used = strlen(diag->text);

    if (diag->stream)
        fprintf(diag->stream, "%s\n", message);
    if (used + strlen(message) + sizeof "\n" <= sizeof diag->text)
        snprintf(diag->text + used, sizeof diag->text - used, "%s\n", message);
}

PRINTF_LIKE(4, 0)
static void report(Diagnostics *diag, Place place, const char *severity, const char *format,
                   va_list arguments)
{
    const char *file = place.file ? place.file : "rotorfall";
    char message[MESSAGE_SIZE];
    int length = place.line > 0
                     ? snprintf(message, sizeof message, "%s:%d: %s: ", file, place.line, severity)
                     : snprintf(message, sizeof message, "%s: %s: ", file, severity);

    if (length >= 0 && length < MESSAGE_SIZE)
        length += vsnprintf(message + length, (size_t)(MESSAGE_SIZE - length), format, arguments);
    if (length >= MESSAGE_SIZE)
        mark_as_cut(message);
    blank_control_characters(message);
    emit(diag, message);
}

/* Counts a message, and says whether there is still room to show it. */
static bool admit(Diagnostics *diag, int32_t *count)
{
    const int64_t earlier = (int64_t)diag->errors + diag->warnings;

    if (*count < INT32_MAX)
        ++*count;
    if (earlier == DIAG_MESSAGE_LIMIT)
        emit(diag, "rotorfall: too many messages to show; mend these, then try again");
    return earlier < DIAG_MESSAGE_LIMIT;
}

bool diag_error(Diagnostics *diag, Place place, const char *format, ...)
{
    /* A flood of warnings must not hide the reason for a failure. */
    if (admit(diag, &diag->errors) || diag->errors == 1) {
        va_list arguments;

        va_start(arguments, format);
        report(diag, place, "error", format, arguments);
        va_end(arguments);
    }
    return false;
}

void diag_warning(Diagnostics *diag, Place place, const char *format, ...)
{
    if (admit(diag, &diag->warnings)) {
        va_list arguments;

        va_start(arguments, format);
        report(diag, place, "warning", format, arguments);
        va_end(arguments);
    }
}

bool diag_out_of_memory(Diagnostics *diag, Place place)
{
    return diag_error(diag, place, "out of memory; close other programs, or make the file smaller");
}

void diag_progress(const Diagnostics *diag, const char *format, ...)
{
    FILE *stream = diag->progress ? diag->progress : diag->stream;
    va_list arguments;

    if (!stream)
        return;
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
    (void)fflush(stream); /* An editor reads it through a pipe, as it comes. */
}

const char *diag_first_error(const Diagnostics *diag)
{
    const char *line = strstr(diag->text, "error: ");

    while (line && line > diag->text && line[-1] != '\n')
        line--;
    return line ? line : diag->text;
}

void diag_relay_as_warnings(Diagnostics *diag, Diagnostics *gathered)
{
    char *cursor = gathered->text;

    for (char *line = text_next_line(&cursor); line; line = text_next_line(&cursor)) {
        const char *severity = strstr(line, ": error: ") ? ": error: " : ": warning: ";
        char *mark = strstr(line, severity);

        if (mark) {
            *mark = '\0';
            diag_warning(diag, (Place){line, 0}, "%s", mark + strlen(severity));
        }
    }
    *gathered = (Diagnostics){0};
}
