#include "piece/piece.h"

#include "base/unicode.h"
#include "piece/leaps.h"
#include "piece/traits.h"

enum { DEFAULT_ROWS = 10, DEFAULT_COLS = 9 };

leaper_status lp_piece_set_text(char **field, lp_span text, leaper_error *error)
{
    lp_free(*field);
    *field = lp_copy_printable(text);
    return lp_allocated(*field, error);
}

void *lp_piece_keep(leaper_piece *piece, void *block)
{
    if (!block || LP_PUSH(&piece->kept, block))
        return block;
    lp_free(block);
    return NULL;
}

leaper_status lp_piece_new(lp_span name, leaper_piece **piece, leaper_error *error)
{
    *piece = lp_alloc(1, sizeof **piece);
    if (!*piece)
        return LP_NO_MEMORY(error);
    **piece = (leaper_piece){.rows = DEFAULT_ROWS,
                             .cols = DEFAULT_COLS,
                             .goal = LEAPER_REACH,
                             .space = {.named = 1, .tallies = 1}};
    return lp_piece_set_text(&(*piece)->name, name, error);
}

leaper_status lp_piece_finish(leaper_piece **piece, leaper_status status, leaper_error *error)
{
    if (status == LEAPER_OK)
        status = lp_allocated(lp_unfold_leaps(*piece), error);
    if (status == LEAPER_OK) {
        lp_work_out_traits(*piece);
    } else {
        leaper_piece_free(*piece);
        *piece = NULL;
    }
    return status;
}

static void free_zone(lp_zone *zone)
{
    lp_free(zone->rectangles.items);
    lp_free(zone->name);
    lp_free(zone);
}

void leaper_piece_free(leaper_piece *piece)
{
    if (!piece)
        return;
    if (piece->plugin)
        piece->close_plugin(piece->plugin);
    for (size_t i = 0; i < piece->zones.count; i++)
        free_zone(piece->zones.items[i]);
    for (size_t i = 0; i < piece->moves.count; i++)
        lp_free(piece->moves.items[i].rule.first);
    for (size_t i = 0; i < piece->kept.count; i++)
        lp_free(piece->kept.items[i]);
    lp_free(piece->kept.items);
    lp_free(piece->label_words.items);
    lp_free(piece->param_names.items);
    lp_free(piece->param_values.items);
    lp_warnings_release(&piece->warnings);
    lp_state_space_release(&piece->space);
    lp_hash_map_release(&piece->move_index);
    lp_free(piece->zones.items);
    lp_free(piece->moves.items);
    lp_free(piece->leaps.items);
    lp_free(piece->leap_blocking.items);
    lp_free(piece->name);
    lp_free(piece->description);
    lp_free(piece);
}

const leaper_warnings *leaper_piece_warnings(const leaper_piece *piece)
{
    return &piece->warnings;
}

const char *leaper_piece_name(const leaper_piece *piece)
{
    return piece->name;
}

const char *leaper_piece_description(const leaper_piece *piece)
{
    return piece->description ? piece->description : "";
}

int64_t leaper_piece_rows(const leaper_piece *piece)
{
    return piece->rows;
}

int64_t leaper_piece_cols(const leaper_piece *piece)
{
    return piece->cols;
}

int64_t leaper_piece_layers(const leaper_piece *piece)
{
    return piece->layers;
}

leaper_hex leaper_piece_hex(const leaper_piece *piece)
{
    return piece->hex;
}

leaper_goal leaper_piece_goal(const leaper_piece *piece)
{
    return piece->goal;
}

bool leaper_piece_has_table(const leaper_piece *piece)
{
    return !piece->has_callback;
}

bool leaper_piece_runs_in_parallel(const leaper_piece *piece)
{
    return !piece->takes_turns;
}

size_t leaper_piece_move_count(const leaper_piece *piece)
{
    return piece->moves.count;
}

const leaper_move *leaper_piece_move(const leaper_piece *piece, size_t index)
{
    return index < piece->moves.count ? &piece->moves.items[index].rule : NULL;
}

const char *leaper_piece_zone_name(const leaper_piece *piece, size_t zone)
{
    return zone < piece->zones.count ? piece->zones.items[zone]->name : NULL;
}

static bool is_inside(lp_rectangle r, leaper_square square)
{
    return square.row >= r.top && square.row <= r.bottom && square.col >= r.left &&
           square.col <= r.right;
}

bool leaper_piece_zone_has(const leaper_piece *piece, size_t zone, leaper_square square)
{
    if (zone >= piece->zones.count)
        return false;
    const lp_zone *named = piece->zones.items[zone];
    for (size_t i = 0; i < named->rectangles.count; i++)
        if (is_inside(named->rectangles.items[i], square))
            return true;
    return named->ranks[0] && is_inside(lp_rank_squares(named, piece->rows, piece->cols), square);
}
