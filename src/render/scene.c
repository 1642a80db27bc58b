#include "config.h"

#include "render/scene.h"

#include <stdio.h>
#include <stdlib.h>

/* A browser is slow with a larger SVG. Only the infinite board can pass the other limit. */
enum { MOST_SVG_SQUARES = 512 * 512, MOST_IMAGE_SIDE = 65536 };

/* Returns the items, moved if need be to have room for one more, or NULL. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    void *larger = realloc(items, (2 * count + 64) * size);
    *capacity = larger ? 2 * count + 64 : *capacity;
    return larger;
}

void scene_mark(scene *s, leaper_square square, uint32_t flags, int64_t number)
{
    mark *marks = with_room(s->marks, s->mark_count, &s->mark_capacity, sizeof *marks);
    s->broken |= !marks;
    if (marks) {
        s->marks = marks;
        marks[s->mark_count++] = (mark){square, flags, number};
    }
}

void scene_bend(scene *s, leaper_square square, stroke style, bool begins)
{
    bend *bends = with_room(s->bends, s->bend_count, &s->bend_capacity, sizeof *bends);
    s->broken |= !bends;
    if (bends) {
        s->bends = bends;
        bends[s->bend_count++] = (bend){square, style, begins};
    }
}

static int compare_marks(const void *first, const void *second)
{
    const mark *a = first;
    const mark *b = second;
    if (a->square.row != b->square.row)
        return a->square.row < b->square.row ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static size_t first_mark_of_row(const scene *s, int64_t row)
{
    size_t low = 0;
    for (size_t high = s->mark_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (s->marks[middle].square.row < row)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const scene_square *scene_row(const scene *s, int64_t row)
{
    const bool has_distances = s->map && leaper_map_row(s->map, row, s->distances);
    row += s->top_left.row;
    for (int64_t col = 0; col < s->cols; col++) {
        const leaper_square square = {row, s->top_left.col + col};
        s->squares[col] =
            (scene_square){square, s->board ? leaper_board_kind(s->board, square) : LEAPER_EMPTY, 0,
                           has_distances ? s->distances[col] : -1};
    }
    for (size_t i = first_mark_of_row(s, row); i < s->mark_count && s->marks[i].square.row == row;
         i++) {
        const int64_t col = s->marks[i].square.col - s->top_left.col;
        if (col < 0 || col >= s->cols)
            continue;
        s->squares[col].flags |= s->marks[i].flags;
        if (s->marks[i].number >= 0)
            s->squares[col].number = s->marks[i].number;
    }
    return s->squares;
}

void scene_coordinate(const scene *s, bool of_row, int64_t index, char text[LEAPER_NAME_SIZE])
{
    const options *chosen = &s->context->options;
    const leaper_square square = {s->top_left.row + (of_row ? index : 0),
                                  s->top_left.col + (of_row ? 0 : index)};
    if (!s->board || chosen->notation == LEAPER_ROW_COL) {
        const int64_t number = (of_row ? square.row : square.col) + (s->board ? chosen->origin : 0);
        (void)snprintf(text, LEAPER_NAME_SIZE, "%jd", (intmax_t)number);
        return;
    }
    char name[LEAPER_NAME_SIZE];
    (void)leaper_square_name(s->board, square, chosen->origin, chosen->notation, name);
    const bool is_janggi = chosen->notation == LEAPER_JANGGI;
    const int split = is_janggi ? 1 : (int)strcspn(name, "0123456789");
    if (of_row == is_janggi)
        (void)snprintf(text, LEAPER_NAME_SIZE, "%.*s", split, name);
    else
        (void)snprintf(text, LEAPER_NAME_SIZE, "%s", name + split);
}

size_t scene_coordinate_width(const scene *s, bool of_rows)
{
    char first[LEAPER_NAME_SIZE];
    char last[LEAPER_NAME_SIZE];
    scene_coordinate(s, of_rows, 0, first);
    scene_coordinate(s, of_rows, (of_rows ? s->rows : s->cols) - 1, last);
    return strlen(first) > strlen(last) ? strlen(first) : strlen(last);
}

bool scene_fits(const scene *s)
{
    const format f = s->context->options.format;
    if (f == AS_TEXT)
        return fits_terminal(s);
    return s->rows <= MOST_IMAGE_SIDE && s->cols <= MOST_IMAGE_SIDE &&
           (f == AS_PNG || s->rows * s->cols <= MOST_SVG_SQUARES);
}

static leaper_status fail(leaper_status status, const char *message, leaper_error *error)
{
    *error = (leaper_error){.status = status};
    leaper_printable(error->message, sizeof error->message, message);
    return status;
}

static bool render(scene *s, sink *out)
{
    s->squares = calloc((size_t)s->cols, sizeof *s->squares);
    s->distances = calloc((size_t)s->cols, sizeof *s->distances);
    if (s->broken || !s->squares || !s->distances)
        return false;
    if (s->mark_count)
        qsort(s->marks, s->mark_count, sizeof *s->marks, compare_marks);
#ifdef HAVE_PNG
    if (s->context->options.format == AS_PNG)
        return render_png(s, out);
#endif
    (s->context->options.format == AS_SVG ? render_svg : render_terminal)(s, out);
    return true;
}

/* In text the answer stands without its drawing, so one that is too large is only a remark. */
static leaper_status render_or_advise(scene *s, sink *out, leaper_error *error)
{
    const format f = s->context->options.format;
#ifndef HAVE_PNG
    if (f == AS_PNG)
        return fail(LEAPER_UNSUPPORTED, "this leaper was built without libpng; use svg", error);
#endif
    if (scene_fits(s))
        return render(s, out) ? LEAPER_OK : fail(LEAPER_NO_MEMORY, "not enough memory", error);
    if (f != AS_TEXT)
        return fail(LEAPER_OVER_LIMIT,
                    "too large to draw: svg takes 512x512 squares, and png, for a route or a map, "
                    "65,536 each way",
                    error);
    const bool wants_png = s->board && (double)s->rows * (double)s->cols > MOST_SVG_SQUARES;
    sink_flush(out);
    report("%jdx%jd squares are too many to draw here; for an image, add --output picture.%s",
           (intmax_t)s->rows, (intmax_t)s->cols, wants_png ? "png" : "svg");
    return LEAPER_OK;
}

leaper_status scene_finish(scene *s, sink *out, leaper_error *error)
{
    const leaper_status status = render_or_advise(s, out, error);
    free(s->marks);
    free(s->bends);
    free(s->squares);
    free(s->distances);
    return status;
}
