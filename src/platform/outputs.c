#include "platform/outputs.h"

#include "base/text.h"
#include "platform/system.h"

typedef struct Output {
    const char *option, *path;
    bool is_input;
    bool is_written; /* What is read from then on is the command's own result. */
    struct Output *next;
} Output;

typedef struct Claims {
    Arena *arena; /* NULL while no command runs. */
    Diagnostics *diag;
    Output *outputs;
    bool allows_unclaimed;
} Claims;

static Claims claims;

void outputs_begin(Arena *arena, Diagnostics *diag)
{
    claims = (Claims){.arena = arena, .diag = diag};
}

void outputs_end(void)
{
    claims = (Claims){0};
}

void outputs_allow_unclaimed(void)
{
    claims.allows_unclaimed = true;
}

static bool is_same_file(FileStatus a, FileStatus b)
{
    return a.kind == FILE_IS_ORDINARY && b.kind == FILE_IS_ORDINARY && a.device == b.device &&
           a.index == b.index;
}

/* Whether one would replace the other. Neither need exist yet. */
static bool collide(const char *a, const char *b)
{
    if (system_is_stream(a) && system_is_stream(b))
        return false;

    const char *end_a = system_destination(claims.arena, a);
    const char *end_b = system_destination(claims.arena, b);
    return (end_a && end_b && text_equal(end_a, end_b)) ||
           is_same_file(system_status(a), system_status(b));
}

bool outputs_claim(const char *option, const char *path)
{
    if (!file_can_write(claims.diag, path))
        return false;
    for (const Output *other = claims.outputs; other; other = other->next) {
        if (collide(other->path, path))
            return diag_error(claims.diag, (Place){path, 0},
                              "%s and %s name the same file; give each its own", other->option,
                              option);
    }

    Output *output = ARENA_NEW(claims.arena, Output, 1);
    if (!output)
        return diag_out_of_memory(claims.diag, (Place){path, 0});
    *output = (Output){.option = option, .path = path, .next = claims.outputs};
    claims.outputs = output;
    return true;
}

/* An output is looked at afresh each time, because an editor may replace it while the game runs. */
static void note(const char *name, FileStatus input)
{
    for (Output *output = claims.outputs; output; output = output->next) {
        if (output->is_input || output->is_written ||
            !is_same_file(input, system_status(output->path)))
            continue;
        output->is_input = true;
        diag_error(claims.diag, (Place){output->path, 0},
                   "%s would replace an input (%s); name another file", output->option, name);
    }
}

void outputs_note_input(const char *path)
{
    if (claims.outputs)
        note(path, system_status(path));
}

void outputs_note_standard_input(void)
{
    note(STANDARD_INPUT_NAME, system_standard_input_status());
}

bool outputs_are_safe(void)
{
    for (const Output *output = claims.outputs; output; output = output->next) {
        if (output->is_input)
            return false;
    }
    return true;
}

bool outputs_permit_write(Diagnostics *diag, const char *path)
{
    Output *output = claims.outputs;

    while (output && !text_equal(output->path, path))
        output = output->next;
    if (!output)
        return !claims.arena || claims.allows_unclaimed ||
               diag_error(diag, (Place){path, 0},
                          "the command has not declared this output; report this as a bug");

    output->is_written = outputs_are_safe();
    /* The command's own messages have the cause already, but a window shows only `diag`. */
    if (!output->is_written && diag != claims.diag)
        diag_error(diag, (Place){path, 0}, "not saved, because the game also reads this file");
    return output->is_written;
}
