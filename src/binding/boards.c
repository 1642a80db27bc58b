/* Making and reading a board. */
#include "base/limits.h"
#include "binding/operations.h"
#include "board/board.h"

leaper_status lb_describe_board(lb_call *call)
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
    return lb_describe_board(call);
}

void lb_warn_of_rounding(lb_call *call)
{
    lb_note(call, &(leaper_error){.message = "a terrain " LP_ROUNDED_TEXT});
}

/* ---- From arrays ---- */

/* Negative, infinite or NaN. */
static bool is_wall(double terrain)
{
    return !(terrain >= 0 && terrain < __builtin_inf());
}

/* Fills in `units`, of which `one` make a terrain of 1. A terrain past the limit stays past it, for
 * the library to refuse. Returns whether any was rounded. */
static bool convert(const double *terrains, size_t count, double one, int32_t *units)
{
    const double noise = 1e-7 * one; /* what binary fractions are off by */
    bool was_rounded = false;
    for (size_t i = 0; i < count; i++) {
        const double exact = is_wall(terrains[i]) ? one : terrains[i] * one;
        const double limited = exact < LP_MAX_COST + 1 ? exact : LP_MAX_COST + 1;
        units[i] = (int32_t)(limited + 0.5);
        was_rounded |= __builtin_fabs(limited - units[i]) > noise;
    }
    return was_rounded;
}

/* Returns the fewest places that will do. */
static int32_t read_terrains(lb_call *call, const double *terrains, size_t count, int32_t *units)
{
    for (int32_t places = 0; places <= LP_MAX_PLACES; places++)
        if (!convert(terrains, count, (double)lp_power_of_ten(places), units))
            return places;
    lb_warn_of_rounding(call);
    return LP_MAX_PLACES;
}

/* Returns whether any terrain is a negative number. */
static bool add_walls(const double *terrains, size_t count, uint8_t *kinds)
{
    bool has_negative = false;
    for (size_t i = 0; i < count; i++) {
        kinds[i] = is_wall(terrains[i]) ? LEAPER_WALL : kinds[i];
        has_negative |= terrains[i] < 0;
    }
    return has_negative;
}

static void add_labelled_kinds(const uint32_t *labels, size_t count, uint8_t *kinds)
{
    for (size_t i = 0; i < count; i++) {
        if (kinds[i] == LEAPER_EMPTY && labels[i] == lp_plain_label(LEAPER_WALL))
            kinds[i] = LEAPER_WALL;
        if (kinds[i] == LEAPER_EMPTY && labels[i] == lp_plain_label(LEAPER_GAP))
            kinds[i] = LEAPER_GAP;
    }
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
    const double *terrains = array_at(call, 5);
    const bool has_negative = terrains && add_walls(terrains, count, kinds);
    if (terrains) {
        arrays.places = read_terrains(call, terrains, count, units);
        arrays.terrains = units;
    }
    if (arrays.labels)
        add_labelled_kinds(arrays.labels, count, kinds);
    LP_TRY(leaper_board_from_arrays_with(rows, size.cols, &arrays, &board, error));
    board->file.has_negative = has_negative;
    call->made = board;
    call->made_kind = LB_BOARD;
    return lb_describe_board(call);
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
