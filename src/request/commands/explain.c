#include "request/commands/explain.h"

#include <stdio.h>

static const explanation causes[] = {
    [LEAPER_REACHABLE] = {"none", "there is one", NULL, ""},
    [LEAPER_NO_MOVE] = {"no-move", "the piece has no move from its start", NULL, ""},
    [LEAPER_NO_LANDING] = {"no-landing", "nothing can land on the target", NULL, ""},
    [LEAPER_COLOUR_BOUND] = {"colour-bound",
                             "the piece is colour-bound, and the target is of another colour", NULL,
                             ""},
    [LEAPER_WRONG_DIRECTION] = {"wrong-direction", "the piece never moves that way", NULL, ""},
    [LEAPER_WALLED_OFF] = {"walled-off", "the target is walled off from the start", NULL, ""},
    [LEAPER_OUT_OF_MOVES] = {"max-moves", "--max-moves ran out", "allow more moves", ""},
    [LEAPER_OWN_PIECE] = {"own-piece", "the piece to capture is the mover's own",
                          "to go to its square, add --goal reach", ""},
    [LEAPER_NEEDS_CAPTURE] = {"needs-capture", "every way needs a capture",
                              "allow it with --captures enemy", ""},
    [LEAPER_ATTACKED] = {"attacked", "every way is attacked",
                         "drop --safe or --guard, or let guards fall with --captures", ""},
    [LEAPER_UNKNOWN_REASON] = {"unknown", "finding the reason would take too long", NULL, ""},
};

static bool captures_differently(const leaper_piece *piece)
{
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++)
        if (leaper_piece_move(piece, i)->only != LEAPER_BOTH)
            return true;
    return false;
}

static bool stands_on_digit(const leaper_board *board, const leaper_set *from)
{
    char label[LEAPER_LABEL_SIZE] = "";
    leaper_square start;
    if (leaper_set_first(from, &start) && leaper_board_kind(board, start) == LEAPER_PIECE)
        leaper_board_label(board, start, label);
    return label[0] >= '0' && label[0] <= '9';
}

static leaper_status try_other_goal(const context *c, leaper_search *search, const leaper_set *from,
                                    const leaper_set *to, explanation *found, leaper_error *error)
{
    leaper_square first = {0, 0};
    (void)leaper_set_first(to, &first);
    const bool captures = leaper_search_goal(search, first) == LEAPER_CAPTURE;
    int64_t moves = -1;
    leaper_search_set_goal(search, captures ? LEAPER_REACH : LEAPER_CAPTURE);
    const leaper_status status = leaper_search_distance_between(search, from, to, &moves, error);
    leaper_search_set_goal(search, c->options.goal);
    if (moves >= 0)
        found->mend = captures ? "it moves differently from how it captures: try --goal reach"
                               : "it captures differently from how it moves: try --goal capture";
    return status;
}

leaper_status explain(const context *c, leaper_search *search, const leaper_set *from,
                      const leaper_set *to, explanation *found, leaper_error *error)
{
    leaper_reason reason = LEAPER_REACHABLE;
    const leaper_status status = leaper_search_explain_between(search, from, to, &reason, error);
    *found = causes[reason];
    if (reason == LEAPER_OUT_OF_MOVES && c->options.max_cost >= 0)
        *found = (explanation){"max-cost", "--max-cost ran out", "allow a higher cost", ""};
    leaper_square attacker;
    if (reason == LEAPER_ATTACKED && leaper_search_attacker(search, &attacker)) {
        char label[LEAPER_LABEL_SIZE];
        char name[LEAPER_NAME_SIZE];
        leaper_board_label(c->board, attacker, label);
        (void)lp_name_square(&c->options.style, attacker, name);
        (void)snprintf(found->attacker, sizeof found->attacker, "%s on %s", label, name);
    }
    if (status != LEAPER_OK || found->mend)
        return status;
    if (leaper_piece_move_count(c->piece) == 1 && option_value(&c->options, OPT_RULE))
        found->mend = "its rule has a single move: 'symmetry: all' would give it every direction";
    if (stands_on_digit(c->board, from))
        found->mend = "digits are pieces or walls unless you add --empty 0123456789";
    if (!to || !captures_differently(c->piece) || c->options.given->command == BAEKJOON)
        return LEAPER_OK;
    return try_other_goal(c, search, from, to, found, error);
}
