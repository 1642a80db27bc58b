/* The tile engine: its planes from one query to the next, and the choice of gait for each level. */
#include "engine/engine.h"
#include "engine/tiles/frontier.h"

/* The kernel takes over at this width, and gives up below this many squares in three patches. */
enum { WIDTH_FOR_KERNEL = 8, THINNEST_PATCHES = 4 };

typedef struct tiles {
    lp_engine engine;
    lp_wave wave;
    lp_engine_choice choice;
    lp_kernel *kernel;
    bool walks;
    lp_walk_limits limits; /* the width is raised when the kernel was tried and did not pay */

    lp_point changed[2]; /* the last start and target, where the planes differ from the board */
    lp_spots entries;    /* the squares from which a leap ends on the target */
    lp_nodes nodes;
} tiles;

static void put_square(lp_wave *wave, lp_point point, leaper_kind kind)
{
    if (point.row < 0)
        return;
    const lp_spot spot = lp_spot_of(&wave->strips, point);
    lp_plane_put(wave->landable, spot, kind == LEAPER_EMPTY);
    lp_plane_put(wave->passable, spot, !lp_is_occupied(kind));
}

static void show_view(tiles *t)
{
    const lp_view *view = t->engine.view;
    for (size_t i = 0; i < LP_COUNT(t->changed); i++)
        if (t->changed[i].row >= 0)
            put_square(&t->wave, t->changed[i], lp_board_kind(view->board, t->changed[i]));
    put_square(&t->wave, view->start, LEAPER_EMPTY);
    put_square(&t->wave, view->target, view->captures ? LEAPER_PIECE : LEAPER_EMPTY);
    t->changed[0] = view->start;
    t->changed[1] = view->target;
}

/* Costs what the last search explored, not the board. */
static void forget_search(lp_wave *wave)
{
    for (size_t i = 0; i < wave->used.used_count; i++) {
        const size_t word = wave->used.used[i];
        wave->live[word] |= wave->used.words[word];
        for (uint64_t bits = wave->used.words[word]; bits;) {
            const size_t tile = word * 64 + lp_take_bit(&bits);
            memset(wave->reached + tile * LP_TILE_SIDE, 0, sizeof(lp_tile));
            for (size_t k = 0; k < wave->slices; k++)
                wave->arrivals[tile * wave->slices + k] = (lp_tile){{0}};
        }
    }
    lp_bitset_clear(&wave->used);
}

static bool prepare_arrivals(lp_wave *wave, bool traces)
{
    size_t slices = 1;
    while (wave->plan.leaps.count > (size_t)1 << slices)
        slices++;
    if (traces && !wave->arrivals)
        wave->arrivals = lp_large_alloc(lp_tile_count(&wave->strips) * slices, sizeof(lp_tile));
    wave->slices = traces ? slices : 0;
    return !traces || wave->arrivals;
}

static bool find_entries(tiles *t)
{
    const lp_view *view = t->engine.view;
    lp_point from;
    t->entries.count = 0;
    for (size_t i = 0; i < view->piece->leaps.count && view->target.row >= 0; i++)
        if (lp_view_entry(view, &view->piece->leaps.items[i], &from) &&
            !LP_PUSH(&t->entries, lp_spot_of(&t->wave.strips, from)))
            return false;
    t->limits.first_watched = INT64_MAX;
    t->limits.last_watched = 0;
    for (size_t i = 0; i < t->entries.count; i++) {
        t->limits.first_watched = lp_min(t->limits.first_watched, (int64_t)t->entries.items[i]);
        t->limits.last_watched = lp_max(t->limits.last_watched, (int64_t)t->entries.items[i]);
    }
    if (view->target.row >= 0 && t->entries.count == 0)
        t->engine.width = 0;
    return true;
}

static leaper_status start(lp_engine *engine, bool traces, leaper_error *error)
{
    tiles *t = (tiles *)engine;
    lp_wave *wave = &t->wave;
    const lp_spot first = lp_spot_of(&wave->strips, engine->view->start);
    forget_search(wave);
    show_view(t);
    wave->spots.count = 0;
    if ((wave->plan.facing != engine->view->facing &&
         !lp_plan_make(&wave->plan, engine->view, &wave->strips)) ||
        !prepare_arrivals(wave, traces) || !find_entries(t) || !LP_PUSH(&wave->spots, first))
        return LP_NO_MEMORY(error);
    lp_plane_put(wave->reached, first, true);
    (void)lp_bitset_add(&wave->used, first / LP_TILE_SQUARES);
    t->walks = true;
    t->limits.width = t->choice == LP_AUTO   ? WIDTH_FOR_KERNEL
                      : t->choice == LP_WALK ? UINT64_MAX
                                             : 0;
    return LEAPER_OK;
}

static bool run_kernel(tiles *t)
{
    lp_wave *wave = &t->wave;
    uint64_t *width = &t->engine.width;
    t->engine.level++;
    wave->is_bounded = t->engine.horizon != INT64_MAX;
    wave->has_skipped = false;
    if (wave->is_bounded)
        wave->bounds =
            lp_bounds_of_blocks(t->engine.view, t->engine.horizon - t->engine.level, LP_TILE_SIDE);
    if ((t->walks && !lp_patches_from_spots(wave)) || !t->kernel(wave, width))
        return false;
    t->engine.has_skipped |= wave->has_skipped;
    t->walks = t->choice == LP_AUTO && *width * 3 < wave->patches.tiles.count * THINNEST_PATCHES;
    if (!t->walks)
        return true;
    t->limits.width = 2 * *width + WIDTH_FOR_KERNEL;
    return lp_spots_from_patches(wave, *width);
}

static leaper_status advance(lp_engine *engine, int64_t furthest, leaper_error *error)
{
    tiles *t = (tiles *)engine;
    lp_wave *wave = &t->wave;
    for (size_t i = 0; i < t->entries.count; i++)
        if (lp_plane_has(wave->reached, t->entries.items[i])) {
            engine->found = true;
            engine->last = lp_node_at(lp_spot_point(&wave->strips, t->entries.items[i]), 0);
            return LEAPER_OK;
        }
    if (!t->walks || engine->width >= t->limits.width)
        return lp_allocated(run_kernel(t), error);
    t->limits.levels = furthest - engine->level;
    const int64_t levels = lp_walk(wave, &t->limits);
    engine->level += levels;
    engine->width = wave->spots.count;
    return lp_allocated(levels > 0, error);
}

static const lp_node *frontier(lp_engine *engine)
{
    tiles *t = (tiles *)engine;
    const bool listed = t->walks ? lp_nodes_from_spots(&t->wave, &t->nodes)
                                 : lp_nodes_from_patches(&t->wave, engine->width, &t->nodes);
    return listed ? t->nodes.items : NULL;
}

static lp_node parent(const lp_engine *engine, lp_node node)
{
    const lp_wave *wave = &((const tiles *)engine)->wave;
    const lp_point point = lp_point_of(node);
    const lp_spot spot = lp_spot_of(&wave->strips, point);
    const lp_tile *slices = wave->arrivals + spot / LP_TILE_SQUARES * wave->slices;
    size_t leap = 0;
    for (size_t k = 0; k < wave->slices; k++)
        leap |= (size_t)lp_plane_has(slices[k].rows, spot % LP_TILE_SQUARES) << k;
    const leaper_offset offset = wave->plan.leaps.items[leap].offset;
    return lp_node_at((lp_point){point.row - offset.row, point.col - offset.col}, 0);
}

static void release(lp_engine *engine)
{
    tiles *t = (tiles *)engine;
    lp_wave *wave = &t->wave;
    if (wave->landable != wave->passable)
        lp_large_free(wave->landable);
    lp_large_free(wave->passable);
    lp_large_free(wave->reached);
    lp_large_free(wave->arrivals);
    lp_plan_release(&wave->plan);
    lp_bitset_release(&wave->used);
    lp_bitset_release(&wave->awake);
    lp_free(wave->live);
    lp_free(wave->patches.tiles.items);
    lp_free(wave->patches.squares.items);
    lp_free(wave->spots.items);
    lp_free(t->entries.items);
    lp_free(t->nodes.items);
    lp_free(t);
}

static bool make_planes(lp_wave *wave, const leaper_board *board)
{
    const size_t count = lp_tile_count(&wave->strips);
    wave->reached = lp_large_alloc(count, sizeof(lp_tile));
    wave->passable = lp_plane_of_board(board, &wave->strips, false);
    wave->landable =
        board->usual[LEAPER_GAP] ? lp_plane_of_board(board, &wave->strips, true) : wave->passable;
    wave->live = lp_alloc(count / 64 + 2, sizeof *wave->live);
    if (!wave->reached || !wave->passable || !wave->landable || !wave->live ||
        !lp_bitset_prepare(&wave->awake, count) || !lp_bitset_prepare(&wave->used, count))
        return false;
    for (lp_point point = {0, 0}; point.col < board->cols; point.col += LP_TILE_SIDE)
        for (point.row = 0; point.row < board->rows; point.row += LP_TILE_SIDE) {
            const size_t tile = lp_spot_of(&wave->strips, point) / LP_TILE_SQUARES;
            wave->live[tile / 64] |= UINT64_C(1) << tile % 64;
        }
    return true;
}

lp_engine *lp_tile_engine(const lp_view *view, lp_progress *progress, lp_engine_choice choice)
{
    static const lp_engine_ops ops = {start, advance, frontier, parent, release};
    tiles *t = lp_alloc(1, sizeof *t);
    if (!t)
        return NULL;
    t->engine = (lp_engine){.ops = &ops, .view = view, .progress = progress};
    t->choice = choice;
    t->kernel = lp_kernel_portable;
#ifdef LP_WITH_AVX2
    if (choice != LP_PORTABLE && lp_has_avx2())
        t->kernel = lp_kernel_avx2;
#endif
    t->changed[0] = t->changed[1] = LP_NO_POINT;
    t->wave.strips = lp_strips_for(view);
    if (make_planes(&t->wave, view->board))
        return &t->engine;
    release(&t->engine);
    return NULL;
}
