/* Keeps a command's outputs from replacing its inputs, by whatever path or link.
 *
 * The command line claims each output before the command runs. file_read and the content loader
 * note every file that they use, and file_write asks before it writes, so a command has nothing to
 * remember. Outside outputs_begin and outputs_end, nothing is noted and everything may be written.
 */
#ifndef PLATFORM_OUTPUTS_H
#define PLATFORM_OUTPUTS_H

#include "base/arena.h"
#include "base/diag.h"

/* Both must last until outputs_end. Every refusal is reported to `diag`. */
void outputs_begin(Arena *arena, Diagnostics *diag);
void outputs_end(void);

/* Refuses a path that cannot be written, or that is claimed already. Devices and pipes may be
 * claimed any number of times. `option` is what messages call it, such as "-o". */
bool outputs_claim(const char *option, const char *path);
/* For a command that also writes files that it names itself, such as saves. */
void outputs_allow_unclaimed(void);

/* If this file is an output, that is reported, and no output will be written. */
void outputs_note_input(const char *path);
void outputs_note_standard_input(void);
/* False once an output has been found to be an input. Ask before long work, to save waiting. */
bool outputs_are_safe(void);

/* For file_write. Reports a refusal to `diag`. */
bool outputs_permit_write(Diagnostics *diag, const char *path);

#endif
