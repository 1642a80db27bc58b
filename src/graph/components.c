/* Strongly connected components, by Tarjan's algorithm with its own stack in place of recursion. */
#include "graph/components.h"

#define FINISHED SIZE_MAX /* the order of a vertex whose component is known */

typedef struct vertex {
    size_t order; /* of its first visit, from 1 */
    size_t low;   /* the earliest unfinished vertex that it is known to reach */
    size_t next_edge;
    size_t parent, below; /* on the search's path, and on the stack of unfinished vertices */
} vertex;

typedef struct tarjan {
    const lp_graph *graph;
    vertex *vertices;
    uint32_t *component_of;
    size_t visited, top;
} tarjan;

static void visit(tarjan *t, size_t v, size_t parent)
{
    t->visited++;
    t->vertices[v] = (vertex){t->visited, t->visited, 0, parent, t->top};
    t->top = v;
}

static int64_t take_component(tarjan *t, size_t root, size_t number)
{
    for (int64_t size = 0;;) {
        const size_t v = t->top;
        size += v < t->graph->roots;
        t->top = t->vertices[v].below;
        t->vertices[v].order = FINISHED;
        t->component_of[v] = (uint32_t)number;
        if (v == root)
            return size;
    }
}

static void lower(vertex *v, size_t order)
{
    v->low = order < v->low ? order : v->low;
}

static bool explore(tarjan *t, size_t root, lp_sizes *sizes)
{
    visit(t, root, root);
    for (size_t at = root; t->vertices[root].order != FINISHED;) {
        vertex *v = &t->vertices[at];
        if (v->next_edge < t->graph->degrees.items[at]) {
            const size_t head = lp_graph_heads(t->graph, at)[v->next_edge++];
            if (t->vertices[head].order != 0) {
                lower(v, t->vertices[head].order);
            } else {
                visit(t, head, at);
                at = head;
            }
            continue;
        }
        const int64_t size = v->low == v->order ? take_component(t, at, sizes->count) : 0;
        if (size && !LP_PUSH(sizes, size))
            return false;
        at = v->parent;
        lower(&t->vertices[at], v->low);
    }
    return true;
}

bool lp_graph_components(const lp_graph *graph, lp_sizes *sizes, uint32_t *component_of)
{
    tarjan t = {.graph = graph, .vertices = lp_alloc(graph->degrees.count, sizeof *t.vertices)};
    t.component_of = component_of;
    bool enough_memory = t.vertices;
    for (size_t v = 0; v < graph->degrees.count && enough_memory; v++)
        if (t.vertices[v].order == 0)
            enough_memory = explore(&t, v, sizes);
    lp_free(t.vertices);
    return enough_memory;
}
