/* From a rule file to a piece. */
#ifndef LP_YAML_READ_H
#define LP_YAML_READ_H

#include "leaper.h"
#include "piece/params.h"

leaper_status lp_read_rule(leaper_input *input, const lp_params *params, leaper_hex hex,
                           leaper_piece **piece, leaper_error *error);

#endif
