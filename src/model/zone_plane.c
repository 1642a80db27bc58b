/* A sweep line: a row is worked out anew only where a rectangle begins or ends. */
#include "model/zone_plane.h"

/* From this row on, one rectangle more or fewer covers these columns. */
typedef struct event {
    int32_t row, left, right, change;
} event;

static int compare_events(const void *first, const void *second)
{
    return ((const event *)first)->row - ((const event *)second)->row;
}

static void list_events(const lp_zone *zone, bool is_turned, const lp_strips *strips, event *events)
{
    for (size_t i = 0; i < zone->rectangles.count; i++) {
        lp_rectangle r = zone->rectangles.items[i];
        if (is_turned)
            r = (lp_rectangle){strips->layer_rows - 1 - r.bottom, strips->cols - 1 - r.right,
                               strips->layer_rows - 1 - r.top, strips->cols - 1 - r.left};
        events[2 * i] = (event){r.top, r.left, r.right, 1};
        events[2 * i + 1] = (event){r.bottom + 1, r.left, r.right, -1};
    }
    lp_sort(events, 2 * zone->rectangles.count, sizeof *events, compare_events);
}

/* `changes` tells how many more rectangles cover each column than the one before. */
static void work_out_row(const int32_t *changes, int32_t cols, uint64_t *words)
{
    for (int32_t col = 0, cover = 0; col < cols; col++) {
        cover += changes[col];
        words[col / 64] = (col % 64 ? words[col / 64] : 0) | (uint64_t)(cover > 0) << col % 64;
    }
}

static void sweep(const event *next, const event *end, const lp_strips *strips, int32_t *changes,
                  uint64_t *words, uint16_t *plane)
{
    for (lp_point at = {0, 0}; at.row < strips->layer_rows; at.row++) {
        const event *first = next;
        for (; next < end && next->row == at.row; next++) {
            changes[next->left] += next->change;
            changes[next->right + 1] -= next->change;
        }
        if (next != first)
            work_out_row(changes, strips->cols, words);
        for (at.col = 0; at.col < strips->cols; at.col += 64)
            for (lp_point on = at; words[at.col / 64] && on.row < strips->rows;
                 on.row += strips->layer_rows)
                lp_plane_put_words(plane, strips, on, &words[at.col / 64], 1);
    }
}

bool lp_paint_zone(const lp_zone *zone, bool is_turned, const lp_strips *strips, uint16_t *plane)
{
    lp_rectangle ranks = lp_rank_squares(zone, strips->layer_rows, strips->cols);
    const lp_zone sized = {.rectangles = {&ranks, ranks.top <= ranks.bottom, 1}};
    if (zone->ranks[0])
        zone = &sized;
    const size_t count = 2 * zone->rectangles.count;
    event *events = lp_alloc(count, sizeof *events);
    int32_t *changes = lp_alloc((size_t)strips->cols + 1, sizeof *changes);
    uint64_t *words = lp_alloc((size_t)strips->cols / 64 + 1, sizeof *words);
    const bool enough_memory = events && changes && words;
    if (enough_memory) {
        list_events(zone, is_turned, strips, events);
        sweep(events, events + count, strips, changes, words, plane);
    }
    lp_free(events);
    lp_free(changes);
    lp_free(words);
    return enough_memory;
}
