/* A piece's table of moves, in words and as JSON. */
#ifndef LP_RENDER_TABLE_H
#define LP_RENDER_TABLE_H

#include "render/record.h"
#include "render/scene.h"

bool lp_is_open_in(const leaper_move *move, size_t state);

/* A line for each run of moves that are open in the state and have keys that no diagram shows.
 * In a picture they are plain words, for those who do not know the keys. */
void lp_put_move_notes(sink *out, const canvas *on, size_t state);

/* Every move after symmetry, with a rule file's keys. */
void lp_record_table(record *r, const leaper_piece *piece);

#endif
