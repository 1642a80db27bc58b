/* A rule file's parameters, and the numbers of its moves, which may name one. */
#ifndef LP_YAML_PARAMS_H
#define LP_YAML_PARAMS_H

#include "piece/params.h"
#include "piece/piece.h"
#include "piece/yaml/document.h"

/* Gives the piece the file's parameters, which may be NULL, with the user's values. */
leaper_status lp_read_params(const lp_item *params, const lp_params *given, leaper_piece *piece,
                             lp_place place, leaper_error *error);

/* Whether the item, or one within it, looks like $name. */
bool lp_names_param(const lp_item *item);

/* A whole number, or $name or -$name. */
leaper_status lp_read_number(const leaper_piece *piece, const lp_item *item, const char *key,
                             int64_t *value, leaper_error *error);
/* [rows, columns] or [layers, rows, columns]. With no piece, it takes plain numbers only. */
leaper_status lp_read_vector(const leaper_piece *piece, const lp_item *item, const char *key,
                             lp_vector *vector, leaper_error *error);

#endif
