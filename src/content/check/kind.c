/* Checks a kind's file by itself, with its sheet, and warns of what would make it unfair. */
#include "content/check/checker.h"
#include "content/kind/library.h"
#include "sim/behaviour/vocabulary.h"

/* Spawning something that attacks at once is an attack too. */
static const Phrase *find_attack(const State *state, const MadeKind *made)
{
    for (const Phrase *action = state->actions.items;
         action < state->actions.items + state->actions.count; action++) {
        const KindFile *spawned = action->word->parameters[0].type == PARAMETER_KIND
                                      ? made[action->operands[SLOT_MAIN].value].file
                                      : NULL;

        if ((action->word->traits & ATTACKS) ||
            (spawned && spawned->kind.behaviour &&
             (spawned->kind.behaviour->states->traits & ATTACKS)))
            return action;
    }
    return NULL;
}

static bool leads_to(const State *state, int32_t target)
{
    for (int32_t i = 0; i < state->transition_count; i++) {
        for (int32_t n = 0; n < state->transitions[i].target_count; n++) {
            if (state->transitions[i].targets[n] == target)
                return true;
        }
    }
    return false;
}

/* A boss roars before each phase, but that does not say what comes. What is only ever spawned has
 * its maker's warning. */
static bool is_a_start(const Kind *kind, int32_t state)
{
    for (int32_t phase = 0; phase < kind->phase_count; phase++) {
        if (kind->behaviour->phase_starts[phase] == state)
            return true;
    }
    return state == 0 && kind->phase_count == 0 && (kind->flags & IS_PLACED);
}

static void check_warnings(Diagnostics *diag, const KindFile *file, const MadeKind *made)
{
    const Behaviour *behaviour = file->kind.behaviour;

    for (int32_t i = 0; i < behaviour->state_count; i++) {
        const Phrase *attack = find_attack(&behaviour->states[i], made);
        const char *unwarned = attack && is_a_start(&file->kind, i) ? "the start" : NULL;
        const char *quote = "";

        for (int32_t from = 0; attack && !unwarned && from < behaviour->state_count; from++) {
            const State *before = &behaviour->states[from];

            if (leads_to(before, i) && !(before->traits & WARNS) && !find_attack(before, made)) {
                unwarned = before->name;
                quote = "\"";
            }
        }
        if (unwarned)
            diag_warning(diag, file->places[attack->source],
                         "the state \"%.60s\" attacks straight after %s%.60s%s, with no warning; "
                         "put a state "
                         "that does \"warn\" before it",
                         behaviour->states[i].name, quote, unwarned, quote);
    }
}

static void check_boss(Diagnostics *diag, const KindFile *file)
{
    const Behaviour *behaviour = file->kind.behaviour;
    const Box armour = behaviour->armour;
    const Box weak = file->look.weak_point.left < file->look.weak_point.right
                         ? file->look.weak_point
                         : file->kind.box;
    bool can_be_hurt = false;

    for (int32_t harm = 0; harm < HARM_COUNT; harm++)
        can_be_hurt |= behaviour->damage[harm] != 0;
    if (!can_be_hurt)
        diag_warning(diag, file->place,
                     "nothing hurts the boss, so its fight never ends; add to \"hurt_by\"");
    if (weak.left > armour.left && weak.right < armour.right && weak.top > armour.top &&
        weak.bottom <= armour.bottom)
        diag_warning(
            diag, file->place,
            "the armour covers the weak point on every side; let \"weak_point\" stick out");
}

static void check_named(KindLibrary *library, const char *path, const char *name)
{
    Diagnostics *diag = library->loader->diag;
    const KindFile *file = kind_library_load(library, (Place){path, 0}, name);
    const Sheet *sheet =
        file && file->kind.animations[0] ? look_load_sheet(library->loader, &file->look) : NULL;
    MadeKind made[MADE_KIND_LIMIT] = {0};

    if (sheet)
        look_find_roles(diag, &file->look, &file->kind, sheet, (int32_t[KIND_ANIMATION_LIMIT]){0});
    if (!file || !file->kind.behaviour)
        return;
    for (int32_t n = 0; n < MADE_KIND_LIMIT && file->kind.behaviour->made[n]; n++)
        made[n] = kind_library_made(library, file, n);
    check_warnings(diag, file, made);
    if (file->kind.flags & IS_BOSS)
        check_boss(diag, file);
}

/* A fault in the tuning is left to the check of that file. */
static bool open_library(const Checker *checker, Loader *loader, const int32_t **figures,
                         KindLibrary *library)
{
    Diagnostics *diag = loader->diag;

    loader->diag = &(Diagnostics){0};
    tuning_load(loader, checker->request->rules, figures);
    loader->diag = diag;
    *library = kind_library_open(loader, checker->request->rules, figures);
    return figures[KIND_ROBOT] != NULL;
}

void check_kind(const Checker *checker, Loader *loader, const char *path)
{
    const char *name = path_stem(loader->arena, path);
    const char *fault = name ? kind_name_fault(name) : NULL;
    const char *used = name ? kind_file_path(loader, name) : NULL;
    const int32_t *figures[KIND_COUNT];
    KindLibrary library;

    if (kind_file_is_something_else(loader, path))
        diag_warning(
            loader->diag, (Place){path, 0},
            "this is no kind, as it has no \"base\" and no \"states\"; add one, or move the file");
    else if (fault)
        diag_error(loader->diag, (Place){path, 0}, "%s; rename the file", fault);
    else if (!used)
        diag_warning(loader->diag, (Place){path, 0},
                     "this kind is never read; move it to the pack's own kinds/");
    else if (open_library(checker, loader, figures, &library))
        check_named(&library, path, name);
}

void check_tuned_kinds(const Checker *checker, Loader *loader)
{
    const int32_t *figures[KIND_COUNT];
    KindLibrary library;

    if (!open_library(checker, loader, figures, &library))
        return;
    for (int32_t i = 0; i < library.names.count; i++) {
        if (kind_library_is_tuned(&library, library.names.names[i]))
            kind_library_load(&library, (Place){"tuning.json", 0}, library.names.names[i]);
    }
}
