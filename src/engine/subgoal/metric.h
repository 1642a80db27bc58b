/* The programs that amount to four or eight neighbours on plain floor, and their distances. */
#ifndef LP_METRIC_H
#define LP_METRIC_H

#include "model/program.h"

typedef struct lp_metric {
    /* A diagonal costs from one to two straight steps. */
    uint32_t straight, diagonal;
    bool has_diagonals; /* without them, a diagonal stands for two steps, and cuts no corner */
    bool cuts_corners;
} lp_metric;

/* Whether the program is of that kind. Its one state must be expanded. */
bool lp_find_metric(const lp_program *program, lp_metric *metric);

/* The octile distance: the least cost between two points of an empty board. */
static inline lp_cost lp_metric_distance(const lp_metric *metric, lp_point a, lp_point b)
{
    const int64_t down = lp_abs(a.row - b.row);
    const int64_t across = lp_abs(a.col - b.col);
    return (lp_cost)(lp_max(down, across) * metric->straight +
                     lp_min(down, across) * (metric->diagonal - metric->straight));
}

#endif
