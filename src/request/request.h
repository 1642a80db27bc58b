/* A request: its settings, and once they are loaded its shared search. */
#ifndef LP_REQUEST_H
#define LP_REQUEST_H

#include "request/command.h"

struct leaper_request {
    lp_raw_settings given;
    leaper_progress *progress;
    void *context;
    leaper_warnings warnings;

    bool is_checked; /* the form is that of the settings */
    lp_answer_options form;
    lp_shared_search *shared; /* NULL until it is loaded */
};

/* Gives the request copies of files, as loader/kept_files.h describes them. It must not be copied
 * afterwards. */
leaper_status lp_request_set_kept_files(leaper_request *request, lp_span files,
                                        leaper_error *error);

/* The same for an array, which only a map reads. */
leaper_status lp_request_set_initial_array(leaper_request *request, lp_initial_array array,
                                           leaper_error *error);

/* An answer of a loaded request, with no result. It borrows the shared search. */
leaper_answer lp_answer_of(const leaper_request *request);

/* The format that an output asks for. */
leaper_status lp_format_for(const leaper_answer *answer, const leaper_output *output, format *f,
                            leaper_error *error);

#endif
