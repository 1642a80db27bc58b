/* The usual solutions of some contest problems, for a piece that steps to its four neighbours. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rival.h"

typedef struct tally {
    int32_t reached, farthest;
} tally;

static int32_t *new_distances(size_t count)
{
    return memset(must_have(malloc(count * sizeof(int32_t))), -1, count * sizeof(int32_t));
}

/* The square beside another, or -1 off the board. */
static int32_t beside(const world *w, int32_t square, int32_t way)
{
    const int32_t to = square + (int32_t[]){-w->pitch, -1, 1, w->pitch}[way];
    return to >= 0 && to < w->rows * w->pitch && w->text[to] != '\n' ? to : -1;
}

/* Breadth-first search from every S. */
static tally spread(const world *w)
{
    const int32_t squares = w->rows * w->pitch;
    int32_t *distances = new_distances((size_t)squares);
    int32_t *queue = must_have(malloc((size_t)squares * sizeof *queue));
    tally t = {0, 0};
    for (int32_t square = 0; square < squares; square++)
        if (w->text[square] == 'S')
            distances[queue[t.reached++] = square] = 0;
    for (int32_t head = 0; head < t.reached; head++) {
        t.farthest = distances[queue[head]];
        for (int32_t way = 0; way < 4; way++) {
            const int32_t to = beside(w, queue[head], way);
            if (to >= 0 && w->text[to] == '.' && distances[to] < 0)
                distances[queue[t.reached++] = to] = t.farthest + 1;
        }
    }
    free(distances);
    free(queue);
    return t;
}

static void push(int64_t *heap, size_t count, int64_t entry)
{
    for (; count > 0 && heap[(count - 1) / 2] > entry; count = (count - 1) / 2)
        heap[count] = heap[(count - 1) / 2];
    heap[count] = entry;
}

/* `count` is what is left afterwards. */
static int64_t pop(int64_t *heap, size_t count)
{
    const int64_t least = heap[0];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= heap[count])
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return least;
}

/* Dijkstra's algorithm with a binary heap. A square's digit is the cost of entering it. */
static tally terrain(const world *w, int32_t start)
{
    const int32_t squares = w->rows * w->pitch;
    int32_t *costs = new_distances((size_t)squares);
    int64_t *heap = must_have(malloc((size_t)squares * sizeof *heap));
    tally t = {0, 0};
    costs[start] = 0;
    heap[0] = start;
    for (size_t count = 1; count > 0; t.reached++) {
        const int32_t from = (int32_t)(pop(heap, --count) & INT32_MAX);
        t.farthest = costs[from];
        for (int32_t way = 0; way < 4; way++) {
            const int32_t to = beside(w, from, way);
            if (to >= 0 && costs[to] < 0) {
                costs[to] = t.farthest + w->text[to] - '0';
                push(heap, count++, (int64_t)costs[to] << 32 | to);
            }
        }
    }
    free(costs);
    free(heap);
    return t;
}

/* Baekjoon 14442: breadth-first search over squares and the walls broken so far. */
static tally breaker(const world *w, int32_t start)
{
    enum { WALLS = 10, LAYERS = 16 };
    const size_t squares = (size_t)w->rows * (size_t)w->pitch;
    uint16_t *seen = must_have(calloc(squares, sizeof *seen)); /* a bit for each number of walls */
    int32_t *queue = must_have(malloc(squares * (WALLS + 1) * sizeof *queue));
    tally t = {1, 0};
    queue[0] = start * LAYERS;
    seen[start] = 1;
    for (int32_t head = 0, tail = 1, moves = 1; head < tail; moves++)
        for (const int32_t end = tail; head < end; head++)
            for (int32_t way = 0; way < 4; way++) {
                const int32_t to = beside(w, queue[head] / LAYERS, way);
                const int32_t walls = queue[head] % LAYERS + (to >= 0 && w->text[to] == '#');
                if (to < 0 || walls > WALLS || seen[to] >> walls & 1)
                    continue;
                t = seen[to] ? t : (tally){t.reached + 1, moves};
                seen[to] |= (uint16_t)(1 << walls);
                queue[tail++] = to * LAYERS + walls;
            }
    free(seen);
    free(queue);
    return t;
}

/* Baekjoon 7569: breadth-first search in a cube, whose layers lie one below another. */
static tally cube(const world *w, int32_t start)
{
    const int32_t squares = w->rows * w->pitch;
    const int32_t layer = w->cols * w->pitch;
    const int32_t ways[] = {-layer, -w->pitch, -1, 1, w->pitch, layer};
    int32_t *distances = new_distances((size_t)squares);
    int32_t *queue = must_have(malloc((size_t)squares * sizeof *queue));
    tally t = {1, 0};
    distances[queue[0] = start] = 0;
    for (int32_t head = 0; head < t.reached; head++) {
        const int32_t row = queue[head] % layer / w->pitch;
        t.farthest = distances[queue[head]];
        for (int32_t way = 0; way < 6; way++) {
            const int32_t to = queue[head] + ways[way];
            const bool leaves = (way == 1 && row == 0) || (way == 4 && row == w->cols - 1);
            if (!leaves && to >= 0 && to < squares && w->text[to] == '.' && distances[to] < 0)
                distances[queue[t.reached++] = to] = t.farthest + 1;
        }
    }
    free(distances);
    free(queue);
    return t;
}

/* AtCoder ABC183 E: the walks of a queen that goes right and down, by running sums. */
static int64_t queen_walks(const world *w)
{
    enum { MODULUS = 1000000007 };
    int64_t *down = must_have(calloc((size_t)w->cols, sizeof *down));
    int64_t *slanting = must_have(calloc((size_t)w->rows + (size_t)w->cols, sizeof *slanting));
    int64_t walks = 0;
    for (int32_t row = 0; row < w->rows; row++) {
        int64_t across = 0;
        for (int32_t col = 0; col < w->cols; col++) {
            int64_t *slant = &slanting[w->rows + col - row];
            const bool is_floor = w->text[row * w->pitch + col] == '.';
            walks = is_floor ? (across + down[col] + *slant + (row + col == 0)) % MODULUS : 0;
            across = is_floor ? (across + walks) % MODULUS : 0;
            down[col] = is_floor ? (down[col] + walks) % MODULUS : 0;
            *slant = is_floor ? (*slant + walks) % MODULUS : 0;
        }
    }
    free(down);
    free(slanting);
    return walks;
}

static tally run(const char *problem, const world *w, int32_t start)
{
    if (strcmp(problem, "spread") == 0)
        return spread(w);
    if (strcmp(problem, "terrain") == 0)
        return terrain(w, start);
    return strcmp(problem, "cube") == 0 ? cube(w, start) : breaker(w, start);
}

/* contest (spread | terrain | breaker | cube | walks) BOARD ROW COL */
int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    const world w = load_world("wazir", argv[2]);
    if (strcmp(argv[1], "walks") == 0) {
        printf("%jd\n", (intmax_t)queen_walks(&w));
    } else {
        const tally t = run(argv[1], &w, number_of(argv[3]) * w.pitch + number_of(argv[4]));
        printf("reached: %d\nfarthest: %d\n", t.reached, t.farthest);
    }
    free(w.text);
    return fflush(stdout) != 0;
}
