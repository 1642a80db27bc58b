#include "config.h"

#include "run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void become(const char *command, const char *output)
{
    char *words[32] = {NULL};
    size_t count = 0;
    char *rest = strdup(command);
    bool ready = rest && freopen(output, "w", stdout);
    for (char *word = NULL; ready && count < 31 && (word = strsep(&rest, " ")) != NULL;)
        if (word[0] == '<')
            ready = freopen(word + 1, "r", stdin);
        else if (count == 0 && strchr(word, '='))
            ready = putenv(word) == 0;
        else
            words[count++] = word;
    if (ready && count)
        execv(words[0], words);
    _exit(127);
}

static double now(void)
{
    struct timespec time = {0, 0};
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

bool run_command(const char *command, const char *output, cost *spent)
{
    struct rusage usage = {0};
    int status = 1;
    (void)fflush(stdout);
    (void)unlink(output); /* so that emptying a large one is not timed */
    const double begin = now();
    const pid_t child = fork();
    if (child == 0)
        become(command, output);
    const bool succeeded = child > 0 && wait4(child, &status, 0, &usage) == child && status == 0;
    *spent = (cost){now() - begin, (double)usage.ru_maxrss / 1024};
    return succeeded;
}

bool lines_agree(const char *shorter, const char *longer)
{
    FILE *files[2] = {fopen(shorter, "r"), fopen(longer, "r")};
    char *lines[2] = {NULL, NULL};
    size_t sizes[2] = {0, 0};
    size_t matched = 0;
    bool agree = files[0] && files[1];
    while (agree && getline(&lines[0], &sizes[0], files[0]) > 0) {
        do
            agree = getline(&lines[1], &sizes[1], files[1]) > 0;
        while (agree && strcmp(lines[0], lines[1]) != 0);
        matched++;
    }
    for (size_t i = 0; i < 2; i++) {
        free(lines[i]);
        if (files[i])
            (void)fclose(files[i]);
    }
    return agree && matched > 0;
}
