/* Telling a text map from notes, such as a README.txt, that lie among the levels. */
#ifndef CONTENT_TEXT_MAP_NOTES_H
#define CONTENT_TEXT_MAP_NOTES_H

#include <stdbool.h>

typedef enum Notes {
    NOTES_NONE,   /* A map, or a file that is unreadable or not a .txt. */
    NOTES_LIKELY, /* Named like notes and mostly words, but some lines could be a map's. */
    NOTES_CERTAIN /* No line could be a map's. */
} Notes;

/* Whether it is a .txt whose name starts with a word such as README or LICENSE. Reads nothing. */
bool notes_have_usual_name(const char *path);
/* Reads the file, and reports nothing. */
Notes notes_judge(const char *path);

#endif
