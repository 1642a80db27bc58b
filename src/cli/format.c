#include "cli/format.h"

#include "base/text.h"

static void warn_of_extension(const char *extension, const char *possible)
{
    static const char *const foreign[] = {"pdf",  "ps",   "eps",  "jpg", "jpeg", "gif", "bmp",
                                          "webp", "tif",  "tiff", "pgm", "ppm",  "htm", "html",
                                          "xml",  "tex",  "tsv",  "xls", "xlsx", "ods", "doc",
                                          "docx", "pptx", "gz",   "zip"};
    for (size_t i = 0; i < LP_COUNT(foreign); i++)
        if (lp_is_word(lp_span_of(extension), foreign[i]))
            report(
                "warning: there is no format .%s, so the file gets plain text; --format takes %s",
                extension, possible);
}

static const char *format_of(const char *extension, const leaper_command *command)
{
    static const char *const known[][2] = {{"json", "json"}, {"jsonl", "json"}, {"ndjson", "json"},
                                           {"csv", "csv"},   {"yaml", "yaml"},  {"yml", "yaml"},
                                           {"svg", "svg"},   {"png", "png"}};
    for (size_t i = 0; i < LP_COUNT(known); i++)
        if (lp_is_word(lp_span_of(extension), known[i][0]))
            return known[i][1];
    warn_of_extension(extension, command->formats);
    return "text";
}

exit_code choose_format(const arguments *given, const char **format)
{
    const leaper_command *command = given->command;
    const argument *chosen = find_argument(given, "format");
    const argument *file = find_argument(given, "output");
    const char *dot = file ? strrchr(file->value, '.') : NULL;
    *format = chosen ? chosen->value : dot ? format_of(dot + 1, command) : "text";
    if (chosen || strstr(command->formats, *format))
        return ANSWERED;
    return MISUSE("%s cannot write %s, only %s; rename the file or give --format", command->name,
                  *format, command->formats);
}
