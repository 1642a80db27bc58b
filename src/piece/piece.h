/* A validated piece: a table of moves after symmetry, or a plugin's callback. */
#ifndef LP_PIECE_H
#define LP_PIECE_H

#include "base/arith.h"
#include "base/hash_map.h"
#include "base/text.h"
#include "base/warnings.h"
#include "piece/geometry.h"
#include "piece/lattice.h"
#include "piece/offset.h"
#include "piece/states.h"

typedef struct lp_rectangle {
    int32_t top, left, bottom, right;
} lp_rectangle;

typedef struct lp_zone {
    char *name;
    LP_LIST(lp_rectangle) rectangles;
    int64_t ranks[2]; /* the first and the last, in place of rectangles; else 0 */
} lp_zone;

/* The squares of a zone of ranks on a board of this size. With none, its top is below its bottom.
 */
static inline lp_rectangle lp_rank_squares(const lp_zone *zone, int32_t rows, int32_t cols)
{
    const int64_t bottom = zone->ranks[0] > 0 ? rows - zone->ranks[0] : -1 - zone->ranks[0];
    const int64_t top = zone->ranks[1] > 0 ? rows - zone->ranks[1] : -1 - zone->ranks[1];
    return (lp_rectangle){(int32_t)lp_min(lp_max(top, 0), rows), 0,
                          (int32_t)lp_max(lp_min(bottom, rows - 1), -1), cols - 1};
}

typedef struct lp_move {
    leaper_move rule; /* its parts and blocking squares are one block, at `first` */
    const lp_zone *from, *within, *to;
    uint32_t use_unit;    /* what it adds to the tally of uses; 0 if it is not limited */
    lp_symmetry symmetry; /* as it was written */
    bool is_image;        /* of an earlier move of the table, under that symmetry or by that text */
    const char *text; /* as a rule file gave it, where the table alone cannot say that; else NULL */
} lp_move;

/* A move of fixed length that needs some squares clear: what the infinite board works with. */
typedef struct lp_leap {
    leaper_offset offset;
    size_t first_blocking, blocking_count; /* in the piece's `leap_blocking` */
    const leaper_move *rule;
} lp_leap;

typedef struct lp_plugin lp_plugin;

struct leaper_piece {
    char *name, *description;
    int32_t rows, cols, layers;
    leaper_hex hex;
    leaper_goal goal;
    lp_state_space space;
    bool has_costs; /* a move gives one */
    bool has_free_moves;
    bool climbs;         /* a move does, so terrain is its height and not a price */
    int32_t cost_places; /* the most that a move's cost has */
    int64_t dearest;     /* of those costs, in units of so many places */
    LP_LIST(const char *) param_names;
    LP_LIST(int64_t) param_values;
    leaper_warnings warnings;
    LP_LIST(const char *) label_words; /* of several characters, as the rule spells them */
    LP_LIST(void *) kept;              /* the texts and lists that moves share */

    LP_LIST(lp_zone *) zones;
    LP_LIST(lp_move) moves;
    lp_hash_map move_index; /* from a move's hash to its place, plus one */

    lp_plugin *plugin; /* NULL for a rule file */
    void (*close_plugin)(lp_plugin *plugin);
    bool has_callback; /* in place of the table */
    bool takes_turns;  /* its callback is not thread-safe */

    /* The rest is worked out from the table once it is whole. */
    uint32_t states;
    bool lands_by_label;          /* and so may stand on any kind of square */
    bool teleports, reads_ground; /* the second: it climbs, teleports or has `starts_on` */
    bool is_leaper;               /* the leaps say all that the table does */
    LP_LIST(lp_leap) leaps;
    LP_LIST(leaper_offset) leap_blocking;
    int32_t leap_reach; /* the most rows or columns to a leap's end or blocking square */
    int32_t reach;      /* the same, to its end alone */
    int32_t span;       /* the same for any step of the piece, with its short lines unfolded */
    int32_t layer_span; /* the most layers to a step's end or blocking square */
    int32_t grid_reach, grid_leap_reach; /* the first two again, as the cells lie on a board */
    lp_lattice colours[2];               /* of the moves that need not capture, and of all moves */
};

static inline const leaper_offset *lp_leap_blocking(const leaper_piece *piece, const lp_leap *leap)
{
    return leap->blocking_count ? piece->leap_blocking.items + leap->first_blocking : NULL;
}

/* Whether a move with this `only` can make a capture, or else a plain move. */
static inline bool lp_allows(leaper_only only, bool capture)
{
    return only != (capture ? LEAPER_ONLY_MOVE : LEAPER_ONLY_CAPTURE);
}

static inline bool lp_gives_cost(const leaper_move *rule)
{
    return rule->cost >= 0 || rule->step_cost >= 0;
}

static inline const char *lp_cost_key(const leaper_move *rule)
{
    return rule->step_cost >= 0 ? "step_cost" : "cost";
}

static inline bool lp_reads_ground(const leaper_move *rule)
{
    return rule->starts_on || rule->teleport || rule->climbs;
}

static inline bool lp_stays(const leaper_move *rule)
{
    return lp_is_zero(lp_step_of(rule->first)) && !rule->teleport;
}

/* Takes over a block, to last as long as the piece. Returns it, or NULL if it was or memory ran
 * out. */
void *lp_piece_keep(leaper_piece *piece, void *block);

/* A piece with no moves yet, for the default board. */
leaper_status lp_piece_new(lp_span name, leaper_piece **piece, leaper_error *error);

/* Replaces a name or a description by a printable copy of `text`. */
leaper_status lp_piece_set_text(char **field, lp_span text, leaper_error *error);

/* Ends the making of a piece. After a failure, its own or the `status` so far, it releases the
 * piece and leaves NULL. */
leaper_status lp_piece_finish(leaper_piece **piece, leaper_status status, leaper_error *error);

#endif
