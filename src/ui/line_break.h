/* Where a line may end, by the main rules of Unicode's algorithm: after spaces, hyphens and dashes,
 * at a zero-width space or a soft hyphen, and beside a Chinese or Japanese character. Never before
 * closing punctuation or a small kana, after opening punctuation, or beside a no-break space. */
#ifndef UI_LINE_BREAK_H
#define UI_LINE_BREAK_H

/* The end of the word that starts at `text`, with the spaces after it. It stops at a "\n". */
const char *line_break_next(const char *text);

#endif
