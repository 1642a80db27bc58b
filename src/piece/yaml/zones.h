/* A rule file's named sets of squares. */
#ifndef LP_ZONES_H
#define LP_ZONES_H

#include "piece/piece.h"
#include "piece/yaml/document.h"

/* Adds the zones to the piece, whose board must be known, and their names to `index`. */
leaper_status lp_read_zones(const lp_item *zones, leaper_piece *piece, lp_hash_map *index,
                            leaper_error *error);

/* The zone that `name` names, or NULL if the item is not given. */
leaper_status lp_find_zone(const lp_item *name, const leaper_piece *piece, const lp_hash_map *index,
                           const lp_zone **zone, leaper_error *error);

#endif
