/* The tile engine: breadth-first search on planes, and the choice of a sparse or a dense frontier
 * for each level. */
#include "engine/tiles/state.h"

/* The kernel takes over at this width, and gives up below this many squares in three tiles. */
enum { WIDTH_FOR_KERNEL = 8, THINNEST_TILES = 4 };

/* A line that zigzags through the rows has no loop in the kernel, so its steps cannot be counted.
 */
bool lp_tiles_accept(const lp_program *program)
{
    return !program->piece->has_callback && !program->needs_origins &&
           !(program->has_limited_lines && lp_is_staggered(program->field->strips.hex));
}

bool lp_has_avx2(void)
{
    return lp_avx2_kernel();
}

/* ---- Changing mode ---- */

static bool make_dense(lp_tiles *t)
{
    t->active.count = 0;
    for (size_t i = 0; i < t->nodes.count; i++) {
        lp_state_planes *planes = t->by_state.items[lp_node_state(t->nodes.items[i])];
        if ((planes->newest.tiles.count == 0 && !LP_PUSH(&t->active, planes)) ||
            !lp_tile_list_add(&planes->newest, lp_node_spot(t->nodes.items[i])))
            return false;
    }
    t->is_dense = true;
    return true;
}

static void drop_frontier_tiles(lp_tiles *t)
{
    for (size_t i = 0; i < t->active.count; i++)
        t->active.items[i]->newest.tiles.count = 0;
    t->is_dense = false;
}

static bool make_sparse(lp_tiles *t)
{
    if (!LP_RESERVE(&t->nodes, t->width))
        return false;
    lp_node *out = t->nodes.items;
    for (size_t i = 0; i < t->active.count; i++) {
        const lp_state_planes *planes = t->active.items[i];
        for (size_t k = 0; k < planes->newest.tiles.count; k++)
            out = lp_list_tile(
                &planes->newest.squares.items[k],
                lp_node_of(planes->state, (lp_spot)planes->newest.tiles.items[k] * LP_TILE_SQUARES),
                out);
    }
    t->nodes.count = (size_t)t->width;
    drop_frontier_tiles(t);
    return true;
}

static uint64_t count_frontier_tiles(const lp_tiles *t)
{
    uint64_t count = 0;
    for (size_t i = 0; i < t->active.count; i++)
        count += t->active.items[i]->newest.tiles.count;
    return count;
}

/* It is where limited lines are long, as for a hopper on a torus with few walls. */
static bool is_counting_too_dear(const lp_tiles *t)
{
    enum { TILES_PER_SQUARE = 4 };
    return t->choice == LP_AUTO && t->counted_tiles / TILES_PER_SQUARE >
                                       (uint64_t)t->strips.rows * (uint64_t)t->strips.cols;
}

/* The kernel counts a line anew at every level, where the sparse mode skips what it has visited. */
static bool should_be_sparse(lp_tiles *t)
{
    if (is_counting_too_dear(t)) {
        t->dense_width = UINT64_MAX;
        return true;
    }
    if (t->level == 0)
        return t->width < t->dense_width;
    const bool has_thinned =
        t->choice == LP_AUTO && t->width * 3 < count_frontier_tiles(t) * THINNEST_TILES;
    if (has_thinned)
        t->dense_width = 2 * t->width + WIDTH_FOR_KERNEL;
    return has_thinned;
}

static bool choose_mode(lp_tiles *t)
{
    if (t->is_dense)
        return should_be_sparse(t) ? make_sparse(t) : true;
    return t->width >= t->dense_width ? make_dense(t) : true;
}

/* A rider's last level can be most of the board. If the frontier holds approaches to a target, this
 * is the last, and only they matter. Looking must cost less than the level would. */
static bool narrow_to_approaches(lp_tiles *t, const lp_landings *approaches)
{
    enum { LOOKS_PER_NODE = 8 };
    size_t found = 0;
    if (!approaches || approaches->count > LOOKS_PER_NODE * t->width)
        return true;
    for (size_t i = 0; i < approaches->count; i++) {
        const lp_node node = approaches->items[i].node;
        if (!lp_plane_has(t->by_state.items[lp_node_state(node)]->visited.plane,
                          lp_node_spot(node)))
            continue;
        if (!LP_RESERVE(&t->nodes, found + 1))
            return false;
        t->nodes.items[found++] = node;
    }
    if (found && t->is_dense)
        drop_frontier_tiles(t);
    if (found)
        t->width = t->nodes.count = found;
    return true;
}

/* ---- The engine ---- */

static bool seed(lp_tiles *t, uint32_t state, const leaper_set *squares)
{
    lp_state_planes *planes = lp_state_planes_of(t, state);
    if (!planes || !LP_PUSH(&t->active, planes))
        return false;
    lp_tile_list *list = &planes->newest;
    lp_visited_add_set(&planes->visited, &t->strips, squares);
    list->width = lp_set_count(squares);
    for (lp_bitset_cursor at = {.set = &planes->visited.tiles}; lp_bitset_next(&at);) {
        if (!LP_PUSH(&list->tiles, (uint32_t)at.index) ||
            !LP_RESERVE(&list->squares, list->tiles.count))
            return false;
        memcpy(&list->squares.items[list->tiles.count - 1],
               planes->visited.plane + at.index * LP_TILE_SIDE, sizeof(lp_tile));
    }
    return true;
}

static void check_done(const lp_tiles *t, lp_run *run)
{
    lp_result *result = run->result;
    run->progress->done += t->width;
    if (result->ends.count)
        result->cost = t->level;
    else
        result->was_cut = t->width > 0 && t->level == lp_min(run->problem->limit, run->horizon);
    run->is_done = result->ends.count || result->was_cut || t->width == 0;
}

static bool start(lp_engine *engine, lp_run *run)
{
    lp_tiles *t = (lp_tiles *)engine;
    const lp_states *states = run->problem->source_states;
    for (size_t i = 0; i < t->made.count; i++)
        lp_state_planes_clear(t->made.items[i], &t->strips);
    t->level = 0;
    t->counted_tiles = 0;
    t->is_dense = true;
    t->active.count = 0;
    t->dense_width = t->choice == LP_SPARSE ? UINT64_MAX
                     : t->choice == LP_AUTO ? WIDTH_FOR_KERNEL
                                            : 1;
    for (size_t i = 0; i < states->list.count; i++)
        if (!seed(t, states->list.items[i], lp_sources_in(run->problem, states->list.items[i])))
            return false;
    if (!lp_review_dense(t, run))
        return false;
    check_done(t, run);
    return true;
}

/* The last level may have been wrong, so its ends are dropped. */
static bool start_counting(lp_tiles *t, lp_run *run)
{
    t->has_overrun = false;
    t->counts_steps = true;
    run->progress->done = run->result->ends.count = 0;
    return (!run->observer || run->observer->start(run->observer, &t->strips)) &&
           start(&t->engine, run);
}

static leaper_status advance(lp_engine *engine, lp_run *run, leaper_error *error)
{
    lp_tiles *t = (lp_tiles *)engine;
    if (!narrow_to_approaches(t, run->approaches) || !choose_mode(t))
        return LP_NO_MEMORY(error);
    LP_TRY(t->is_dense ? lp_allocated(lp_advance_dense(t, run), error)
                       : lp_advance_sparse(t, run, error));
    if (t->has_overrun)
        return lp_allocated(start_counting(t, run), error);
    check_done(t, run);
    return lp_progress_tick(run->progress, t->width, error);
}

static void release(lp_engine *engine)
{
    lp_tiles *t = (lp_tiles *)engine;
    for (size_t i = 0; i < t->made.count; i++)
        lp_state_planes_free(t->made.items[i]);
    lp_bitset_release(&t->woken);
    lp_free(t->made.items);
    lp_free(t->by_state.items);
    lp_free(t->nodes.items);
    lp_free(t->active.items);
    lp_free(t->next.items);
    lp_free(t->copies.tiles.items);
    lp_free(t->copies.squares.items);
    lp_free(t);
}

lp_engine *lp_tile_engine(lp_program *program, lp_engine_choice choice)
{
    static const lp_engine_ops ops = {start, advance, release};
    lp_tiles *t = lp_alloc(1, sizeof *t);
    if (!t)
        return NULL;
    t->engine = (lp_engine){&ops, program};
    t->strips = program->field->strips;
    t->choice = choice;
    t->kernel = choice != LP_PORTABLE && lp_has_avx2() ? lp_avx2_kernel() : lp_portable_kernel();
    return &t->engine;
}
