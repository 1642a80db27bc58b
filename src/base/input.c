#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/arith.h"
#include "base/descriptor.h"
#include "base/limits.h"
#include "base/unicode.h"

/* Small enough to stay in the cache between the read and its use. */
enum { CHUNK = 1 << 16, SNIFFED = 4 };

static leaper_status create(const char *name, int fd, leaper_input **input, leaper_error *error)
{
    leaper_input *made = lp_alloc(1, sizeof *made);
    *input = NULL;
    if (!made)
        return LP_NO_MEMORY(error);
    made->fd = fd;
    made->name = lp_copy_text(name, strlen(name));
    if (!made->name || !LP_RESERVE(&made->text, SNIFFED)) {
        leaper_input_free(made);
        return LP_NO_MEMORY(error);
    }
    *input = made;
    return LEAPER_OK;
}

leaper_status leaper_input_from_fd(int fd, const char *name, leaper_input **input,
                                   leaper_error *error)
{
    struct stat about;
    *input = NULL;
    if (fstat(fd, &about) != 0) {
        lp_describe_errno(error, name, errno);
        return LEAPER_IO_ERROR;
    }
    if (S_ISDIR(about.st_mode)) {
        lp_describe_errno(error, name, EISDIR);
        return LEAPER_IO_ERROR;
    }
    return create(name, fd, input, error);
}

leaper_status leaper_input_open(const char *path, leaper_input **input, leaper_error *error)
{
    *input = NULL;
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        lp_describe_errno(error, path, errno);
        return LEAPER_IO_ERROR;
    }
    const leaper_status status = leaper_input_from_fd(fd, path, input, error);
    if (status == LEAPER_OK)
        (*input)->owns_fd = true;
    else
        (void)close(fd);
    return status;
}

leaper_status leaper_input_from_memory(const void *bytes, size_t size, const char *name,
                                       leaper_input **input, leaper_error *error)
{
    const char *begin = size ? bytes : "";
    LP_TRY(create(name, -1, input, error));
    (*input)->memory = (lp_span){begin, begin + size};
    return LEAPER_OK;
}

void leaper_input_free(leaper_input *input)
{
    if (!input)
        return;
    if (input->owns_fd)
        (void)close(input->fd); /* nothing was written, so nothing can be lost */
    lp_free(input->name);
    lp_free(input->wide.items);
    lp_free(input->text.items);
    lp_free(input);
}

/* Reads once, and adds the bytes to `text` as they are. */
static leaper_status read_chunk(leaper_input *input, leaper_error *error)
{
    if (!LP_RESERVE(&input->text, input->text.count + CHUNK))
        return LP_NO_MEMORY(error);
    char *out = input->text.items + input->text.count;
    ssize_t got = 0;
    if (input->fd < 0) {
        got = (ssize_t)lp_min((int64_t)lp_length(input->memory), CHUNK);
        memcpy(out, input->memory.begin, (size_t)got);
        input->memory.begin += got;
    } else {
        do
            got = read(input->fd, out, CHUNK);
        while (got < 0 && lp_may_retry(input->fd, POLLIN));
    }
    if (got < 0) {
        lp_describe_errno(error, input->name, errno);
        return LEAPER_IO_ERROR;
    }
    input->text.count += (size_t)got;
    input->bytes_read += (uint64_t)got;
    input->ended = got == 0;
    return LEAPER_OK;
}

/* UTF-16 without a mark shows itself by the zero halves of its first two characters. */
static void decide_encoding(leaper_input *input)
{
    char *bytes = input->text.items;
    lp_span rest = lp_input_unread(input);
    const bool enough = lp_length(rest) >= SNIFFED;
    if (lp_take_prefix(&rest, "\xFF\xFE") ||
        (enough && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        input->encoding = LP_UTF16_LITTLE;
    else if (lp_take_prefix(&rest, "\xFE\xFF") ||
             (enough && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        input->encoding = LP_UTF16_BIG;
    else
        input->encoding = LP_UTF8;
    while (input->encoding == LP_UTF8 && lp_take_prefix(&rest, "\xEF\xBB\xBF"))
        continue;
    memmove(bytes, rest.begin, lp_length(rest));
    input->text.count = lp_length(rest);
}

static uint32_t wide_unit(const leaper_input *input, size_t at)
{
    const unsigned char *bytes = (const unsigned char *)input->wide.items + at;
    const size_t high = input->encoding == LP_UTF16_LITTLE;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

/* Turns as much of `wide` as is whole into text, and returns how many bytes that was. */
static size_t decode_wide(leaper_input *input)
{
    size_t at = 0;
    while (at + 2 <= input->wide.count) {
        uint32_t code_point = wide_unit(input, at);
        if (code_point >> 11 == 0xD800 >> 11) {
            if (at + 4 > input->wide.count)
                break;
            const uint32_t low = wide_unit(input, at + 2);
            if (code_point >= 0xDC00 || low >> 10 != 0xDC00 >> 10) {
                input->fault = "broken UTF-16";
                break;
            }
            code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (low & 0x3FF));
            at += 2;
        }
        at += 2;
        input->text.count += lp_put_code_point(input->text.items + input->text.count, code_point);
    }
    return at;
}

/* Replaces the UTF-16 that begins at `from` in the text by UTF-8. */
static leaper_status convert_wide(leaper_input *input, size_t from, leaper_error *error)
{
    const size_t fresh = input->text.count - from;
    const size_t total = input->wide.count + fresh;
    if (!LP_RESERVE(&input->wide, total + 1) || !LP_RESERVE(&input->text, from + total * 2))
        return LP_NO_MEMORY(error);
    memcpy(input->wide.items + input->wide.count, input->text.items + from, fresh);
    input->wide.count = total;
    input->text.count = from;
    const size_t decoded = decode_wide(input);
    input->wide.count -= decoded;
    memmove(input->wide.items, input->wide.items + decoded, input->wide.count);
    if (input->ended && input->wide.count)
        input->fault = "the UTF-16 text ends in the middle of a character";
    return LEAPER_OK;
}

static void unify_line_ends(leaper_input *input, size_t from)
{
    char *out = input->text.items + from;
    const char *in = out;
    const char *end = input->text.items + input->text.count;
    while (in < end) {
        in += input->after_return && *in == '\n';
        const char *next = memchr(in, '\r', (size_t)(end - in));
        const size_t length = (size_t)((next ? next : end) - in);
        if (out != in)
            memmove(out, in, length);
        in += length;
        out += length;
        input->after_return = next != NULL;
        if (next) {
            *out++ = '\n';
            in++;
        }
    }
    input->text.count = (size_t)(out - input->text.items);
}

static void stop_at_nul(leaper_input *input, size_t from)
{
    const char *nul = memchr(input->text.items + from, '\0', input->text.count - from);
    if (nul) {
        input->text.count = (size_t)(nul - input->text.items);
        input->fault = "a NUL byte, so this is not a text file";
    }
}

/* A fault is reported only once the reader has come to it, so what precedes it still counts. */
static leaper_status report_fault(const leaper_input *input, leaper_error *error)
{
    lp_place place = {input->name, input->lines + 1, 0};
    for (size_t i = input->taken; i < input->text.count; i++)
        place.line += input->text.items[i] == '\n';
    return LP_REFUSE(error, place, "%s", input->fault);
}

leaper_status lp_input_fill(leaper_input *input, leaper_error *error)
{
    if (input->fault)
        return report_fault(input, error);
    input->text.count -= input->taken;
    memmove(input->text.items, input->text.items + input->taken, input->text.count);
    input->taken = 0;

    const size_t from = input->encoding == LP_UNDECIDED ? 0 : input->text.count;
    do
        LP_TRY(read_chunk(input, error));
    while (input->encoding == LP_UNDECIDED && input->text.count < SNIFFED && !input->ended);
    if (input->encoding == LP_UNDECIDED)
        decide_encoding(input);
    if (input->encoding != LP_UTF8)
        LP_TRY(convert_wide(input, from, error));
    unify_line_ends(input, from);
    stop_at_nul(input, from);
    input->ended = input->ended && !input->fault;
    return LEAPER_OK;
}

leaper_status lp_input_line(leaper_input *input, lp_span *line, leaper_error *error)
{
    for (size_t searched = 0;;) {
        *line = lp_input_unread(input);
        const size_t length = lp_length(*line);
        const char *end = memchr(line->begin + searched, '\n', length - searched);
        if (end || (input->ended && length)) {
            line->end = end ? end : line->end;
            input->taken += lp_length(*line) + (end != NULL);
            input->lines++;
            return LEAPER_OK;
        }
        if (input->ended) {
            *line = (lp_span){NULL, NULL};
            return LEAPER_OK;
        }
        if (length > LP_MAX_TEXT)
            return LP_FAIL_AT(error, LEAPER_OVER_LIMIT,
                              ((lp_place){input->name, input->lines + 1, 0}),
                              "a line longer than " LP_MAX_TEXT_TEXT
                              "; a board has at most " LP_MAX_SIDE_TEXT " columns");
        searched = length;
        LP_TRY(lp_input_fill(input, error));
    }
}

leaper_status lp_input_peek(leaper_input *input, size_t *offset, lp_span *line, leaper_error *error)
{
    for (;;) {
        *line = lp_input_unread(input);
        line->begin += *offset;
        const char *end = memchr(line->begin, '\n', lp_length(*line));
        if (end || (input->ended && lp_length(*line))) {
            line->end = end ? end : line->end;
            *offset += lp_length(*line) + (end != NULL);
            return LEAPER_OK;
        }
        if (input->ended || lp_length(*line) > LP_MAX_TEXT) {
            *line = (lp_span){NULL, NULL};
            return LEAPER_OK;
        }
        LP_TRY(lp_input_fill(input, error));
    }
}
