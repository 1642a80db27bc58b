/* The packages' questions, and the settings that each of them uses. */
#include "binding/operations.h"

#define DRAWING " draw puzzle title color format"
#define COUNTING " count modulo"
#define LISTING " path all-paths"

static const struct question {
    const char *name, *command;
    const char *unused; /* among the settings of its command, each after a space */
} questions[] = {
    {"distance", "solve", DRAWING COUNTING LISTING},
    {"distances", "solve", DRAWING COUNTING LISTING " from to counted"},
    {"routes", "solve", DRAWING COUNTING " path"},
    {"count", "solve", DRAWING LISTING},
    {"explain", "solve", DRAWING COUNTING LISTING " closest"},
    {"puzzle", "solve", COUNTING LISTING},
    {"graph", "solve",
     DRAWING COUNTING LISTING
     " from to counted goal closest max-moves max-cost collect in-order captures state end-state"},
    {"map-from", "map", " to goal"},
    {"flow", "map", " from"},
    {"count-walks", "walks", DRAWING},
    {"tours", "tour", DRAWING COUNTING " path"},
    {"count-tours", "tour", DRAWING LISTING},
    {"piece", "show", DRAWING " side state"},
    {"board-of", "board", DRAWING " from to collect rule betza xbetza param guard"},
};

static bool has_word(const char *words, const char *word)
{
    for (lp_span rest = lp_trim(lp_span_of(words)); lp_length(rest);)
        if (lp_is_word(lp_take_word(&rest), word))
            return true;
    return false;
}

/* A command is also the question that uses all its settings. */
static void record_users(record *r, const leaper_setting *setting)
{
    lp_record_open_list(r, "questions");
    for (size_t i = 0; leaper_command_at(i); i++) {
        const leaper_command *command = leaper_command_at(i);
        if (!leaper_command_takes(command, setting))
            continue;
        lp_record_text(r, NULL, command->name);
        for (const struct question *q = questions; q < questions + LP_COUNT(questions); q++)
            if (strcmp(q->command, command->name) == 0 && !has_word(q->unused, setting->name))
                lp_record_text(r, NULL, q->name);
    }
    lp_record_close_list(r);
}

static void record_setting(record *list, const leaper_setting *setting)
{
    record r = lp_record_open_object(list);
    lp_record_text(&r, "name", setting->name);
    lp_record_text(&r, "value", setting->value ? setting->value : "");
    lp_record_text(&r, "help", setting->help);
    lp_record_text(&r, "makes", setting->makes ? setting->makes : "");
    lp_record_truth(&r, "repeats", setting->repeats);
    lp_record_open_list(&r, "commands");
    for (size_t i = 0; leaper_command_at(i); i++)
        if (leaper_command_takes(leaper_command_at(i), setting))
            lp_record_text(&r, NULL, leaper_command_at(i)->name);
    lp_record_close_list(&r);
    record_users(&r, setting);
    lp_record_close_object(&r);
}

leaper_status lb_describe(lb_call *call, leaper_error *error)
{
    record r = lb_begin_json(&call->output);
    (void)error;
    lp_record_text(&r, "version", leaper_version());
    lp_record_open_list(&r, "settings");
    for (size_t i = 0; leaper_setting_at(i); i++)
        if (!leaper_setting_at(i)->is_for_program)
            record_setting(&r, leaper_setting_at(i));
    lp_record_close_list(&r);
    lp_record_open_list(&r, "questions");
    for (const struct question *q = questions; q < questions + LP_COUNT(questions); q++) {
        lp_record_open_list(&r, NULL);
        lp_record_text(&r, NULL, q->name);
        lp_record_text(&r, NULL, q->command);
        lp_record_close_list(&r);
    }
    lp_record_close_list(&r);
    lp_record_end(&r);
    return LEAPER_OK;
}
