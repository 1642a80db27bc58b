/* Putting a program's steps in the kernel's terms: inlets to pull them, and spills to wake tiles.
 */
#ifndef LP_PLAN_H
#define LP_PLAN_H

#include "engine/tiles/state_planes.h"

/* A stage's loop must be planned before its other steps. Fails only for lack of memory. */
bool lp_plan_step(lp_field *field, const lp_step *step, lp_state_planes *from,
                  lp_state_planes *into);

#endif
