#include "request/commands/puzzle.h"

#include "base/text.h"
#include "render/pictures.h"
#include "render/sheet.h"
#include "request/commands/show.h"

static bool is_tour(const lp_puzzle *p)
{
    return p->answer->job->given.command == &lp_tour_command;
}

/* ---- The task in words ---- */

static void say_text(lp_buffer *words, const char *before, const char *text, const char *after)
{
    char printable[100];
    if (!text)
        return;
    leaper_printable(printable, sizeof printable, text);
    lp_append(words, "%s%s%s", before, printable, after);
}

/* One square by its name, and several as `several`. */
static void say_set(lp_buffer *words, const canvas *on, const char *before, const leaper_set *set,
                    const char *several)
{
    char name[LEAPER_NAME_SIZE];
    leaper_square square;
    const bool is_one = lp_only_square(set, &square);
    if (is_one)
        (void)lp_name_square(on->style, square, name);
    if (set)
        lp_append(words, "%s%s", before, is_one ? name : several);
}

static void say_stops(lp_buffer *words, const lp_puzzle *p, const canvas *on)
{
    const bool is_ordered = lp_job_value(p->answer->job, OPT_IN_ORDER);
    if (!on->stop_count)
        return;
    lp_append(words, " %s every circled square, and capture any piece there.",
              p->to ? "On the way, visit" : "Visit");
    for (size_t i = 0; is_ordered && i < on->stop_count; i++) {
        char name[LEAPER_NAME_SIZE];
        (void)lp_name_square(on->style, on->stops[i], name);
        lp_append(words, "%s %s%s", i ? ", then" : " The order is", name,
                  i + 1 == on->stop_count ? "." : "");
    }
}

static void say_aim(lp_buffer *words, const lp_puzzle *p, const canvas *on)
{
    say_text(words, "Move the ", leaper_piece_name(on->piece), "");
    say_set(words, on, " from ", p->from, "any marked start");
    if (is_tour(p)) {
        lp_append(words, " so that it visits every empty square exactly once");
        say_set(words, on, ", and ends on ", p->to, "a marked target");
        lp_append(words, "%s.", p->answer->form.closed ? ", and returns to its start" : "");
        return;
    }
    say_set(words, on, p->goal == LEAPER_CAPTURE ? " to capture the piece on " : " to ", p->to,
            "any marked target");
    lp_append(words, on->has_costs ? " at the least cost." : " in as few moves as possible.");
    say_stops(words, p, on);
}

static void say_guards(lp_buffer *words, const lp_job *job)
{
    if (!job->guards.count)
        return;
    lp_append(words, " Never land on a square that is attacked.");
    for (size_t i = 0; i < job->guards.count && lp_job_value(job, OPT_GUARD); i++) {
        say_text(words, " ", job->guards.items[i].label, " attacks as the ");
        say_text(words, "", leaper_piece_name(job->guards.items[i].piece), " does.");
    }
}

static void say_conditions(lp_buffer *words, const lp_job *job)
{
    static const char *const edges[] = {[LEAPER_WRAP_COLS] = "The left and right",
                                        [LEAPER_WRAP_ROWS] = "The top and bottom",
                                        [LEAPER_WRAP_COLS | LEAPER_WRAP_ROWS] = "Opposite"};
    if (job->captures)
        lp_append(words, " It may capture on the way.");
    say_guards(words, job);
    say_text(words, " ", edges[job->options.wrap], " edges are joined.");
    say_text(words, " It starts in the state '", lp_job_value(job, OPT_STATE), "'.");
    say_text(words, " It must end in the state '", lp_job_value(job, OPT_END_STATE), "'.");
    say_text(words, " The most moves allowed are ", lp_job_value(job, OPT_MAX_MOVES), ".");
    say_text(words, " The limit is ", lp_job_value(job, OPT_MAX_COST), ".");
}

/* NULL without memory. */
static char *describe_task(const lp_puzzle *p, const canvas *on)
{
    lp_buffer words = {0};
    say_aim(&words, p, on);
    say_conditions(&words, p->answer->job);
    return lp_buffer_take(&words);
}

/* ---- Drawing ---- */

static leaper_status draw_position(const lp_puzzle *p, const canvas *on, leaper_error *error)
{
    return is_tour(p) ? lp_draw_tour(on, p->from, p->to, p->route, p->answer->form.closed, error)
                      : lp_draw_route(on, p->from, p->to, p->route, error);
}

/* A piece whose moves reach too far to draw gets no diagram. */
static leaper_status draw_parts(const lp_puzzle *p, canvas on, sink parts[2], leaper_error *error)
{
    on.title = NULL;
    on.out = &parts[0];
    LP_TRY(draw_position(p, &on, error));
    on.out = &parts[1];
    if (lp_show_piece(&on, lp_job_value(p->answer->job, OPT_STATE), error) == LEAPER_NO_MEMORY)
        return LEAPER_NO_MEMORY;
    lp_put_char(&parts[0], '\0');
    lp_put_char(&parts[1], '\0');
    return lp_allocated(!parts[0].failure && !parts[1].failure, error);
}

static leaper_status put_sheet(const lp_puzzle *p, const canvas *on, const char *task,
                               leaper_error *error)
{
    sink parts[2] = {{0}, {0}};
    const leaper_status status = draw_parts(p, *on, parts, error);
    if (status == LEAPER_OK)
        lp_put_sheet(on->out, *on->title ? on->title : "Puzzle", task,
                     (const char *[]){parts[0].bytes, parts[1].bytes}, *parts[1].bytes ? 2 : 1);
    lp_sink_release(&parts[0]);
    lp_sink_release(&parts[1]);
    return status;
}

leaper_status lp_put_puzzle(const lp_puzzle *puzzle, const canvas *on, leaper_error *error)
{
    char *task = describe_task(puzzle, on);
    LP_TRY(lp_allocated(task, error));
    if (on->style->format == AS_TEXT && *on->title)
        lp_put_format(on->out, "%s\n%s\n", on->title, task);
    const leaper_status status = on->style->format == AS_SVG ? put_sheet(puzzle, on, task, error)
                                                             : draw_position(puzzle, on, error);
    lp_free(task);
    return status;
}
