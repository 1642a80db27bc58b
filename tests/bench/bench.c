/* Times pairs of whole processes by turns, checks that their answers agree, and prints the ratio
 * of their best times.  Usage: bench BUILD-FOLDER [TEXT-IN-NAME] */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "inputs.h"
#include "run.h"

enum { LEAST_ROUNDS = 5, LEAST_SECONDS = 3 }; /* for each row */

#define LEAPER "build/leaper --threads 1 "
#define TEXTBOOK "build/tests/bench/textbook "
#define IGRAPH "build/tests/bench/igraph "
#define MIDDLE " sweep 2000 2000"
#define SWEEP(piece, board) LEAPER "map --summary --from 2000,2000 " piece " --board " board
#define SWEEP_TENTH(piece) LEAPER "map --summary --from 632,632 " piece " --board tenth"
#define QUERIES(piece, board) LEAPER "--goal capture --rule " piece " --board " board

typedef struct row {
    const char *name;
    const char *theirs, *ours; /* with no first, ours is only measured */
    bool differs;              /* they are not asked the same question */
} row;

static const row rows[] = {
    {"sweep, elephant", TEXTBOOK "elephant cluttered" MIDDLE, SWEEP("--rule elephant", "cluttered"),
     false},
    {"sweep, knight", TEXTBOOK "knight cluttered" MIDDLE, SWEEP("--rule knight", "cluttered"),
     false},
    {"sweep, wazir", TEXTBOOK "wazir cluttered" MIDDLE, SWEEP("--rule wazir", "cluttered"), false},
    {"sweep, knight, empty board", TEXTBOOK "knight open" MIDDLE, SWEEP("--rule knight", "open"),
     false},
    {"sweep, giraffe, gaps", TEXTBOOK "giraffe gaps" MIDDLE, SWEEP("--rule giraffe", "gaps"),
     false},
    {"sweep, (1, 500) leaper", TEXTBOOK "long cluttered" MIDDLE,
     SWEEP("--rule mn-leaper --param n=500", "cluttered"), false},
    {"sweep, elephant by Betza", TEXTBOOK "elephant cluttered" MIDDLE,
     SWEEP("--betza nZ", "cluttered"), false},
    {"sweep, elephant by plugin", TEXTBOOK "elephant cluttered" MIDDLE,
     SWEEP("--rule mn-leaper --param m=2 --param n=3 --param lame=yes", "cluttered"), false},
    {"sweep, elephant, portable", TEXTBOOK "elephant cluttered" MIDDLE,
     "LEAPER_ENGINE=portable " SWEEP("--rule elephant", "cluttered"), false},
    {"sweep, elephant, queue engine", TEXTBOOK "elephant cluttered" MIDDLE,
     "LEAPER_ENGINE=queue " SWEEP("--rule elephant", "cluttered"), false},
    {"sweep, elephant, whole map", TEXTBOOK "elephant cluttered" MIDDLE,
     LEAPER "map --from 2000,2000 --board cluttered", false},
    {"far queries", TEXTBOOK "elephant half queries <far", QUERIES("elephant", "half") " <far",
     false},
    {"far queries, with --path", TEXTBOOK "elephant half queries <far",
     QUERIES("elephant", "half") " --path <far", false},
    {"near queries", TEXTBOOK "knight cluttered queries <near",
     QUERIES("knight", "cluttered") " <near", false},
    {"a million queries", TEXTBOOK "elephant janggi queries <million",
     QUERIES("elephant", "janggi") " <million", false},
    {"corridor", TEXTBOOK "wazir corridor queries <through",
     QUERIES("wazir", "corridor") " <through", false},
    {"igraph: sweep, elephant", IGRAPH "elephant half sweep 1000 1000",
     LEAPER "map --summary --from 1000,1000 --board half", false},
    {"igraph: all pairs, knight", IGRAPH "knight hundred pairs",
     LEAPER "analyze --rule knight --board hundred", false},
    {"two threads: 1,000 far queries", QUERIES("elephant", "half") " <many-far",
     QUERIES("elephant", "half") " --threads 2 <many-far", false},
    {"two threads: 20 far queries", QUERIES("elephant", "half") " <far",
     QUERIES("elephant", "half") " --threads 2 <far", false},
    {"two threads: analyze", LEAPER "analyze --rule knight --board 150x150",
     LEAPER "analyze --rule knight --board 150x150 --threads 2", false},
    {"ten times the squares: knight",
     LEAPER "map --summary --from 0,0 --rule knight --board 25298x25298",
     LEAPER "map --summary --from 0,0 --rule knight --board 8000x8000", true},
    {"ten times the squares: rook", SWEEP("--rule rook", "cluttered"), SWEEP_TENTH("--rule rook"),
     true},
    {"ten times the squares: open rook",
     LEAPER "map --summary --from 0,0 --rule rook --board 4000x4000",
     LEAPER "map --summary --from 0,0 --rule rook --board 1265x1265", true},
    {"32768x32768: sweep", NULL,
     LEAPER "map --summary --from 0,0 --rule knight --board 32768x32768", true},
    {"32768x32768: distance", NULL,
     LEAPER "--from 0,0 --to 32767,32767 --rule knight --board 32768x32768", true},
    {"32768x32768: route", NULL,
     LEAPER "--from 0,0 --to 32767,32767 --rule knight --board 32768x32768 --path", true},
    {"2000x2000: count", NULL,
     LEAPER "--from 0,0 --to 1999,1999 --rule knight --board 2000x2000 --count", true},
    {"infinite: elephant to 10^18", NULL,
     LEAPER "--from 0,0 --to 1000000000000000000,7 --board infinite", true},
};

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
    printf("%-34s %9.3f %7.0f", r->name, best[0].seconds, best[0].mebibytes);
    if (r->theirs)
        printf(" %9.3f %8.2f", best[1].seconds, best[1].seconds / best[0].seconds);
    printf("\n");
    return true;
}

static bool measure_all(const char *wanted)
{
    bool agreed = true;
    printf("%-34s %9s %7s %9s %8s\n", "", "seconds", "MiB", "other's", "ratio");
    for (const row *r = rows; r < rows + sizeof rows / sizeof *rows; r++) {
        if (!strstr(r->name, wanted))
            continue;
        if (strstr(r->name, "igraph") && access("build/tests/bench/igraph", X_OK) != 0)
            printf("%-34s skipped: configure did not find igraph\n", r->name);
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
