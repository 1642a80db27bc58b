#include "request/position.h"

#include <stdlib.h>

#include "request/squares.h"

/* --param is for the piece that moves, so the game and the guards have a loader of their own. */
static outcome load_plain_loader(context *c)
{
    leaper_error error;
    if (!c->plain_loader)
        REQUIRE(checked(leaper_loader_new(&c->plain_loader, &error), &error));
    leaper_loader_allow_plugins(c->plain_loader, true);
    return ANSWERED;
}

outcome load_game(context *c)
{
    const char *name = option_value(&c->options, OPT_GAME);
    leaper_error error;
    if (!name || c->game)
        return ANSWERED;
    REQUIRE(load_plain_loader(c));
    REQUIRE(checked(leaper_loader_load_game(c->plain_loader, name, &c->game, &error), &error));
    if (!leaper_game_start(c->game) && !option_value(&c->options, OPT_FEN) &&
        !option_value(&c->options, OPT_BOARD))
        return FAIL("%s has no start; give --fen or --board", leaper_game_name(c->game));
    return ANSWERED;
}

outcome find_game_rule(const context *c, const char **rule)
{
    leaper_square at;
    *rule = NULL;
    for (bool more = c->from && leaper_set_first(c->from, &at); more;
         more = leaper_set_next(c->from, &at)) {
        char label[LEAPER_LABEL_SIZE];
        leaper_board_label(c->board, at, label);
        const char *own = leaper_game_rule(c->game, label);
        if (!own)
            return FAIL(
                "no piece of %s stands on the start; say how it moves with --rule or --betza",
                leaper_game_name(c->game));
        if (*rule && strcmp(*rule, own) != 0)
            return FAIL("the starts hold a %s and a %s; name those of one kind", *rule, own);
        *rule = own;
    }
    return *rule ? ANSWERED
                 : MISUSE("with --game, the piece is the one on --from; without that, give --rule "
                          "or --betza");
}

/* ---- Guards ---- */

static outcome add_guard(context *c, const char *label, size_t length, const char *rule)
{
    leaper_error error;
    if (length >= sizeof c->guards.items->label)
        return MISUSE("--guard takes LABEL=RULE, with a label of one character");
    if (!LP_PUSH(&c->guards, (guard){{0}, NULL}))
        return FAIL_FOR_MEMORY();
    guard *added = &c->guards.items[c->guards.count - 1];
    memcpy(added->label, label, length);
    REQUIRE(load_plain_loader(c));
    return checked(leaper_loader_load(c->plain_loader, rule, &added->piece, &error), &error);
}

static bool is_guard(const context *c, const char *label)
{
    size_t i = 0;
    while (i < c->guards.count && strcmp(c->guards.items[i].label, label) != 0)
        i++;
    return i < c->guards.count;
}

static outcome add_enemies(context *c, leaper_set *enemies)
{
    leaper_square at;
    REQUIRE(parse_set(c, OPT_SAFE, "enemy", enemies, NULL));
    for (bool more = leaper_set_first(enemies, &at); more; more = leaper_set_next(enemies, &at)) {
        char label[LEAPER_LABEL_SIZE];
        leaper_board_label(c->board, at, label);
        const char *rule = leaper_game_rule(c->game, label);
        if (!rule && !is_guard(c, label))
            return FAIL("%s has no piece '%s'; say how it attacks with --guard %s=RULE",
                        leaper_game_name(c->game), label, label);
        if (!is_guard(c, label))
            REQUIRE(add_guard(c, label, strlen(label), rule));
    }
    return ANSWERED;
}

static outcome load_guards(context *c, leaper_set *scratch)
{
    const arguments *given = c->options.given;
    for (const argument *a = given->all; a < given->all + given->count; a++) {
        const char *equals = a->option == OPT_GUARD ? strchr(a->value + 1, '=') : NULL;
        if (a->option == OPT_GUARD && (!equals || !equals[1]))
            return MISUSE("--guard takes LABEL=RULE, such as Z=knight, not '%s'", a->value);
        if (equals)
            REQUIRE(add_guard(c, a->value, (size_t)(equals - a->value), equals + 1));
    }
    leaper_set_clear(scratch);
    return given->last[OPT_SAFE] ? add_enemies(c, scratch) : ANSWERED;
}

/* ---- Squares to collect ---- */

static outcome add_stops(context *c, const char *item, leaper_set *squares, leaper_set *regions)
{
    enum { MOST_READ = 1 << 17 }; /* past every limit, so the library refuses them */
    leaper_error error;
    leaper_square at;
    leaper_set_clear(squares);
    leaper_set_clear(regions);
    REQUIRE(parse_set(c, OPT_COLLECT, item, squares, regions));
    REQUIRE(checked(leaper_set_add_empty(squares, regions, c->board, c->from, &error), &error));
    for (bool more = leaper_set_first(squares, &at); more && c->stops.count < MOST_READ;
         more = leaper_set_next(squares, &at))
        if (!LP_PUSH(&c->stops, at))
            return FAIL_FOR_MEMORY();
    return ANSWERED;
}

static outcome load_stops(context *c, leaper_set *squares, leaper_set *regions)
{
    const char *text = option_value(&c->options, OPT_COLLECT);
    if (text && !LP_RESERVE(&c->stops, 1))
        return FAIL_FOR_MEMORY();
    for (size_t length = 0; text && (length = leaper_set_item_length(text)); text += length) {
        char *item = strndup(text, length);
        const outcome result = item ? add_stops(c, item, squares, regions) : FAIL_FOR_MEMORY();
        free(item);
        REQUIRE(result);
    }
    return ANSWERED;
}

static outcome read_objectives(context *c, leaper_set *scratch[2])
{
    const char *captures = option_value(&c->options, OPT_CAPTURES);
    leaper_error error;
    REQUIRE(checked(leaper_set_new(&scratch[0], &error), &error));
    REQUIRE(checked(leaper_set_new(&scratch[1], &error), &error));
    REQUIRE(load_stops(c, scratch[0], scratch[1]));
    if (captures) {
        REQUIRE(checked(leaper_set_new(&c->captures, &error), &error));
        REQUIRE(parse_set(c, OPT_CAPTURES, captures, c->captures, NULL));
    }
    return load_guards(c, scratch[0]);
}

outcome load_objectives(context *c)
{
    leaper_set *scratch[2] = {NULL, NULL};
    const outcome result = read_objectives(c, scratch);
    leaper_set_free(scratch[0]);
    leaper_set_free(scratch[1]);
    return result;
}

leaper_status set_objectives(const context *c, leaper_search *search, leaper_error *error)
{
    LP_TRY(leaper_search_set_collect(search, c->stops.items, c->stops.count,
                                     option_value(&c->options, OPT_IN_ORDER), error));
    for (size_t i = 0; i < c->guards.count; i++)
        LP_TRY(leaper_search_add_guard(search, c->guards.items[i].label, c->guards.items[i].piece,
                                       error));
    return leaper_search_set_captures(search, c->captures, error);
}
