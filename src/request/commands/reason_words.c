#include "request/commands/reason_words.h"

#include <stdio.h>

#include "request/command.h"
#include "request/commands/piece_words.h"

static const struct cause {
    const char *reason, *sentence, *hint;
    lp_fix fix;
} causes[] = {
    [LEAPER_REACHABLE] = {.reason = "none", .sentence = "there is one"},
    [LEAPER_NO_MOVE] = {.reason = "no-move", .sentence = "the piece has no move from its start"},
    [LEAPER_NO_LANDING] = {.reason = "no-landing", .sentence = "no move can land on the target"},
    [LEAPER_COLOUR_BOUND] = {.reason = "colour-bound",
                             .sentence =
                                 "the piece is colour-bound, and the target is of another colour"},
    [LEAPER_WRONG_DIRECTION] = {.reason = "wrong-direction",
                                .sentence = "the piece never moves in that direction"},
    [LEAPER_WALLED_OFF] = {.reason = "walled-off",
                           .sentence = "the target is walled off from the start"},
    [LEAPER_OUT_OF_MOVES] = {.reason = "max-moves",
                             .sentence = "no route is within the limit on moves",
                             .hint = "allow more moves",
                             .fix = {"max-moves", NULL}},
    [LEAPER_OWN_PIECE] = {.reason = "own-piece",
                          .sentence =
                              "the piece to capture is on the same side as the moving piece",
                          .hint = "to go to its square, add --goal reach",
                          .fix = {"goal", "reach"}},
    [LEAPER_NEEDS_CAPTURE] = {.reason = "needs-capture",
                              .sentence = "every route needs a capture",
                              .hint = "allow it with --captures enemy",
                              .fix = {"captures", "enemy"}},
    [LEAPER_ATTACKED] = {.reason = "attacked",
                         .sentence = "every route lands on an attacked square",
                         .hint =
                             "drop --safe or --guard, or let guards be captured with --captures",
                         .fix = {"safe", NULL}},
    [LEAPER_UNKNOWN_REASON] = {.reason = "unknown",
                               .sentence = "finding the reason would take too long"},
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

static leaper_status try_other_goal(const lp_job *job, leaper_search *search,
                                    const leaper_set *from, const leaper_set *to,
                                    lp_explanation *found, leaper_error *error)
{
    leaper_square first = {0, 0};
    (void)leaper_set_first(to, &first);
    const bool captures = leaper_search_goal(search, first) != LEAPER_REACH;
    int64_t moves = -1;
    leaper_search_set_goal(search, captures ? LEAPER_REACH : LEAPER_CAPTURE);
    const leaper_status status = leaper_search_distance_between(search, from, to, &moves, error);
    leaper_search_set_goal(search, job->options.goal);
    if (moves >= 0) {
        found->hint = captures ? "it moves differently from how it captures: try --goal reach"
                               : "it captures differently from how it moves: try --goal capture";
        found->fix = (lp_fix){"goal", captures ? "reach" : "capture"};
    }
    /* The other goal may have more to capture than a search allows. That is no fault of this one.
     */
    return status == LEAPER_OVER_LIMIT ? LEAPER_OK : status;
}

static void name_attacker(const lp_job *job, leaper_square attacker, lp_explanation *found)
{
    char label[LEAPER_LABEL_SIZE];
    char name[LEAPER_NAME_SIZE];
    leaper_board_label(job->board, attacker, label);
    (void)leaper_square_name(job->board, attacker, job->options.origin, job->options.notation,
                             name);
    found->attacker_square = attacker;
    (void)snprintf(found->attacker, sizeof found->attacker, "%s on %s", label, name);
}

leaper_status lp_explain(const lp_job *job, leaper_search *search, const leaper_set *from,
                         const leaper_set *to, lp_explanation *found, leaper_error *error)
{
    leaper_reason reason = LEAPER_REACHABLE;
    leaper_square attacker;
    LP_TRY(leaper_search_explain_between(search, from, to, &reason, error));
    struct cause cause = causes[reason];
    if (reason == LEAPER_OUT_OF_MOVES && job->options.max_cost.units >= 0)
        cause = (struct cause){"max-cost",
                               "no route is within the limit on cost",
                               "allow a higher cost",
                               {"max-cost", NULL}};
    if (reason == LEAPER_OWN_PIECE && job->options.goal == LEAPER_REACH)
        cause.hint = NULL;
    if (reason == LEAPER_NEEDS_CAPTURE && lp_same_text(lp_job_value(job, OPT_CAPTURES), "enemy"))
        cause.hint = NULL;
    if (reason == LEAPER_ATTACKED && job->captures)
        cause.hint = "drop --safe or --guard";
    *found =
        (lp_explanation){.reason = cause.reason, .sentence = cause.sentence, .hint = cause.hint};
    if (reason == LEAPER_ATTACKED && !lp_job_value(job, OPT_SAFE))
        cause.fix.setting = "guard";
    if (cause.hint)
        found->fix = cause.fix;
    found->has_stop = leaper_search_missed_stop(search, &found->stop);
    if (reason == LEAPER_COLOUR_BOUND && !found->has_stop && job->stops.count &&
        leaper_set_count(from) > 1)
        found->sentence = "the piece is colour-bound, and no start has the colour of all the "
                          "squares to visit";
    if (leaper_search_attacker(search, &attacker))
        name_attacker(job, attacker, found);
    if (found->hint)
        return LEAPER_OK;
    if (leaper_piece_move_count(job->piece) == 1 &&
        (lp_job_value(job, OPT_RULE) || job->given.piece))
        found->hint = "its rule has a single move: 'symmetry: all' would give it every direction";
    if (stands_on_digit(job->board, from) &&
        !lp_same_text(lp_job_value(job, OPT_EMPTY), "0123456789")) {
        found->hint = "digits are pieces or walls unless you add --empty 0123456789";
        found->fix = (lp_fix){"empty", "0123456789"};
    }
    if (!to || !captures_differently(job->piece) || job->given.command == &lp_baekjoon_command)
        return LEAPER_OK;
    return try_other_goal(job, search, from, to, found, error);
}

char *lp_tell_reason(const lp_job *job, const lp_explanation *cause)
{
    static const char subject[] = "the target";
    const char *target = cause->has_stop ? strstr(cause->sentence, subject) : NULL;
    lp_buffer words = {0};
    if (target) {
        lp_append(&words, "%.*s", (int)(target - cause->sentence), cause->sentence);
        lp_say_square(&words, job, cause->stop);
        lp_append(&words, "%s", target + strlen(subject));
    } else {
        if (cause->has_stop) {
            lp_append(&words, "on the way to ");
            lp_say_square(&words, job, cause->stop);
        }
        lp_append(&words, "%s%s", cause->has_stop ? ", " : "", cause->sentence);
    }
    if (*cause->attacker) {
        lp_append(&words, ", such as one attacked by the ");
        lp_say_piece_on(&words, job, cause->attacker_square);
        lp_append(&words, " on ");
        lp_say_square(&words, job, cause->attacker_square);
    }
    return lp_buffer_take(&words);
}
