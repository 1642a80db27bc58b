#include "config.h"

#include "leaper.h"

const char *leaper_version(void)
{
    return PACKAGE_VERSION;
}
