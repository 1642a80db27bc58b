#include "space/map/router.h"

const lp_step *lp_plain_ride(const lp_program *program, const lp_step *step)
{
    const lp_state *stage = &program->states.items[step->to];
    const lp_step *last = stage->steps;
    if (lp_is_resting(program, step->to) || !stage->loop || stage->step_count != 2)
        return NULL;
    const bool is_plain = lp_is_resting(program, last->to) && lp_offset_size(step->offset) == 0 &&
                          lp_same_offset(stage->loop->offset, last->offset) &&
                          last->ends_on == program->resting_room &&
                          step->test_count + stage->loop->test_count + last->test_count == 0;
    return is_plain ? stage->loop : NULL;
}

bool lp_has_plain_moves(const lp_program *program)
{
    const lp_state *rest = &program->states.items[0];
    for (const lp_step *step = rest->steps; step < rest->steps + rest->step_count; step++)
        if (!lp_is_resting(program, step->to) && !lp_plain_ride(program, step))
            return false;
    return true;
}

/* Other lines are followed from each square, so they should be short. */
bool lp_router_suits(const lp_program *program, const leaper_map *map)
{
    enum { LEAST_SHARE = 16, LONGEST_MEAN_LINE = 32 };
    const leaper_board *board = program->field->board;
    const int64_t area = (int64_t)board->rows * board->cols;
    if (map->has_costs || lp_needs_interpreter(program) || program->has_two_lines ||
        !lp_is_lattice(&map->strips) || map->top_left.row || map->top_left.col || map->margin ||
        map->reached < area / LEAST_SHARE)
        return false;
    if (program->has_stages && board->usual[LEAPER_GAP])
        return false;
    return lp_has_plain_moves(program) ||
           area - leaper_board_count(board, LEAPER_EMPTY) >= area / LONGEST_MEAN_LINE;
}

static bool copy_program(lp_router *router, const lp_program *program)
{
    const lp_field *field = program->field;
    router->field = (lp_field){.board = field->board, .strips = field->strips};
    if (!lp_field_set_up(&router->field, &field->cleared, &field->victims, &field->uncertain) ||
        !LP_COPY(&router->field.attacked, &field->attacked))
        return false;
    router->program = lp_program_new(program->piece, &router->field, program->variant);
    return router->program && lp_program_expand(router->program, 0);
}

lp_router *lp_router_new(const lp_program *program)
{
    lp_router *router = lp_alloc(1, sizeof *router);
    if (router && copy_program(router, program))
        return router;
    lp_router_free(router);
    return NULL;
}

void lp_router_free(lp_router *router)
{
    if (!router)
        return;
    lp_program_free(router->program);
    lp_field_release(&router->field);
    lp_free(router);
}

/* Goes on from a state until a move ends at the wanted distance. */
static lp_spot find_landing(const leaper_map *map, uint32_t number, lp_spot at, int64_t wanted)
{
    const lp_program *program = map->router->program;
    const lp_state *state = &program->states.items[number];
    const lp_step *end = state->loop ? state->loop : state->steps + state->step_count;
    do {
        for (const lp_step *step = state->steps; step < end; step++) {
            lp_spot to = 0;
            if (!lp_take_step(&map->strips, step, at, &to))
                continue;
            if (!lp_is_resting(program, step->to))
                to = find_landing(map, step->to, to, wanted);
            if (to && lp_map_distance_at(map, to) == wanted)
                return to;
        }
    } while (state->loop && lp_take_step(&map->strips, state->loop, at, &at));
    return 0;
}

lp_spot lp_route_from(const leaper_map *map, lp_spot from)
{
    const int64_t distance = lp_map_distance_at(map, from);
    return distance > 0 ? find_landing(map, 0, from, distance - 1) : 0;
}
