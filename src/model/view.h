/* A finite board as one query sees it. Only the view says what blocks. */
#ifndef LP_VIEW_H
#define LP_VIEW_H

#include "base/arith.h"
#include "base/unicode.h"
#include "board/board.h"
#include "piece/piece.h"

/* A square and a plugin's state, as one number. Nodes of one state sort by row, then column. */
typedef uint64_t lp_node;
typedef LP_LIST(lp_node) lp_nodes;

static inline lp_node lp_node_at(lp_point point, uint32_t state)
{
    return (uint64_t)state << 32 | (uint64_t)point.row << 16 | (uint64_t)point.col;
}

static inline lp_point lp_point_of(lp_node node)
{
    return (lp_point){(int32_t)(node >> 16 & 0xFFFF), (int32_t)(node & 0xFFFF)};
}

static inline uint32_t lp_state_of(lp_node node)
{
    return (uint32_t)(node >> 32);
}

#define LP_NO_POINT ((lp_point){-1, -1})

typedef struct lp_view {
    const leaper_piece *piece;
    const leaper_board *board;
    leaper_square top_left; /* of that board on the infinite one; otherwise 0,0 */
    leaper_wrap wrap;
    int32_t facing; /* 1 for white, and -1 for black, whose offsets are negated */
    lp_point start;
    lp_point target; /* LP_NO_POINT if there is none */
    bool captures;   /* a piece stands on the target */
} lp_view;

static inline uint64_t lp_view_squares(const lp_view *view)
{
    return (uint64_t)view->board->rows * (uint64_t)view->board->cols;
}

/* The nodes of a view, numbered without holes. */
static inline uint64_t lp_view_index(const lp_view *view, lp_node node)
{
    const lp_point point = lp_point_of(node);
    return ((uint64_t)lp_state_of(node) * (uint64_t)view->board->rows + (uint64_t)point.row) *
               (uint64_t)view->board->cols +
           (uint64_t)point.col;
}

static inline lp_node lp_view_node(const lp_view *view, uint64_t index)
{
    const uint64_t cols = (uint64_t)view->board->cols;
    const uint64_t square = index % lp_view_squares(view);
    return lp_node_at((lp_point){(int32_t)(square / cols), (int32_t)(square % cols)},
                      (uint32_t)(index / lp_view_squares(view)));
}

static inline leaper_square lp_view_square(const lp_view *view, lp_point point)
{
    return (leaper_square){view->top_left.row + point.row, view->top_left.col + point.col};
}

static inline bool lp_is_target(const lp_view *view, lp_point point)
{
    return lp_same_point(point, view->target);
}

static inline leaper_kind lp_view_kind(const lp_view *view, lp_point point)
{
    if (lp_same_point(point, view->start))
        return LEAPER_EMPTY;
    if (lp_is_target(view, point))
        return view->captures ? LEAPER_PIECE : LEAPER_EMPTY;
    return lp_board_kind(view->board, point);
}

static inline bool lp_fit_coordinate(int64_t wanted, int32_t size, bool wraps, int32_t *fitted)
{
    if ((uint64_t)wanted >= (uint64_t)size && !wraps)
        return false;
    *fitted = (int32_t)((uint64_t)wanted < (uint64_t)size ? wanted : lp_modulo(wanted, size));
    return true;
}

/* Finds the square at `offset`, as white sees it, from `from`. Fails if that is off the board. */
static inline bool lp_view_step(const lp_view *view, lp_point from, leaper_offset offset,
                                lp_point *to)
{
    return lp_fit_coordinate(from.row + (int64_t)offset.row * view->facing, view->board->rows,
                             view->wrap & LEAPER_WRAP_ROWS, &to->row) &&
           lp_fit_coordinate(from.col + (int64_t)offset.col * view->facing, view->board->cols,
                             view->wrap & LEAPER_WRAP_COLS, &to->col);
}

/* Whether all these squares, seen from `from`, are on the board and not occupied. */
static inline bool lp_view_is_clear(const lp_view *view, lp_point from,
                                    const leaper_offset *squares, size_t count)
{
    lp_point point;
    for (size_t i = 0; i < count; i++)
        if (!lp_view_step(view, from, squares[i], &point) ||
            lp_is_occupied(lp_view_kind(view, point)))
            return false;
    return true;
}

/* The square as the moving side sees it, with itself at the bottom. */
static inline lp_point lp_view_own(const lp_view *view, lp_point point)
{
    if (view->facing > 0)
        return point;
    return (lp_point){view->board->rows - 1 - point.row, view->board->cols - 1 - point.col};
}

/* From a square to the target, as white sees it. */
static inline leaper_square lp_view_aim(const lp_view *view, lp_point from)
{
    return (leaper_square){(int64_t)(view->target.row - from.row) * view->facing,
                           (int64_t)(view->target.col - from.col) * view->facing};
}

/* Whether a move with these conditions may end on the square, zones aside. */
static inline bool lp_view_may_land(const lp_view *view, lp_point point, leaper_only only,
                                    const char *never_takes)
{
    if (view->captures && lp_is_target(view, point))
        return lp_allows(only, true) &&
               !(never_takes && lp_has_symbol(never_takes, lp_board_label(view->board, point)));
    return lp_allows(only, false) && lp_view_kind(view, point) == LEAPER_EMPTY;
}

/* Whether a leap can end on the target, and if so from where. Not for boards that wrap. */
bool lp_view_entry(const lp_view *view, const lp_leap *leap, lp_point *from);

/* Whether the square is in the zone. A NULL zone is the whole board. */
bool lp_view_in_zone(const lp_view *view, lp_point point, const lp_zone *zone);

/* Whether the target has a colour that the piece can get to. */
bool lp_view_colour_fits(const lp_view *view);

#endif
