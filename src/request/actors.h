/* Loading the puzzle of arrange into a job. */
#ifndef LP_REQUEST_ACTORS_H
#define LP_REQUEST_ACTORS_H

#include "request/job.h"

/* Reads each --piece. That comes before all else. */
leaper_status lp_read_named_rules(lp_job *job, leaper_error *error);
/* Makes pieces of the cells that --piece names. */
leaper_status lp_name_piece_cells(const lp_job *job, leaper_legend *legend, leaper_error *error);

/* The job has its board, and the piece that its settings name, if any. */
leaper_status lp_load_actors(lp_job *job, leaper_error *error);

/* Reads --into, once the actors are loaded. It is in into.c. */
leaper_status lp_load_goal(lp_job *job, leaper_error *error);

#endif
