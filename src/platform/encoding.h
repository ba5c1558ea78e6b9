/* Turns a text file's bytes into UTF-8. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include "platform/file.h"

/* Replaces `bytes` with a copy in UTF-8 with "\n" line ends. Takes UTF-8 and UTF-16, with or
 * without a byte-order mark, Windows-1252, and CRLF or CR. Binary data and a broken character are
 * errors. A byte that Windows-1252 leaves undefined is a warning.
 *
 * Release 1's formats allow these encodings. A new format takes only UTF-8. */
bool text_decode(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes);
/* The same for a new format: UTF-8, with or without a byte-order mark. */
bool text_decode_utf8(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes);

#endif
