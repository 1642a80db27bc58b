/* From a move as a rule says it to its automaton. No engine knows what a move's keys mean. */
#ifndef LP_COMPILE_H
#define LP_COMPILE_H

#include "model/automaton.h"
#include "model/program.h"

/* What a move is compiled for. */
typedef struct lp_setting {
    const leaper_piece *piece;
    const lp_strips *strips;
    lp_variant variant;
    uint32_t heading; /* for a piece that has one */
    int32_t terrain_places;
} lp_setting;

/* The kinds of the squares on which the piece can come to rest. */
uint32_t lp_resting_kinds(const lp_setting *setting);

/* Whether a way through the move's automaton could end where it began, and yet change the state.
 * That is no move, but only the interpreter can tell. */
bool lp_needs_its_origin(const lp_move *move, const lp_setting *setting);

/* A move that cannot be made gets no arcs. */
lp_automaton lp_compile_move(const lp_move *move, const lp_setting *setting);

#endif
