/* Saving an object as bytes, and restoring it. One function describes an object's fields for both
 * directions. Only the same release, on the same kind of machine, can read the bytes back. */
#ifndef LB_ARCHIVE_H
#define LB_ARCHIVE_H

#include "base/text.h"
#include "render/sink.h"

/* It keeps the first failure, after which nothing more is read. */
typedef struct lb_archive {
    sink *out;  /* NULL when it restores */
    lp_span in; /* what is left to restore */
    leaper_status status;
} lb_archive;

/* The first byte of an archive tells what it holds. */
enum { LB_WHOLE_BOARD = 'B', LB_SQUARES = 'S', LB_ROUTE = 'R' };

lb_archive lb_begin_saving(sink *out, char content);
lb_archive lb_begin_restoring(lp_span bytes, char content);
/* Describes the archive's failure, if there was one. */
leaper_status lb_archive_finish(const lb_archive *archive, leaper_error *error);

static inline bool lb_is_restoring(const lb_archive *archive)
{
    return !archive->out && archive->status == LEAPER_OK;
}

/* Returns whether the archive is still sound. */
bool lb_archive_require(lb_archive *archive, bool holds, leaper_status failure);

void lb_archive_bytes(lb_archive *archive, void *bytes, size_t size);
/* The text may be NULL. */
void lb_archive_text(lb_archive *archive, char **text);
/* `items` is the address of a list's pointer. */
void lb_archive_items(lb_archive *archive, void *items, size_t *count, size_t *capacity,
                      size_t size);

#define LB_ARCHIVE(archive, field) lb_archive_bytes(archive, &(field), sizeof(field))
#define LB_ARCHIVE_LIST(archive, list)                                                             \
    lb_archive_items(archive, &(list)->items, &(list)->count, &(list)->capacity, LP_ITEM_SIZE(list))

#endif
