#ifndef TEST_RELAY_H
#define TEST_RELAY_H

#include "leaper_plugin.h"

typedef struct relay {
    uint32_t states;
    int32_t (*moves)(const void *context, leaper_probe *probe);
    const void *context;
} relay;

#endif
