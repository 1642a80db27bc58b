/* A rule file's list of moves. */
#ifndef LP_YAML_MOVES_H
#define LP_YAML_MOVES_H

#include "piece/notation.h"
#include "piece/piece.h"
#include "piece/yaml/document.h"

/* The piece has its zones, states and parameters. `symmetry` is the file's. */
leaper_status lp_read_moves(const lp_item *moves, leaper_piece *piece,
                            const lp_hash_map *zone_index, lp_symmetry symmetry,
                            leaper_error *error);

/* Checks the value of the key `betza` or `xbetza`. */
leaper_status lp_expect_notation(const lp_item *item, lp_dialect_id dialect, leaper_error *error);

#endif
