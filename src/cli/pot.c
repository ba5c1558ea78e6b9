/* `rotorfall pot`: a template of a pack's text, for translators. */
#include <string.h>

#include "cli/command.h"
#include "content/language/template.h"

static bool lay_pack(Loader *loader, const char *pack)
{
    const Roots under = loader->roots;
    const char **folders = ARENA_NEW(loader->arena, const char *, under.count + 1);

    if (!folder_exists(pack))
        return diag_error(loader->diag, (Place){pack, 0},
                          "there is no such folder; give a pack's folder");
    if (!folders)
        return diag_out_of_memory(loader->diag, (Place){pack, 0});
    memcpy(folders, under.folders, (size_t)under.count * sizeof *folders);
    folders[under.count] = pack;
    if (!path_is_same(pack, under.folders[under.count - 1]))
        loader->roots = (Roots){folders, under.count + 1};
    return true;
}

static ExitStatus run_pot(const Invocation *call)
{
    const char *output = invocation_option(call, "-o");
    Loader loader = invocation_loader(call);
    const char *text = lay_pack(&loader, call->arguments[0]) ? template_of_top_root(&loader) : NULL;

    if (!text)
        return EXIT_FAILED;
    if (output)
        return file_write(call->diag, output, text, strlen(text)) ? EXIT_DONE : EXIT_FAILED;
    fputs(text, stdout);
    return EXIT_DONE;
}

static const Option options[] = {
    {"-o", "POT", "Save it in this file, and do not print it", OPTION_OUTPUT}, {0}};

const Command command_pot = {.name = "pot",
                             .arguments = "DIR",
                             .help = "Print a template of a pack's text, for translators",
                             .least_arguments = 1,
                             .most_arguments = 1,
                             .options = options,
                             .run = run_pot};
