/* A board's terrains, which all count in one unit. */
#include "base/limits.h"
#include "board/board.h"

leaper_status lp_check_cost(leaper_decimal cost, int32_t places, const char *what, lp_place place,
                            leaper_error *error)
{
    if (cost.places < 0 || cost.places > LP_MAX_PLACES)
        return LP_REFUSE(error, place, "%s has from 0 to %d decimal places", what, LP_MAX_PLACES);
    places = cost.places > places ? cost.places : places;
    if (cost.units >= 0 && lp_in_units(cost, places) <= LP_MAX_COST)
        return LEAPER_OK;
    if (cost.units < 0 || places == 0)
        return LP_FAIL_AT(error, cost.units < 0 ? LEAPER_BAD_INPUT : LEAPER_OVER_LIMIT, place,
                          "%s is from 0 to " LP_MAX_COST_TEXT, what);
    return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                      "where any has %jd decimal place%s, the limit for %s is %s",
                      LP_PLURAL(places), what, lp_spell_decimal(LP_MAX_COST, places).text);
}

static bool put_units(leaper_board *board, lp_attribute *terrains, lp_point point, int64_t units,
                      int32_t places)
{
    return lp_attribute_put(terrains, board->cols, point.row, point.col,
                            units == lp_power_of_ten(places) ? 0 : (uint32_t)units + 1);
}

static leaper_status copy_in_units(leaper_board *board, lp_attribute *finer, int32_t places,
                                   lp_place place, leaper_error *error)
{
    for (lp_point at = {0, 0}; (size_t)at.row < board->terrains.rows.count; at.row++)
        for (at.col = 0; lp_attribute_row(&board->terrains, at.row) && at.col < board->cols;
             at.col++) {
            const leaper_decimal terrain = {lp_board_terrain(board, at), board->terrain_places};
            LP_TRY(lp_check_cost(terrain, places, "a terrain", place, error));
            LP_TRY(lp_allocated(put_units(board, finer, at, lp_in_units(terrain, places), places),
                                error));
        }
    return LEAPER_OK;
}

/* A failure leaves the board as it was. */
static leaper_status refine(leaper_board *board, int32_t places, lp_place place,
                            leaper_error *error)
{
    lp_attribute finer = {0};
    const leaper_status status = copy_in_units(board, &finer, places, place, error);
    lp_attribute_release(status == LEAPER_OK ? &board->terrains : &finer);
    LP_TRY(status);
    board->terrains = finer;
    board->terrain_places = places;
    return LEAPER_OK;
}

leaper_status lp_board_put_terrain(leaper_board *board, lp_point point, leaper_decimal terrain,
                                   lp_place place, leaper_error *error)
{
    LP_TRY(lp_check_cost(terrain, board->terrain_places, "a terrain", place, error));
    terrain = lp_reduced(terrain);
    if (terrain.places > board->terrain_places)
        LP_TRY(refine(board, terrain.places, place, error));
    const int32_t places = board->terrain_places;
    return lp_allocated(
        put_units(board, &board->terrains, point, lp_in_units(terrain, places), places), error);
}

/* Checks the terrains, and gives the board the unit and the width that they need. */
static leaper_status survey(leaper_board *board, const int32_t *terrains, int32_t places,
                            leaper_error *error)
{
    const size_t count = (size_t)board->rows * (size_t)board->cols;
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (size_t i = 0; i < count; i++) {
        least = terrains[i] < least ? terrains[i] : least;
        most = terrains[i] > most ? terrains[i] : most;
    }
    LP_TRY(lp_check_cost((leaper_decimal){least, places}, 0, "a terrain", LP_NOWHERE, error));
    LP_TRY(lp_check_cost((leaper_decimal){most, places}, 0, "a terrain", LP_NOWHERE, error));
    for (size_t i = 0; i < count && board->terrain_places < places; i++)
        board->terrain_places = (int32_t)lp_max(
            board->terrain_places, lp_reduced((leaper_decimal){terrains[i], places}).places);
    board->terrains.is_wide = most / lp_power_of_ten(places - board->terrain_places) >= UINT8_MAX;
    return LEAPER_OK;
}

leaper_status lp_board_put_terrains(leaper_board *board, const int32_t *terrains, int32_t places,
                                    leaper_error *error)
{
    LP_TRY(survey(board, terrains, places, error));
    const uint32_t one = (uint32_t)lp_power_of_ten(places);
    const uint32_t unit = (uint32_t)lp_power_of_ten(places - board->terrain_places);
    const int32_t cols = board->cols;
    const bool is_wide = board->terrains.is_wide;
    board->has_terrain = true;
    for (int32_t row = 0; row < board->rows; row++, terrains += cols) {
        void *stored = lp_attribute_make_row(&board->terrains, cols, row);
        LP_TRY(lp_allocated(stored, error));
        for (int32_t col = 0; col < cols; col++) {
            const uint32_t terrain = (uint32_t)terrains[col];
            lp_attribute_store(stored, is_wide, col, (terrain / unit + 1) * (terrain != one));
        }
    }
    return LEAPER_OK;
}

leaper_decimal leaper_board_exact_terrain(const leaper_board *board, leaper_square square)
{
    if (!lp_board_has(board, square))
        return (leaper_decimal){1, 0};
    return (leaper_decimal){lp_board_terrain(board, lp_point_at(square)), board->terrain_places};
}

int64_t leaper_board_terrain(const leaper_board *board, leaper_square square)
{
    return lp_rounded(leaper_board_exact_terrain(board, square));
}

bool lp_board_has_free_terrain(const leaper_board *board)
{
    for (lp_point at = {0, 0}; (size_t)at.row < board->terrains.rows.count; at.row++) {
        const void *row = lp_attribute_row(&board->terrains, at.row);
        if (row && !board->terrains.is_wide && memchr(row, 0 + 1, (size_t)board->cols))
            return true;
        for (at.col = 0; row && board->terrains.is_wide && at.col < board->cols; at.col++)
            if (lp_board_terrain(board, at) == 0)
                return true;
    }
    return false;
}
