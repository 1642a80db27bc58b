/* A piece's table of moves, in words and as JSON. */
#ifndef RENDER_TABLE_H
#define RENDER_TABLE_H

#include "render/record.h"

bool is_open_in(const leaper_move *move, size_t state);

/* A line for each run of moves that are open in the state and have keys that no diagram shows. */
void put_move_notes(sink *out, const leaper_piece *piece, size_t state);

/* Every move after symmetry, with a rule file's keys. */
void record_table(record *r, const leaper_piece *piece);

#endif
