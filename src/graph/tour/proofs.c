/* The quick proofs that a course has no tour. */
#include "base/union_find.h"
#include "graph/tour/course.h"

/* Each square has two items, one for each colour that it could have, and a move joins opposite
 * colours. Leaves in `*apart` a square that is not connected to the first, or 0. */
static bool colour_squares(lp_course *course, uint32_t *apart)
{
    const lp_graph *graph = &course->graph;
    uint32_t *parents = lp_alloc(course->squares, 2 * sizeof *parents);
    if (!parents)
        return false;
    for (uint32_t i = 0; i < 2 * course->squares; i++)
        parents[i] = i;
    for (uint32_t tail = 0; tail < course->squares; tail++)
        for (uint32_t i = 0; i < graph->degrees.items[tail]; i++) {
            const uint32_t head = lp_graph_heads(graph, tail)[i];
            if (course->is_symmetric && head < tail)
                continue;
            lp_unite_sets(parents, 2 * tail, 2 * head + 1);
            lp_unite_sets(parents, 2 * tail + 1, 2 * head);
        }
    course->is_bipartite = lp_find_set(parents, 1) == 1;
    for (uint32_t v = course->squares; v-- > 0;) {
        const uint32_t root = lp_find_set(parents, 2 * v);
        course->roles[v] |= root == 1 ? LP_SECOND_COLOUR : 0;
        *apart = root > 1 ? v : *apart;
    }
    lp_free(parents);
    return true;
}

static void count_colours(lp_course *course)
{
    const leaper_square first = lp_course_square(course, 0);
    const uint32_t first_is_dark = (uint32_t)(first.row + first.col) % 2;
    const lp_context *context = course->graph.context;
    leaper_tour *findings = &course->findings;
    findings->is_chequered = !context->piece->hex && context->board->layers <= 1;
    for (uint32_t v = 0; v < course->squares; v++) {
        const leaper_square square = lp_course_square(course, v);
        const uint32_t colour = lp_colour_of(course, v) ^ first_is_dark;
        findings->colours[colour]++;
        findings->is_chequered &= (square.row + square.col) % 2 == colour;
    }
}

/* The colours alternate, so they tell the colour of an open tour's end from that of its start. */
static bool have_ends(const lp_course *course)
{
    bool starts[2] = {false, false};
    bool ends[2] = {false, false};
    int64_t surplus = 0; /* of the first colour */
    for (uint32_t v = 0; v < course->squares; v++) {
        const uint32_t colour = lp_colour_of(course, v);
        starts[colour] |= (course->roles[v] & LP_MAY_START) != 0;
        ends[colour] |= (course->roles[v] & LP_MAY_END) != 0;
        surplus += colour ? -1 : 1;
    }
    if (!course->is_bipartite || course->is_closed)
        return (starts[0] || starts[1]) && (ends[0] || ends[1]);
    if (surplus == 0)
        return (starts[0] && ends[1]) || (starts[1] && ends[0]);
    return starts[surplus < 0] && ends[surplus < 0];
}

/* The squares that moves join to one square, as far as they matter here. */
typedef struct links {
    uint32_t neighbour; /* plus one */
    bool has_several, has_way_in;
} links;

static void link_to(links *own, uint32_t neighbour)
{
    own->has_several |= own->neighbour && own->neighbour != neighbour + 1;
    own->neighbour = neighbour + 1;
}

/* A square that a tour cannot pass through must be one of its ends. */
static bool count_dead_ends(lp_course *course)
{
    const lp_graph *graph = &course->graph;
    links *all = lp_alloc(course->squares, sizeof *all);
    for (uint32_t tail = 0; all && tail < course->squares; tail++)
        for (uint32_t i = 0; i < graph->degrees.items[tail]; i++) {
            const uint32_t head = lp_graph_heads(graph, tail)[i];
            link_to(&all[tail], head);
            link_to(&all[head], tail);
            all[head].has_way_in = true;
        }
    for (uint32_t v = course->squares; all && v-- > 0;)
        if (!all[v].has_way_in || !graph->degrees.items[v] ||
            (!all[v].has_several && course->squares > 2)) {
            course->findings.dead_ends++;
            course->findings.square = lp_course_square(course, v);
        }
    const bool enough_memory = all;
    lp_free(all);
    return enough_memory;
}

bool lp_course_survey(lp_course *course)
{
    leaper_tour *findings = &course->findings;
    const int64_t ends = course->is_closed ? 0 : 2;
    uint32_t apart = 0;
    *findings = (leaper_tour){.squares = course->squares, .reason = LEAPER_NO_TOUR};
    if (course->squares == 0)
        return true;
    if (!colour_squares(course, &apart) || !count_dead_ends(course))
        return false;
    if (course->is_bipartite && !apart)
        count_colours(course);
    findings->first = lp_course_square(course, 0);
    if (apart)
        findings->square = lp_course_square(course, apart);
    findings->reason = apart ? LEAPER_DISCONNECTED
                       : lp_abs(findings->colours[0] - findings->colours[1]) > ends / 2
                           ? LEAPER_UNEQUAL_COLOURS
                       : findings->dead_ends > ends ? LEAPER_DEAD_ENDS
                       : !have_ends(course)         ? LEAPER_WRONG_ENDS
                                                    : LEAPER_HAS_TOUR;
    return true;
}
