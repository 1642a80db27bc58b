#include "cli/terminal.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/progress_line.h"

static bool remark(void *context, const char *line, size_t size)
{
    (void)context;
    report("%.*s", (int)size, line);
    return true;
}

static bool show_writing(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    progress_show("writing", done, total);
    return true;
}

static bool allows_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && !lp_same_text(getenv("TERM"), "dumb");
}

leaper_output describe_output(output *out)
{
    struct winsize size = {0};
    if (!out->is_terminal || ioctl(out->fd, TIOCGWINSZ, &size) != 0)
        size = (struct winsize){0};
    return (leaper_output){.write = output_write,
                           .context = out,
                           .remark = remark,
                           .explains = isatty(STDERR_FILENO),
                           .has_colour = out->is_terminal && allows_colour(),
                           .rows = size.ws_row,
                           .cols = size.ws_col,
                           .progress = out->is_terminal ? NULL : show_writing};
}

exit_code checked_writing(const output *out, leaper_status status, const leaper_error *error)
{
    return out->failure ? FAILED : checked(status, error);
}
