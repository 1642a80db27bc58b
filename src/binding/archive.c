#include "binding/archive.h"

#include <stdio.h>

typedef struct header {
    char text[32];
} header;

static header header_for(char content)
{
    header h = {""};
    (void)snprintf(h.text, sizeof h.text, "%c leaper %s %zu", content, leaper_version(),
                   sizeof(size_t));
    return h;
}

lb_archive lb_begin_saving(sink *out, char content)
{
    lp_put_bytes(out, header_for(content).text, sizeof(header));
    return (lb_archive){.out = out};
}

lb_archive lb_begin_restoring(lp_span bytes, char content)
{
    lb_archive archive = {.in = bytes};
    header found = {""};
    LB_ARCHIVE(&archive, found);
    (void)lb_archive_require(&archive,
                             memcmp(found.text, header_for(content).text, sizeof found) == 0,
                             LEAPER_BAD_INPUT);
    return archive;
}

leaper_status lb_archive_finish(const lb_archive *archive, leaper_error *error)
{
    if (archive->status == LEAPER_BAD_INPUT)
        return LP_REFUSE(error, LP_NOWHERE,
                         "this object was saved by another release of leaper, or is damaged");
    return lp_allocated(archive->status == LEAPER_OK, error);
}

bool lb_archive_require(lb_archive *archive, bool holds, leaper_status failure)
{
    if (!holds && archive->status == LEAPER_OK)
        archive->status = failure;
    return archive->status == LEAPER_OK;
}

void lb_archive_bytes(lb_archive *archive, void *bytes, size_t size)
{
    if (size == 0)
        return;
    if (archive->out) {
        lp_put_bytes(archive->out, bytes, size);
    } else if (lb_archive_require(archive, size <= lp_length(archive->in), LEAPER_BAD_INPUT)) {
        memcpy(bytes, archive->in.begin, size);
        archive->in.begin += size;
    }
}

/* A count of items that are about to follow. */
static size_t archive_count(lb_archive *archive, size_t count, size_t size)
{
    LB_ARCHIVE(archive, count);
    const bool fits = archive->out || count <= lp_length(archive->in) / size;
    return lb_archive_require(archive, fits, LEAPER_BAD_INPUT) ? count : 0;
}

void lb_archive_text(lb_archive *archive, char **text)
{
    const size_t size = archive_count(archive, *text ? strlen(*text) + 1 : 0, 1);
    if (size && lb_is_restoring(archive)) {
        *text = lp_alloc(size + 1, 1);
        (void)lb_archive_require(archive, *text, LEAPER_NO_MEMORY);
    }
    lb_archive_bytes(archive, *text, size);
}

void lb_archive_items(lb_archive *archive, void *items, size_t *count, size_t *capacity,
                      size_t size)
{
    const size_t total = archive_count(archive, *count, size);
    void *first = NULL;
    if (lb_is_restoring(archive) && total > *capacity)
        (void)lb_archive_require(archive, lp_grow(items, capacity, total, size), LEAPER_NO_MEMORY);
    if (lb_is_restoring(archive))
        *count = total;
    memcpy(&first, items, sizeof first);
    lb_archive_bytes(archive, first, total * size);
}
