/* Helpers with which commands read their Invocation. */
#include "cli/command.h"

#include <math.h>
#include <string.h>

/* The most pixels that a Fixed holds. */
enum { COORDINATE_LIMIT = INT32_MAX / FIXED_ONE };

const char *invocation_option(const Invocation *call, const char *name)
{
    const Option *options = call->command->options;

    for (int32_t i = 0; options && options[i].name; i++) {
        if (text_equal(options[i].name, name))
            return call->values[i];
    }
    return NULL;
}

bool invocation_integer(const Invocation *call, const char *name, int32_t low, int32_t high,
                        int32_t *value)
{
    const char *text = invocation_option(call, name);
    int64_t number = 0;

    if (!text)
        return true;
    if (!text_to_integer(text, &number) || number < low || number > high) {
        invocation_misuse(call, "%s takes a whole number from %d to %d, not \"%s\"", name, low,
                          high, text);
        return false;
    }
    *value = (int32_t)number;
    return true;
}

static bool read_coordinate(const char *text, Fixed *value)
{
    double pixels = 0;

    if (!text || !text_to_real(text, &pixels) || fabs(pixels) > COORDINATE_LIMIT)
        return false;
    *value = (Fixed)lround(pixels * FIXED_ONE);
    return true;
}

bool invocation_point(const Invocation *call, const char *name, Point *value)
{
    const char *text = invocation_option(call, name);
    Point point = {0};

    if (!text)
        return true;

    const size_t comma = strcspn(text, ",");
    if (!text[comma] || !read_coordinate(arena_text(call->arena, text, comma), &point.x) ||
        !read_coordinate(text + comma + 1, &point.y)) {
        invocation_misuse(call, "%s takes X,Y in world pixels, such as 100,440, not \"%s\"", name,
                          text);
        return false;
    }
    *value = point;
    return true;
}

ExitStatus invocation_misuse(const Invocation *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *fault = arena_format_list(call->arena, format, arguments);
    va_end(arguments);

    diag_error(call->diag, (Place){0}, "%s; see `rotorfall %s%s--help` for usage",
               fault ? fault : "the command line is wrong",
               call->command ? call->command->name : "", call->command ? " " : "");
    return EXIT_USAGE;
}

Loader invocation_loader(const Invocation *call)
{
    return (Loader){
        .arena = call->arena, .diag = call->diag, .roots = call->roots, .decode = image_decode};
}
