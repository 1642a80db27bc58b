/* Several moving pieces, against a plain search of all positions by the oracle's moves. */
#include "../support/oracle.h"
#include "suites.h"

enum { ACTORS = 3, SIDE = 4, STATES = 3, GONE = SIDE * SIDE * STATES, BASE = GONE + 1 };
enum { POSITIONS = BASE * BASE * BASE, MOST_MET = 1500 };

typedef struct places {
    int of[ACTORS]; /* a square times STATES plus a state, or GONE */
} places;

/* The first two actors are alike. The third moves too, or else is to be captured. */
typedef struct trial {
    model m;            /* with no actor on it */
    const char *labels; /* by actor */
    bool collects, is_solitaire, is_safe;
    places start, goal;
    int wanted; /* so many actors must get to their squares of the goal */
    int costs[POSITIONS];
    uint64_t counts[POSITIONS];
    bool is_done[POSITIONS];
    places met[POSITIONS];
    int met_count;
} trial;

static int number_of(places p)
{
    const int low = p.of[0] < p.of[1] ? p.of[0] : p.of[1];
    return (low * BASE + p.of[0] + p.of[1] - low) * BASE + p.of[2];
}

static pair square_at(int place)
{
    return (pair){place / STATES / SIDE, place / STATES % SIDE};
}

/* `victims` has a bit for each actor that may be captured. */
static const node_set *moves_of(const trial *t, places p, int actor, int victims)
{
    static model now;
    now = t->m;
    now.start = square_at(p.of[actor]);
    now.side = t->m.is_fen && actor == 2 ? LEAPER_BLACK : LEAPER_WHITE;
    for (int i = 0; i < ACTORS; i++)
        if (i != actor && p.of[i] != GONE) {
            const pair on = square_at(p.of[i]);
            now.floors[on.row][on.col] = '.';
            now.labels[on.row][on.col] = t->labels[i];
            now.shown[on.row][on.col] = victims >> i & 1 ? '!' : 0;
        }
    return oracle_moves(&now, (node){now.start, p.of[actor] % STATES});
}

/* The other actor on the square, or -1. */
static int victim_of(places p, int actor, pair square)
{
    for (int i = 0; i < ACTORS; i++)
        if (i != actor && p.of[i] != GONE && same_pair(square, square_at(p.of[i])))
            return i;
    return -1;
}

static bool is_safe(const trial *t, places p)
{
    for (int actor = 0; actor < ACTORS; actor++) {
        const node_set *moves = moves_of(t, p, actor, actor == 2 ? 3 : 4);
        for (const node *to = moves->list; to < moves->list + moves->count; to++)
            if (victim_of(p, actor, to->square) >= 0)
                return false;
    }
    return true;
}

static void offer(trial *t, places p, int cost, uint64_t count)
{
    const int number = number_of(p);
    if (t->costs[number] < 0)
        t->met[t->met_count++] = p;
    if (t->costs[number] < 0 || cost < t->costs[number]) {
        t->costs[number] = cost;
        t->counts[number] = 0;
    }
    t->counts[number] += t->costs[number] == cost ? count : 0;
}

static void move_actor(trial *t, places p, int actor)
{
    places nexts[GONE];
    int costs[GONE];
    int count = 0;
    const node_set *moves = moves_of(t, p, actor, t->is_solitaire ? 7 : 4 * t->collects);
    for (const node *to = moves->list; to < moves->list + moves->count; to++) {
        const int victim = victim_of(p, actor, to->square);
        nexts[count] = p;
        if (victim >= 0)
            nexts[count].of[victim] = GONE;
        nexts[count].of[actor] = (to->square.row * SIDE + to->square.col) * STATES + to->state;
        costs[count] = moves->cost[to->state][to->square.row][to->square.col];
        count += victim >= 0 || !t->is_solitaire;
    }
    for (int i = 0; i < count; i++)
        if (!t->is_safe || is_safe(t, nexts[i]))
            offer(t, nexts[i], t->costs[number_of(p)] + costs[i], t->counts[number_of(p)]);
}

static void expand(trial *t, places p)
{
    for (int actor = 0; actor < ACTORS - t->collects; actor++)
        if (p.of[actor] != GONE)
            move_actor(t, p, actor);
}

/* Dijkstra's algorithm. Returns false if there are too many positions. */
static bool search_all(trial *t)
{
    memset(t->costs, -1, sizeof t->costs);
    memset(t->is_done, 0, sizeof t->is_done);
    t->met_count = 0;
    offer(t, t->start, 0, 1);
    for (int done = 0; done < t->met_count && t->met_count < MOST_MET; done++) {
        int best = -1;
        for (int i = 0; i < t->met_count; i++)
            if (!t->is_done[number_of(t->met[i])] &&
                (best < 0 || t->costs[number_of(t->met[i])] < t->costs[number_of(t->met[best])]))
                best = i;
        t->is_done[number_of(t->met[best])] = true;
        expand(t, t->met[best]);
    }
    return t->met_count < MOST_MET;
}

static bool meets_goal(const trial *t, places p)
{
    bool meets = !t->collects || p.of[2] == GONE;
    if (t->is_solitaire)
        meets = (p.of[0] == GONE) + (p.of[1] == GONE) + (p.of[2] == GONE) == ACTORS - 1;
    for (int i = 0; i < t->wanted; i++) {
        bool is_there = false;
        for (int k = 0; k < ACTORS; k++)
            is_there |= t->labels[k] == t->labels[i] && p.of[k] / STATES == t->goal.of[i] / STATES;
        meets &= is_there;
    }
    return meets;
}

static int find_answer(const trial *t, uint64_t *count)
{
    int least = -1;
    *count = 0;
    for (const places *p = t->met; p < t->met + t->met_count; p++) {
        const int cost = t->costs[number_of(*p)];
        if (!meets_goal(t, *p) || (least >= 0 && cost > least))
            continue;
        *count = (cost == least ? *count : 0) + t->counts[number_of(*p)];
        least = cost;
    }
    return least;
}

/* Returns false if the board has too little room. */
static bool scatter(const model *m, dice *d, places *p)
{
    for (int i = 0, tries = 0; i < ACTORS; tries++) {
        const int row = roll(d, 0, m->rows - 1);
        const int col = roll(d, 0, m->cols - 1);
        p->of[i] = (row * SIDE + col) * STATES;
        const bool is_taken = (i > 0 && p->of[i] == p->of[0]) || (i > 1 && p->of[i] == p->of[1]);
        i += m->labels[row][col] == '.' && !is_taken;
        if (tries > 100)
            return false;
    }
    return true;
}

static bool is_fit(const model *m)
{
    bool fits = m->states <= STATES && m->headings == 1;
    for (int i = 0; i < m->move_count; i++)
        fits &= !m->moves[i].onto && !(m->moves[i].has_cost && m->moves[i].cost == 0);
    for (int i = 0; m->has_terrain && i < m->rows * m->cols; i++)
        fits &= m->terrains[i / m->cols][i % m->cols] > 0;
    return fits;
}

/* Makes it a move that stops against other pieces, or hops over them. */
static void make_dependent(model_move *move, dice *d)
{
    const bool slides = chance(d, 50);
    move->parts[0] = (model_part){.offset = {roll(d, 0, 1), 1},
                                  .repeat = ENDLESS,
                                  .slides = slides,
                                  .hop = slides ? LEAPER_NO_HOP : LEAPER_CANNON};
    move->never_over_x = false;
}

static bool make_trial(trial *t, int seed)
{
    dice d = {(uint64_t)seed};
    const bool callback = seed % 7 == 0;
    model *m = &t->m;
    random_model(
        m, &d,
        (recipe){3, SIDE, 1 + seed % 2, .whole_format = !callback, .wraps = seed % 5 == 0,
                 .callback = callback, .costs = seed % 3 == 0, .memory = !callback && seed % 4 == 0,
                 .shapes = !callback && seed % 11 < 2, .ground = !callback && seed % 13 < 3});
    if (!callback && seed % 6 == 1)
        make_dependent(&m->moves[0], &d);
    m->moves[0].symmetry = chance(&d, 70) ? ALL : m->moves[0].symmetry;
    for (int i = 0; i < m->rows * m->cols; i++)
        if (strchr("xyXY", m->labels[i / m->cols][i % m->cols]))
            m->labels[i / m->cols][i % m->cols] = '.';
    t->labels = m->is_fen ? "XXy" : "xxy";
    t->collects = chance(&d, 25);
    t->is_solitaire = !t->collects && chance(&d, 20);
    t->is_safe = m->is_fen && !t->collects && !t->is_solitaire && chance(&d, 70);
    t->wanted = t->is_solitaire ? roll(&d, 0, 1) : roll(&d, !t->collects, ACTORS - t->collects);
    t->wanted = seed % 6 == 1 ? 1 : t->wanted;
    if (!is_fit(m) || !scatter(m, &d, &t->start) || !scatter(m, &d, &t->goal) || !search_all(t))
        return false;
    if (t->met_count > 1 && !t->is_solitaire && chance(&d, 70))
        t->goal = t->met[roll(&d, 0, t->met_count - 1)];
    return true;
}

static void set_goal(const trial *t, leaper_request *request)
{
    static const char *const wraps[] = {NULL, "cols", "rows", "both"};
    char goal[80] = "";
    const int rows = model_layer_rows(&t->m);
    for (int i = 0; i < t->wanted; i++) {
        const pair on = square_at(t->goal.of[i]);
        char layer[16] = "";
        if (t->m.layers)
            (void)snprintf(layer, sizeof layer, "%d,", on.row / rows);
        (void)snprintf(goal + strlen(goal), 26, "%c=%.4s%d,%d ", t->labels[i], layer,
                       on.row % rows % SIDE, on.col % SIDE);
    }
    ck_assert(!t->wanted || !leaper_request_set(request, "into", goal, NULL));
    ck_assert(!t->collects || !leaper_request_set(request, "collect", "@y", NULL));
    ck_assert(!t->is_solitaire || !leaper_request_set(request, "solitaire", NULL, NULL));
    ck_assert(!t->is_safe || !leaper_request_set(request, "safe", NULL, NULL));
    ck_assert(!t->m.wrap || !leaper_request_set(request, "wrap", wraps[t->m.wrap], NULL));
}

static bool keep_text(void *context, const char *bytes, size_t size)
{
    char *text = context;
    (void)snprintf(text + strlen(text), 100 - strlen(text), "%.*s", (int)size, bytes);
    return true;
}

static void expect_output(leaper_request *request, const char *wanted, int seed)
{
    char text[100] = "";
    leaper_answer *answer = NULL;
    leaper_error error;
    SUCCEEDS(leaper_request_ask(request, &answer, &error), error);
    SUCCEEDS(
        leaper_answer_write(answer, &(leaper_output){.write = keep_text, .context = text}, &error),
        error);
    EXPECT(strcmp(text, wanted) == 0, "seed %d: %s, and not %s", seed, text, wanted);
    leaper_answer_free(answer);
}

/* Without a count, a whole goal is searched for from both ends. Returns the cost. */
static int expect_answers(const trial *t, int seed)
{
    static model posed;
    leaper_request *request = NULL;
    uint64_t count = 0;
    char wanted[100];
    const int cost = find_answer(t, &count);
    posed = t->m;
    for (int i = 0; i < ACTORS; i++)
        posed.labels[square_at(t->start.of[i]).row][square_at(t->start.of[i]).col] = t->labels[i];
    const game g = model_game(&posed);
    ck_assert(!leaper_request_new("arrange", &request, NULL));
    leaper_request_set_piece(request, g.piece);
    leaper_request_set_board(request, g.board);
    set_goal(t, request);
    (void)snprintf(wanted, sizeof wanted, "%d\n", cost);
    expect_output(request, wanted, seed);
    ck_assert(!leaper_request_set(request, "count", NULL, NULL));
    (void)snprintf(wanted, sizeof wanted, "%d\ncount: %ju\n", cost, (uintmax_t)count);
    expect_output(request, wanted, seed);
    leaper_request_free(request);
    game_free(g);
    return cost;
}

START_TEST(arrangements_agree_with_the_oracle)
{
    static trial t;
    int solved = 0;
    for (int seed = 300 * _i; seed < 300 * (_i + 1); seed++)
        if (make_trial(&t, seed))
            solved += expect_answers(&t, seed) > 1;
    ck_assert_int_gt(solved, 20);
}
END_TEST

void arrange_tests(TCase *tests)
{
    tcase_add_loop_test(tests, arrangements_agree_with_the_oracle, 0, 4);
}
