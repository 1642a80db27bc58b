/* The distance of every square. */
#include "render/pictures.h"
#include "render/record.h"
#include "request/command.h"

typedef struct result {
    leaper_map *map;
    bool has_grid;
} result;

/* Some rows, as lists of a JSON record, or else as lines. `distances` has room for one. */
static void put_rows(const canvas *on, const leaper_map *map, int64_t first, int64_t end,
                     record *json, int64_t *distances)
{
    const size_t cols = (size_t)leaper_map_cols(map);
    const bool is_csv = on->style->format == AS_CSV;
    const size_t widest = lp_cost_width(leaper_map_farthest(map), on->places);
    for (int64_t row = first; row < end && !on->out->failure && leaper_map_row(map, row, distances);
         row++) {
        if (json) {
            lp_record_open_list(json, NULL);
            lp_record_costs(json, distances, cols, on->places);
            lp_record_close_list(json);
        } else {
            lp_put_costs(on->out, distances, cols, on->places, is_csv ? 0 : widest + (widest < 2),
                         is_csv ? ',' : ' ');
            lp_put_char(on->out, '\n');
        }
        lp_sink_report(on->out, (uint64_t)row, (uint64_t)leaper_map_rows(map));
    }
}

/* Each layer is a list of its own in JSON, and follows a blank line in text. */
static leaper_status put_grid(const canvas *on, const leaper_map *map, record *json,
                              leaper_error *error)
{
    const int64_t layers = leaper_board_layers(on->style->board);
    const int64_t rows = leaper_map_rows(map) / (layers ? layers : 1);
    int64_t *distances = lp_alloc((uint64_t)leaper_map_cols(map), sizeof *distances);
    LP_TRY(lp_allocated(distances, error));
    for (int64_t first = 0; first < leaper_map_rows(map); first += rows) {
        if (json && layers)
            lp_record_open_list(json, NULL);
        if (first && on->style->format == AS_TEXT)
            lp_put_char(on->out, '\n');
        put_rows(on, map, first, first + rows, json, distances);
        if (json && layers)
            lp_record_close_list(json);
    }
    lp_free(distances);
    return LEAPER_OK;
}

static void record_levels(record *r, const leaper_map *map)
{
    lp_record_open_list(r, "levels");
    for (int64_t moves = 0; moves <= leaper_map_farthest(map) && leaper_map_reached(map); moves++)
        lp_record_number(r, NULL, leaper_map_level(map, moves));
    lp_record_close_list(r);
}

static leaper_status put_summary(const canvas *on, const leaper_map *map, bool with_grid,
                                 leaper_error *error)
{
    record r = lp_record_begin(on->style, on->out);
    if (on->style->format == AS_JSON)
        lp_record_size(&r, leaper_board_layers(on->style->board), leaper_map_rows(map),
                       leaper_map_cols(map));
    if (leaper_board_rows(on->style->board) == 0)
        lp_record_square(&r, "corner", leaper_map_corner(map));
    lp_record_number(&r, "reached", leaper_map_reached(map));
    lp_record_cost(&r, "farthest", leaper_map_farthest(map), on->places);
    if (!on->has_costs)
        record_levels(&r, map);
    if (on->style->format == AS_JSON && lp_record_wants(&r, "unreached"))
        lp_record_number(&r, "unreached", leaper_map_unreached(map, on->style->board));
    if (with_grid && lp_record_wants(&r, "distances")) {
        lp_record_open_list(&r, "distances");
        LP_TRY(put_grid(on, map, &r, error));
        lp_record_close_list(&r);
    }
    lp_record_end(&r);
    return LEAPER_OK;
}

static void put_summary_table(const canvas *on, const leaper_map *map)
{
    if (on->has_costs) {
        lp_put_format(on->out, "reached,farthest\n%jd,%s\n", (intmax_t)leaper_map_reached(map),
                      lp_spell_decimal(leaper_map_farthest(map), on->places).text);
        return;
    }
    lp_put_text(on->out, "moves,squares\n");
    for (int64_t moves = 0; moves <= leaper_map_farthest(map); moves++) {
        lp_put_numbers(on->out, (int64_t[]){moves, leaper_map_level(map, moves)}, 2, 0, ',');
        lp_put_char(on->out, '\n');
    }
}

static leaper_status write_answer(leaper_answer *answer, const canvas *on, leaper_error *error)
{
    const leaper_map *map = ((const result *)answer->result)->map;
    const format f = on->style->format;
    const bool with_grid =
        !answer->form.summary && !(f == AS_JSON && on->out->output && on->out->output->omits_grid);
    if (lp_use_of(&answer->form, f, false).picture)
        LP_TRY(lp_draw_map(on, answer->job->from, answer->job->to, map, error));
    else if (with_grid && f != AS_JSON)
        LP_TRY(put_grid(on, map, NULL, error));
    else if (f == AS_CSV)
        put_summary_table(on, map);
    return f == AS_TEXT || f == AS_JSON ? put_summary(on, map, with_grid && f == AS_JSON, error)
                                        : LEAPER_OK;
}

static void release(void *known)
{
    leaper_map_free(((result *)known)->map);
}

static leaper_status work_out(leaper_answer *answer, lp_answer_use use, leaper_error *error)
{
    const lp_job *job = answer->job;
    const bool needs_grid = !answer->form.summary || use.picture;
    const bool needs_next = job->to && !answer->form.has_format;
    const uint32_t flags = !needs_grid ? LEAPER_MAP_SUMMARY : needs_next ? LEAPER_MAP_NEXT : 0;
    result *known = answer->result;
    leaper_search *search = NULL;
    if (known->map && known->has_grid >= needs_grid)
        return LEAPER_OK;
    LP_TRY(lp_shared_search_get(answer->shared, &search, error));
    release(known);
    known->has_grid = needs_grid;
    return job->from ? leaper_search_map_from(search, job->from, flags, &known->map, error)
                     : leaper_search_map_to(search, job->to, flags, &known->map, error);
}

static leaper_status check(const lp_raw_settings *given, const lp_answer_options *form,
                           leaper_error *error)
{
    const char *const *has = given->last;
    (void)form;
    if (!has[OPT_FROM] == !has[OPT_TO])
        return LP_MISUSE(error, "map needs --from or --to, and not both");
    if (has[OPT_FROM] && has[OPT_GOAL])
        return LP_MISUSE(error, "map takes no --goal without --to; see 'leaper map --help'");
    return LEAPER_OK;
}

static leaper_status load(lp_job *job, leaper_error *error)
{
    LP_TRY(lp_load_all(job, error));
    return lp_load_initial(job, error);
}

const leaper_map *leaper_answer_map(const leaper_answer *answer)
{
    return answer->job->given.command == &lp_map_command ? ((const result *)answer->result)->map
                                                         : NULL;
}

const lp_command lp_map_command = {
    {"map", "map (--from SET | --to SET) [OPTION]...",
     "Print the distance of every square from a start, or to a target",
     "leaper map --rule camel --from d4 --draw", "text|json|csv|svg|png"},
    .takes = {TAKES_ALWAYS, TAKES_SEARCH, TAKES_STATES, TAKES_LIMITS, TAKES_GUARDS, TAKES_DRAWING,
              TAKES(FROM), TAKES(TO), TAKES(GOAL), TAKES(INITIAL), TAKES(SUMMARY), TAKES(TITLE)},
    .check = check,
    .load = load,
    .never_crops = true,
    .result_size = sizeof(result),
    .work_out = work_out,
    .write = write_answer,
    .release = release};
