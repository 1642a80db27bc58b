#include "request/squares.h"

outcome parse_set(context *c, option_id option, const char *text, leaper_set *squares,
                  leaper_set *regions)
{
    leaper_naming naming = {.origin = c->options.style.origin,
                            .notation = c->options.style.notation,
                            .side = c->options.side,
                            .starts = c->from};
    leaper_error error;
    if (leaper_set_parse(c->board, text, &naming, squares, regions, &error))
        return FAIL("--%s: %s%s", option_table[option].name, error.message, hint_of(&error));
    /* Unless --notation is given, squares are printed the way that the first was typed. */
    const option_id first = option_value(&c->options, OPT_FROM) ? OPT_FROM : OPT_TO;
    if (option == first && !option_value(&c->options, OPT_NOTATION))
        c->options.style.notation =
            c->game && !strchr(text, ',') ? LEAPER_ALGEBRAIC : naming.notation;
    return ANSWERED;
}

static outcome read_named(context *c, option_id option, leaper_set **squares, leaper_set **regions)
{
    const char *text = option_value(&c->options, option);
    leaper_error error;
    if (!text)
        return ANSWERED;
    REQUIRE(checked(leaper_set_new(squares, &error), &error));
    REQUIRE(checked(leaper_set_new(regions, &error), &error));
    return parse_set(c, option, text, *squares, *regions);
}

static outcome change_squares(context *c, leaper_set *squares)
{
    const arguments *given = c->options.given;
    for (const argument *change = given->all; change < given->all + given->count; change++) {
        leaper_error error;
        if (change->option != OPT_BLOCK && change->option != OPT_GAP)
            continue;
        leaper_set_clear(squares);
        REQUIRE(parse_set(c, change->option, change->value, squares, NULL));
        REQUIRE(checked(leaper_board_fill(c->board, squares,
                                          change->option == OPT_BLOCK ? LEAPER_WALL : LEAPER_GAP,
                                          &error),
                        &error));
    }
    return ANSWERED;
}

/* Labels are looked for on the board as it was read, and empty squares on the board as changed. */
static outcome read_all(context *c, leaper_set *scratch[3])
{
    leaper_error error;
    if (c->game && leaper_board_rows(c->board) && !option_value(&c->options, OPT_NOTATION))
        c->options.style.notation = LEAPER_ALGEBRAIC;
    REQUIRE(read_named(c, OPT_FROM, &c->from, &scratch[0]));
    REQUIRE(read_named(c, OPT_TO, &c->to, &scratch[1]));
    REQUIRE(checked(leaper_set_new(&scratch[2], &error), &error));
    REQUIRE(change_squares(c, scratch[2]));
    if (c->from)
        REQUIRE(checked(leaper_set_add_empty(c->from, scratch[0], c->board, NULL, &error), &error));
    return c->to
               ? checked(leaper_set_add_empty(c->to, scratch[1], c->board, c->from, &error), &error)
               : ANSWERED;
}

outcome load_squares(context *c)
{
    leaper_set *scratch[3] = {NULL};
    const outcome result = read_all(c, scratch);
    for (size_t i = 0; i < LP_COUNT(scratch); i++)
        leaper_set_free(scratch[i]);
    return result;
}
