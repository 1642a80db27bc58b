#include "rival.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct {
    const char *name;
    int32_t ahead, aside;
    bool is_lame;
} leapers[] = {{"elephant", 3, 2, true}, {"knight", 2, 1, false}, {"giraffe", 4, 1, false},
               {"wazir", 1, 0, false},   {"ferz", 1, 1, false},   {"king", 1, 0, false},
               {"king", 1, 1, false},    {"long", 500, 1, false}};

void *must_have(void *block)
{
    if (!block) {
        perror("benchmark");
        exit(1);
    }
    return block;
}

int32_t number_of(const char *text)
{
    return (int32_t)strtol(text, NULL, 10);
}

bool read_query(int32_t query[4])
{
    char line[64];
    char *rest = fgets(line, sizeof line, stdin);
    for (size_t i = 0; rest && i < 4; i++)
        query[i] = (int32_t)strtol(rest, &rest, 10);
    return rest;
}

static void add_jumps(world *w, int32_t ahead, int32_t aside, bool is_lame)
{
    static const int32_t straight[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    for (int32_t i = 0; i < (aside && aside != ahead ? 8 : 4); i++) {
        const int32_t *on = straight[i % 4];
        const int32_t *by = straight[(i + (i < 4 ? 1 : 3)) % 4];
        jump j = {
            on[0] * ahead + by[0] * aside, on[1] * ahead + by[1] * aside, is_lame ? 2 : 0, {0, 0}};
        for (int32_t leg = 0; leg < j.leg_count; leg++)
            j.legs[leg] =
                (on[0] * (leg + 1) + by[0] * leg) * w->pitch + on[1] * (leg + 1) + by[1] * leg;
        w->jumps[w->jump_count++] = j;
    }
}

world load_world(const char *piece, const char *path)
{
    FILE *file = must_have(fopen(path, "rb"));
    struct stat about = {0};
    (void)fstat(fileno(file), &about);
    world w = {.text = must_have(calloc((size_t)about.st_size + 1, 1))};
    const size_t size = fread(w.text, 1, (size_t)about.st_size, file);
    (void)fclose(file);
    w.cols = (int32_t)strcspn(w.text, "\n");
    w.pitch = w.cols + 1;
    w.rows = (int32_t)(size / (size_t)w.pitch);
    for (size_t i = 0; i < sizeof leapers / sizeof *leapers; i++)
        if (strcmp(piece, leapers[i].name) == 0)
            add_jumps(&w, leapers[i].ahead, leapers[i].aside, leapers[i].is_lame);
    if (strcmp(piece, "hex") == 0) { /* in axial coordinates */
        add_jumps(&w, 1, 0, false);
        w.jumps[w.jump_count++] = (jump){.rows = 1, .cols = -1};
        w.jumps[w.jump_count++] = (jump){.rows = -1, .cols = 1};
    }
    return w;
}
