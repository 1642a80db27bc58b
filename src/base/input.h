/* The one reader of text. Whatever the bytes were, its users see UTF-8 with '\n' line ends, and
 * with no byte-order mark and no NUL. */
#ifndef LP_INPUT_H
#define LP_INPUT_H

#include "base/text.h"

typedef enum lp_encoding { LP_UNDECIDED, LP_UTF8, LP_UTF16_LITTLE, LP_UTF16_BIG } lp_encoding;

struct leaper_input {
    char *name;
    int fd; /* -1 for memory */
    bool owns_fd;
    lp_span memory;

    lp_encoding encoding;
    LP_LIST(char) wide; /* UTF-16 that is not decoded yet */
    bool after_return;  /* the last character was '\r', so a '\n' belongs to it */
    const char *fault;  /* what is wrong with the input just after `text` */
    bool ended;
    uint64_t bytes_read;

    LP_LIST(char) text;
    size_t taken;  /* of `text` */
    int64_t lines; /* how many have been taken */
};

/* The text that has been read but not taken. */
static inline lp_span lp_input_unread(const leaper_input *input)
{
    return (lp_span){input->text.items + input->taken, input->text.items + input->text.count};
}

/* Waits for more text, or sets `ended`. Spans of the input become invalid. */
leaper_status lp_input_fill(leaper_input *input, leaper_error *error);

/* Takes the next line, without its end. After the last one, `line->begin` is NULL. */
leaper_status lp_input_line(leaper_input *input, lp_span *line, leaper_error *error);

/* Looks at a line that has not been taken, `*offset` bytes on, and moves the offset past it. After
 * the last one, or at one that is too long, `line->begin` is NULL. Spans of the input become
 * invalid.
 */
leaper_status lp_input_peek(leaper_input *input, size_t *offset, lp_span *line,
                            leaper_error *error);

/* The place of the line that was taken last. */
static inline lp_place lp_input_place(const leaper_input *input)
{
    return (lp_place){input->name, input->lines, 0};
}

#endif
