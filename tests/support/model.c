/* What the manual makes of a model. */
#include "model.h"

leaper_side model_side_on(const model *m, pair square)
{
    const char label = m->labels[square.row][square.col];
    if (!m->is_fen || strchr(".#", label))
        return LEAPER_SIDE_DEFAULT;
    return strchr("xy", label) ? LEAPER_BLACK : LEAPER_WHITE;
}

static bool is_among(pair square, const pair *squares, int count)
{
    return count > 0 && (same_pair(square, squares[0]) || is_among(square, squares + 1, count - 1));
}

bool model_is_start(const model *m, pair square)
{
    return same_pair(square, m->start) || is_among(square, m->more_starts, m->more_start_count);
}

bool model_is_target(const model *m, pair square)
{
    return m->has_target && (same_pair(square, m->target) ||
                             is_among(square, m->more_targets, m->more_target_count));
}

bool model_climbs(const model *m)
{
    bool climbs = false;
    for (int i = 0; i < m->move_count; i++)
        climbs |= m->moves[i].climbs;
    return climbs;
}

bool model_has_costs(const model *m)
{
    bool has = m->has_terrain && !model_climbs(m);
    for (int i = 0; i < m->move_count; i++)
        has |= m->moves[i].has_cost;
    return has;
}

bool model_is_black(const model *m)
{
    return (m->side ? m->side : model_side_on(m, m->start)) == LEAPER_BLACK;
}

bool model_captures(const model *m, pair target)
{
    const char label = m->labels[target.row][target.col];
    return m->goal ? m->goal != LEAPER_REACH : !strchr(".#~", label);
}

bool model_is_own(const model *m, pair square)
{
    const leaper_side given = m->side ? m->side : LEAPER_WHITE;
    return model_side_on(m, square) ==
           (model_side_on(m, m->start) ? model_side_on(m, m->start) : given);
}

bool model_can_end_on(const model *m, pair square)
{
    return model_is_target(m, square) &&
           (model_is_start(m, square) || !model_captures(m, square) || !model_is_own(m, square));
}

model_state model_unpack(const model *m, int state)
{
    const int used = state / m->named / m->headings;
    return (model_state){state % m->named,
                         state / m->named % m->headings,
                         {used % (m->moves[0].uses + 1), used / (m->moves[0].uses + 1)}};
}

int model_pack(const model *m, model_state state)
{
    return ((state.used[1] * (m->moves[0].uses + 1) + state.used[0]) * m->headings +
            state.heading) *
               m->named +
           state.named;
}

bool model_starts_in(const model *m, int state)
{
    const int forward = m->headings > 1 && model_is_black(m) ? 2 : 0;
    return state == model_pack(m, (model_state){m->start_named ? m->start_named - 1 : 0,
                                                m->start_heading ? m->start_heading - 1 : forward,
                                                {0, 0}});
}

bool model_ends_in(const model *m, int state)
{
    const model_state s = model_unpack(m, state);
    return (!m->end_named || s.named == m->end_named - 1) &&
           (!m->end_heading || s.heading == m->end_heading - 1);
}

const char *const model_headings[] = {"up", "right", "down", "left"};

int model_state_of(const model *m, const char *text)
{
    model_state s = {.named = m->named > 1 ? text[1] - '0' : 0};
    const char *used = strchr(text, '=');
    for (int heading = 0; heading < 4; heading++)
        s.heading += strstr(text, model_headings[heading]) ? heading : 0;
    for (int i = 0; i < 2 && used; i++)
        if (m->moves[i].uses) {
            s.used[i] = used[1] - '0';
            used += 2;
        }
    return model_pack(m, s);
}
