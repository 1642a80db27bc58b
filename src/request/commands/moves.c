#include "cli/commands.h"
#include "render/record.h"

static leaper_status put_moves(context *c, leaper_square from, leaper_set **quiet,
                               leaper_set **captures, leaper_error *error)
{
    LP_TRY(leaper_set_new(quiet, error));
    LP_TRY(leaper_set_new(captures, error));
    LP_TRY(leaper_search_moves(c->search, from, *quiet, *captures, error));
    record r = lp_record_begin(&c->options.style, &c->out);
    lp_record_set(&r, "quiet", *quiet);
    lp_record_set(&r, "captures", *captures);
    lp_record_end(&r);
    return LEAPER_OK;
}

outcome run_moves(context *c)
{
    leaper_set *quiet = NULL;
    leaper_set *captures = NULL;
    leaper_square from;
    leaper_error error;
    REQUIRE(load_search(c));
    if (!lp_only_square(c->from, &from))
        return FAIL("moves takes one square for --from, not %jd",
                    (intmax_t)leaper_set_count(c->from));
    const leaper_status status = put_moves(c, from, &quiet, &captures, &error);
    leaper_set_free(quiet);
    leaper_set_free(captures);
    return checked(status, &error);
}
