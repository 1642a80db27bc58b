/* A request: its settings, and once they are loaded its session. */
#ifndef LP_REQUEST_H
#define LP_REQUEST_H

#include "request/command.h"

struct leaper_request {
    lp_given given;
    leaper_progress *progress;
    void *context;
    leaper_warnings warnings;

    bool is_checked; /* the form is that of the settings */
    lp_form form;
    lp_session *session; /* NULL until it is loaded */
};

/* An answer of a loaded request, with no facts. It borrows the session. */
leaper_answer lp_answer_of(const leaper_request *request);

/* The format that an output asks for. */
leaper_status lp_format_for(const leaper_answer *answer, const leaper_output *output, format *f,
                            leaper_error *error);

#endif
