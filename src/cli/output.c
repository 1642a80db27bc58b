#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "render/progress_line.h"

static char final_path[PATH_MAX];
static char draft_path[PATH_MAX];
static volatile sig_atomic_t has_draft;

static void on_interrupt(int number)
{
    if (has_draft)
        (void)unlink(draft_path);
    progress_clear();
    (void)signal(number, SIG_DFL);
    (void)raise(number); /* so that the shell sees what ended us */
}

/* A signal that is ignored, as under nohup, stays so. */
static void handle_signals(sigset_t *interrupts)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    (void)sigemptyset(interrupts);
    for (size_t i = 0; i < LP_COUNT(numbers); i++) {
        (void)sigaddset(interrupts, numbers[i]);
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            (void)sigaction(numbers[i], &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    }
    /* These become failed writes. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

static mode_t mode_of_new_file(void)
{
    const mode_t mask = umask(0);
    (void)umask(mask);
    return 0666 & ~mask;
}

/* The draft lies beside the file itself, not beside a link to it, so that renaming replaces it. */
static int open_draft(const char *path, mode_t mode, const sigset_t *interrupts)
{
    if (!realpath(path, final_path))
        (void)snprintf(final_path, sizeof final_path, "%s", path);
    const char *slash = strrchr(final_path, '/');
    const int folder = slash ? (int)(slash + 1 - final_path) : 0;
    if (strlen(path) >= sizeof final_path ||
        snprintf(draft_path, sizeof draft_path, "%.*s.leaper-XXXXXX", folder, final_path) >=
            (int)sizeof draft_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    sigset_t before;
    (void)sigprocmask(SIG_BLOCK, interrupts, &before);
    const int fd = mkstemp(draft_path);
    has_draft = fd >= 0;
    (void)sigprocmask(SIG_SETMASK, &before, NULL);
    if (fd >= 0)
        (void)fchmod(fd, mode); /* some file systems have no modes */
    return fd;
}

static int open_file(const char *path, const sigset_t *interrupts)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return open_draft(path, mode_of_new_file(), interrupts);
    struct stat standard;
    if (fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == about.st_dev &&
        standard.st_ino == about.st_ino)
        return dup(STDOUT_FILENO); /* such as /dev/stdout, which the shell may be appending to */
    if (!S_ISREG(about.st_mode))   /* a device or a pipe cannot be replaced */
        return open(path, O_WRONLY | O_CLOEXEC);
    return access(path, W_OK) == 0 ? open_draft(path, about.st_mode & 0777, interrupts) : -1;
}

outcome output_open(const char *path, sink *out)
{
    sigset_t interrupts;
    handle_signals(&interrupts);
    const int fd = path ? open_file(path, &interrupts) : STDOUT_FILENO;
    if (fd < 0)
        return FAIL("cannot write %s: %s", path, strerror(errno));
    *out = sink_for(fd);
    return ANSWERED;
}

static int finish_file(int fd, bool keep)
{
    int failure = keep && has_draft && fsync(fd) != 0 ? errno : 0;
    if (close(fd) != 0 && !failure)
        failure = errno;
    if (has_draft && keep && !failure && rename(draft_path, final_path) != 0)
        failure = errno;
    if (has_draft && (!keep || failure))
        (void)unlink(draft_path);
    has_draft = 0;
    return failure;
}

outcome output_close(const char *path, sink *out, outcome run)
{
    sink_flush(out);
    progress_clear();
    int failure = out->failure;
    const int closing = path ? finish_file(out->fd, run == ANSWERED && !failure) : 0;
    failure = failure ? failure : closing;
    sink_release(out);
    if (failure == EPIPE) /* the reader has had enough, which needs no message */
        return FAILED;
    return failure ? FAIL("cannot write %s: %s", path ? path : "standard output", strerror(failure))
                   : run;
}
