/* The field: a finite board as one query sees it, in planes. Only the field says what blocks.
 *
 * A plane is made when it is first asked for, and then follows every change of the query. */
#ifndef LP_FIELD_H
#define LP_FIELD_H

#include "board/set.h"
#include "model/terrain.h"
#include "piece/piece.h"

/* Sets of kinds. A query adds one kind to the board's: the victim, a piece that is to be captured.
 */
enum {
    LP_EMPTY = 1 << LEAPER_EMPTY,
    LP_WALL = 1 << LEAPER_WALL,
    LP_GAP = 1 << LEAPER_GAP,
    LP_PIECE = 1 << LEAPER_PIECE,
    LP_VICTIM = 1 << LP_KINDS,
    LP_PASSABLE = LP_EMPTY | LP_GAP,
    LP_OCCUPIED = LP_WALL | LP_PIECE | LP_VICTIM,
    LP_ON_BOARD = LP_PASSABLE | LP_OCCUPIED
};

/* What a plane holds: the squares of a zone, those with some labels, those that guards attack,
 * those from which a leap climbs within a move's limits, those of one phase, or else those of some
 * kinds. */
typedef struct lp_feature {
    const lp_zone *zone;
    const char *labels;
    const leaper_move *climber;
    leaper_offset leap; /* the climber's */
    uint32_t kinds;
    bool reads_floor; /* its labels are those under the pieces that were put on the board */
    bool is_attacked;
    bool is_odd;      /* in phase */
    bool is_turned;   /* the zone is, half way round, for black */
    bool is_inverted; /* it holds all else instead, and what is off the board */
    bool has_halo;    /* if the board wraps */
} lp_feature;

typedef struct lp_field_plane {
    lp_feature feature;
    uint16_t *bits;
} lp_field_plane;

/* What a callback sees on one square, in place of what the field has. A kind of 0 leaves it be. */
typedef struct lp_overlay {
    uint32_t kind, label;
} lp_overlay;

typedef struct lp_field {
    const leaper_board *board;
    lp_strips strips;
    LP_LIST(lp_field_plane) planes;
    lp_terrain terrain;          /* made for the first program with costs */
    leaper_set cleared, victims; /* where the query differs from the board */
    /* These pass every test that an empty square or a victim would. So a search among them finds no
     * route longer than it could be, whichever of them have been captured. */
    leaper_set uncertain;
    lp_points attacked;
    lp_point relabelled;
    uint32_t label;            /* that it shows there, as lp_mover_label() gives it; or 0 */
    const lp_overlay *overlay; /* by square, row by row; usually NULL */
    bool overlay_has_victims;
} lp_field;

/* The places of the terrains that multiply a piece's costs. A piece that climbs pays for none. */
static inline int32_t lp_price_places(const leaper_piece *piece, const leaper_board *board)
{
    return piece->climbs ? 0 : board->terrain_places;
}

/* Whether the difference in height between two squares suits a move that climbs. */
bool lp_can_climb(const leaper_board *board, const leaper_move *rule, lp_point from, lp_point to);

/* The shape of a field that suits the piece. A staggered layout adds up to half a step's length. */
static inline lp_shape lp_shape_for(const leaper_piece *piece, leaper_wrap wrap)
{
    return (lp_shape){wrap, piece->hex, piece->span * (lp_is_staggered(piece->hex) ? 2 : 1),
                      piece->layer_span};
}

/* The board must outlive the field. */
lp_field lp_field_of(const leaper_board *board, lp_shape shape);
void lp_field_release(lp_field *field);

/* It lives as long as the field. NULL without memory. */
const uint16_t *lp_field_plane_of(lp_field *field, lp_feature feature);

/* Replaces the query. After a lack of memory the field is fit only to be released. */
bool lp_field_set_up(lp_field *field, const leaper_set *cleared, const leaper_set *victims,
                     const leaper_set *uncertain);

/* Replaces the attacked squares, and takes over the list. */
void lp_field_set_attacked(lp_field *field, lp_points attacked);

/* Follows a change of one square of the board. The next set-up completes that. */
void lp_field_update(lp_field *field, lp_point point);

/* Changes the query on one square, to LP_EMPTY, LP_VICTIM or its kind on the board. Fails only for
 * lack of memory. */
bool lp_field_put(lp_field *field, lp_point point, uint32_t kind);

/* With the label of a piece that was put on the board: the floor under it can still be read. */
#define LP_KEEPS_FLOOR (UINT32_C(1) << 31)

/* The label that the piece on this square takes along when it moves. */
static inline uint32_t lp_mover_label(const leaper_board *board, lp_point point)
{
    return lp_board_label(board, point) |
           (lp_board_covered_floor(board, point) ? LP_KEEPS_FLOOR : 0);
}

/* Shows a mover's label on one square at a time, until it is given 0. */
void lp_field_relabel(lp_field *field, lp_point point, uint32_t label);
/* A piece that was put on the board and counts as gone shows its floor. */
uint32_t lp_field_label(const lp_field *field, lp_point point);
uint32_t lp_field_floor(const lp_field *field, lp_point point);

/* The square's kind, as a set of one. It is not for an uncertain square. */
uint32_t lp_field_kind(const lp_field *field, lp_point point);

#endif
