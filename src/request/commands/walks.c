#include "cli/commands.h"
#include "render/record.h"

outcome run_walks(context *c)
{
    char *count = NULL;
    int64_t ends = 0;
    leaper_error error;
    REQUIRE(load_search(c));
    REQUIRE(checked(leaper_search_walks(c->search, c->from, c->to, c->options.exactly,
                                        (uint64_t)c->options.modulus, &count, &ends, &error),
                    &error));
    record r = lp_record_begin(&c->options.style, &c->out);
    lp_record_text(&r, c->options.style.format == AS_TEXT ? NULL : "count", count);
    if (c->options.style.format == AS_JSON)
        lp_record_number(&r, "ends", ends);
    lp_record_end(&r);
    leaper_text_free(count);
    return ANSWERED;
}
