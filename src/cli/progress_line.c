#include "cli/progress_line.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { DELAY_MS = 1000, INTERVAL_MS = 100 };

static bool wanted;
static int64_t started_ms, due_ms;
static volatile sig_atomic_t shown;

static int64_t now_ms(void)
{
    struct timespec now = {0, 0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void progress_start(void)
{
    wanted = isatty(STDERR_FILENO);
    started_ms = now_ms();
    due_ms = started_ms + DELAY_MS;
}

void progress_show(const char *activity, uint64_t done, uint64_t total)
{
    if (!wanted || now_ms() < due_ms)
        return;
    const intmax_t seconds = (now_ms() - started_ms) / 1000;
    due_ms = now_ms() + INTERVAL_MS;
    shown = 1;
    if (total)
        (void)fprintf(stderr, "\rleaper: %s, %ju%% (%jd s)\033[K", activity,
                      (uintmax_t)(done * 100 / total), seconds);
    else
        (void)fprintf(stderr, "\rleaper: %s, %ju done (%jd s)\033[K", activity, (uintmax_t)done,
                      seconds);
}

bool progress_of_search(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    progress_show("searching", done, total);
    return true;
}

void progress_clear(void)
{
    static const char erase[] = "\r\033[K";
    if (shown && write(STDERR_FILENO, erase, sizeof erase - 1) > 0)
        shown = 0;
}
