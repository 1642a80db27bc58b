#include "request/commands/puzzle.h"

#include <stdio.h>

#include "render/pictures.h"
#include "render/sheet.h"
#include "render/solution.h"
#include "request/commands/piece_words.h"
#include "request/commands/show.h"
#include "request/commands/task.h"

/* ---- Diagrams of moves ---- */

/* A piece whose moves reach too far to draw gets none. */
static leaper_status draw_diagram(const canvas *on, const char *who, const char *verb,
                                  const char *state, leaper_error *error)
{
    char title[200];
    (void)snprintf(title, sizeof title, "How %s %s%s%s", who, verb, state ? " as " : "",
                   state ? lp_name_in_words(state).text : "");
    const canvas part = lp_sheet_part(*on, on->out, LP_DIAGRAM_SPAN, title);
    return lp_show_piece(&part, state, error) == LEAPER_NO_MEMORY ? LEAPER_NO_MEMORY : LEAPER_OK;
}

/* One for each named state. */
static leaper_status draw_diagrams(const canvas *on, const char *who, leaper_error *error)
{
    enum { MOST_STATES = 8 };
    const size_t states = leaper_piece_state_count(on->piece);
    if (states < 2)
        return draw_diagram(on, who, "moves", NULL, error);
    for (size_t i = 0; i < states && i < MOST_STATES; i++)
        LP_TRY(draw_diagram(on, who, "moves", leaper_piece_state_name(on->piece, i), error));
    return LEAPER_OK;
}

static leaper_status draw_mover_and_guards(const lp_job *job, canvas on, leaper_error *error)
{
    on.side = lp_mover_side(job);
    LP_TRY(draw_diagrams(&on, "it", error));
    on.side = on.side == LEAPER_BLACK ? LEAPER_WHITE : LEAPER_BLACK;
    for (size_t i = 0; i < lp_count_named_guards(job); i++) {
        on.piece = job->guards.items[i].piece;
        LP_TRY(draw_diagram(&on, job->guards.items[i].label, "attacks", NULL, error));
    }
    return LEAPER_OK;
}

static bool move_alike(const lp_actor *a, const lp_actor *b)
{
    return a->rule == b->rule && a->side == b->side;
}

/* Whether it is the first of the actors that move alike, or else the first of those with its
 * label. */
static bool is_first(const lp_arrangement *puzzle, const lp_actor *actor, bool of_label)
{
    for (const lp_actor *other = puzzle->actors.items; other < actor; other++)
        if (move_alike(other, actor) && (!of_label || lp_board_label(puzzle->board, other->at) ==
                                                          lp_board_label(puzzle->board, actor->at)))
            return false;
    return true;
}

/* "a white knight" in a game, and otherwise the labels: "A or B". NULL without memory. */
static char *name_kind(const lp_job *job, const lp_actor *first)
{
    const lp_arrangement *puzzle = &job->puzzle;
    lp_buffer words = {0};
    for (const lp_actor *actor = first; actor < puzzle->actors.items + puzzle->actors.count;
         actor++) {
        char label[LEAPER_LABEL_SIZE];
        if (!move_alike(actor, first) || !is_first(puzzle, actor, true))
            continue;
        leaper_board_label(job->board, lp_square_at(actor->at), label);
        lp_append(&words, "%s%s", actor == first ? "" : " or ", job->game ? "a " : label);
        if (job->game)
            lp_say_piece_on(&words, job, lp_square_at(actor->at));
    }
    return lp_buffer_take(&words);
}

static bool all_move_alike(const lp_arrangement *puzzle, const lp_actor *first)
{
    for (size_t i = 0; i < puzzle->actors.count; i++)
        if (!move_alike(&puzzle->actors.items[i], first))
            return false;
    return true;
}

static leaper_status draw_kinds(const lp_job *job, canvas on, leaper_error *error)
{
    const lp_arrangement *puzzle = &job->puzzle;
    for (size_t i = 0; i < puzzle->actors.count; i++) {
        const lp_actor *actor = &puzzle->actors.items[i];
        if (!actor->rule || !is_first(puzzle, actor, false))
            continue;
        char *who = all_move_alike(puzzle, actor) ? lp_format("each piece") : name_kind(job, actor);
        on.piece = actor->rule;
        on.side = actor->side;
        const leaper_status status = who ? draw_diagrams(&on, who, error) : LP_NO_MEMORY(error);
        lp_free(who);
        LP_TRY(status);
    }
    return LEAPER_OK;
}

/* ---- The whole ---- */

static leaper_status draw_position(const leaper_answer *answer, const canvas *on,
                                   leaper_error *error)
{
    const lp_job *job = answer->job;
    if (job->given.command->moves_several)
        return lp_draw_arrangement(on, &job->puzzle, error);
    return job->given.command == &lp_tour_command
               ? lp_draw_tour(on, job->from, job->to, NULL, answer->form.closed, error)
               : lp_draw_route(on, job->from, job->to, NULL, error);
}

static leaper_status put_sheet(const leaper_answer *answer, const canvas *on, const char *task,
                               leaper_error *error)
{
    const lp_job *job = answer->job;
    sink parts = {0};
    const canvas part = lp_sheet_part(*on, &parts, LP_BOARD_SPAN, "");
    leaper_status status = draw_position(answer, &part, error);
    if (status == LEAPER_OK)
        status = (job->given.command->moves_several ? draw_kinds : draw_mover_and_guards)(job, part,
                                                                                          error);
    return lp_finish_sheet(on->out, *on->title ? on->title : "Puzzle", task, &parts, status, error);
}

leaper_status lp_put_puzzle(const leaper_answer *answer, const canvas *on, const char *why_none,
                            leaper_error *error)
{
    char *task = NULL;
    LP_TRY(lp_describe_task(answer, &task, error));
    if (on->style->format == AS_TEXT && *on->title)
        lp_put_format(on->out, "%s\n%s\n", on->title, task);
    const leaper_status status = on->style->format == AS_SVG ? put_sheet(answer, on, task, error)
                                                             : draw_position(answer, on, error);
    lp_free(task);
    if (status == LEAPER_OK && why_none)
        lp_remark(on->out, LP_WARNING "this puzzle has no solution: %s", why_none);
    return status;
}
