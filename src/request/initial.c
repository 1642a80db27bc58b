/* The initial values of a map: from --initial, and from a package's array. */
#include <math.h>

#include "request/job.h"

static leaper_set *sources_of(const lp_job *job)
{
    return job->from ? job->from : job->to;
}

static leaper_status add_value(lp_job *job, leaper_square square, leaper_decimal value,
                               leaper_error *error)
{
    char name[LEAPER_NAME_SIZE];
    if (lp_set_has(sources_of(job), square))
        return lp_allocated(LP_PUSH(&job->initial, (leaper_initial){square, value}), error);
    (void)leaper_square_name(job->board, square, job->options.origin, job->options.notation, name);
    return LP_REFUSE(error, LP_NOWHERE, "--initial: %s is not one of the squares of --%s", name,
                     job->from ? "from" : "to");
}

static leaper_status add_set(lp_job *job, lp_span text, leaper_decimal value, leaper_set sets[2],
                             leaper_error *error)
{
    LP_TRY(lp_read_squares(job, OPT_INITIAL, text, NULL, sets, error));
    for (lp_set_cursor at = {.set = &sets[0]}; lp_set_next(&at);)
        LP_TRY(add_value(job, at.square, value, error));
    return LEAPER_OK;
}

static leaper_status add_entry(lp_job *job, const char *entry, bool *was_rounded,
                               leaper_error *error)
{
    const char *equals = strrchr(entry, '=');
    leaper_decimal value = {0};
    bool is_rounded = false;
    if (!equals || equals == entry ||
        !lp_parse_decimal(lp_trim(lp_span_of(equals + 1)), &value, &is_rounded))
        return LP_MISUSE(error, "--initial takes SET=N, such as c3=2.5, not '%s'", entry);
    *was_rounded |= is_rounded;
    leaper_set sets[2] = {0};
    const leaper_status status = add_set(job, (lp_span){entry, equals}, value, sets, error);
    lp_set_release(&sets[0]);
    lp_set_release(&sets[1]);
    return status;
}

static leaper_status add_number(lp_job *job, leaper_square square, double number, bool *was_rounded,
                                leaper_error *error)
{
    static const double largest = 1e11; /* so that a double still tells four places apart */
    static const double noise = 0.01;   /* of one unit */
    const double scaled = number * (double)lp_power_of_ten(LP_MAX_PLACES);
    if (number > largest)
        return LP_FAIL(error, LEAPER_OVER_LIMIT,
                       "a value in an array of --initial is at most 10^11");
    const int64_t units = scaled < -noise ? -1 : (int64_t)(scaled + 0.5);
    *was_rounded |= scaled - (double)units > noise || (double)units - scaled > noise;
    if (job->given.initial_array.adds_squares)
        LP_TRY(lp_allocated(lp_set_add(sources_of(job), square), error));
    return add_value(job, square, (leaper_decimal){units, LP_MAX_PLACES}, error);
}

static leaper_status add_array(lp_job *job, bool *was_rounded, leaper_error *error)
{
    const lp_span bytes = job->given.initial_array.numbers;
    const int64_t cols = job->board->cols;
    const char *next = bytes.begin;
    if (lp_length(bytes) != (uint64_t)(job->board->rows * cols) * sizeof(double))
        return LP_MISUSE(error, "an array of --initial must have the shape of the board");
    for (leaper_square at = {0, 0}; at.row < job->board->rows; at.row++)
        for (at.col = 0; at.col < cols; at.col++, next += sizeof(double)) {
            double number = 0;
            memcpy(&number, next, sizeof number);
            if (isfinite(number))
                LP_TRY(add_number(job, at, number, was_rounded, error));
        }
    return LEAPER_OK;
}

leaper_status lp_load_initial(lp_job *job, leaper_error *error)
{
    const bool has_array = lp_length(job->given.initial_array.numbers) > 0;
    bool was_rounded = false;
    if (has_array || lp_job_value(job, OPT_INITIAL))
        LP_TRY(lp_allocated(LP_RESERVE(&job->initial, 1), error));
    if (has_array)
        LP_TRY(add_array(job, &was_rounded, error));
    for (size_t i = 0; i < job->given.arguments.count; i++)
        if (job->given.arguments.items[i].option == OPT_INITIAL)
            LP_TRY(add_entry(job, job->given.arguments.items[i].value, &was_rounded, error));
    return was_rounded ? lp_warn(&job->warnings, error, LEAPER_NO_MEND, LP_NOWHERE,
                                 "a value of --initial " LP_ROUNDED_TEXT)
                       : LEAPER_OK;
}
