#include <stdlib.h>

#include "cli/commands.h"
#include "cli/progress_line.h"
#include "render/pictures.h"
#include "render/record.h"

/* As the list "distances" of a JSON record, or else as lines. */
static outcome put_grid(context *c, const leaper_map *map, record *json)
{
    const size_t cols = (size_t)leaper_map_cols(map);
    const bool is_csv = c->options.style.format == AS_CSV;
    const size_t widest = lp_decimal_width(leaper_map_farthest(map));
    int64_t *distances = calloc(cols, sizeof *distances);
    if (!distances)
        return FAIL_FOR_MEMORY();
    for (int64_t row = 0; !c->out.failure && leaper_map_row(map, row, distances); row++) {
        if (json) {
            lp_record_open_list(json, NULL);
            lp_record_numbers(json, distances, cols);
            lp_record_close_list(json);
        } else {
            lp_put_numbers(&c->out, distances, cols, is_csv ? 0 : widest + (widest < 2),
                           is_csv ? ',' : ' ');
            lp_put_char(&c->out, '\n');
        }
        if (!c->out.is_terminal)
            progress_show("writing", (uint64_t)row, (uint64_t)leaper_map_rows(map));
    }
    free(distances);
    return ANSWERED;
}

static void record_levels(record *r, const leaper_map *map)
{
    lp_record_open_list(r, "levels");
    for (int64_t moves = 0; moves <= leaper_map_farthest(map) && leaper_map_reached(map); moves++)
        lp_record_number(r, NULL, leaper_map_level(map, moves));
    lp_record_close_list(r);
}

static outcome put_summary(context *c, const leaper_map *map, bool with_grid)
{
    record r = lp_record_begin(&c->options.style, &c->out);
    if (c->options.style.format == AS_JSON) {
        lp_record_number(&r, "rows", leaper_map_rows(map));
        lp_record_number(&r, "cols", leaper_map_cols(map));
    }
    if (leaper_board_rows(c->board) == 0)
        lp_record_square(&r, "corner", leaper_map_corner(map));
    lp_record_number(&r, "reached", leaper_map_reached(map));
    lp_record_number(&r, "farthest", leaper_map_farthest(map));
    if (!leaper_search_has_costs(c->search))
        record_levels(&r, map);
    if (with_grid) {
        lp_record_open_list(&r, "distances");
        REQUIRE(put_grid(c, map, &r));
        lp_record_close_list(&r);
    }
    lp_record_end(&r);
    return ANSWERED;
}

static void put_level_table(sink *out, const leaper_map *map)
{
    lp_put_text(out, "moves,squares\n");
    for (int64_t moves = 0; moves <= leaper_map_farthest(map); moves++) {
        lp_put_numbers(out, (int64_t[]){moves, leaper_map_level(map, moves)}, 2, 0, ',');
        lp_put_char(out, '\n');
    }
}

static outcome put_map(context *c, const leaper_map *map, bool with_grid)
{
    const format f = c->options.style.format;
    const canvas on = canvas_of(c, &c->out);
    leaper_error error;
    if (c->options.draw || lp_is_picture(f))
        REQUIRE(checked(lp_draw_map(&on, c->from, c->to, map, &error), &error));
    else if (with_grid && f != AS_JSON)
        REQUIRE(put_grid(c, map, NULL));
    else if (f == AS_CSV && leaper_search_has_costs(c->search))
        lp_put_format(&c->out, "reached,farthest\n%jd,%jd\n", (intmax_t)leaper_map_reached(map),
                      (intmax_t)leaper_map_farthest(map));
    else if (f == AS_CSV)
        put_level_table(&c->out, map);
    return f == AS_TEXT || f == AS_JSON ? put_summary(c, map, with_grid && f == AS_JSON) : ANSWERED;
}

outcome run_map(context *c)
{
    const uint32_t flags = option_value(&c->options, OPT_SUMMARY) ? LEAPER_MAP_SUMMARY : 0;
    leaper_map *map = NULL;
    leaper_error error;
    REQUIRE(load_search(c));
    REQUIRE(checked(c->from ? leaper_search_map_from(c->search, c->from, flags, &map, &error)
                            : leaper_search_map_to(c->search, c->to, flags, &map, &error),
                    &error));
    const outcome result = put_map(c, map, flags == 0);
    leaper_map_free(map);
    return result;
}
