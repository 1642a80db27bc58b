#include "piece/builder.h"

#include "base/arith.h"
#include "board/board.h"

leaper_status lp_check_offset(lp_vector offset, lp_place place, leaper_error *error)
{
    if (lp_abs(offset.row) > LP_MAX_OFFSET || lp_abs(offset.col) > LP_MAX_OFFSET ||
        lp_abs(offset.layer) > LP_MAX_OFFSET)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                          "an offset is too large: the limit is \u00B1" LP_MAX_OFFSET_TEXT);
    return LEAPER_OK;
}

leaper_status lp_set_cost(leaper_piece *piece, leaper_move *rule, leaper_decimal cost, bool by_step,
                          lp_place place, leaper_error *error)
{
    const char *what = by_step ? "step_cost" : "cost";
    const leaper_decimal dearest = {piece->dearest, piece->cost_places};
    LP_TRY(lp_check_cost(cost, dearest.places, what, place, error));
    LP_TRY(lp_check_cost(dearest, cost.places, what, place, error));
    piece->cost_places = (int32_t)lp_max(dearest.places, cost.places);
    piece->dearest =
        lp_max(lp_in_units(dearest, piece->cost_places), lp_in_units(cost, piece->cost_places));
    rule->exact_cost = cost;
    rule->cost = by_step ? -1 : lp_rounded(cost);
    rule->step_cost = by_step ? lp_rounded(cost) : -1;
    return LEAPER_OK;
}

static leaper_offset narrow(lp_vector offset)
{
    return (leaper_offset){(int32_t)offset.row, (int32_t)offset.col};
}

leaper_status lp_draft_part(lp_draft *draft, lp_vector offset, lp_place place, leaper_error *error)
{
    LP_TRY(lp_check_offset(offset, place, error));
    if (lp_is_zero(offset))
        return LP_REFUSE(error, place, "a step of [0, 0] goes nowhere");
    if (draft->part_count == LP_MAX_PARTS)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place, "a move has at most %d parts",
                          LP_MAX_PARTS);
    draft->parts[draft->part_count++] =
        (leaper_part){.offset = narrow(offset), .layer = (int32_t)offset.layer, .repeat = 1};
    return LEAPER_OK;
}

void lp_draft_stay(lp_draft *draft)
{
    draft->parts[draft->part_count++] = (leaper_part){.repeat = 1};
}

leaper_status lp_draft_blocking(lp_draft *draft, lp_vector offset, lp_place place,
                                leaper_error *error)
{
    LP_TRY(lp_check_offset(offset, place, error));
    LP_TRY(lp_allocated(LP_PUSH(&draft->blocking, offset), error));
    lp_draft_last(draft)->blocking_count++;
    return LEAPER_OK;
}

void lp_draft_release(lp_draft *draft)
{
    lp_free(draft->blocking.items);
}

/* Nearest first, which is the order in which a move passes them. */
static int compare_vectors(const void *first, const void *second)
{
    const lp_vector *a = first;
    const lp_vector *b = second;
    const int64_t farther = lp_dot(*a, *a) - lp_dot(*b, *b);
    return lp_sign(farther                ? farther
                   : a->layer != b->layer ? a->layer - b->layer
                   : a->row != b->row     ? a->row - b->row
                                          : a->col - b->col);
}

/* Where a move's blocking squares are written: sorted first, and then in the two public arrays. */
typedef struct blocking_room {
    lp_vector *sorted;
    leaper_offset *offsets;
    int32_t *layers;
} blocking_room;

static void place_blocking(leaper_part *part, blocking_room *room)
{
    part->blocking_count =
        lp_sort_unique(room->sorted, part->blocking_count, sizeof *room->sorted, compare_vectors);
    part->blocking = room->offsets;
    part->blocking_layers = room->layers;
    for (size_t k = 0; k < part->blocking_count; k++) {
        *room->offsets++ = narrow(room->sorted[k]);
        *room->layers++ = (int32_t)room->sorted[k].layer;
    }
}

/* One image of the draft, in a block of its own. Without memory, `rule.first` is NULL. */
static lp_move make_move(const lp_draft *draft, leaper_hex hex, uint32_t image)
{
    lp_move move = draft->move;
    const size_t count = draft->blocking.count;
    leaper_part *parts =
        lp_alloc(draft->part_count * sizeof(leaper_part) +
                     count * (sizeof(lp_vector) + sizeof(leaper_offset) + sizeof(int32_t)),
                 1);
    if (!parts)
        return move;
    blocking_room room = {.sorted = (lp_vector *)(parts + draft->part_count)};
    room.offsets = (leaper_offset *)(room.sorted + count);
    room.layers = (int32_t *)(room.offsets + count);
    for (size_t i = 0, next = 0; i < draft->part_count; i++) {
        const lp_vector step = lp_image_in(hex, lp_step_of(&draft->parts[i]), image);
        parts[i] = draft->parts[i];
        parts[i].offset = narrow(step);
        parts[i].layer = (int32_t)step.layer;
        parts[i].then = i + 1 < draft->part_count ? &parts[i + 1] : NULL;
        for (size_t k = 0; k < parts[i].blocking_count; k++)
            room.sorted[k] = lp_image_in(hex, draft->blocking.items[next++], image);
        place_blocking(&parts[i], &room);
    }
    move.rule.first = parts;
    move.rule.from = move.from ? move.from->name : NULL;
    move.rule.within = move.within ? move.within->name : NULL;
    move.rule.to = move.to ? move.to->name : NULL;
    if (image & 1)
        move.rule.turn = (leaper_turn)((LP_HEADINGS - move.rule.turn) % LP_HEADINGS);
    return move;
}

static uint64_t hash_vector(uint64_t hash, lp_vector v)
{
    return lp_hash(lp_hash(lp_hash(hash, (uint64_t)v.row), (uint64_t)v.col), (uint64_t)v.layer);
}

static uint64_t hash_states(uint64_t hash, const uint32_t *states, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = lp_hash(hash, states[i]);
    return lp_hash(hash, count);
}

static uint64_t hash_move(const lp_move *move)
{
    const leaper_move *rule = &move->rule;
    const char *const texts[] = {rule->from,      rule->within,     rule->to,
                                 rule->onto,      rule->never_over, rule->never_takes,
                                 rule->starts_on, rule->teleport};
    const int64_t numbers[] = {rule->only,
                               rule->cost,
                               rule->step_cost,
                               rule->turn,
                               rule->is_first_only,
                               move->use_unit,
                               rule->exact_cost.units,
                               rule->least_climb.units,
                               rule->most_climb.units};
    uint64_t hash = hash_states(hash_states(0, rule->when, rule->when_count), rule->becomes,
                                rule->becomes_count);
    for (size_t i = 0; i < LP_COUNT(texts); i++)
        hash = lp_hash_text(hash, texts[i]);
    for (size_t i = 0; i < LP_COUNT(numbers); i++)
        hash = lp_hash(hash, (uint64_t)numbers[i]);
    for (const leaper_part *part = rule->first; part; part = part->then) {
        hash = lp_hash(lp_hash(hash_vector(hash, lp_step_of(part)), (uint64_t)part->repeat),
                       2 * part->hop + part->slides);
        for (size_t i = 0; i < part->blocking_count; i++)
            hash = hash_vector(hash, lp_blocking_of(part, i));
    }
    return hash;
}

static bool same_part(const leaper_part *a, const leaper_part *b)
{
    return lp_offset_size(lp_offset_less(a->offset, b->offset)) == 0 && a->layer == b->layer &&
           a->repeat == b->repeat && a->hop == b->hop && a->slides == b->slides &&
           a->blocking_count == b->blocking_count &&
           memcmp(a->blocking, b->blocking, a->blocking_count * sizeof *a->blocking) == 0 &&
           memcmp(a->blocking_layers, b->blocking_layers, a->blocking_count * sizeof(int32_t)) == 0;
}

static bool same_states(const uint32_t *a, size_t a_count, const uint32_t *b, size_t b_count)
{
    return a_count == b_count && (a_count == 0 || memcmp(a, b, a_count * sizeof *a) == 0);
}

static bool same_decimal(leaper_decimal a, leaper_decimal b)
{
    return a.units == b.units && a.places == b.places;
}

static bool same_ground(const leaper_move *a, const leaper_move *b)
{
    return lp_same_text(a->starts_on, b->starts_on) && lp_same_text(a->teleport, b->teleport) &&
           a->climbs == b->climbs && same_decimal(a->least_climb, b->least_climb) &&
           same_decimal(a->most_climb, b->most_climb);
}

static bool same_keys(const leaper_move *a, const leaper_move *b)
{
    return a->only == b->only && a->cost == b->cost && a->step_cost == b->step_cost &&
           same_decimal(a->exact_cost, b->exact_cost) && same_ground(a, b) && a->turn == b->turn &&
           a->is_first_only == b->is_first_only && a->from == b->from && a->within == b->within &&
           a->to == b->to && lp_same_text(a->onto, b->onto) &&
           lp_same_text(a->never_over, b->never_over) &&
           lp_same_text(a->never_takes, b->never_takes) &&
           same_states(a->when, a->when_count, b->when, b->when_count) &&
           same_states(a->becomes, a->becomes_count, b->becomes, b->becomes_count);
}

static bool same_move(const lp_move *a, const lp_move *b)
{
    const leaper_part *mine = a->rule.first;
    const leaper_part *theirs = b->rule.first;
    for (; mine && theirs && same_part(mine, theirs); mine = mine->then)
        theirs = theirs->then;
    return !mine && !theirs && a->use_unit == b->use_unit && same_keys(&a->rule, &b->rule);
}

static leaper_status add_unless_known(leaper_piece *piece, lp_move move, lp_place place,
                                      leaper_error *error)
{
    const uint64_t hash = hash_move(&move);
    const uint64_t twin = lp_hash_map_get(&piece->move_index, hash);
    if (twin && same_move(&piece->moves.items[twin - 1], &move))
        return LEAPER_OK;
    if (piece->moves.count == LP_MAX_MOVES)
        return LP_FAIL_AT(error, LEAPER_OVER_LIMIT, place,
                          "a piece has at most " LP_MAX_MOVES_TEXT " moves after symmetry");
    return lp_allocated(lp_hash_map_set(&piece->move_index, hash, piece->moves.count + 1) &&
                            LP_PUSH(&piece->moves, move),
                        error);
}

static bool always_returns(const lp_draft *draft)
{
    lp_vector sum = {0, 0, 0};
    for (size_t i = 0; i < draft->part_count; i++) {
        if (draft->parts[i].repeat > 1)
            return false;
        sum = lp_vector_sum(sum, lp_step_of(&draft->parts[i]));
    }
    return lp_is_zero(sum) && draft->part_count > 1;
}

static leaper_status add_images(const lp_draft *draft, leaper_piece *piece, lp_place place,
                                leaper_error *error)
{
    const size_t first = piece->moves.count;
    for (uint32_t image = 0; image < LP_IMAGES; image++) {
        if (!lp_has_image(piece->hex, draft->move.symmetry, image))
            continue;
        lp_move move = make_move(draft, piece->hex, image);
        if (!move.rule.first)
            return LP_NO_MEMORY(error);
        const size_t before = piece->moves.count;
        move.is_image = before > first ||
                        (move.text && before && piece->moves.items[before - 1].text == move.text);
        const leaper_status status = add_unless_known(piece, move, place, error);
        if (piece->moves.count == before)
            lp_free(move.rule.first);
        LP_TRY(status);
    }
    return LEAPER_OK;
}

leaper_status lp_draft_commit(lp_draft *draft, leaper_piece *piece, lp_place place,
                              leaper_error *error)
{
    const leaper_move *rule = &draft->move.rule;
    bool hops = false;
    for (size_t i = 0; i < draft->part_count; i++)
        hops |= draft->parts[i].hop != LEAPER_NO_HOP;
    if (rule->never_over && !hops)
        return LP_REFUSE(error, place, "'never_over' needs a 'hop': nothing else jumps a piece");
    if (piece->hex && (rule->turn || draft->move.symmetry == LP_CUBE))
        return LP_REFUSE(error, place, "%s is for squares, and this piece moves on hexagons",
                         rule->turn ? "'turn'" : "'symmetry: cube'");
    if (draft->move.symmetry == LP_CUBE && rule->turn)
        return LP_REFUSE(error, place,
                         "'symmetry: cube' cannot go with 'turn', which has only four headings");
    if (!always_returns(draft) && rule->uses != 0) {
        LP_TRY(add_images(draft, piece, place, error));
        piece->has_free_moves |= lp_gives_cost(rule) && rule->exact_cost.units == 0;
        piece->space.knows_first_move |= rule->is_first_only;
    }
    piece->climbs |= rule->climbs;
    piece->has_costs |= lp_gives_cost(rule);
    draft->part_count = draft->blocking.count = 0;
    return LEAPER_OK;
}
