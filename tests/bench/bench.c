/* Times pairs of whole processes by turns, checks that their answers agree, and prints the ratio
 * of their best times.  Usage: bench BUILD-FOLDER [TEXT-IN-NAME] */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "inputs.h"
#include "rows.h"
#include "run.h"

enum { LEAST_ROUNDS = 5, LEAST_SECONDS = 3 }; /* for each row */

static cost better(cost a, cost b)
{
    return a.seconds < b.seconds ? a : b;
}

/* Whatever else the machine does can only slow a run, so the fastest is the truest. */
static bool measure(const row *r)
{
    cost best[2] = {{1e9, 0}, {1e9, 0}};
    double spent = 0;
    for (int round = 0; round < LEAST_ROUNDS || spent < LEAST_SECONDS; round++) {
        cost theirs = {0, 0};
        cost ours = {0, 0};
        if ((r->theirs && !run_command(r->theirs, "theirs", &theirs)) ||
            !run_command(r->ours, "ours", &ours) ||
            !(r->differs || lines_agree("theirs", "ours"))) {
            printf("%s: a program failed, or the answers differ\n", r->name);
            return false;
        }
        best[0] = better(best[0], ours);
        best[1] = better(best[1], theirs);
        spent += ours.seconds + theirs.seconds;
    }
    printf("%-40s %9.3f %7.0f", r->name, best[0].seconds, best[0].mebibytes);
    if (r->theirs)
        printf(" %9.3f %8.2f", best[1].seconds, best[1].seconds / best[0].seconds);
    printf("\n");
    return true;
}

static bool measure_all(const char *wanted)
{
    bool agreed = true;
    printf("%-40s %9s %7s %9s %8s\n", "", "seconds", "MiB", "other's", "ratio");
    for (const row *r = rows; r->name; r++) {
        if (!strstr(r->name, wanted))
            continue;
        if ((strstr(r->name, "igraph") && access("build/tests/bench/igraph", X_OK) != 0) ||
            (strstr(r->name, "libtcod") && access("build/tests/bench/tcod", X_OK) != 0))
            printf("%-40s skipped: configure did not find this library\n", r->name);
        else
            agreed &= measure(r);
    }
    return agreed;
}

static void remove_scratch(const char *folder)
{
    glob_t files;
    if (glob("*", 0, NULL, &files) == 0) {
        for (size_t i = 0; i < files.gl_pathc; i++)
            (void)unlink(files.gl_pathv[i]);
        globfree(&files);
    }
    (void)rmdir(folder);
}

int main(int argc, char **argv)
{
    char folder[] = "/tmp/leaper-bench-XXXXXX";
    if (argc < 2 || !mkdtemp(folder) || chdir(folder) != 0) {
        (void)fputs("usage: bench BUILD-FOLDER [TEXT-IN-NAME], with room in /tmp\n", stderr);
        return 2;
    }
    const bool is_ready = symlink(argv[1], "build") == 0 && write_inputs();
    if (!is_ready)
        perror(folder);
    const bool agreed = is_ready && measure_all(argc > 2 ? argv[2] : "");
    remove_scratch(folder);
    return !agreed;
}
