#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/text.h"
#include "cli/progress_line.h"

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

static bool ends_process(int number)
{
    static const int harmless[] = {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH};
    for (size_t i = 0; i < LP_COUNT(harmless); i++)
        if (number == harmless[i])
            return false;
    return true;
}

/* A signal that is ignored, as under nohup, or that has a handler already, stays so. */
static void handle_signals(sigset_t *interrupts)
{
    /* These two become failed writes. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)sigemptyset(interrupts);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction before;
        if (!ends_process(number) || sigaction(number, NULL, &before) != 0 ||
            before.sa_handler != SIG_DFL)
            continue;
        (void)sigaddset(interrupts, number);
        (void)sigaction(number, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    }
}

static mode_t mode_of_new_file(void)
{
    const mode_t mask = umask(0);
    (void)umask(mask);
    return 0666 & ~mask;
}

/* The length of the final path's folder, with its slash. */
static int folder_length(void)
{
    const char *slash = strrchr(final_path, '/');
    return slash ? (int)(slash + 1 - final_path) : 0;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The descriptor that the final path names, as /dev/fd/3 does, or -1. */
static int named_descriptor(void)
{
    char folder[PATH_MAX + 1];
    struct stat about[2];
    int64_t number = 0;
    (void)snprintf(folder, sizeof folder, "%.*s.", folder_length(), final_path);
    const bool is_one = lp_parse_integer(lp_span_of(final_path + folder_length()), &number) &&
                        number >= 0 && number <= INT_MAX && stat(folder, &about[0]) == 0 &&
                        stat("/dev/fd", &about[1]) == 0 && is_same_file(&about[0], &about[1]);
    return is_one ? (int)number : -1;
}

/* Sets the final path to where links lead, even if nothing is there yet, but stops at a descriptor.
 */
static bool follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char target[PATH_MAX];
    final_path[0] = '\0';
    for (int32_t links = 0; links <= MOST_LINKS; links++) {
        const size_t kept = path[0] == '/' ? 0 : (size_t)folder_length();
        errno = ENAMETOOLONG;
        if (kept + strlen(path) >= sizeof final_path)
            return false;
        memcpy(final_path + kept, path, strlen(path) + 1);
        const ssize_t length =
            named_descriptor() < 0 ? readlink(final_path, target, sizeof target - 1) : -1;
        if (length < 0)
            return true;
        target[length] = '\0';
        path = target;
    }
    errno = ELOOP;
    return false;
}

/* The draft lies beside the file itself, not beside a link to it, so that renaming replaces it. */
static int open_draft(mode_t mode, const sigset_t *interrupts)
{
    if (snprintf(draft_path, sizeof draft_path, "%.*s.leaper-XXXXXX", folder_length(),
                 final_path) >= (int)sizeof draft_path) {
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
    if (!follow_links(path))
        return -1;
    if (named_descriptor() >= 0) /* the shell may be appending to the file behind it */
        return dup(named_descriptor());
    if (stat(path, &about) != 0)
        return open_draft(mode_of_new_file(), interrupts);
    if (!S_ISREG(about.st_mode)) /* a device or a pipe cannot be replaced */
        return open(path, O_WRONLY | O_CLOEXEC);
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++) {
        struct stat standard;
        if (fstat(fd, &standard) == 0 && is_same_file(&standard, &about))
            return dup(fd);
    }
    return access(path, W_OK) == 0 ? open_draft(about.st_mode & 0777, interrupts) : -1;
}

exit_code output_open(const char *path, output *out)
{
    sigset_t interrupts;
    handle_signals(&interrupts);
    const int fd = path ? open_file(path, &interrupts) : STDOUT_FILENO;
    if (fd < 0)
        return FAIL("cannot write %s: %s", path, strerror(errno));
    *out = (output){.path = path, .fd = fd, .is_terminal = isatty(fd)};
    return ANSWERED;
}

bool output_write(void *context, const char *bytes, size_t size)
{
    output *out = context;
    if (out->is_terminal && size)
        progress_clear();
    for (size_t done = 0; done < size && !out->failure;) {
        const ssize_t written = write(out->fd, bytes + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!lp_may_retry(out->fd, POLLOUT))
            out->failure = errno;
    }
    return !out->failure;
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

exit_code output_close(output *out, exit_code run)
{
    const char *path = out->path;
    progress_clear();
    int failure = out->failure;
    const int closing = path ? finish_file(out->fd, run == ANSWERED && !failure) : 0;
    failure = failure ? failure : closing;
    if (failure == EPIPE) /* the reader has had enough, which needs no message */
        return FAILED;
    return failure ? FAIL("cannot write %s: %s", path ? path : "standard output", strerror(failure))
                   : run;
}
