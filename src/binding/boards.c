/* Making, reading and changing a board. */
#include "base/limits.h"
#include "binding/operations.h"
#include "board/board.h"

static leaper_status describe_board(lb_call *call)
{
    const leaper_board *board = call->made;
    const int64_t layers = leaper_board_layers(board);
    record r = lb_begin_json(&call->output);
    lp_record_open_list(&r, "shape");
    if (layers)
        lp_record_number(&r, NULL, layers);
    lp_record_number(&r, NULL, leaper_board_rows(board) / (layers ? layers : 1));
    lp_record_number(&r, NULL, leaper_board_cols(board));
    lp_record_close_list(&r);
    lp_record_end(&r);
    return LEAPER_OK;
}

leaper_status lb_load_board(lb_call *call, leaper_error *error)
{
    LP_TRY(lb_load(call, LB_BOARD, error));
    return describe_board(call);
}

static void warn_of_rounding(lb_call *call)
{
    lb_note(call, &(leaper_error){.message = "a terrain " LP_ROUNDED_TEXT});
}

/* ---- From arrays ---- */

static bool is_wall(double terrain)
{
    return (terrain < 0) | (terrain == __builtin_inf());
}

/* Fills in `units`, of which `one` make a terrain of 1, and makes walls among `kinds`. A terrain
 * past the limit stays past it, for the library to refuse. Returns whether any was rounded. */
static bool convert(const double *terrains, size_t count, double one, int32_t *units,
                    uint8_t *kinds)
{
    const double noise = 1e-7 * one; /* what binary fractions are off by */
    bool was_rounded = false;
    for (size_t i = 0; i < count; i++) {
        const double exact = (const double[]){terrains[i], 1}[is_wall(terrains[i])] * one;
        const double limited = exact < LP_MAX_COST + 1 ? exact : LP_MAX_COST + 1;
        units[i] = (int32_t)(limited + 0.5);
        was_rounded |= __builtin_fabs(limited - units[i]) > noise;
        kinds[i] = (const uint8_t[]){kinds[i], LEAPER_WALL}[is_wall(terrains[i])];
    }
    return was_rounded;
}

/* Uses the fewest places that will do. */
static leaper_status read_terrains(lb_call *call, size_t count, int32_t *units, uint8_t *kinds,
                                   int32_t *places, leaper_error *error)
{
    const double *terrains = (const void *)lb_text(call, 5);
    for (size_t i = 0; i < count; i++)
        if (__builtin_isnan(terrains[i]))
            return LP_REFUSE(error, LP_NOWHERE, "the terrain at index %zu is not a number", i);
    for (*places = 0; *places <= LP_MAX_PLACES; ++*places)
        if (!convert(terrains, count, (double)lp_power_of_ten(*places), units, kinds))
            return LEAPER_OK;
    *places = LP_MAX_PLACES;
    warn_of_rounding(call);
    return LEAPER_OK;
}

static const void *array_at(const lb_call *call, size_t index)
{
    return call->arguments[index].size ? lb_text(call, index) : NULL;
}

/* `kinds` and `units` are zeroed room for each square. */
static leaper_status build(lb_call *call, lp_size size, uint8_t *kinds, int32_t *units,
                           leaper_error *error)
{
    const int64_t rows = size.rows * (size.has_layers ? size.layers : 1);
    const size_t count = (size_t)(rows * size.cols);
    leaper_arrays arrays = {.kinds = kinds,
                            .labels = array_at(call, 3),
                            .sides = array_at(call, 4),
                            .layers = size.has_layers ? size.layers : 0};
    leaper_board *board = NULL;
    memcpy(kinds, lb_text(call, 2), call->arguments[2].size);
    if (array_at(call, 5)) {
        LP_TRY(read_terrains(call, count, units, kinds, &arrays.places, error));
        arrays.terrains = units;
    }
    LP_TRY(leaper_board_from_arrays_with(rows, size.cols, &arrays, &board, error));
    call->made = board;
    call->made_kind = LB_BOARD;
    return describe_board(call);
}

leaper_status lb_board_from_arrays(lb_call *call, leaper_error *error)
{
    static const size_t item_sizes[] = {1, sizeof(uint32_t), 1, sizeof(double)};
    lp_size size;
    if (!lp_parse_size(lp_span_of(lb_text(call, 1)), &size))
        return LP_REFUSE(error, LP_NOWHERE, "a board has two or three dimensions, such as 8x8");
    LP_TRY(lp_check_whole_size(size, LP_NOWHERE, error));
    const uint64_t count = (uint64_t)(size.rows * size.cols * (size.has_layers ? size.layers : 1));
    for (size_t i = 0; i < LP_COUNT(item_sizes); i++)
        if (array_at(call, 2 + i) && call->arguments[2 + i].size != count * item_sizes[i])
            return LP_REFUSE(error, LP_NOWHERE, "each array of a %s board must have %ju items",
                             lb_text(call, 1), (uintmax_t)count);
    uint8_t *kinds = lp_large_alloc(count, sizeof *kinds);
    int32_t *units = lp_large_alloc(count, sizeof *units);
    const leaper_status status =
        kinds && units ? build(call, size, kinds, units, error) : LP_NO_MEMORY(error);
    lp_large_free(kinds);
    lp_large_free(units);
    return status;
}

/* ---- Reading ---- */

typedef void item_reader(const leaper_board *board, leaper_square square, void *item);

static void read_kind(const leaper_board *board, leaper_square square, void *item)
{
    *(uint8_t *)item = (uint8_t)leaper_board_kind(board, square);
}

static void read_side(const leaper_board *board, leaper_square square, void *item)
{
    *(uint8_t *)item = (uint8_t)leaper_board_side(board, square);
}

static void read_promotion(const leaper_board *board, leaper_square square, void *item)
{
    *(uint8_t *)item = leaper_board_is_promoted(board, square);
}

static void read_label(const leaper_board *board, leaper_square square, void *item)
{
    *(uint32_t *)item = lp_board_label(board, lp_point_at(square));
}

static void read_terrain(const leaper_board *board, leaper_square square, void *item)
{
    const leaper_decimal terrain = leaper_board_exact_terrain(board, square);
    *(double *)item = (double)terrain.units / (double)lp_power_of_ten(terrain.places);
}

leaper_status lb_read_board(lb_call *call, leaper_error *error)
{
    static const struct array {
        const char *name;
        item_reader *read;
        char type;
        size_t size;
    } arrays[] = {{"kinds", read_kind, 'B', 1},
                  {"sides", read_side, 'B', 1},
                  {"promoted", read_promotion, 'B', 1},
                  {"labels", read_label, 'I', sizeof(uint32_t)},
                  {"terrain", read_terrain, 'd', sizeof(double)}};
    const leaper_board *board = call->objects[LB_BOARD];
    const struct array *array = arrays;
    while (array < arrays + LP_COUNT(arrays) - 1 && strcmp(array->name, lb_text(call, 1)) != 0)
        array++;
    if (lp_board_is_infinite(board))
        return LP_FAIL(error, LEAPER_UNSUPPORTED, "the infinite board does not fit in an array");
    char *item = lb_output_array(call, array->type, (uint64_t)board->rows * (uint64_t)board->cols,
                                 array->size);
    LP_TRY(lp_allocated(item, error));
    for (leaper_square at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++, item += array->size)
            array->read(board, at, item);
    return LEAPER_OK;
}

leaper_status lb_read_label(lb_call *call, leaper_error *error)
{
    char label[LEAPER_LABEL_SIZE];
    leaper_square square;
    LP_TRY(leaper_square_parse(call->objects[LB_BOARD], lb_text(call, 1), 0,
                               &(leaper_notation){LEAPER_ROW_COL}, &square, error));
    leaper_board_label(call->objects[LB_BOARD], square, label);
    lp_put_text(&call->output, label);
    return LEAPER_OK;
}

/* ---- Changing ---- */

typedef leaper_status square_editor(leaper_board *board, leaper_square square, const void *value,
                                    leaper_error *error);

static leaper_status edit_each(lb_call *call, square_editor *edit, const void *value,
                               leaper_error *error)
{
    leaper_board *board = call->objects[LB_BOARD];
    leaper_set squares = {0};
    leaper_status status =
        leaper_set_parse(board, lb_text(call, 1), &(leaper_naming){0}, &squares, NULL, error);
    for (lp_set_cursor at = {.set = &squares}; status == LEAPER_OK && lp_set_next(&at);)
        status = edit(board, at.square, value, error);
    lp_set_release(&squares);
    return status;
}

/* The plain label of a kind gives that kind, and any other a piece. */
static leaper_status put_label(leaper_board *board, leaper_square square, const void *label,
                               leaper_error *error)
{
    for (leaper_kind kind = LEAPER_EMPTY; kind < LEAPER_PIECE; kind++)
        if (*(const uint8_t *)label == lp_plain_label(kind))
            return leaper_board_set(board, square, kind, error);
    LP_TRY(leaper_board_set(board, square, LEAPER_PIECE, error));
    return leaper_board_set_label(board, square, label, error);
}

leaper_status lb_put_label(lb_call *call, leaper_error *error)
{
    LP_TRY(lp_read_label(lb_text(call, 2), &(uint32_t){0}, error)); /* before any square changes */
    return edit_each(call, put_label, lb_text(call, 2), error);
}

static leaper_status put_terrain(leaper_board *board, leaper_square square, const void *terrain,
                                 leaper_error *error)
{
    return leaper_board_set_exact_terrain(board, square, *(const leaper_decimal *)terrain, error);
}

leaper_status lb_put_terrain(lb_call *call, leaper_error *error)
{
    leaper_decimal terrain;
    bool was_rounded = false;
    if (!lp_parse_decimal(lp_span_of(lb_text(call, 2)), &terrain, &was_rounded))
        return LP_REFUSE(error, LP_NOWHERE, "a terrain is a finite number, not '%.60s'",
                         lb_text(call, 2));
    if (was_rounded)
        warn_of_rounding(call);
    return edit_each(call, put_terrain, &terrain, error);
}
