/* From a piece back to a rule file. */
#ifndef LP_YAML_WRITE_H
#define LP_YAML_WRITE_H

#include "piece/geometry.h"
#include "piece/yaml/document.h"

/* A move on one line, as it was written, with the symmetry that it took from its file if that is
 * any. A new string, or NULL. */
char *lp_move_text(const lp_item *move, lp_symmetry inherited);

#endif
