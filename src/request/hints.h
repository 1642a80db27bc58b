/* The likely fixes for errors and for -1, as settings. */
#ifndef LP_REQUEST_HINTS_H
#define LP_REQUEST_HINTS_H

#include "render/record.h"
#include "request/options.h"

typedef struct lp_fix {
    const char *setting; /* NULL if there is no fix */
    const char *value;   /* "" for a flag, and NULL if it is up to the user */
} lp_fix;

lp_fix lp_fix_of(const leaper_error *error);
void lp_record_fix(record *r, lp_fix f);
/* What only a program that reads the fields gets with a reason. `explanation` may be NULL. */
void lp_record_advice(record *r, const char *explanation, lp_fix f);

/* Takes the likely fix off a failure, if the settings already say that. Returns `status`. */
leaper_status lp_drop_given_fix(const lp_raw_settings *given, leaper_status status,
                                leaper_error *error);

#endif
