#include "cli/command_line.h"

#include <string.h>

#include "app/translator.h"
#include "cli/help.h"
#include "platform/outputs.h"

enum { WINDOW_SIDE_LIMIT = 16384 };

typedef enum Shared {
    ASSETS,
    MOD,
    DATA_DIR,
    WINDOW,
    LANGUAGE,
    RULES,
    PROGRESS,
    HELP,
    VERSION,
    SHARED_COUNT
} Shared;

static const Option shared_options[SHARED_COUNT + 1] = {
    [ASSETS] = {"--assets", "DIR", "Take the game's assets from this folder", 0},
    [MOD] = {"--mod", "DIR", "Lay a pack over the assets; may be repeated", 0},
    [DATA_DIR] = {"--data-dir", "DIR", "Keep saves, settings and replays in this folder", 0},
    [WINDOW] = {"--window", "WxH", "The size of the window or screenshot, such as 1280x720", 0},
    [LANGUAGE] = {"--language", "CODE", "Show the game in this language, such as pt_BR", 0},
    [RULES] = {"--rules", "classic", "Play by the classic rules", 0},
    [PROGRESS] = {"--progress", "stdout", "Tell of progress and success on standard output", 0},
    [HELP] = {"--help", NULL, "Show this help", 0},
    [VERSION] = {"--version", NULL, "Show the version", 0},
};

typedef struct Parser {
    const Program *program;
    const char *const *next; /* The words that are left. */
    Invocation call;
    const char *shared[SHARED_COUNT];
    /* The Invocation's arrays, while they are being filled. */
    const char **arguments, **values, **folders;
} Parser;

static int32_t count_options(const Option *options)
{
    int32_t count = 0;

    while (options && options[count].name)
        count++;
    return count;
}

/* Returns its index, or -1 after offering every name to the suggestion. */
static int32_t find_option(const Option *options, Suggestion *name)
{
    for (int32_t i = 0; options && options[i].name; i++) {
        if (text_equal(options[i].name, name->unknown))
            return i;
        suggestion_offer(name, options[i].name);
    }
    return -1;
}

static const Command *find_command(const Program *program, Suggestion *name)
{
    for (const Command *const *command = program->commands; *command; command++) {
        if (text_equal((*command)->name, name->unknown))
            return *command;
        suggestion_offer(name, (*command)->name);
    }
    return NULL;
}

static ExitStatus out_of_memory(const Parser *parser)
{
    diag_out_of_memory(parser->call.diag, (Place){0});
    return EXIT_FAILED;
}

static ExitStatus refuse_unknown(const Parser *parser, const char *what, const Suggestion *name)
{
    if (name->nearest)
        return invocation_misuse(&parser->call, "unknown %s \"%s\" (did you mean \"%s\"?)", what,
                                 name->unknown, name->nearest);
    return invocation_misuse(&parser->call, "unknown %s \"%s\"", what, name->unknown);
}

static ExitStatus refuse_option(const Parser *parser, const Suggestion *name)
{
    const Command *current = parser->call.command;

    for (const Command *const *command = parser->program->commands; *command; command++) {
        if (find_option((*command)->options, &(Suggestion){.unknown = name->unknown}) < 0)
            continue;
        if (current)
            return invocation_misuse(&parser->call, "%s has no option %s, though %s has",
                                     current->name, name->unknown, (*command)->name);
        return invocation_misuse(&parser->call, "%s must come after a command, such as %s",
                                 name->unknown, (*command)->name);
    }
    return refuse_unknown(parser, "option", name);
}

static ExitStatus take_command(Parser *parser, const char *word)
{
    Suggestion name = {.unknown = word};
    const Command *command = find_command(parser->program, &name);

    if (!command && strpbrk(word, "./0123456789"))
        return invocation_misuse(&parser->call,
                                 "unknown command \"%s\" (did you mean \"play %s\"?)", word, word);
    if (!command) {
        suggestion_offer(&name, shared_options[HELP].name);
        suggestion_offer(&name, shared_options[VERSION].name);
        return refuse_unknown(parser, "command", &name);
    }
    parser->call.command = command;
    parser->values = ARENA_NEW(parser->call.arena, const char *, count_options(command->options));
    parser->call.values = parser->values;
    return parser->values ? EXIT_DONE : out_of_memory(parser);
}

/* `attached` is what followed "=", if anything did. */
static ExitStatus take_value(Parser *parser, const Option *option, const char *attached,
                             const char **value)
{
    if (!option->value) {
        *value = "";
        return attached ? invocation_misuse(&parser->call, "%s takes no value", option->name)
                        : EXIT_DONE;
    }

    /* "-" and "-40,0" are values, but "--trace" means that the value was forgotten. */
    *value = attached;
    if (!attached && *parser->next && strncmp(*parser->next, "--", 2) != 0)
        *value = *parser->next++;
    if (!*value || !**value)
        return invocation_misuse(&parser->call, "%s needs a value, as in %s %s", option->name,
                                 option->name, option->value);
    return EXIT_DONE;
}

static ExitStatus take_own_value(Parser *parser, const Option *option, const char *attached,
                                 const char **value)
{
    const char *earlier = *value;
    const ExitStatus status = take_value(parser, option, attached, value);

    if (status != EXIT_DONE || !earlier || !(option->flags & OPTION_REPEATS))
        return status;
    *value = arena_format(parser->call.arena, "%s\n%s", earlier, *value);
    return *value ? EXIT_DONE : out_of_memory(parser);
}

static ExitStatus take_option(Parser *parser, const char *word)
{
    const char *equals = strchr(word, '=');
    const char *attached = equals ? equals + 1 : NULL;
    const Option *options = parser->call.command ? parser->call.command->options : NULL;
    Suggestion name = {.unknown = arena_text(parser->call.arena, word, strcspn(word, "="))};

    if (!name.unknown)
        return out_of_memory(parser);

    const int32_t own = find_option(options, &name);
    if (options && own >= 0)
        return take_own_value(parser, &options[own], attached, &parser->values[own]);

    const int32_t shared = text_equal(word, "-h") ? HELP : find_option(shared_options, &name);
    if (shared < 0)
        return refuse_option(parser, &name);
    return take_value(parser, &shared_options[shared], attached,
                      shared == MOD ? &parser->folders[parser->call.roots.count++]
                                    : &parser->shared[shared]);
}

static ExitStatus take_words(Parser *parser)
{
    size_t count = 0;

    while (parser->next[count])
        count++;
    parser->arguments = ARENA_NEW(parser->call.arena, const char *, count + 1);
    parser->folders = ARENA_NEW(parser->call.arena, const char *, count + 1);
    if (!parser->arguments || !parser->folders)
        return out_of_memory(parser);
    parser->call.arguments = parser->arguments;
    parser->call.roots = (Roots){parser->folders, 1}; /* Root 0, the game's, is found later. */

    ExitStatus status = EXIT_DONE;
    for (bool takes_options = true; *parser->next && status == EXIT_DONE;) {
        const char *word = *parser->next++;

        if (takes_options && text_equal(word, "--"))
            takes_options = false;
        else if (takes_options && word[0] == '-' && word[1] != '\0')
            status = take_option(parser, word);
        else if (!parser->call.command)
            status = take_command(parser, word);
        else
            parser->arguments[parser->call.argument_count++] = word;
    }
    return status;
}

static ExitStatus check_completeness(const Invocation *call)
{
    const Command *command = call->command;

    if (call->argument_count < command->least_arguments)
        return invocation_misuse(call, "%s needs %s", command->name, command->arguments);
    if (call->argument_count > command->most_arguments)
        return invocation_misuse(call, "\"%s\" is one argument too many for %s",
                                 call->arguments[command->most_arguments], command->name);
    for (int32_t i = 0; i < count_options(command->options); i++) {
        const Option *option = &command->options[i];

        if ((option->flags & OPTION_REQUIRED) && !call->values[i])
            return invocation_misuse(call, "%s needs %s %s", command->name, option->name,
                                     option->value ? option->value : "");
    }
    return EXIT_DONE;
}

static bool read_window_side(const char *text, int32_t *side)
{
    int64_t value = 0;

    if (!text || !text_to_integer(text, &value) || value < 1 || value > WINDOW_SIDE_LIMIT)
        return false;
    *side = (int32_t)value;
    return true;
}

static bool read_window(Invocation *call, const char *text)
{
    const size_t cross = strcspn(text, "xX");

    return text[cross] && read_window_side(text + cross + 1, &call->window_height) &&
           read_window_side(arena_text(call->arena, text, cross), &call->window_width);
}

static ExitStatus apply_settings(Parser *parser)
{
    Invocation *call = &parser->call;
    const char *window = parser->shared[WINDOW];
    const char *rules = parser->shared[RULES];
    const char *progress = parser->shared[PROGRESS];

    if (window && !read_window(call, window))
        return invocation_misuse(
            call, "--window takes a size such as 1600x960, up to %d a side, not \"%s\"",
            WINDOW_SIDE_LIMIT, window);
    if (rules && text_equal(rules, "classic"))
        call->rules = RULES_CLASSIC;
    else if (rules && !text_equal(rules, "standard"))
        return invocation_misuse(call, "--rules takes classic or standard, not \"%s\"", rules);
    if (progress && text_equal(progress, "stdout"))
        call->diag->progress = parser->program->out;
    else if (progress && !text_equal(progress, "stderr"))
        return invocation_misuse(call, "--progress takes stdout or stderr, not \"%s\"", progress);
    call->data_dir = parser->shared[DATA_DIR];
    call->language = parser->shared[LANGUAGE];
    return EXIT_DONE;
}

static bool find_roots(Parser *parser)
{
    const Invocation *call = &parser->call;

    parser->folders[0] = loader_find_assets(call->arena, call->diag, parser->shared[ASSETS]);

    bool found = parser->folders[0] != NULL;
    for (int32_t i = 1; i < call->roots.count; i++) {
        if (!folder_exists(parser->folders[i]))
            found = diag_error(call->diag, (Place){parser->folders[i], 0},
                               "there is no such folder; give --mod a pack's folder");
    }
    return found;
}

static bool claim_outputs(const Invocation *call)
{
    const Option *options = call->command->options;
    bool claimed = true;

    for (int32_t i = 0; i < count_options(options); i++) {
        if ((options[i].flags & OPTION_OUTPUT) && call->values[i])
            claimed &= outputs_claim(options[i].name, call->values[i]);
    }
    return claimed;
}

static ExitStatus run_guarded(const Invocation *call)
{
    outputs_begin(call->arena, call->diag);

    const ExitStatus status = claim_outputs(call) ? call->command->run(call) : EXIT_FAILED;
    const bool is_safe = outputs_are_safe();

    outputs_end();
    return is_safe ? status : EXIT_FAILED;
}

static ExitStatus refuse_language(const Invocation *call, Languages languages)
{
    const char *list = "";

    for (int32_t i = 0; list && i < languages.count; i++)
        list = arena_format(call->arena, "%s%s, ", list, languages.codes[i].text);
    return invocation_misuse(call,
                             "there is no language \"%s\"; --language takes %sor " PSEUDO_CODE,
                             call->language, list ? list : "");
}

/* Without --language, a picture that a command saves is in English on every machine. */
static ExitStatus run_translated(const Invocation *call)
{
    Translator translator = {0};
    Store store;

    store_open(&store, call->diag, call->data_dir);
    translator_load(&translator, &store, call->roots, call->language, call->diag->stream);
    store_close(&store);

    const ExitStatus status = *catalog_choose(translator.languages, call->language).text
                                  ? run_guarded(call)
                                  : refuse_language(call, translator.languages);
    translator_close(&translator);
    return status;
}

static ExitStatus run(Parser *parser)
{
    const Program *program = parser->program;
    const Command *named = parser->call.command;

    if (parser->shared[HELP]) {
        if (named)
            help_print_command(program->out, named, shared_options);
        else
            help_print_program(program->out, program->commands, shared_options);
        return EXIT_DONE;
    }
    if (parser->shared[VERSION]) {
        fprintf(program->out, "rotorfall %s\n", program->version);
        return EXIT_DONE;
    }

    ExitStatus status = apply_settings(parser);
    if (status == EXIT_DONE)
        status = named ? check_completeness(&parser->call)
                       : take_command(parser, program->default_command);

    if (status != EXIT_DONE || !parser->call.command)
        return status;
    if (!find_roots(parser))
        return EXIT_FAILED;
    return parser->call.language ? run_translated(&parser->call) : run_guarded(&parser->call);
}

ExitStatus command_line_run(const Program *program, const char *const *words)
{
    Arena arena = {0};
    Parser parser = {
        .program = program, .next = words, .call = {.arena = &arena, .diag = program->diag}};
    ExitStatus status = take_words(&parser);

    if (status == EXIT_DONE)
        status = run(&parser);
    arena_free(&arena);
    return status;
}
