/* Breadth-first search as a contest solution would have it: a queue and an array of distances. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rival.h"

typedef struct place {
    uint16_t row, col;
} place;

typedef struct memory {
    int32_t *distances;
    place *queue;
    int32_t reached, farthest;
} memory;

static int32_t search(const world *w, memory *m, place start, int32_t target)
{
    memset(m->distances, -1, (size_t)w->rows * (size_t)w->pitch * sizeof *m->distances);
    m->distances[start.row * w->pitch + start.col] = 0;
    m->queue[0] = start;
    m->reached = 1;
    for (int32_t head = 0; head < m->reached && (target < 0 || m->distances[target] < 0); head++) {
        const place from = m->queue[head];
        m->farthest = m->distances[from.row * w->pitch + from.col];
        for (const jump *j = w->jumps; j < w->jumps + w->jump_count; j++) {
            const int32_t to = landing_of(w, j, from.row, from.col, target);
            if (to < 0 || m->distances[to] >= 0)
                continue;
            m->distances[to] = m->farthest + 1;
            m->queue[m->reached++] =
                (place){(uint16_t)(from.row + j->rows), (uint16_t)(from.col + j->cols)};
        }
    }
    return target < 0 ? -1 : m->distances[target];
}

static void answer_queries(const world *w, memory *m)
{
    for (char line[64]; fgets(line, sizeof line, stdin);) {
        int32_t n[4];
        char *rest = line;
        for (size_t i = 0; i < 4; i++)
            n[i] = (int32_t)strtol(rest, &rest, 10);
        printf("%d\n",
               search(w, m, (place){(uint16_t)n[0], (uint16_t)n[1]}, n[2] * w->pitch + n[3]));
    }
}

int main(int argc, char **argv)
{
    if (argc != 4 && argc != 6)
        return 2;
    const world w = load_world(argv[1], argv[2]);
    const size_t squares = (size_t)w.rows * (size_t)w.pitch;
    memory m = {.distances = must_have(malloc(squares * sizeof *m.distances)),
                .queue = must_have(malloc(squares * sizeof *m.queue))};
    if (argc == 4) {
        answer_queries(&w, &m);
    } else {
        (void)search(&w, &m, (place){(uint16_t)number_of(argv[4]), (uint16_t)number_of(argv[5])},
                     -1);
        printf("reached: %d\nfarthest: %d\n", m.reached, m.farthest);
    }
    free(m.distances);
    free(m.queue);
    free(w.text);
    return fflush(stdout) != 0;
}
