#include "request/commands/task.h"

#include "board/board.h"
#include "board/labels.h"
#include "piece/piece.h"
#include "render/pictures.h"
#include "request/commands/piece_words.h"
#include "space/query.h"

/* What a route does on its targets, or on its stops: a bit for each thing that it does on some. */
enum {
    LANDS = 1,
    CAPTURES = 2,
    IGNORES_PIECE = 4, /* it lands on a piece that only marks the square */
    IMAGINES_PIECE = 8 /* it captures a piece that the board does not show */
};

typedef struct task {
    const leaper_answer *answer;
    const lp_job *job;
    const leaper_board *board;
    bool is_black; /* the one moving piece */
    lp_buffer words;
    uint32_t on_targets, on_stops;
    leaper_set bystanders; /* the pieces that are no start, target or stop */
} task;

#define SAY(t, ...) lp_append(&(t)->words, __VA_ARGS__)

leaper_side lp_mover_side(const lp_job *job)
{
    leaper_side side = job->options.side;
    if (!side && job->from)
        (void)lp_side_of_starts(job->board, job->from, &side, NULL);
    return side;
}

size_t lp_count_named_guards(const lp_job *job)
{
    size_t count = 0;
    for (size_t i = 0; i < job->given.arguments.count; i++)
        count += job->given.arguments.items[i].option == OPT_GUARD;
    return count;
}

static bool is_tour(const task *t)
{
    return t->job->given.command == &lp_tour_command;
}

static bool attacks(const task *t)
{
    return t->job->to && t->job->options.goal == LEAPER_ATTACK;
}

static const char *enemy_word(const task *t)
{
    return lp_board_has_sides(t->board)
               ? lp_side_word(t->job, t->is_black ? LEAPER_WHITE : LEAPER_BLACK)
               : "other";
}

/* ---- What stands where ---- */

static uint32_t action_on(const task *t, leaper_square square)
{
    const leaper_kind kind = leaper_board_kind(t->board, square);
    const leaper_goal goal = lp_goal_on(t->job->piece, t->board, t->job->options.goal, kind);
    if (t->job->from && lp_set_has(t->job->from, square))
        return LANDS;
    if (goal == LEAPER_REACH || is_tour(t))
        return kind == LEAPER_PIECE ? LANDS | IGNORES_PIECE : LANDS;
    return kind == LEAPER_PIECE ? CAPTURES : CAPTURES | IMAGINES_PIECE;
}

static bool survey(task *t)
{
    const lp_job *job = t->job;
    if (!lp_list_pieces(t->board, &t->bystanders))
        return false;
    if (job->from)
        lp_set_subtract(&t->bystanders, job->from);
    if (job->to)
        lp_set_subtract(&t->bystanders, job->to);
    for (lp_set_cursor at = {.set = job->to}; job->to && lp_set_next(&at);)
        t->on_targets |= action_on(t, at.square);
    for (size_t i = 0; i < job->stops.count; i++) {
        lp_set_remove(&t->bystanders, job->stops.items[i]);
        t->on_stops |= action_on(t, job->stops.items[i]);
    }
    return true;
}

/* ---- The aim of one piece ---- */

/* One square by its name, and several as `several`. */
static void say_set(task *t, const char *before, const leaper_set *set, const char *several)
{
    leaper_square square;
    if (!set)
        return;
    SAY(t, "%s", before);
    if (lp_only_square(set, &square))
        lp_say_square(&t->words, t->job, square);
    else
        SAY(t, "%s", several);
}

static void say_mover(task *t)
{
    const lp_job *job = t->job;
    leaper_square start;
    SAY(t, "Move the ");
    if (job->game && job->from && !lp_raw_settings_names_piece(&job->given) &&
        leaper_set_first(job->from, &start))
        lp_say_piece_on(&t->words, job, start);
    else if (lp_job_value(job, OPT_BETZA) || lp_job_value(job, OPT_XBETZA))
        SAY(t, "piece");
    else
        SAY(t, "%s", lp_name_in_words(job->piece->name).text);
    say_set(t, " from ", job->from, "any marked start");
}

static void say_tour(task *t)
{
    SAY(t, " so that it stands exactly once on every empty square%s",
        t->job->guards.count ? " that is not attacked" : "");
    say_set(t, ", and ends on ", t->job->to, "a marked target");
    SAY(t, "%s.", t->answer->form.closed ? ", and then returns to its start" : "");
    if (!t->job->from)
        SAY(t, " It may start anywhere.");
}

static void say_route(task *t)
{
    const bool must_capture = (t->on_targets & (LANDS | CAPTURES)) == CAPTURES;
    say_set(t,
            attacks(t)     ? " to a square from which it could capture the piece on "
            : must_capture ? " to capture the piece on "
                           : " to ",
            t->job->to, "any marked target");
    SAY(t, t->answer->has_costs ? " at the least cost." : " in as few moves as possible.");
    if (!attacks(t) && !must_capture && t->on_targets & CAPTURES)
        SAY(t, " If a piece stands on that target, capture it.");
    if (lp_job_value(t->job, OPT_CLOSEST))
        SAY(t, " If that cannot be done, go to the square that is closest to a target in a "
               "straight line.");
}

static void say_stops(task *t)
{
    const lp_job *job = t->job;
    if (!job->stops.count)
        return;
    SAY(t, " It must %s%s.", job->to ? "first " : "",
        !(t->on_stops & CAPTURES) ? "land on every circled square"
        : t->on_stops & LANDS     ? "land on every circled square, and capture any piece there"
                                  : "capture the piece on every circled square");
    for (size_t i = 0; lp_job_value(job, OPT_IN_ORDER) && i < job->stops.count; i++) {
        SAY(t, i ? ", then " : " The order is ");
        lp_say_square(&t->words, job, job->stops.items[i]);
        SAY(t, "%s", i + 1 == job->stops.count ? "." : "");
    }
}

static void say_markers(task *t)
{
    const uint32_t actions = t->on_targets | t->on_stops;
    if (actions & IGNORES_PIECE)
        SAY(t, " Treat the marked squares as empty.");
    if (actions & IMAGINES_PIECE)
        SAY(t, " A piece to capture is in the way until it is captured, even if only its square is "
               "marked.");
    if (t->job->from && leaper_set_count(t->job->from) > 1)
        SAY(t, t->board->source == LP_FROM_FEN && !is_tour(t)
                   ? " The pieces on the other starts stay where they are."
                   : " Treat the other starts as empty.");
}

/* ---- The other pieces ---- */

static bool is_enemy(const task *t, leaper_square square)
{
    const leaper_side own = t->is_black ? LEAPER_BLACK : LEAPER_WHITE;
    return leaper_board_side(t->board, square) != own;
}

static bool may_capture(const task *t, leaper_square square)
{
    return t->job->captures && lp_set_has(t->job->captures, square) && is_enemy(t, square);
}

static void say_bystanders(task *t)
{
    int64_t enemies = 0;
    int64_t prey = 0;
    for (lp_set_cursor at = {.set = &t->bystanders}; lp_set_next(&at);) {
        enemies += is_enemy(t, at.square);
        prey += may_capture(t, at.square);
    }
    const bool captures = (attacks(t) ? t->on_stops : t->on_targets | t->on_stops) & CAPTURES;
    if (leaper_set_count(&t->bystanders) || (t->on_targets | t->on_stops) & CAPTURES)
        SAY(t, " No other piece moves.");
    if (prey == 0 && leaper_set_count(&t->bystanders))
        SAY(t, " No %spiece may be captured.", captures ? "other " : "");
    if (prey && prey == enemies)
        SAY(t, " On the way, it may capture any %s piece.", enemy_word(t));
    if (prey == 0 || prey == enemies)
        return;
    SAY(t, " On the way, it may capture no other piece than those on");
    for (lp_set_cursor at = {.set = &t->bystanders}; lp_set_next(&at);)
        if (may_capture(t, at.square)) {
            SAY(t, " ");
            lp_say_square(&t->words, t->job, at.square);
            SAY(t, --prey ? "," : ".");
        }
}

static void say_guards(task *t)
{
    const lp_job *job = t->job;
    if (!job->guards.count)
        return;
    SAY(t, " It must never land where a %s%s could capture it.",
        lp_job_value(job, OPT_SAFE) ? enemy_word(t) : "guard",
        lp_job_value(job, OPT_SAFE) ? " piece" : "");
    if (t->on_targets & CAPTURES && !attacks(t))
        SAY(t, " But it may capture the target even if that is defended.");
    for (size_t i = 0; i < lp_count_named_guards(job); i++)
        SAY(t, " Each %s is a guard, and attacks as the %s does.", job->guards.items[i].label,
            lp_name_in_words(job->guards.items[i].piece->name).text);
}

/* ---- States ---- */

static bool is_heading(const task *t, lp_span word)
{
    for (size_t heading = 0; heading < LP_HEADINGS; heading++)
        if (lp_is_word(word, lp_heading_words[heading]))
            return t->job->piece->space.has_heading;
    return false;
}

/* Of the words of --state or --end-state, the headings or else the names. */
static void say_choices(task *t, const char *text, const char *before, bool are_headings)
{
    const char *joint = before;
    for (lp_span rest = lp_trim(lp_span_of(text ? text : "")); lp_length(rest);) {
        const lp_span word = lp_take_word(&rest);
        if (lp_is_word(word, "any") || is_heading(t, word) != are_headings)
            continue;
        SAY(t, "%s%.*s", joint, (int)lp_length(word), word.begin);
        joint = " or ";
    }
    SAY(t, "%s", joint == before ? "" : ".");
}

static void say_states(task *t)
{
    const leaper_piece *piece = t->job->piece;
    const char *start = lp_job_value(t->job, OPT_STATE);
    const char *end = lp_job_value(t->job, OPT_END_STATE);
    const bool is_free = start && strstr(start, "any");
    size_t length = t->words.text.count;
    say_choices(t, start, " It starts as ", false);
    if (length == t->words.text.count && leaper_piece_state_count(piece) > 1)
        SAY(t, " It starts as %s.", is_free ? "you choose" : leaper_piece_state_name(piece, 0));
    length = t->words.text.count;
    say_choices(t, start, " It starts facing ", true);
    if (length == t->words.text.count && piece->space.has_heading)
        SAY(t, " It starts facing %s.", is_free ? "any way" : t->is_black ? "down" : "up");
    say_choices(t, end, " It must end as ", false);
    say_choices(t, end, " It must end facing ", true);
}

/* ---- Several pieces ---- */

static void say_actors(task *t, const char *before, bool are_prey)
{
    const lp_arrangement *puzzle = &t->job->puzzle;
    const char *joint = before;
    for (size_t i = 0; i < puzzle->actors.count; i++) {
        const lp_actor *actor = &puzzle->actors.items[i];
        if (are_prey ? !actor->is_capturable || actor->must_be_captured || actor->rule
                     : !actor->rule)
            continue;
        SAY(t, "%s", joint);
        lp_say_square(&t->words, t->job, lp_square_at(actor->at));
        joint = ", ";
    }
    SAY(t, "%s", joint == before ? "" : ".");
}

static void say_arrangement(task *t)
{
    const lp_arrangement *puzzle = &t->job->puzzle;
    const bool collects = lp_job_value(t->job, OPT_COLLECT);
    int64_t movers = 0;
    for (size_t i = 0; i < puzzle->actors.count; i++)
        movers += puzzle->actors.items[i].rule != NULL;
    SAY(t, "Move one piece at a time, in any order, %s.",
        t->answer->has_costs ? "at the least cost" : "in as few moves as possible");
    if (puzzle->goal.count)
        SAY(t, " In the end, each piece of the goal must be on its square.");
    if (collects)
        SAY(t, " Capture every circled piece.");
    if (movers < leaper_set_count(&t->bystanders))
        say_actors(t, " The only pieces that move are those that start on ", false);
    say_actors(t, " You may also capture the pieces on ", true);
    if (puzzle->is_solitaire)
        SAY(t, " Every move must capture a piece of either side, until one piece is left.");
    else
        SAY(t, " No %spiece may be captured.",
            collects || lp_job_value(t->job, OPT_CAPTURES) ? "other " : "");
    if (puzzle->is_safe)
        SAY(t, " After each move, no piece that can move may be under attack.");
}

/* ---- The board ---- */

static bool pays_by_step(const leaper_piece *piece)
{
    for (size_t i = 0; i < leaper_piece_move_count(piece); i++)
        if (leaper_piece_move(piece, i)->step_cost >= 0)
            return true;
    return false;
}

static void say_costs(task *t)
{
    const leaper_piece *piece = t->job->piece;
    if (!t->board->has_terrain || is_tour(t))
        return;
    if (piece->climbs)
        SAY(t, " The numbers are heights, and a square that has none has the height 1.");
    else
        SAY(t, " A move costs the number on the square where it lands, or 1 if there is none.");
    if (!piece->climbs && piece->has_costs)
        SAY(t, " That is multiplied by the cost under the piece's diagram.");
    if (!piece->climbs && pays_by_step(piece))
        SAY(t, " A step cost is paid in that way for each step of the move.");
}

static void say_board(task *t)
{
    static const char *const edges[] = {[LEAPER_WRAP_COLS] = "The left and right",
                                        [LEAPER_WRAP_ROWS] = "The top and bottom",
                                        [LEAPER_WRAP_BOTH] = "Opposite"};
    const lp_search_options *options = &t->job->options;
    if (leaper_board_count(t->board, LEAPER_WALL))
        SAY(t, " A wall is in the way as a piece is.");
    if (leaper_board_count(t->board, LEAPER_GAP))
        SAY(t, " A move may pass over a gap, but not land on it.");
    if (lp_board_is_infinite(t->board))
        SAY(t, " The board goes on in every direction.");
    else if (lp_check_image(AS_SVG, t->board->rows, t->board->cols, NULL) != LEAPER_OK)
        SAY(t, " The whole board is %s, and only part of it is shown.",
            lp_spell_size(0, t->board->rows, t->board->cols).text);
    if (options->wrap)
        SAY(t, " %s edges are joined.", edges[options->wrap]);
    say_costs(t);
    if (options->max_cost.units >= 0 && t->answer->has_costs)
        SAY(t, " The cost may be at most %s.",
            lp_spell_decimal(options->max_cost.units, options->max_cost.places).text);
    else if (options->max_cost.units >= 0)
        SAY(t, " Use at most %jd move%s.",
            LP_PLURAL(options->max_cost.units / lp_power_of_ten(options->max_cost.places)));
    else if (options->max_moves >= 0)
        SAY(t, " Use at most %jd move%s.", LP_PLURAL(options->max_moves));
}

static void say_one_piece(task *t)
{
    say_mover(t);
    (is_tour(t) ? say_tour : say_route)(t);
    say_stops(t);
    say_markers(t);
    say_bystanders(t);
    say_guards(t);
    say_states(t);
}

leaper_status lp_describe_task(const leaper_answer *answer, char **words, leaper_error *error)
{
    task t = {.answer = answer,
              .job = answer->job,
              .board = answer->job->board,
              .is_black = lp_mover_side(answer->job) == LEAPER_BLACK};
    t.words.failed = !survey(&t);
    (t.job->given.command->moves_several ? say_arrangement : say_one_piece)(&t);
    say_board(&t);
    lp_set_release(&t.bystanders);
    *words = lp_buffer_take(&t.words);
    return lp_allocated(*words, error);
}
